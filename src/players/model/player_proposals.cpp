#include "db/backups.h"
#include "players/model/player_tasks.h"
#include "players/store/joining.h"
#include "players/store/member_store.h"
#include "players/store/player_store.h"
#include "players/store/roster_store.h"

#include "base/text_format.h"

#include <QTemporaryDir>

namespace parlour {
namespace {

using storage::Transaction;

/// Work that makes one change, unless it is cancelled before the commit.
PlayerTasks::Work writing(const QString &report,
                          const std::function<void(Transaction &, const Progress &)> &change)
{
    return [=](const storage::DataFolder &folder, const Progress &progress) {
        return storage::Database(folder.databasePath()).write([&](Transaction &tx) {
            change(tx, progress);
            storage::stopIfCancelled(progress, 1, 1);
            return report;
        });
    };
}

QString undone()
{
    return PlayerTasks::tr("The last step has been undone.");
}

Error noBackup(const Error &cause)
{
    return {
        PlayerTasks::tr("Nothing was deleted, because no backup could be made first. %1").arg(cause.message),
        cause.kind};
}

Result<QString> copyInto(const storage::DataFolder &folder, const QTemporaryDir &scratch)
{
    const QString path = scratch.filePath("parlour.db");
    const Result<> copied =
        scratch.isValid() ? storage::backUpTo(folder, path) : Error{scratch.errorString()};
    return copied ? Result<QString>(path) : copied.error();
}

/// A step that first copies the data, and whose undoing takes the players' rows back from that copy.
struct UndoableStep {
    storage::AllRecords records;
    std::vector<PlayerId> players;
    std::optional<PlayerId> heir;
    std::optional<storage::BackupReason> backup; ///< Without one, the copy goes when the undo does.

    PlayerTasks::Proposal complete(PlayerTasks::Proposal proposal) const
    {
        struct Copy {
            std::optional<QTemporaryDir> scratch;
            Result<QString> path;
        };
        const auto copy = std::make_shared<Copy>();
        proposal.work = [copy, reason = backup, work = proposal.work](
                            const storage::DataFolder &folder, const Progress &progress) -> Result<QString> {
            copy->path =
                reason ? storage::backUp(folder, *reason) : copyInto(folder, copy->scratch.emplace());
            if (copy->path)
                return work(folder, progress);
            return noBackup(copy->path.error());
        };
        proposal.undo = [copy, step = *this](const storage::DataFolder &folder,
                                             const Progress &) -> Result<QString> {
            return storage::Database(folder.databasePath()).writeWith(*copy->path, [&](Transaction &tx) {
                storage::bringBack(tx, step.records, step.players, step.heir);
                return undone();
            });
        };
        return proposal;
    }
};

/// The step is decided together with its first slice, which is all of it for a class. Play goes on between
/// the others.
PlayerTasks::Work removing(const QString &report, storage::Removal removal,
                           const std::vector<PlayerId> &players, const storage::AllRecords &records)
{
    const auto decide = writing(report, [=](Transaction &tx, const Progress &) {
        if (removal == storage::Removal::Deletion)
            storage::requireNotPlaying(tx, records, players);
        storage::orderRemoval(tx, removal, players);
        storage::removalChore(records).doSlice(tx);
    });
    return [=](const storage::DataFolder &folder, const Progress &progress) -> Result<QString> {
        if (auto decided = decide(folder, partOf(progress, 0, 0)); !decided)
            return decided;
        storage::Database database(folder.databasePath());
        std::ignore = database.maintain(storage::hastenDeletions);
        if (auto done = storage::finishChore(database, storage::removalChore(records), progress); !done)
            return done.error();
        return database.read([&](Transaction &tx) {
            const int spared = storage::countSpared(tx, removal, players);
            return spared == 0 ? report
                               : report + u' ' +
                                     PlayerTasks::tr("%Ln of them played meanwhile, and kept their scores.",
                                                     nullptr, spared);
        });
    };
}

QString lossList(const QStringList &lines)
{
    return lines.isEmpty() ? QString()
                           : PlayerTasks::tr("This will go:\n%1").arg("•  " + lines.join("\n•  "));
}

QString paragraphs(QStringList texts)
{
    texts.removeAll(QString());
    return texts.join("\n\n");
}

/// The players that a step is about.
class Subject {
public:
    Subject(Transaction &tx, const std::vector<PlayerId> &players) : m_count(static_cast<int>(players.size()))
    {
        for (const PlayerId player :
             std::span(players).first(std::min<std::size_t>(players.size(), namesShown)))
            m_names += isolated(storage::playerWith(tx, player).name);
    }

