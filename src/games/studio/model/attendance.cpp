#include "games/studio/model/attendance.h"

#include "games/studio/store/studio_seats.h"
#include "players/model/player_role.h"
#include "players/store/roster_store.h"

namespace parlour {

StudioAttendance::StudioAttendance(StudioModel &game, QObject *parent)
    : QAbstractTableModel(parent), m_game(game), m_members([&game](int first, int count) {
          return game.session().readOrReport(
              [&](storage::Transaction &tx) { return storage::comingLineUp(tx, {}, first, count); });
      })
{
    reload();
    connect(&game, &StudioModel::reloaded, this, &StudioAttendance::reload);
}

void StudioAttendance::toggleAll(int column)
{
    set(column, std::nullopt, index(0, column).data(Qt::CheckStateRole) != Qt::Checked);
}

QVariant StudioAttendance::data(const QModelIndex &index, int role) const
{
    const Contestant *member = index.isValid() ? m_members.at(index.row()) : nullptr;
    if (!member)
        return {};
    const bool isName = index.column() == HereColumn;
    if (role == Qt::CheckStateRole) {
        const bool isTicked = isName ? !std::ranges::binary_search(m_game.game().away, member->player.id)
                                     : member->seat.byComputer;
        return isTicked ? Qt::Checked : Qt::Unchecked;
    }
    if (!isName)
        return role == Qt::AccessibleTextRole ? tr("The computer plays for %1").arg(member->player.name)
                                              : QVariant();
    return role == Qt::DisplayRole ? member->player.name
           : role == playerRole    ? QVariant::fromValue(member->player)
                                   : QVariant();
}

QVariant StudioAttendance::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole)
        return {};
    return section == HereColumn ? tr("Player") : tr("Computer");
}

bool StudioAttendance::setData(const QModelIndex &index, const QVariant &value, int role)
{
    const Contestant *member = index.isValid() ? m_members.at(index.row()) : nullptr;
    return member && role == Qt::CheckStateRole &&
           set(index.column(), member->player.id, value.toInt() == Qt::Checked);
}

Qt::ItemFlags StudioAttendance::flags(const QModelIndex &index) const
{
    return QAbstractTableModel::flags(index).setFlag(Qt::ItemIsUserCheckable, index.isValid());
}

bool StudioAttendance::set(int column, std::optional<PlayerId> player, bool isTicked)
{
    if (column == HereColumn) {
        m_game.setHere(player, isTicked);
    } else if (const Result<> saved = m_game.setPlayedByComputer(player, isTicked); !saved) {
        emit failed(saved.error());
        return false;
    }
    return true;
}

void StudioAttendance::reload()
{
    m_members.forget();
    if (const int members = m_game.session().readOrReport(storage::currentRoster).size; members != m_count) {
        beginResetModel();
        m_count = members;
        endResetModel();
    } else if (m_count > 0) {
        emit dataChanged(index(0, HereColumn), index(m_count - 1, ComputerColumn));
    }
}

} // namespace parlour
