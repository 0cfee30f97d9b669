#include "scores/model/merge_preview_model.h"

#include "base/text_format.h"

#include <QDir>

namespace parlour {

void MergePreviewModel::setReports(const Merger::Reports &reports)
{
    beginResetModel();
    m_reports = reports;
    m_rows.clear();
    for (const MergeReport &report : m_reports)
        m_rows.push_back(report.gains ? rowsOf(*report.gains) : std::vector<Row>());
    endResetModel();
}

std::vector<MergePreviewModel::Row> MergePreviewModel::rowsOf(const MergeGains &gains)
{
    QHash<PlayerId, int> results;
    for (const MergeGains::Gainer &gainer : gains.gainers)
        results[gainer.player.id] = gainer.results;
    std::vector<Row> rows;
    rows.reserve(gains.matches.size() + gains.gainers.size());
    for (const NameMatch &match : gains.matches)
        rows.push_back({match.name, match.player ? results.take(match.player->id) : 0, &match});
    // Namesakes come first, unless they are matched and bring nothing.
    const auto urgency = [](const Row &row) {
        return !row.match->namesake ? 1 : row.match->choice == MatchChoice::Same && row.results == 0 ? 2 : 0;
    };
    std::ranges::sort(rows, [&](const Row &one, const Row &other) {
        return urgency(one) != urgency(other) ? urgency(one) < urgency(other)
                                              : one.name.compare(other.name, Qt::CaseInsensitive) < 0;
    });
    for (const MergeGains::Gainer &gainer : gains.gainers) {
        if (results.contains(gainer.player.id))
            rows.push_back({gainer.player.name, gainer.results});
    }
    return rows;
}

const NameMatch *MergePreviewModel::matchAt(const QModelIndex &index) const
{
    const Row *row = rowAt(index);
    return row ? row->match : nullptr;
}

QString MergePreviewModel::nameOf(const MergeReport &report)
{
    // Data folders all hold a file of one name, so the folder is part of it.
    return QDir::toNativeSeparators(QDir::cleanPath(report.path).section('/', -2));
}

QList<MatchChoice> MergePreviewModel::choicesFor(const NameMatch &match)
{
    return QList{MatchChoice::Same, MatchChoice::NewPlayer, MatchChoice::LeaveOut}.mid(match.namesake ? 0
                                                                                                      : 1);
}

QString MergePreviewModel::describe(const NameMatch &match, MatchChoice choice)
{
    if (choice == MatchChoice::Same && match.namesake)
        return tr("Same as %1 here").arg(isolated(match.namesake->name));
    return choice == MatchChoice::LeaveOut ? tr("Leave out") : tr("New player");
}

// The internal id is 0 for a file. For a player it is one more than the row of their file.

QModelIndex MergePreviewModel::index(int row, int column, const QModelIndex &parent) const
{
    return hasIndex(row, column, parent) ? createIndex(row, column, static_cast<quintptr>(parent.row()) + 1)
                                         : QModelIndex();
}

QModelIndex MergePreviewModel::parent(const QModelIndex &child) const
{
    return index(static_cast<int>(child.internalId()) - 1, 0);
}

const MergePreviewModel::Row *MergePreviewModel::rowAt(const QModelIndex &index) const
{
    return index.internalId() > 0 ? &m_rows[index.internalId() - 1][index.row()] : nullptr;
}

int MergePreviewModel::rowCount(const QModelIndex &parent) const
{
    if (!parent.isValid())
        return static_cast<int>(m_reports.size());
    return rowAt(parent) || parent.column() > 0 ? 0 : static_cast<int>(m_rows[parent.row()].size());
}

QVariant MergePreviewModel::data(const QModelIndex &index, int role) const
{
    if (!index.isValid() || role != Qt::DisplayRole)
        return {};
    if (const Row *row = rowAt(index)) {
        switch (index.column()) {
        case NameColumn: return row->name;
        case GainsColumn:
            if (row->match && row->match->choice == MatchChoice::LeaveOut)
                return {};
            return row->results > 0 ? tr("%Ln result(s)", nullptr, row->results) : tr("no results");
        default: return row->match ? describe(*row->match, row->match->choice) : QString();
        }
    }
    const MergeReport &report = m_reports[index.row()];
    switch (index.column()) {
    case NameColumn: return nameOf(report);
    case GainsColumn: return report.gains ? Merger::describe(*report.gains) : tr("not merged");
    default: return {};
    }
}

QVariant MergePreviewModel::headerData(int section, Qt::Orientation /*orientation*/, int role) const
{
    if (role != Qt::DisplayRole)
        return {};
    return QStringList{tr("File and players"), tr("Brings"), tr("Who is this?")}.value(section);
}

} // namespace parlour
