#include "players/model/roster_list_model.h"

#include "base/player_name.h"
#include "players/store/player_store.h"
#include "players/store/roster_store.h"

namespace parlour {

RosterListModel::RosterListModel(PlayerSession &session, QObject *parent)
    : QAbstractListModel(parent), m_session(session)
{
    connect(&session, &PlayerSession::playersChanged, this, &RosterListModel::reload);
    reload();
}

std::optional<Roster> RosterListModel::rosterAt(int row) const
{
    return row > 0 && row < rowCount() ? std::optional(*(rosters().begin() + row - 1)) : std::nullopt;
}

int RosterListModel::rowOf(std::optional<RosterId> roster) const
{
    const auto found = std::ranges::find(rosters(), roster.value_or(RosterId{}), &Roster::id);
    return found == rosters().end() ? 0 : static_cast<int>(found - rosters().begin()) + 1;
}

Result<RosterId> RosterListModel::create()
{
    return m_session.changePlayers([](storage::Transaction &tx) {
        QString name = tr("New group");
        for (int number = 2; storage::findRoster(tx, name); ++number)
            name = tr("New group %1").arg(number);
        return storage::createRoster(tx, name).id;
    });
}

Result<> RosterListModel::makeCurrent(RosterId roster)
{
    if (roster == currentRoster())
        return {};
    return m_session.changePlayers([&](storage::Transaction &tx) { storage::setCurrentRoster(tx, roster); });
}

int RosterListModel::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(rosters().size()) + 1;
}

QVariant RosterListModel::data(const QModelIndex &index, int role) const
{
    const auto roster = rosterAt(index.row());
    const QString name = roster ? roster->name : tr("All players");
    const QString size = tr("%Ln player(s)", nullptr, roster ? roster->size : m_contents.playerCount);
    const bool isCurrent = roster && roster->id == currentRoster();
    switch (role) {
    case Qt::DisplayRole:
    case Qt::EditRole: return name;
    case Qt::AccessibleTextRole:
        return (isCurrent ? tr("%1, %2, the current group") : tr("%1, %2")).arg(name, size);
    case SizeTextRole: return size;
    case IsCurrentRole: return isCurrent;
    default: return {};
    }
}

Qt::ItemFlags RosterListModel::flags(const QModelIndex &index) const
{
    return QAbstractListModel::flags(index).setFlag(Qt::ItemIsEditable, index.row() > 0);
}

bool RosterListModel::setData(const QModelIndex &index, const QVariant &value, int role)
{
    const auto roster = rosterAt(index.row());
    if (!roster || role != Qt::EditRole || value == roster->name)
        return false;
    const Result<> renamed = m_session.changePlayers([&](storage::Transaction &tx) {
        storage::renameRoster(tx, roster->id, storage::orAbort(PlayerName::checked(value.toString())));
    });
    if (!renamed)
        emit editRefused(renamed.error());
    return static_cast<bool>(renamed);
}

void RosterListModel::reload()
{
    Contents contents = m_session.readOrReport([](storage::Transaction &tx) {
        return Contents{storage::listRosters(tx), storage::currentRoster(tx).id, storage::countPlayers(tx)};
    });
    // A reset would close an open editor and drop the selection, so it is kept for a change in length.
    if (contents.rosters.size() != rosters().size()) {
        beginResetModel();
        m_contents = std::move(contents);
        return endResetModel();
    }
    emit layoutAboutToBeChanged();
    const Contents before = std::exchange(m_contents, std::move(contents));
    const QModelIndexList from = persistentIndexList();
    QModelIndexList to;
    for (const QModelIndex &cell : from)
        to += cell.row() == 0 ? cell : index(rowOf(before.rosters.at(cell.row() - 1).id));
    changePersistentIndexList(from, to);
    emit layoutChanged();
    emit dataChanged(index(0), index(rowCount() - 1));
}

} // namespace parlour
