#include "players/model/player_list_model.h"

#include "base/player_name.h"
#include "players/store/picker_store.h"

namespace parlour {

PlayerListModel::PlayerListModel(PlayerSession &session, QObject *parent)
    : QAbstractListModel(parent), m_session(session), m_rows([this](int first, int count) {
          return m_session.readOrReport([&](storage::Transaction &tx) {
              return storage::listedPlayers(tx, pageOf(m_players, first, count));
          });
      })
{
    connect(&session, &PlayerSession::currentPlayerChanged, this, &PlayerListModel::reload);
    connect(&session, &PlayerSession::playersChanged, this, &PlayerListModel::reload);
    reload();
}

void PlayerListModel::setSearch(const QString &text)
{
    m_search = PlayerName::tidied(text);
    list();
}

std::optional<Player> PlayerListModel::playerAt(int row) const
{
    if (row < 0 || row >= rowCount())
        return std::nullopt;
    const storage::ListedPlayer *listed = m_rows.at(row);
    return listed ? std::optional(listed->player) : std::nullopt;
}

QVariant PlayerListModel::data(const QModelIndex &index, int role) const
{
    const auto player = role == Qt::DisplayRole || role == playerRole ? playerAt(index.row()) : std::nullopt;
    if (!player)
        return {};
    return role == Qt::DisplayRole ? QVariant(player->name) : QVariant::fromValue(*player);
}

void PlayerListModel::reload()
{
    m_hidden = m_session.readOrReport(
        [&](storage::Transaction &tx) { return storage::idleDemoPlayers(tx, m_session.playerRecords()); });
    list();
}

void PlayerListModel::list()
{
    beginResetModel();
    m_rows.forget();
    m_players = m_session.readOrReport(
        [&](storage::Transaction &tx) { return storage::offeredPlayers(tx, m_search, m_hidden); });
    endResetModel();
}

} // namespace parlour