    int count() const { return m_count; }

    /// The first text, in which %1 is the name, for one player; the second for several.
    QString either(const QString &named, const QString &counted) const
    {
        return m_count == 1 ? named.arg(m_names.front()) : counted;
    }

    /// Who they are, where the question has only counted them.
    QString names() const
    {
        QStringList names = m_names;
        if (m_count > namesShown)
            names += PlayerTasks::tr("%Ln other(s)", nullptr, m_count - namesShown);
        return m_count == 1 ? QString() : listOf(names);
    }

private:
    static constexpr int namesShown = 5;

    int m_count;
    QStringList m_names;
};

} // namespace

Result<PlayerTasks::Proposal> PlayerTasks::proposeRosterDeletion(const Roster &roster)
{
    return m_session.read([&](Transaction &tx) {
        storage::requireNotInPlay(tx, m_session.playerRecords(), roster);
        const Roster next = storage::currentRosterWithout(tx, roster.id);
        const QString loss =
            roster.size == 0
                ? tr("The roster is empty, so nothing else will go.")
                : tr("Its list of %Ln member(s) will go, with their starting health. The players themselves and "
                     "all scores stay.",
                     nullptr, roster.size);
        const QString successor = next == storage::currentRoster(tx)
                                      ? QString()
                                      : tr("“%1” will become the current roster.").arg(isolated(next.name));
        const auto bringBack = [roster, places = storage::placesIn(tx, roster.id),
                                wasCurrent = !successor.isEmpty()](Transaction &change, const Progress &) {
            const RosterId id = storage::createRoster(change, roster.name).id;
            std::vector<storage::Membership> moved = places;
            for (storage::Membership &place : moved)
                place.roster = id;
            storage::addPlaces(change, moved);
            if (wasCurrent)
                storage::setCurrentRoster(change, id);
        };
        return Proposal{tr("Delete the roster “%1”?").arg(isolated(roster.name)),
                        paragraphs({loss, successor}), tr("Delete roster"),
                        writing(tr("Deleted the roster “%1”.").arg(isolated(roster.name)),
                                [id = roster.id](Transaction &change, const Progress &) {
                                    storage::deleteRoster(change, id);
                                }),
                        writing(undone(), bringBack)};
    });
}

Result<PlayerTasks::Proposal> PlayerTasks::proposeLeavingRoster(const Roster &roster,
                                                                const std::vector<PlayerId> &players)
{
    return m_session.read([&](Transaction &tx) {
        const Subject who(tx, players);
        std::vector<storage::Membership> places = storage::placesOf(tx, players);
        std::erase_if(places, [&](const storage::Membership &place) { return place.roster != roster.id; });
        return Proposal{
            who.either(tr("Remove “%1” from this roster?"),
                       tr("Remove %Ln player(s) from this roster?", nullptr, who.count())),
            paragraphs(
                {who.names(), tr("Only the place in “%1” and its starting health will go. All scores stay, "
                                 "and an unfinished studio game keeps its line-up.")
                                  .arg(isolated(roster.name))}),
            tr("Remove"),
            writing(who.either(tr("Removed “%1” from the roster."),
                               tr("Removed %Ln player(s) from the roster.", nullptr, who.count())),
                    [id = roster.id, players](Transaction &change, const Progress &) {
                        storage::removeMembers(change, id, players);
                    }),
            writing(undone(),
                    [places](Transaction &change, const Progress &) { storage::addPlaces(change, places); })};
    });
}

Result<PlayerTasks::Proposal> PlayerTasks::proposeReset(const std::vector<PlayerId> &players)
{
    return m_session.read([&](Transaction &tx) {
        const Subject who(tx, players);
        const storage::AllRecords records = m_session.playerRecords();
        std::vector<PlayerId> all = players;
        if (who.count() == storage::countPlayers(tx))
            all.insert(all.end(), {PlayerId::Klutz, PlayerId::Berserker});
        const QStringList scores = storage::scoresToLose(tx, records, all);
        if (scores.isEmpty()) {
            Transaction::abort({who.either(tr("“%1” has no scores to reset."),
                                           tr("None of these players has scores to reset."))});
        }
        return UndoableStep{records, all, {}, storage::BackupReason::Deletion}.complete(
            {who.either(tr("Reset the scores of “%1”?"),
                        tr("Reset the scores of %Ln player(s)?", nullptr, who.count())),
             paragraphs(
                 {who.names(), lossList(scores),
                  all == players ? QString()
                                 : tr("Since this is everyone, Klutz and Berserker are reset too."),
                  tr("Places in rosters and in unfinished studio and NIM games stay. A backup is made first.")}),
             tr("Reset scores"),
             removing(who.either(tr("The scores of “%1” have been reset."),
                                 tr("The scores of %Ln player(s) have been reset.", nullptr, who.count())),
                      storage::Removal::Reset, all, records)});
    });
}

Result<PlayerTasks::Proposal> PlayerTasks::proposeDeletion(const std::vector<PlayerId> &players)
{
    return m_session.read([&](Transaction &tx) {
        const storage::AllRecords records = m_session.playerRecords();
        storage::requireNotPlaying(tx, records, players);
        const Subject who(tx, players);
        QStringList losses = storage::scoresToLose(tx, records, players);
        const bool hasScores = !losses.isEmpty();
        if (const int places = storage::rosterPlacesOf(tx, players); places > 0)
            losses += tr("%Ln place(s) in rosters", nullptr, places);
        const Work work =
            removing(who.either(tr("Deleted “%1”."), tr("Deleted %Ln player(s).", nullptr, who.count())),
                     storage::Removal::Deletion, players, records);
        return UndoableStep{
            records, players, {}, hasScores ? std::optional(storage::BackupReason::Deletion) : std::nullopt}
            .complete(
                {who.either(tr("Delete the player “%1”?"), tr("Delete %Ln player(s)?", nullptr, who.count())),
                 paragraphs({who.names(), lossList(losses),
                             hasScores ? tr("A backup is made first.") : tr("There are no scores to lose.")}),
                 tr("Delete"), work});
    });
}

Result<PlayerTasks::Proposal> PlayerTasks::proposeJoin(PlayerId leaver, PlayerId heir)
{
    return m_session.read([&](Transaction &tx) {
        const storage::AllRecords records = m_session.playerRecords();
        const Player leaving = storage::playerWith(tx, leaver);
        const Player staying = storage::playerWith(tx, heir);
        storage::requireStrangers(tx, records, leaving, staying);
        const auto named = [&](const QString &text) {
            return text.arg(isolated(leaving.name), isolated(staying.name));
        };
        return UndoableStep{records, {leaver}, heir, storage::BackupReason::Joining}.complete(
            {named(tr("Join “%1” to “%2”?")),
             named(tr(
                 "“%2” gets the results, achievements and places of both, and the name “%1” goes. A backup is made first.")),
             tr("Join"),
             writing(named(tr("“%1” is now part of “%2”.")), [=](Transaction &change, const Progress &) {
                 storage::requireStrangers(change, records, leaving, staying);
                 storage::joinPlayers(change, records, leaver, heir);
             })});
    });
}

} // namespace parlour
