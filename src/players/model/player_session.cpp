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
    return changePlayers([&](storage::Transaction &tx) {
        Player added = storage::addPlayer(tx, storage::orAbort(PlayerName::checkedUsername(username)));
        if (then == Then::MakeCurrent)
            storage::setCurrentPlayer(tx, added.id);
        return added;
    });
}

Result<Player> PlayerSession::welcome(const QString &username, std::optional<Avatar> avatar)
{
    return changePlayers([&](storage::Transaction &tx) {
        const PlayerId added =
            storage::addPlayer(tx, storage::orAbort(PlayerName::checkedUsername(username))).id;
        //: The name of the roster that the first person to register starts.
        storage::joinCurrentRoster(tx, added, tr("Our players"));
        if (avatar)
            storage::chooseAvatar(tx, added, *avatar);
        return storage::playerWith(tx, added);
    });
}

std::vector<Avatar> PlayerSession::freeAvatars()
{
    return readOrReport(storage::freeFigures);
}

Result<> PlayerSession::checkAvatar(PlayerId player, Avatar avatar)
{
    return read([&](storage::Transaction &tx) { storage::requireFreeAvatar(tx, player, avatar); });
}

Result<> PlayerSession::chooseAvatar(PlayerId player, Avatar avatar)
{
    return changePlayers([&](storage::Transaction &tx) { storage::chooseAvatar(tx, player, avatar); });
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
