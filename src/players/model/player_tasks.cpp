#include "players/model/player_tasks.h"

#include "base/paged_rows.h"
#include "base/save_file.h"
#include "base/text_format.h"
#include "players/reader/reader.h"
#include "players/store/joining.h"
#include "players/store/member_store.h"
#include "players/store/player_store.h"
#include "players/store/removal.h"

#include <QDir>

namespace parlour {
namespace {

using storage::Transaction;

/// The roster that goes, if any, and the players.
std::pair<std::optional<Roster>, std::vector<PlayerId>> extentOf(Transaction &tx,
                                                                 const PlayerTasks::Erasure &whom)
{
    if (const Roster *roster = std::get_if<Roster>(&whom))
        return {storage::rosterWith(tx, roster->id), storage::ownMembers(tx, roster->id)};
    return {std::nullopt, std::get<std::vector<PlayerId>>(whom)};
}

/// The order of the tables, in which 100,000 players are deleted in half the time.
std::vector<PlayerId> inOrderOfId(std::vector<PlayerId> players)
{
    std::ranges::sort(players);
    return players;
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
        for (const PlayerId player : pageOf(players, 0, namesShown))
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

PlayerTasks::PlayerTasks(PlayerSession &session, QObject *parent) : QObject(parent), m_session(session) {}

PlayerTasks::~PlayerTasks()
{
    // The step may be past the point where it can be stopped.
    if (m_job.isRunning())
        QMetaObject::invokeMethod(&m_session, &PlayerSession::notePlayersChanged, Qt::QueuedConnection);
}

PlayerSession::Change PlayerTasks::undoable(const QString &report,
                                            std::optional<storage::BackupReason> backup,
                                            const std::function<void(Transaction &, const Progress &)> &work)
{
    return {[=](Transaction &tx, const Progress &progress) {
                work(tx, progress);
                return report;
            },
            true, backup};
}

Result<PlayerTasks::Proposal> PlayerTasks::proposeRosterDeletion(const Roster &roster)
{
    return m_session.read([&](Transaction &tx) {
        const storage::AllRecords records = m_session.playerRecords();
        storage::requireNotInPlay(tx, records, roster);
        const Roster next = storage::currentRosterWithout(tx, roster.id);
        const QString loss =
            roster.size == 0
                ? tr("The group is empty, so nothing else will go.")
                : tr("Its list of %Ln member(s) will go, with their starting health. The players themselves and "
                     "all scores stay.",
                     nullptr, roster.size);
        const QString successor = next == storage::currentRoster(tx)
                                      ? QString()
                                      : tr("“%1” will become the current group.").arg(isolated(next.name));
        return Proposal{
            tr("Delete the group “%1”?").arg(isolated(roster.name)),
            paragraphs({loss, successor,
                        tr("Names stay in the backups too. To remove a class for good, choose Erase.")}),
            tr("Delete group"),
            undoable(tr("Deleted the group “%1”.").arg(isolated(roster.name)), {},
                     [roster, records](Transaction &change, const Progress &) {
                         storage::requireNotInPlay(change, records, roster);
                         storage::deleteRoster(change, roster.id);
                     }),
            roster};
    });
}

Result<PlayerTasks::Proposal> PlayerTasks::proposeLeavingRoster(const Roster &roster,
                                                                const std::vector<PlayerId> &players)
{
    return m_session.read([&](Transaction &tx) {
        const Subject who(tx, players);

        return Proposal{
            who.either(tr("Remove “%1” from this group?"),
                       tr("Remove %Ln player(s) from this group?", nullptr, who.count())),
            paragraphs(
                {who.names(), tr("Only the place in “%1” and its starting health will go. All scores stay, "
                                 "and an unfinished studio game keeps its line-up.")
                                  .arg(isolated(roster.name))}),
            tr("Remove"),
            undoable(who.either(tr("Removed “%1” from the group."),
                                tr("Removed %Ln player(s) from the group.", nullptr, who.count())),
                     {}, [id = roster.id, players](Transaction &change, const Progress &) {
                         storage::removeMembers(change, id, players);
                     })};
    });
}

Result<PlayerTasks::Proposal> PlayerTasks::proposeReset(const std::vector<PlayerId> &players)
{
    return m_session.read([&](Transaction &tx) {
        const Subject who(tx, players);
        const storage::AllRecords records = m_session.playerRecords();
        std::vector<PlayerId> all = inOrderOfId(players);
        QStringList others;
        for (const PlayerId special : specialPlayers) {
            if (who.count() == storage::countPlayers(tx))
                others += storage::playerWith(tx, all.emplace_back(special)).name;
        }
        const QStringList scores = storage::scoresToLose(tx, records, all);
        if (scores.isEmpty()) {
            Transaction::abort({who.either(tr("“%1” has no scores to reset."),
                                           tr("None of these players has scores to reset."))});
        }
        return Proposal{
            who.either(tr("Reset the scores of “%1”?"),
                       tr("Reset the scores of %Ln player(s)?", nullptr, who.count())),
            paragraphs(
                {who.names(), lossList(scores),
                 others.isEmpty()
                     ? QString()
                     : tr("Since this is everyone, the scores of %1 are reset too.").arg(listOf(others)),
                 tr("Places in groups and in unfinished studio and NIM games stay. A backup is made first.")}),
            tr("Reset scores"),
            undoable(who.either(tr("The scores of “%1” have been reset."),
                                tr("The scores of %Ln player(s) have been reset.", nullptr, who.count())),
                     storage::BackupReason::Deletion, [=](Transaction &change, const Progress &progress) {
                         storage::resetPlayers(change, records, all, progress);
                     })};
    });
}

Result<PlayerTasks::Proposal> PlayerTasks::proposeDeletion(const std::vector<PlayerId> &players)
{
    return m_session.read([&](Transaction &tx) {
        const storage::AllRecords records = m_session.playerRecords();
        storage::requireNotPlaying(tx, records, players);
        const Subject who(tx, players);
        const std::vector<PlayerId> all = inOrderOfId(players);
        QStringList losses = storage::scoresToLose(tx, records, all);
        const bool hasScores = !losses.isEmpty();
        int places = 0;
        for (const auto &[roster, count] : storage::placesByRoster(tx, all))
            places += count;
        if (places > 0)
            losses += tr("%Ln place(s) in groups", nullptr, places);
        return Proposal{
            who.either(tr("Delete the player “%1”?"), tr("Delete %Ln player(s)?", nullptr, who.count())),
            paragraphs({who.names(), lossList(losses),
                        hasScores ? tr("A backup is made first.") : tr("There are no scores to lose."),
                        tr("Names and scores stay in the backups. To remove them there too, choose Erase.")}),
            tr("Delete"),
            undoable(who.either(tr("Deleted “%1”."), tr("Deleted %Ln player(s).", nullptr, who.count())),
                     hasScores ? std::optional(storage::BackupReason::Deletion) : std::nullopt,
                     [=](Transaction &change, const Progress &progress) {
                         storage::deletePlayers(change, records, all, progress);
                     }),
            all};
    });
}

Result<PlayerTasks::Proposal> PlayerTasks::proposeErasure(const Erasure &whom)
{
    return m_session.read([&](Transaction &tx) {
        const storage::AllRecords records = m_session.playerRecords();
        const auto [roster, players] = extentOf(tx, whom);
        storage::requireNotPlaying(tx, records, players);
        const Subject who(tx, players);
        return Proposal{
            roster
                ? tr("Erase “%1”, and the %Ln player(s) who are in no other group?", nullptr, who.count())
                      .arg(isolated(roster->name))
                : who.either(tr("Erase the player “%1”?"), tr("Erase %Ln player(s)?", nullptr, who.count())),
            paragraphs(
                {roster ? who.either("%1", who.names()) : who.names(),
                 lossList(storage::scoresToLose(tx, records, players)),
                 tr("This cannot be undone. Their names and scores also go from every backup in the data folder, and damaged copies there are deleted."),
                 tr("Delete any backups and exports on sticks yourself, and erase them on each other computer too.")}),
            tr("Erase for good"), whom};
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
        return Proposal{
            named(tr("Join “%1” to “%2”?")),
            named(tr(
                "“%2” gets the results, achievements and places of both, and the name “%1” goes. A backup is made first.")),
            tr("Join"),
            undoable(named(tr("“%1” is now part of “%2”.")), storage::BackupReason::Joining,
                     [=](Transaction &change, const Progress &) {
                         storage::requireStrangers(change, records, leaving, staying);
                         storage::joinPlayers(change, records, leaver, heir);
                     })};
    });
}

void PlayerTasks::start(const PlayerSession::Change &change)
{
    m_session.changePlayers(m_job, change, [this](const Result<QString> &outcome) { report(outcome); });
}

void PlayerTasks::start(const Erasure &whom)
{
    m_session.setUndo({}); // It may rest on a backup.
    m_session.writeInBackground(
        m_job,
        [whom, folder = m_session.folder(), records = m_session.playerRecords()](storage::Database &database,
                                                                                 const Progress &progress) {
            const auto eraseHere = [&](Transaction &tx) {
                const auto [roster, players] = extentOf(tx, whom);
                return storage::erase(tx, records, roster, players);
            };
            return storage::eraseEverywhere(database, folder, eraseHere, progress);
        },
        [this](const Result<QStringList> &left) {
            m_session.notePlayersChanged();
            if (!left || left->isEmpty())
                return report(left ? Result(tr("Erased, from the backups too.")) : left.error());
            emit succeeded(
                tr("Erased, from the backups too. The data folder also holds %Ln item(s) that Parlour has left alone, such as %1. Check those for names yourself.",
                   nullptr, static_cast<int>(left->size()))
                    .arg(isolated(QDir::toNativeSeparators(left->front()))));
        });
}

void PlayerTasks::carryOut(const Proposal &proposal)
{
    std::visit([this](const auto &step) { start(step); }, proposal.step);
}

void PlayerTasks::undo()
{
    if (!m_session.undo())
        return report(Error{
            Transaction::tr("That can no longer be undone, because something else has been saved since.")});
    m_session.writeInBackground(m_job, std::bind_front(&storage::UndoPoint::goBack, *m_session.undo()),
                                [this](const Result<> &undone) {
                                    if (undone || undone.error().kind == Error::Kind::Refused)
                                        m_session.notePlayersChanged();
                                    report(undone ? Result(tr("The last step has been undone."))
                                                  : undone.error());
                                });
}

void PlayerTasks::addToRoster(const Roster &roster, const std::vector<PlayerId> &players)
{
    start({[=](Transaction &tx, const Progress &) {
        const int added = storage::addMembers(tx, roster.id, players);
        return (added > 0 ? tr("Added %Ln player(s) to “%1”.", nullptr, added)
                          : tr("Everyone selected is already in “%1”."))
            .arg(isolated(roster.name));
    }});
}

void PlayerTasks::exportRoster(const Roster &roster, const QString &path)
{
    m_session.readInBackground(
        m_job,
        [roster, path](storage::Database &database, const Progress &progress) -> Result<QString> {
            const auto members =
                database.read([&](Transaction &tx) { return storage::allMembers(tx, roster.id); });
            if (!members || !progress(1, 2))
                return members ? Error::cancelled() : members.error();
            if (const Result<> saved = saveFile(path, roster::rosterCsv(*members, tabular::Bom::With));
                !saved)
                return saved.error();
            return tr("Saved “%1” as %2.").arg(isolated(roster.name), QDir::toNativeSeparators(path));
        },
        [this](const Result<QString> &outcome) { report(outcome); });
}

void PlayerTasks::report(const Result<QString> &outcome)
{
    if (outcome)
        emit succeeded(*outcome);
    else if (outcome.error().kind != Error::Kind::Cancelled)
        emit failed(outcome.error());
}

} // namespace parlour
