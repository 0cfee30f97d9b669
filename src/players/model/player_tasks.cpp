#include "players/model/player_tasks.h"

#include "base/save_file.h"
#include "base/text_format.h"
#include "players/reader/reader.h"
#include "players/store/member_store.h"

#include <QDir>

namespace parlour {

PlayerTasks::PlayerTasks(PlayerSession &session, QObject *parent) : QObject(parent), m_session(session) {}

PlayerTasks::~PlayerTasks()
{
    // The step may be past the point where it can be stopped.
    if (m_job.isRunning())
        QMetaObject::invokeMethod(&m_session, &PlayerSession::notePlayersChanged, Qt::QueuedConnection);
}

void PlayerTasks::start(const Work &work, const std::optional<Work> &undo)
{
    m_job.start(
        [work, folder = m_session.folder()](const Progress &progress) { return work(folder, progress); },
        [this, undo](const Result<QString> &outcome) {
            if (outcome && undo)
                m_session.setUndo(*undo);
            // A removal that the disk cut short has begun, and the next start will finish it.
            if (outcome || outcome.error().kind == Error::Kind::Failed)
                m_session.notePlayersChanged();
            report(outcome);
        });
}

void PlayerTasks::addToRoster(const Roster &roster, const std::vector<PlayerId> &players)
{
    carryOut([=](const storage::DataFolder &folder, const Progress &progress) {
        return storage::Database(folder.databasePath()).write([&](storage::Transaction &tx) {
            const int added = storage::addMembers(tx, roster.id, players);
            storage::stopIfCancelled(progress, 1, 1);
            return (added > 0 ? tr("Added %Ln player(s) to “%1”.", nullptr, added)
                              : tr("Everyone selected is already in “%1”."))
                .arg(isolated(roster.name));
        });
    });
}

void PlayerTasks::exportRoster(const Roster &roster, const QString &path)
{
    m_job.start(
        [roster, path,
         source = m_session.folder().databasePath()](const Progress &progress) -> Result<QString> {
            const auto members = storage::Database(source).read(
                [&](storage::Transaction &tx) { return storage::allMembers(tx, roster.id); });
            if (!members)
                return members.error();
            if (!progress(1, 2))
                return Error::cancelled();
            if (const Result<> saved = saveFile(path, roster::rosterCsv(*members, tabular::Bom::With));
                !saved)
                return saved.error();
            return tr("Saved “%1” as %2.").arg(isolated(roster.name), QDir::toNativeSeparators(path));
        },
        [this](const Result<QString> &outcome) { report(outcome); });
}

void PlayerTasks::report(const Result<QString> &outcome)
{
    if (m_session.reportingDamage(outcome))
        emit succeeded(*outcome);
    else if (outcome.error().kind != Error::Kind::Cancelled)
        emit failed(outcome.error());
}

} // namespace parlour
