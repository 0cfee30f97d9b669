#include "players/model/import_table_model.h"

#include "base/text_format.h"

namespace parlour {

using roster::Entry;

void ImportTableModel::setDraft(ImportDraft draft)
{
    beginResetModel();
    m_draft = std::move(draft);
    endResetModel();
}

void ImportTableModel::change(const std::function<void(ImportDraft &)> &edit)
{
    edit(m_draft);
    // An edit also changes the rows of namesakes, wherever they are.
    if (rowCount() > 0)
        emit dataChanged(index(0, 0), index(rowCount() - 1, resultColumn()));
    emit headerDataChanged(Qt::Horizontal, resultColumn(), resultColumn());
}

ImportTableModel::Fate ImportTableModel::fate(int row) const
{
    Fate fate = Fate::LeftOut;
    for (const Entry &entry : m_draft.entries(row)) {
        if (entry.state == Entry::State::Problem)
            return Fate::Problem;
        if (entry.state == Entry::State::Ready && fate != Fate::Known)
            fate = m_draft.isKnown(entry.member.name) ? Fate::Known : Fate::New;
    }
    return fate;
}

std::optional<int> ImportTableModel::problemFrom(int row) const
{
    for (int step = 0; step < rowCount() && m_draft.problemCount() > 0; ++step) {
        const int next = (std::max(row, 0) + step) % rowCount();
        if (std::ranges::count(m_draft.entries(next), Entry::State::Problem, &Entry::state) > 0)
            return next;
    }
    return {};
}

QModelIndex ImportTableModel::cellToMend(int row) const
{
    const QList<Entry> &entries = m_draft.entries(row);
    const auto problem = std::ranges::find(entries, Entry::State::Problem, &Entry::state);
    return index(row, (problem != entries.end() ? *problem : entries.value(0)).column);
}

int ImportTableModel::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : m_draft.rowCount();
}

int ImportTableModel::columnCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : resultColumn() + 1;
}

QVariant ImportTableModel::data(const QModelIndex &index, int role) const
{
    if (!index.isValid())
        return {};

    if (index.column() == resultColumn())
        return result(index.row(), role);
    const bool isText = role == Qt::DisplayRole || role == Qt::EditRole;
    return isText ? m_draft.row(index.row()).text(index.column()).simplified() : QVariant();
}

QVariant ImportTableModel::result(int row, int role) const
{
    const Fate rowFate = fate(row);
    const bool isPlayer = rowFate == Fate::New || rowFate == Fate::Known;
    QStringList names;
    QStringList health;
    for (const Entry &entry : m_draft.entries(row)) {
        if (entry.state == Entry::State::Ready) {
            names += m_draft.spelling(entry.member.name);
            health += formatNumber(entry.member.health);
        }
    }
    const QString status = rowFate == Fate::Known ? tr("Known") : tr("New");
    const QString note = isPlayer ? QString() : (m_draft.problem(row) + u' ' + m_draft.notice(row)).trimmed();
    switch (role) {
    case Qt::DisplayRole: return isPlayer ? names.join("  ·  ") : note;
    case Qt::AccessibleTextRole: return isPlayer ? (names + health << status).join(", ") : note;
    case Qt::CheckStateRole: return m_draft.reason(row) == roster::Reason::None ? Qt::Checked : Qt::Unchecked;
    case HealthRole: return health.join(" · ");
    case StatusRole: return status;

    default: return {};
    }
}

QVariant ImportTableModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (role == Qt::DisplayRole && orientation == Qt::Vertical)
        return section >= 0 && section < rowCount() ? formatNumber(m_draft.row(section).line) : QVariant();
    if (role == Qt::DisplayRole && section == resultColumn())
        return tr("%Ln player(s)", nullptr, m_draft.memberCount());
    return role == Qt::AccessibleTextRole && orientation == Qt::Horizontal && section != resultColumn()
               ? tr("Column %1").arg(section + 1)
               : QVariant();
}

Qt::ItemFlags ImportTableModel::flags(const QModelIndex &index) const
{
    if (!index.isValid())
        return {};
    return QAbstractTableModel::flags(index) |
           (index.column() == resultColumn() ? Qt::ItemIsUserCheckable : Qt::ItemIsEditable);
}

bool ImportTableModel::setData(const QModelIndex &index, const QVariant &value, int role)
{
    if (role == Qt::CheckStateRole && flags(index).testFlag(Qt::ItemIsUserCheckable))
        change([&](ImportDraft &draft) { draft.setLeftOut(index.row(), value.toInt() == Qt::Unchecked); });
    else if (role == Qt::EditRole && flags(index).testFlag(Qt::ItemIsEditable))
        change([&](ImportDraft &draft) { draft.setCell(index.row(), index.column(), value.toString()); });
    else
        return false;
    return true;
}

} // namespace parlour
