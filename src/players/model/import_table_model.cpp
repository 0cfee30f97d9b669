#include "players/model/import_table_model.h"

#include "base/text_format.h"

namespace parlour {
namespace {

using Fate = ImportDraft::Fate;

QVariant alignmentOf(int column)
{
    const Qt::Alignment side = column == ImportTableModel::HealthColumn ? Qt::AlignRight : Qt::AlignLeft;
    return (side | Qt::AlignVCenter).toInt();
}

/// The start of a cell, on one line: a quote left open can make a cell of a whole file.
QString glimpse(const QString &cell)
{
    constexpr int length = 200;
    return cell.left(length).simplified();
}

} // namespace

void ImportTableModel::setDraft(ImportDraft draft)
{
    beginResetModel();
    m_draft = std::move(draft);
    m_shown = rowsPassing(Filter::All);
    endResetModel();
}

void ImportTableModel::setFilter(Filter filter)
{
    beginResetModel();
    m_shown = rowsPassing(filter);
    endResetModel();
}

std::optional<int> ImportTableModel::problemAfter(int row) const
{
    const int count = rowCount();
    for (int step = 1; step <= count; ++step) {
        if (const int next = (row + step) % count; m_draft.fate(m_shown.at(next)) == Fate::Problem)
            return next;
    }
    return {};
}

QModelIndex ImportTableModel::cellToMend(int row) const
{
    const roster::Row &cells = m_draft.row(m_shown.at(row));
    const bool isHealthAtFault = cells.state == roster::Row::State::Problem && !cells.key.isEmpty() &&
                                 !cells.hasFlawInName() &&
                                 (!cells.isHealthValid || cells.flaw.place != roster::Flaw::Place::None);
    return index(row, isHealthAtFault ? HealthColumn : NameColumn);
}

void ImportTableModel::leaveOutProblems()
{
    m_draft.leaveOutProblems();
    noteEdit();
}

int ImportTableModel::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_shown.size());
}

QVariant ImportTableModel::data(const QModelIndex &index, int role) const
{
    if (!index.isValid())
        return {};
    const int row = m_shown.at(index.row());
    const Fate fate = m_draft.fate(row);
    switch (role) {
    case Qt::DisplayRole: return text(row, index.column());
    case Qt::EditRole: {
        const roster::Row &cells = m_draft.row(row);
        return glimpse(index.column() == HealthColumn ? cells.healthText : cells.nameText);
    }
    case Qt::CheckStateRole:
        if (index.column() != LineColumn)
            return {};
        return fate == Fate::LeftOut || fate == Fate::PassedOver ? Qt::Unchecked : Qt::Checked;
    case Qt::TextAlignmentRole: return alignmentOf(index.column());
    case fateRole: return QVariant::fromValue(fate);
    default: return {};
    }
}

QVariant ImportTableModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation == Qt::Horizontal && role == Qt::TextAlignmentRole)
        return alignmentOf(section);
    if (orientation == Qt::Horizontal && role == Qt::DisplayRole)
        return QStringList{tr("Line"), tr("Name"), tr("Health"), tr("Status"), tr("Note")}.value(section);
    return {};
}

Qt::ItemFlags ImportTableModel::flags(const QModelIndex &index) const
{
    const int column = index.column();
    return QAbstractTableModel::flags(index)
        .setFlag(Qt::ItemIsEditable, column == NameColumn || column == HealthColumn)
        .setFlag(Qt::ItemIsUserCheckable,
                 column == LineColumn && m_draft.fate(m_shown.at(index.row())) != Fate::PassedOver);
}

bool ImportTableModel::setData(const QModelIndex &index, const QVariant &value, int role)
{
    if (!index.isValid())
        return false;
    const int row = m_shown.at(index.row());
    if (role == Qt::CheckStateRole && flags(index).testFlag(Qt::ItemIsUserCheckable))
        m_draft.setLeftOut(row, value.toInt() == Qt::Unchecked);
    else if (role == Qt::EditRole && index.column() == NameColumn)
        m_draft.setName(row, value.toString());
    else if (role == Qt::EditRole && index.column() == HealthColumn)
        m_draft.setHealth(row, value.toString());
    else
        return false;
    noteEdit();
    return true;
}

QList<int> ImportTableModel::rowsPassing(Filter filter) const
{
    const auto passes = [&](int row) {
        switch (filter) {
        case Filter::Problems: return m_draft.fate(row) == Fate::Problem;
        case Filter::Notices: return m_draft.hasNotice(row);
        case Filter::New: return m_draft.fate(row) == Fate::New;
        case Filter::Known: return m_draft.fate(row) == Fate::Known;
        case Filter::All: break;
        }
        return true;
    };
    QList<int> rows;
    for (int row = 0; row < m_draft.rowCount(); ++row) {
        if (passes(row))
            rows.append(row);
    }
    return rows;
}

QString ImportTableModel::text(int draftRow, int column) const
{
    const roster::Row &row = m_draft.row(draftRow);
    const Fate fate = m_draft.fate(draftRow);
    switch (column) {
    case LineColumn: return formatNumber(row.line);
    case NameColumn: return row.member.name.isEmpty() ? glimpse(row.nameText) : m_draft.spelling(draftRow);
    case HealthColumn:
        return row.state == roster::Row::State::Ready ? formatNumber(row.member.health)
                                                      : glimpse(row.healthText);
    case StatusColumn: return statusText(fate);
    default: break;
    }
    const QString known =
        fate == Fate::Known ? tr("Keeps all scores. If this is someone else, change the name.") : QString();
    return QStringList{m_draft.problem(draftRow), m_draft.notice(draftRow), known}.join(u' ').simplified();
}

QString ImportTableModel::statusText(Fate fate)
{
    switch (fate) {
    case Fate::New: return tr("New");
    case Fate::Known: return tr("Known");
    case Fate::Problem: return tr("Problem");
    case Fate::LeftOut: return tr("Left out");
    case Fate::PassedOver: break;
    }
    return tr("Passed over");
}

void ImportTableModel::noteEdit()
{
    // An edit also changes the rows of namesakes, wherever they are.
    if (!m_shown.isEmpty())
        emit dataChanged(index(0, 0), index(rowCount() - 1, ColumnCount - 1));
}

} // namespace parlour
