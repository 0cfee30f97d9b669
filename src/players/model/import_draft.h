#pragma once

#include "players/player.h"
#include "players/reader/draft.h"

namespace parlour {

/// The draft of a player file, set against the players who are already known. Any thread may make one.
class ImportDraft : public roster::Draft {
    Q_DECLARE_TR_FUNCTIONS(ImportDraft)

public:
    /// Who is meant by a one-word name that is known only from another roster.
    enum class Namesakes { Unasked, Same, Different };

    ImportDraft() = default;
    ImportDraft(roster::Draft draft, KnownPlayers known, RostersByPlayer rosters)
        : Draft(std::move(draft)), m_known(std::move(known)), m_rosters(std::move(rosters))
    {
    }

    /// The name of the roster that is to be made or replaced.
    void setDestination(const QString &name);
    Namesakes namesakes() const { return m_namesakes; }
    void setNamesakes(Namesakes answer) { m_namesakes = answer; }
    /// Names the first few with their rosters. Empty if there is nobody to ask about.
    QString namesakeText() const;

    /// The name as it will be imported: a known player keeps their spelling, and a namesake gets a number.
    QString spelling(const QString &name) const;
    bool isKnown(const QString &name) const;
    /// Under those names.
    QList<Member> members() const;

private:
    bool isInDestination(const QString &key) const;
    bool isNamesake(const QString &key) const;

    KnownPlayers m_known;
    RostersByPlayer m_rosters;
    QString m_destination; ///< Its key.
    Namesakes m_namesakes = Namesakes::Unasked;
};

} // namespace parlour
