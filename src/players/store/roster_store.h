#pragma once

#include "base/progress.h"
#include "db/transaction.h"
#include "players/member.h"
#include "players/player.h"

namespace parlour::storage {

/// In order of name. There is always at least one.
std::vector<Roster> listRosters(Transaction &tx);
std::optional<Roster> findRoster(Transaction &tx, const QString &name);
Roster currentRoster(Transaction &tx);
/// Also to be called after a change of its members. It sees to it that no two of them look alike.
void setCurrentRoster(Transaction &tx, RosterId roster);
/// Grows whenever the current roster is changed or exchanged, so that a game can tell that it is out of step.
int rosterRevision(Transaction &tx);
/// Aborts unless there is a current one, and each size is that of its members.
void checkRosters(Transaction &tx);

/// So that no merge puts them back into a roster of that name.
void noteFormerMembers(Transaction &tx, const QString &rosterName, std::span<const PlayerId> players);
std::vector<PlayerId> memberIds(Transaction &tx, RosterId roster);
QList<Member> allMembers(Transaction &tx, RosterId roster);

/// Of the players whose name is one word, with or without a “ (2)”.
RostersByPlayer rostersOfShortNames(Transaction &tx);
/// Makes the roster of that name, or replaces its members, and makes it current. Known players keep their
/// scores. The members' names must differ, and none may be reserved.
Roster importRoster(Transaction &tx, const QString &name, const QList<Member> &members,
                    const Progress &progress = ignoreProgress);

/// Aborts if the roster has gone.
Roster rosterWith(Transaction &tx, RosterId id);

// The names must have passed PlayerName::checked(). Each of these aborts if another roster has the name.
Roster createRoster(Transaction &tx, const QString &name);
void renameRoster(Transaction &tx, RosterId roster, const QString &name);

/// The roster that is current once this one is deleted. Aborts if this is the last one.
Roster currentRosterWithout(Transaction &tx, RosterId roster);
/// Its members stay, as players. Aborts if it is the last one.
void deleteRoster(Transaction &tx, RosterId roster);

} // namespace parlour::storage
