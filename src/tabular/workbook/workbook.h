#pragma once

#include "tabular/grid.h"
#include "tabular/workbook/archive.h"

namespace parlour::tabular {

struct Sheet {
    QString name;
    bool isHidden = false;
    bool hasHiddenCells = false; ///< Whether a hidden column has content. The grid lacks those columns.
    Grid grid;                   ///< Dates are in ISO 8601. A row's line is its number in the sheet.
};

struct Workbook {
    QList<Sheet> sheets;   ///< Those with content. Only the chosen one is sure to be whole.
    qsizetype chosen = -1; ///< Negative if it lacks the sheet that was asked for.
};

/// By its content, including the formats that are only known in order to be refused.
bool isWorkbook(const QByteArray &bytes);
/// Chooses the sheet of that name in any letter case, or else the one in view, or else the first.
Workbook readWorkbook(const QByteArray &bytes, const std::optional<QString> &sheet,
                      Cancellation &cancellation);

/// Collects the cells that the reader of a format finds, sheet by sheet.
class WorkbookBuilder {
public:
    WorkbookBuilder(const Archive &archive, std::optional<QString> wanted)
        : m_archive(archive), m_wanted(std::move(wanted))
    {
    }

    /// Whether the user is after this sheet.
    bool isWanted(const QString &name, bool isInView) const;
    void beginSheet(const QString &name, bool isHidden, bool isInView);
    /// From `first` up to `end`. The ranges must rise.
    void hideColumns(int first, int end);
    void addCell(int column, QByteArrayView utf8, bool isFailedFormula);
    void endRow(int line, bool isHidden);
    /// Whether the sheet needs no more rows.
    bool isFull() const { return m_sheet.grid.size() > (m_isChosen ? rowLimit : 20); }
    /// An empty sheet is dropped, unless it was passed over unread.
    void endSheet(bool isRead = true);
    Workbook take() { return std::move(m_book); }

private:
    struct HiddenRange {
        int first;
        int total; ///< Of the hidden columns up to its end.
    };

    const Archive &m_archive;
    std::optional<QString> m_wanted;
    Workbook m_book;
    Sheet m_sheet;
    GridRow m_row;
    QMap<int, HiddenRange> m_hidden; ///< By their ends.
    bool m_isChosen = false;
    qint64 m_weight = 0; ///< About the size that all cells would have as CSV.
};

void readXlsx(Archive &archive, WorkbookBuilder &book);
void readOds(Archive &archive, WorkbookBuilder &book);

/// A stored number as a spreadsheet shows it at most: to 15 digits, so that 89.99999999999999 is 90.
QString shownNumber(QStringView stored, bool isPercentage);

} // namespace parlour::tabular
