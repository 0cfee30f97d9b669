#include "scores/model/merger.h"

#include "base/text_format.h"
#include "db/backups.h"
#include "db/snapshot.h"
#include "scores/store/merging.h"

#include <QDir>

namespace parlour {
namespace {

/// One run of merges into a data folder's database, or into a copy of it.
struct MergeRun {
    const storage::DataFolder &folder;
    const GameList &games;
    const MergeChoices &choices;
    storage::Database &target;
    bool needsBackup = false;

    Result<MergeGains> mergeOne(const QString &path, const Progress &progress)
    {
        // The path is that of a backup, a database or a data folder.
        const QString file = QFileInfo(path).isDir() ? QDir(path).filePath("parlour.db") : path;
        if (QFileInfo::exists(file) && QFileInfo(file) == QFileInfo(folder.databasePath()))
            return MergeGains();
        if (!progress(0, 1))
            return Error::cancelled();
        const auto copy = storage::Snapshot::ofOutside(file, folder.schema(), partOf(progress, 0, 40));
        if (!copy)
            return copy.error();
        auto gains = target.writeWith(copy->path(), [&](storage::Transaction &tx) {
            MergeGains added = storage::mergeAttached(tx, games.playerRecords(), games.kinds(),
                                                      choices.value(path), partOf(progress, 40, 100));
            if (needsBackup) {
                storage::backUp(tx, folder, storage::BackupReason::Merging);
                needsBackup = false;
            }
            return added;
        });
        // Both files have been verified, so a value that cannot be read is the other's.
        if (!gains && gains.error().kind == Error::Kind::Damaged)
            return Error{
                QString(gains.error().message)
                    .replace(QDir::toNativeSeparators(target.path()), QDir::toNativeSeparators(file))};
        return gains;
    }

    Merger::Reports mergeEach(const QStringList &paths, const Progress &progress)
    {
        Merger::Reports reports;
        for (const QString &path : paths) {
            const qint64 done = 100 * std::ssize(reports);
            reports.push_back(
                {path, mergeOne(path, partOf(progress, done / paths.size(), (done + 100) / paths.size()))});
        }
        return reports;
    }
};

Merger::Reports allRefused(const QStringList &paths, const Error &error)
{
    Merger::Reports reports;
    for (const QString &path : paths)
        reports.push_back({path, error});
    return reports;
}

} // namespace

Merger::Reports Merger::merge(const storage::DataFolder &folder, const GameList &games,
                              const QStringList &paths, const Progress &progress, const MergeChoices &choices)
{
    storage::Database database(folder.databasePath());
    return MergeRun{folder, games, choices, database, true}.mergeEach(paths, progress);
}

Merger::Reports Merger::dryRun(const storage::DataFolder &folder, const GameList &games,
                               const QStringList &paths, const Progress &progress,
                               const MergeChoices &choices)
{
    const auto copy = storage::Snapshot::take(folder.databasePath());
    if (!copy)
        return allRefused(paths, copy.error());
    storage::Database database(copy->path());
    return MergeRun{folder, games, choices, database}.mergeEach(paths, progress);
}

QStringList Merger::notices(const MergeGains &gains)
{
    constexpr int maxNamed = 20;
    QStringList sentences;

    for (const NameMatch &match : gains.matches) {
        if (match.choice == MatchChoice::NewPlayer && match.namesake) {
            sentences +=
                tr("“%1” seems to be a different person from the “%2” here, and is added as “%3”.")
                    .arg(isolated(match.name), isolated(match.namesake->name), isolated(match.player->name));
        }
    }
    for (const auto &[from, to] : gains.changes)
        sentences += tr("“%1” becomes “%2”, as on the other computer.").arg(isolated(from), isolated(to));
    if (const auto more = static_cast<int>(sentences.size()) - maxNamed; more > 0)
        sentences = sentences.first(maxNamed) << tr("The same goes for %Ln more name(s).", nullptr, more);
    if (gains.futureResults > 0)
        sentences += tr(
            "%Ln result(s) are dated in the future, and count only in “All time”. Check the clocks of both computers.",
            nullptr, gains.futureResults);
    return sentences;
}

QString Merger::describe(const MergeGains &gains)
{
    const auto changes = static_cast<int>(gains.changes.size());
    QStringList parts;
    for (const auto &[count, text] :
         {std::pair(gains.players, tr("%Ln new player(s)", nullptr, gains.players)),
          {gains.results, tr("%Ln result(s)", nullptr, gains.results)},
          {gains.achievements, tr("%Ln achievement(s)", nullptr, gains.achievements)},
          {gains.rosters, tr("%Ln new group(s)", nullptr, gains.rosters)},
          {gains.places, tr("%Ln place(s) in groups", nullptr, gains.places)},
          {changes, tr("%Ln changed name(s)", nullptr, changes)}}) {
        if (count > 0)
            parts += text;
    }
    return parts.isEmpty() ? tr("nothing new") : listOf(parts);
}

QString Merger::describe(const MergeReport &report)
{
    const QString path = QDir::toNativeSeparators(report.path);
    return report.gains
               ? (QStringList(tr("%1: %2.").arg(path, describe(*report.gains))) + notices(*report.gains))
                     .join('\n')
               : tr("%1 was not merged. %2").arg(path, report.gains.error().message).trimmed();
}

Merger::~Merger()
{
    // Some of the files may have been merged.
    if (m_job.isRunning())
        QMetaObject::invokeMethod(&m_session, &Session::notePlayersChanged, Qt::QueuedConnection);
}

void Merger::startPreview(const QStringList &paths, const MergeChoices &choices)
{
    m_job.start([folder = m_session.folder(), games = m_session.games(), paths, choices](
                    const Progress &progress) { return dryRun(folder, games, paths, progress, choices); },
                [this](const Reports &reports) { emit previewed(reports); });
}

void Merger::startMerge(const QStringList &paths, const MergeChoices &choices)
{
    m_session.writeInBackground(
        m_job,
        [folder = m_session.folder(), games = m_session.games(), paths, choices](storage::Database &,
                                                                                 const Progress &progress) {
            return Result(merge(folder, games, paths, progress, choices));
        },
        [this, paths](const Result<Reports> &reports) {
            m_session.notePlayersChanged();
            emit merged(reports ? *reports : allRefused(paths, reports.error()));
        });
}

} // namespace parlour
