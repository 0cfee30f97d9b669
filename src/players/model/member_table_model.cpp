#include "players/model/member_table_model.h"

#include "base/player_name.h"
#include "base/text_format.h"
#include "players/model/player_role.h"
#include "players/store/player_store.h"

#include <unordered_map>

namespace parlour {
namespace {

QVariant memberAlignment(int column)
{
    const Qt::Alignment side = column == MemberTableModel::HealthColumn ? Qt::AlignRight : Qt::AlignLeft;
    return (side | Qt::AlignVCenter).toInt();
}

} // namespace

MemberTableModel::MemberTableModel(PlayerSession &session, const MemberFilter &filter, QObject *parent)
    : QAbstractTableModel(parent), m_session(session), m_rows([this](int first, int count) {
          return m_session.readOrReport([&](storage::Transaction &tx) {
              return storage::listedPlayers(tx, pageOf(m_players, first, count), m_filter.roster);
          });
      })
{
    connect(&session, &PlayerSession::playersChanged, this, &MemberTableModel::reload);
    setFilter(filter);
}

void MemberTableModel::setFilter(const MemberFilter &filter)
{
    m_filter = {filter.roster, PlayerName::tidied(filter.search)};
    reset(load());
}

std::vector<PlayerId> MemberTableModel::playersIn(QItemSelection selection) const
{
    std::ranges::sort(selection, {}, &QItemSelectionRange::top);
    std::vector<PlayerId> players;
    for (const QItemSelectionRange &range : std::as_const(selection)) {
        if (range.left() == NameColumn)
            std::ranges::copy(pageOf(m_players, range.top(), range.height()), std::back_inserter(players));
    }
    return players;
}

Result<QString> MemberTableModel::add(const QString &text, int health)
{
    return m_session.changePlayers([&](storage::Transaction &tx) {
        const QString name = storage::orAbort(PlayerName::checked(text));
        const auto known =
            m_filter.roster && !PlayerName::isReserved(name) ? storage::findPlayer(tx, name) : std::nullopt;
        const Player player = known ? *known : storage::addPlayer(tx, name);
        if (m_filter.roster && storage::addMembers(tx, *m_filter.roster, {&player.id, 1}, health) == 0) {
            storage::Transaction::abort(
                {tr("“%1” is already in this group. If this is someone else, add an initial or a surname.")
                     .arg(isolated(player.name))});
        }
        return (known ? tr("Added “%1”, who was already a player and keeps all scores.") : tr("Added “%1”."))
            .arg(isolated(player.name));
    });
}

QVariant MemberTableModel::data(const QModelIndex &index, int role) const
{
    if (role == Qt::TextAlignmentRole)
        return memberAlignment(index.column());
    const bool isKnownRole = role == Qt::DisplayRole || role == Qt::EditRole || role == playerRole;
    const storage::ListedPlayer *listed = isKnownRole ? m_rows.at(index.row()) : nullptr;
    if (!listed)
        return {};
    if (role == playerRole)
        return index.column() == NameColumn ? QVariant::fromValue(listed->player) : QVariant();
    if (index.column() == NameColumn)
        return listed->player.name;
    if (index.column() == RostersColumn)
        return listed->rosters.isEmpty() ? tr("In no group") : listOf(listed->rosters);
    if (!m_filter.roster)
        return {};
    return role == Qt::EditRole ? QVariant(listed->health) : QVariant(formatNumber(listed->health));
}

QVariant MemberTableModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation == Qt::Horizontal && role == Qt::TextAlignmentRole)
        return memberAlignment(section);
    if (orientation == Qt::Horizontal && role == Qt::DisplayRole)
        return QStringList{tr("Name"), tr("Groups"), tr("Starting health")}.value(section);
    return {};
}

Qt::ItemFlags MemberTableModel::flags(const QModelIndex &index) const
{
    const bool isEditable =
        index.column() == NameColumn || (index.column() == HealthColumn && m_filter.roster);
    return QAbstractTableModel::flags(index).setFlag(Qt::ItemIsEditable, isEditable);
}

bool MemberTableModel::setData(const QModelIndex &index, const QVariant &value, int role)
{
    if (role != Qt::EditRole || !flags(index).testFlag(Qt::ItemIsEditable) || value == data(index, role))
        return false;
    const storage::ListedPlayer *listed = m_rows.at(index.row());
    if (!listed)
        return false;
    const Player player = listed->player;
    const bool isName = index.column() == NameColumn;
    const Result<> saved = m_session.changePlayers([&](storage::Transaction &tx) {
        if (isName)
            storage::renamePlayer(tx, player.id, storage::orAbort(PlayerName::checked(value.toString())));
        else
            storage::setHealth(tx, *m_filter.roster, player.id, value.toInt());
    });
    if (!saved)
        emit editRefused(saved.error());
    else if (isName)
        emit renamed(tr("“%1” is now called “%2”, and keeps all scores.")
                         .arg(isolated(player.name), isolated(PlayerName::tidied(value.toString()))));
    return static_cast<bool>(saved);
}

std::vector<PlayerId> MemberTableModel::load() const
{
    return m_session.readOrReport([&](storage::Transaction &tx) { return storage::listedIds(tx, m_filter); });
}

void MemberTableModel::reload()
{
    const std::vector<PlayerId> players = load();
    if (players.empty() || players.size() != m_players.size())
        return reset(players);
    if (players != m_players)
        reorder(players);
    m_rows.forget();
    emit dataChanged(index(0, 0), index(rowCount() - 1, ColumnCount - 1));
}

void MemberTableModel::reset(const std::vector<PlayerId> &players)
{
    beginResetModel();
    m_rows.forget();
    m_players = players;
    endResetModel();
}

void MemberTableModel::reorder(const std::vector<PlayerId> &players)
{
    emit layoutAboutToBeChanged({}, VerticalSortHint);
    const std::vector<PlayerId> before = std::exchange(m_players, players);
    m_rows.forget();
    std::unordered_map<PlayerId, int> rows;
    for (int row = 0; const PlayerId player : players)
        rows[player] = row++;
    const QModelIndexList from = persistentIndexList();
    QModelIndexList to;
    for (const QModelIndex &cell : from) {
        const auto moved = rows.find(before.at(cell.row()));
        to += moved == rows.end() ? QModelIndex() : index(moved->second, cell.column());
    }
    changePersistentIndexList(from, to);
    emit layoutChanged({}, VerticalSortHint);
}

} // namespace parlour
