#pragma once

#include "tabular/grid.h"
#include "tabular/workbook/archive.h"

namespace parlour::tabular {

struct Workbook {
    QStringList sheets; ///< Those with content, hidden ones last.
    QString sheet;      ///< The one in the grid; empty if there is none.
    Grid grid;          ///< Dates are in ISO 8601. A row's line is its number in the sheet.

    /// For a message.
    QString sheetList() const;
};

/// Which sheet to read, and how much of it.
struct SheetRequest {
    std::optional<QString> name; ///< In any letter case. By default the first with content.
    int rowLimit = 0;            ///< Reading stops once there are more rows than this.

    bool names(const QString &sheet) const
    {
        return name && name->trimmed().compare(sheet.trimmed(), Qt::CaseInsensitive) == 0;
    }
};

/// By its content, including the formats that are only known in order to be refused.
bool isWorkbook(const QByteArray &bytes);
/// The grid is empty only if the workbook lacks the sheet that was asked for.
Workbook readWorkbook(const QByteArray &bytes, const SheetRequest &request, Cancellation &cancellation);

Workbook readXlsx(Archive &archive, const SheetRequest &request);
Workbook readOds(Archive &archive, const SheetRequest &request);

/// A stored number as a spreadsheet shows it at most: to 15 digits, so that 89.99999999999999 is 90.
inline QString shownNumber(QStringView stored)
{
    bool isNumber = false;
    const double value = stored.contains(u'.') ? stored.toDouble(&isNumber) : 0;
    return isNumber ? QString::number(value, 'g', 15) : stored.toString();
}

} // namespace parlour::tabular
