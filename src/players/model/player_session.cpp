#include "players/model/player_session.h"

#include "base/player_name.h"

#include "players/store/avatar_store.h"
#include "players/store/picker_store.h"
#include "players/store/player_store.h"

namespace parlour {

PlayerSession::PlayerSession(storage::DataFolder folder) : DataSession(std::move(folder))
{
    connect(this, &DataSession::fileReplaced, this, &PlayerSession::notePlayersChanged);
    connect(this, &DataSession::readableAgain, this, &PlayerSession::reloadModels);
    m_currentPlayer = readOrReport(storage::currentPlayer);
}

Result<> PlayerSession::choosePlayer(const std::optional<Player> &player)
{
    auto saved = write([&](storage::Transaction &tx) { storage::setCurrentPlayer(tx, idOf(player)); });
    if (saved)
        adopt(readOrReport(storage::currentPlayer));
    return saved;
}

Result<Player> PlayerSession::registerPlayer(const QString &username, Then then)
{
    const auto name = PlayerName::checkedUsername(username);
    if (!name)
        return name.error();
    return changePlayers([&](storage::Transaction &tx) {
        Player added = storage::addPlayer(tx, *name);
        if (then == Then::MakeCurrent)
            storage::setCurrentPlayer(tx, added.id);
        return added;
    });
}

Result<Player> PlayerSession::welcome(const QString &username, std::optional<Avatar> avatar)
{
    const auto name = PlayerName::checkedUsername(username);
    if (!name)
        return name.error();
    return changePlayers([&](storage::Transaction &tx) {
        const PlayerId added = storage::addPlayer(tx, *name).id;
        //: The name of the roster that the first person to register starts.
        storage::joinCurrentRoster(tx, added, tr("Our players"));
        if (avatar)
            storage::chooseAvatar(tx, added, *avatar);
        return storage::playerWith(tx, added);
    });
}

void PlayerSession::changePlayers(Job &job, const Change &change, const Done &done)
{
    struct Outcome {
        QString report;
        std::optional<storage::UndoPoint> undo;
    };
    writeInBackground(
        job,
        [change, folder = folder()](storage::Database &database, const Progress &progress) {
            return database.write([&](storage::Transaction &tx) {
                // The file stays as it was until the commit, so a step that is refused leaves no backup.
                Outcome outcome{change.work(tx, progress)};
                storage::stopIfCancelled(progress, 1, 1);
                if (change.canBeUndone)
                    outcome.undo.emplace(tx, folder, change.backup);
                return outcome;
            });
        },
        [this, done](const Result<Outcome> &outcome) {
            if (outcome) {
                setUndo(outcome->undo);
                reloadModels();
            }
            done(outcome ? Result(outcome->report) : outcome.error());
        });
}

void PlayerSession::undoLastChange(Job &job, const std::function<void(const Result<> &)> &done)
{
    writeInBackground(
        job,
        [point = *undo()](storage::Database &database, const Progress &progress) {
            return point.goBack(database, progress);
        },
        [this, done](const Result<> &undone) {
            if (undone || undone.error().kind == Error::Kind::Refused)
                notePlayersChanged();
            done(undone);
        });
}

void PlayerSession::notePlayersChanged()
{
    setUndo({});
    reloadModels();
}

void PlayerSession::reloadModels()
{
    adopt(readOrReport(storage::currentPlayer));
    emit playersChanged();
}

void PlayerSession::adopt(const std::optional<Player> &player)
{
    if (std::exchange(m_currentPlayer, player) != player)
        emit currentPlayerChanged();
}

} // namespace parlour
