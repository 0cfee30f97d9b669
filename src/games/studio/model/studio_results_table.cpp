#include "games/studio/model/studio_results_table.h"

#include "base/text_format.h"
#include "games/studio/model/studio_text.h"
#include "games/studio/store/studio_seats.h"
#include "players/model/player_role.h"

namespace parlour {

StudioResultsTable::StudioResultsTable(PlayerSession &session, bool isGentle, QObject *parent)
    : QAbstractTableModel(parent),
      m_session(session),
      m_isGentle(isGentle),
      m_rows([this](int first, int count) {
          return m_session.readOrReport([&](storage::Transaction &tx) {
              return storage::studioContestants(tx, m_game, pageOf(m_places, first, count));
          });
      })
{
}

void StudioResultsTable::setGame(StudioGameId game, std::optional<Strength> strength)
{
    beginResetModel();
    m_game = game;
    m_rows.forget();
    m_places = m_session.readOrReport([&](storage::Transaction &tx) {
        return strength ? storage::placesWith(tx, game, *strength) : storage::placesByRank(tx, game);
    });
    endResetModel();
}

int StudioResultsTable::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_places.size());
}

QVariant StudioResultsTable::data(const QModelIndex &index, int role) const
{
    if (role == Qt::TextAlignmentRole)
        return headerData(index.column(), Qt::Horizontal, role);
    const bool isAvatar = role == playerRole && index.column() == Name;
    const Contestant *row = role == Qt::DisplayRole || isAvatar ? contestant(index.row()) : nullptr;
    if (!row)
        return {};
    switch (index.column()) {
    case Rank: return formatNumber(row->rank);
    case Name: return isAvatar ? QVariant::fromValue(row->player) : row->player.name;
    case Ended: return row->seat.isStrong() ? tr("strong") : m_isGentle ? tr("tired") : tr("wimpy");
    case Health: return formatNumber(row->seat.health);
    case Score: return formatNumber(row->seat.score().value());
    case Finds: return StudioText::treasurePoints(row->seat);
    default: return formatNumber(row->seat.points().value());
    }
}

QVariant StudioResultsTable::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal || section < 0 || section >= ColumnCount)
        return {};
    if (role == Qt::TextAlignmentRole) {
        const bool isText = section == Name || section == Ended || section == Finds;
        return (Qt::AlignVCenter | (isText            ? Qt::AlignLeft
                                    : section == Rank ? Qt::AlignHCenter
                                                      : Qt::AlignRight))
            .toInt();
    }
    const std::array titles{
        tr("Rank"),   tr("Player"), tr("Ended", "heads a column that says strong or wimpy"),
        tr("Health"), tr("Score"),  tr("Points by treasure"),
        tr("Total")};
    return role == Qt::DisplayRole ? titles.at(section) : QVariant();
}

} // namespace parlour
