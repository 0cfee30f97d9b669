#include "scores/model/board_formats.h"

#include "base/save_file.h"
#include "tabular/workbook/xlsx_writer.h"

#include <cmath>

namespace parlour {
namespace {

using tabular::Cell;

enum class Audience { People, Scripts };

Cell cellOf(const Standing &row, const BoardColumn &column, Audience audience)
{
    const BoardColumn::Value value = column.value(row);
    if (!value)
        return column.role == BoardColumn::Role::Player ? Cell::text(row.player.name) : Cell();
    if (audience == Audience::Scripts)
        return column.keepsDecimal ? Cell::text(QString::number(*value, 'f', 1)) : Cell::decimal(*value);
    return column.word ? Cell::text(column.word(static_cast<int>(*value)))
                       : Cell::decimal(std::round(*value * 10) / 10);
}

/// Returns false if it was cancelled.
bool tabulate(auto &writer, const BoardTable &table, const Progress &progress,
              Audience audience = Audience::People)
{
    QStringList titles;
    for (const BoardColumn &column : table.columns)
        titles += audience == Audience::Scripts ? QString(column.exportName) : column.title;
    writer.addHeader(titles);
    for (qint64 done = 0; const Standing &row : table.rows) {
        if (done % 1024 == 0 && !progress(done, std::ssize(table.rows)))
            return false;
        ++done;
        QList<Cell> cells;
        for (const BoardColumn &column : table.columns)
            cells += cellOf(row, column, audience);
        writer.addRow(cells);
    }
    return true;
}

} // namespace

Result<QByteArray> csvFormat(const BoardTable &table, const Progress &progress)
{
    tabular::CsvWriter writer(tabular::Bom::With);
    return tabulate(writer, table, progress) ? Result(writer.bytes()) : Error::cancelled();
}

BoardFormat xlsxFormat(const QString &sheetName)
{
    return [sheetName](const BoardTable &table, const Progress &progress) {
        tabular::XlsxWriter writer(sheetName);
        return tabulate(writer, table, progress) ? writer.finish(progress) : Error::cancelled();
    };
}

Result<QByteArray> clipboardFormat(const BoardTable &table, const Progress &progress)
{
    auto writer = tabular::CsvWriter::tabSeparated();
    return tabulate(writer, table, progress) ? Result(writer.bytes()) : Error::cancelled();
}

QByteArray scriptCsv(BoardTable table)
{
    std::erase_if(table.columns, [](const BoardColumn &column) { return !column.exportName; });
    std::erase_if(table.rows, [](const Standing &row) { return row.rank == 0; });
    tabular::CsvWriter writer;
    tabulate(writer, table, ignoreProgress, Audience::Scripts);
    return writer.bytes();
}

BoardUse savingTo(const QString &path, const BoardFormat &format)
{
    return [path, format](const BoardTable &table, const Progress &progress) -> Result<> {
        const auto content = format(table, progress);
        if (!content)
            return content.error();
        return progress(1, 1) ? saveFile(path, *content) : Error::cancelled();
    };
}

} // namespace parlour
