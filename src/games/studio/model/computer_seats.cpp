#include "games/studio/model/computer_seats.h"

#include "players/model/player_role.h"

namespace parlour {

ComputerSeats::ComputerSeats(StudioModel &game, QObject *parent) : QAbstractListModel(parent), m_game(game)
{
    follow();
    connect(&game, &StudioModel::reloaded, this, &ComputerSeats::follow);
    connect(&game, &StudioModel::played, this, &ComputerSeats::follow);
}

int ComputerSeats::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : m_count;
}

QVariant ComputerSeats::data(const QModelIndex &index, int role) const
{
    const bool isWanted =
        index.isValid() && (role == Qt::DisplayRole || role == Qt::CheckStateRole || role == playerRole);
    const Contestant *contestant = isWanted ? m_game.contestant(index.row()) : nullptr;
    if (!contestant)
        return {};
    if (role == Qt::DisplayRole)
        return contestant->player.name;
    if (role == playerRole)
        return QVariant::fromValue(contestant->player);
    return contestant->seat.byComputer ? Qt::Checked : Qt::Unchecked;
}

QVariant ComputerSeats::headerData(int /*section*/, Qt::Orientation orientation, int role) const
{
    return orientation == Qt::Horizontal && role == Qt::DisplayRole ? tr("Player") : QVariant();
}

bool ComputerSeats::setData(const QModelIndex &index, const QVariant &value, int role)
{
    const Contestant *contestant = index.isValid() ? m_game.contestant(index.row()) : nullptr;
    return contestant && role == Qt::CheckStateRole &&
           set(contestant->player.id, value.toInt() == Qt::Checked);
}

Qt::ItemFlags ComputerSeats::flags(const QModelIndex &index) const
{
    return QAbstractListModel::flags(index).setFlag(Qt::ItemIsUserCheckable, index.isValid());
}

bool ComputerSeats::set(std::optional<PlayerId> player, bool byComputer)
{
    const Result<> saved = m_game.setPlayedByComputer(player, byComputer);
    if (!saved)
        emit failed(saved.error());
    return static_cast<bool>(saved);
}

void ComputerSeats::follow()
{
    const int members = std::max(0, m_game.table().seatCount - specialSeats);
    if (members != m_count) {
        beginResetModel();
        m_count = members;
        endResetModel();
    } else if (m_count > 0) {
        emit dataChanged(index(0), index(m_count - 1));
    }
}

} // namespace parlour
