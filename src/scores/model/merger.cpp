#include "scores/model/merger.h"

#include "db/backups.h"
#include "db/outside_file.h"
#include "scores/store/merging.h"

#include <QDir>
#include <QTemporaryDir>
#include <QtConcurrentRun>

#include <deque>

namespace parlour {
namespace {

/// What is merged into, and what must be done before its first change.
struct Target {
    QString database;
    std::function<Result<>()> prepare;
};

Error noRoom(const QTemporaryDir &scratch)
{
    return {Merger::tr("No temporary folder could be made: %1.").arg(scratch.errorString()),
            Error::Kind::Failed};
}

/// A file's checked copy, which is made on another thread while the file before it is merged.
class Source {
public:
    Source(const storage::DataFolder &folder, const QString &path,
           const std::vector<storage::KindRule> &kinds)
        : file(storage::databaseAt(path)),
          isOwn(QFileInfo::exists(file) && QFileInfo(file) == QFileInfo(folder.databasePath())),
          m_copy(m_scratch.path(), folder.schema())
    {
        m_checked = QtConcurrent::run(&m_thread, [this, &kinds]() -> Result<> {
            if (!m_scratch.isValid())
                return noRoom(m_scratch);
            if (isOwn)
                return {};
            return storage::copyOutsideFile(
                file, m_copy, [&](storage::Transaction &tx) { storage::checkMergeable(tx, kinds); },
                [this](qint64, qint64) { return m_isWanted.load(); });
        });
    }
    ~Source() { m_isWanted = false; }
    Q_DISABLE_COPY_MOVE(Source)

    /// Waits for the copy, and returns its path.
    Result<QString> take(const Progress &progress)
    {
        while (progress(0, 1)) {
            if (m_thread.waitForDone(50)) {
                const Result<> checked = m_checked.takeResult();
                return checked ? Result<QString>(m_copy.databasePath()) : checked.error();
            }
        }
        return Error::cancelled();
    }

    const QString file;
    const bool isOwn;

private:
    QTemporaryDir m_scratch;
    storage::DataFolder m_copy;
    std::atomic_bool m_isWanted = true;
    QFuture<Result<>> m_checked;
    QThreadPool m_thread; ///< Last, since it waits for its work when it goes.
};

Merger::Reports mergeEach(const storage::DataFolder &folder, const GameList &games, const QStringList &paths,
                          const Target &target, const Progress &progress)
{
    const storage::AllRecords records = games.playerRecords();
    const std::vector<storage::KindRule> kinds = games.kinds();
    storage::Database database(target.database);
    bool isPrepared = false;
    const auto mergeOne = [&](Source &source, const Progress &share) -> Result<MergeGains> {
        const Result<QString> copy = source.take(share);
        if (!copy || source.isOwn)
            return copy ? Result<MergeGains>(MergeGains()) : copy.error();
        const Result<> ready = isPrepared ? Result<>() : target.prepare();
        isPrepared = static_cast<bool>(ready);
        if (!ready)
            return ready.error();
        auto gains = database.writeWith(*copy, [&](storage::Transaction &tx) {
            return storage::mergeAttached(tx, records, kinds, share);
        });
        // Both files have been verified, so a value that cannot be read is the other's.
        if (!gains && gains.error().kind == Error::Kind::Damaged)
            return Error{QString(gains.error().message)
                             .replace(QDir::toNativeSeparators(target.database),
                                      QDir::toNativeSeparators(source.file))};
        return gains;
    };
    Merger::Reports reports;
    std::deque<Source> sources;
    for (qint64 done = 0; done < paths.size(); ++done, sources.pop_front()) {
        while (sources.size() < 2 && done + std::ssize(sources) < paths.size())
            sources.emplace_back(folder, paths[done + std::ssize(sources)], kinds);
        reports.push_back({paths[done], mergeOne(sources.front(), [&](qint64 sofar, qint64 total) {
                               return progress(100 * done + 100 * sofar / std::max<qint64>(total, 1),
                                               100 * paths.size());
                           })});
    }
    return reports;
}

} // namespace

Merger::Reports Merger::merge(const storage::DataFolder &folder, const GameList &games,
                              const QStringList &paths, const Progress &progress)
{
    const auto backUp = [&]() -> Result<> {
        const auto backup = storage::backUp(folder, storage::BackupReason::Merging);
        return backup ? Result<>() : backup.error();
    };
    return mergeEach(folder, games, paths, {folder.databasePath(), backUp}, progress);
}

Merger::Reports Merger::dryRun(const storage::DataFolder &folder, const GameList &games,
                               const QStringList &paths, const Progress &progress)
{
    const QTemporaryDir scratch;
    const QString copy = scratch.filePath("parlour.db");
    return mergeEach(
        folder, games, paths,
        {copy, [&] { return scratch.isValid() ? storage::backUpTo(folder, copy) : noRoom(scratch); }},
        progress);
}

QString Merger::describe(const MergeGains &gains)
{
    QStringList parts;
    for (const auto &[count, text] :
         {std::pair(gains.players, tr("%Ln new player(s)", nullptr, gains.players)),
          {gains.results, tr("%Ln result(s)", nullptr, gains.results)},
          {gains.achievements, tr("%Ln achievement(s)", nullptr, gains.achievements)},
          {gains.rosters, tr("%Ln new roster(s)", nullptr, gains.rosters)},
          {gains.places, tr("%Ln place(s) in rosters", nullptr, gains.places)}}) {
        if (count > 0)
            parts += text;
    }
    return parts.isEmpty() ? tr("nothing new") : listOf(parts);
}

QString Merger::describe(const MergeReport &report)
{
    const QString path = QDir::toNativeSeparators(report.path);
    return report.gains ? tr("%1: %2.").arg(path, describe(*report.gains))
                        : tr("%1 was not merged. %2").arg(path, report.gains.error().message).trimmed();
}

Merger::~Merger()
{
    // Some of the files may have been merged.
    if (m_job.isRunning())
        QMetaObject::invokeMethod(&m_session, &Session::notePlayersChanged, Qt::QueuedConnection);
}

void Merger::startPreview(const QStringList &paths)
{
    m_job.start([folder = m_session.folder(), games = m_session.games(),
                 paths](const Progress &progress) { return dryRun(folder, games, paths, progress); },
                [this](const Reports &reports) { emit previewed(reports); });
}

void Merger::startMerge(const QStringList &paths)
{
    m_job.start([folder = m_session.folder(), games = m_session.games(),
                 paths](const Progress &progress) { return merge(folder, games, paths, progress); },
                [this](const Reports &reports) {
                    m_session.notePlayersChanged();
                    emit merged(reports);
                });
}

} // namespace parlour
