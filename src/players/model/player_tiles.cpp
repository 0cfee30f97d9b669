#include "players/model/player_tiles.h"

#include "base/player_name.h"
#include "players/store/picker_store.h"

namespace parlour {

PlayerTiles::PlayerTiles(PlayerSession &session, QObject *parent)
    : QAbstractListModel(parent), m_session(session), m_rows([this](int first, int count) {
          return m_session.readOrReport([&](storage::Transaction &tx) {
              return storage::listedPlayers(tx, pageOf(m_players, first, count));
          });
      })
{
    connect(&session, &PlayerSession::currentPlayerChanged, this, &PlayerTiles::reload);
    connect(&session, &PlayerSession::playersChanged, this, &PlayerTiles::reload);
    reload();
}

void PlayerTiles::setSearch(const QString &text)
{
    m_search = PlayerName::tidied(text);
    reload();
}

std::optional<Player> PlayerTiles::playerAt(int row) const
{
    const storage::ListedPlayer *listed = row < 0 ? nullptr : m_rows.at(row);
    return listed ? std::optional(listed->player) : std::nullopt;
}

int PlayerTiles::exactRow() const
{
    constexpr int maxCompared = 32;
    for (int row = 0; row < std::min(playerCount(), maxCompared); ++row) {
        if (PlayerName::key(index(row).data().toString()) == PlayerName::key(m_search))
            return row;
    }
    return -1;
}

QVariant PlayerTiles::data(const QModelIndex &index, int role) const
{
    if (index.row() == playerCount() && role == Qt::DisplayRole)
        return tr("Someone new");
    const auto player = role == Qt::DisplayRole || role == playerRole ? playerAt(index.row()) : std::nullopt;
    if (!player)
        return {};
    return role == Qt::DisplayRole ? QVariant(player->name) : QVariant::fromValue(*player);
}

void PlayerTiles::reload()
{
    beginResetModel();
    m_rows.forget();
    m_players = m_session.readOrReport([&](storage::Transaction &tx) {
        return storage::offeredPlayers(tx, m_search, storage::idleDemoPlayers(tx, m_session.playerRecords()));
    });
    endResetModel();
}

} // namespace parlour
