#include "games/studio/model/studio_results_table.h"

#include "base/text_format.h"
#include "games/studio/model/studio_text.h"
#include "games/studio/store/studio_seats.h"
#include "players/model/player_role.h"

namespace parlour {
namespace {

using Column = StudioResultsTable::Column;
using Kind = StudioResultsTable::Kind;

std::vector<Column> columnsOf(Kind kind)
{
    if (kind == Kind::Ranking)
        return {Column::Rank, Column::Player, Column::Strength, Column::Health, Column::Score};
    if (kind == Kind::Treasures)
        return {Column::Player, Column::Finds, Column::Points};
    return {Column::Player, Column::Health};
}

QString cell(const Contestant &contestant, Column column, bool isGentle)
{
    switch (column) {
    case Column::Rank: return formatNumber(contestant.rank);
    case Column::Player: return contestant.player.name;
    case Column::Strength:
        return contestant.seat.isStrong() ? StudioResultsTable::tr("strong")
               : isGentle                 ? StudioResultsTable::tr("tired")
                                          : StudioResultsTable::tr("wimpy");
    case Column::Health: return formatNumber(contestant.seat.health);
    case Column::Finds: return StudioText::treasurePoints(contestant.seat);
    case Column::Points: return formatNumber(contestant.seat.points().value());
    case Column::Score: break;
    }
    return formatNumber(contestant.seat.score().value());
}

int alignmentOf(Column column)
{
    const bool isText = column == Column::Player || column == Column::Strength || column == Column::Finds;
    const Qt::Alignment across = column == Column::Rank ? Qt::AlignHCenter : Qt::AlignRight;
    return ((isText ? Qt::AlignLeft : across) | Qt::AlignVCenter).toInt();
}

} // namespace

StudioResultsTable::StudioResultsTable(PlayerSession &session, Kind kind, bool isGentle, QObject *parent)
    : QAbstractTableModel(parent),
      m_session(session),
      m_isGentle(isGentle),
      m_columns(columnsOf(kind)),
      m_rows([this](int first, int count) {
          return m_session.readOrReport([&](storage::Transaction &tx) {
              return storage::studioContestants(tx, m_game, pageOf(m_places, first, count));
          });
      })
{
    if (kind == Kind::Strong || kind == Kind::Wimpy)
        m_strength = kind == Kind::Strong ? Strength::Strong : Strength::Wimpy;
}

void StudioResultsTable::setGame(StudioGameId game)
{
    beginResetModel();
    m_game = game;
    m_rows.forget();
    m_places = m_session.readOrReport([&](storage::Transaction &tx) {
        return m_strength ? storage::placesWith(tx, game, *m_strength) : storage::placesByRank(tx, game);
    });
    endResetModel();
}

int StudioResultsTable::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_places.size());
}

int StudioResultsTable::columnCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_columns.size());
}

QVariant StudioResultsTable::data(const QModelIndex &index, int role) const
{
    if (!index.isValid())
        return {};
    const Column column = columnAt(index.column());
    if (role == Qt::TextAlignmentRole)
        return alignmentOf(column);
    const bool isAvatar = role == playerRole && column == Column::Player;
    const Contestant *row = role == Qt::DisplayRole || isAvatar ? contestant(index.row()) : nullptr;
    if (!row)
        return {};
    return isAvatar ? QVariant::fromValue(row->player) : cell(*row, column, m_isGentle);
}

QVariant StudioResultsTable::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal || section < 0 || section >= columnCount())
        return {};
    if (role == Qt::TextAlignmentRole)
        return alignmentOf(columnAt(section));
    if (role != Qt::DisplayRole)
        return {};
    switch (columnAt(section)) {
    case Column::Rank: return tr("Rank");
    case Column::Player: return tr("Player");
    case Column::Strength: return tr("Ended", "heads a column that says strong or wimpy");
    case Column::Health: return tr("Health");
    case Column::Finds: return tr("Points by treasure");
    case Column::Points: return tr("Total");
    case Column::Score: break;
    }
    return tr("Score");
}

} // namespace parlour
