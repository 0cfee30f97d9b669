#include "scores/model/board_exporter.h"

#include "base/save_file.h"
#include "scores/store/board_order.h"
#include "tabular/workbook/xlsx_writer.h"

#include <cmath>

namespace parlour {
namespace {

using tabular::Cell;

Cell cellOf(const Standing &row, const BoardColumn &column)
{
    const BoardColumn::Value value = column.value(row);
    if (column.role == BoardColumn::Role::Player)
        return Cell::text(row.player.name);
    if (value && column.word)
        return Cell::text(column.word(static_cast<int>(*value)));
    return value ? Cell::decimal(std::round(*value * 10) / 10) : Cell();
}

template <typename Writer>
Result<Writer> tabulate(Writer writer, const BoardTable &table, const Progress &progress)
{
    QStringList titles;
    for (const BoardColumn &column : table.columns)
        titles += column.title;
    writer.addHeader(titles);
    for (qint64 done = 0; const Standing &row : table.rows) {
        if (done++ % 1024 == 0 && !progress(done, std::ssize(table.rows)))
            return Error::cancelled();
        QList<Cell> cells;
        for (const BoardColumn &column : table.columns)
            cells += cellOf(row, column);
        writer.addRow(cells);
    }
    return writer;
}

} // namespace

Result<QByteArray> BoardExporter::csv(const BoardTable &table, const Progress &progress)
{
    const auto writer = tabulate(tabular::CsvWriter(tabular::Bom::With), table, progress);
    return writer ? Result(writer->bytes()) : writer.error();
}

BoardExporter::Format BoardExporter::xlsx(const QString &sheetName)
{
    return [sheetName](const BoardTable &table, const Progress &progress) {
        const auto writer = tabulate(tabular::XlsxWriter(sheetName), table, progress);
        return writer ? writer->finish(progress) : writer.error();
    };
}

BoardExporter::BoardExporter(PlayerSession &session, QObject *parent) : QObject(parent), m_session(session) {}

template <typename Use, typename Done>
void BoardExporter::start(const Board &board, const BoardQuery &query, Use use, Done done)
{
    using Outcome = std::invoke_result_t<Use, const BoardTable &, const Progress &>;
    m_session.readInBackground(
        m_job,
        [board, query, use](storage::Database &database, const Progress &progress) -> Outcome {
            const auto table = database.read([&](storage::Transaction &tx) {
                return storage::wholeBoard(tx, board, query, partOf(progress, 0, 25));
            });
            return table ? use(*table, partOf(progress, 25, 100)) : table.error();
        },
        [this, done](const Outcome &outcome) {
            if (outcome)
                done(*outcome);
            else if (outcome.error().kind != Error::Kind::Cancelled)
                emit failed(outcome.error());
        });
}

void BoardExporter::save(const Board &board, const BoardQuery &query, const QString &path,
                         const Format &format)
{
    start(
        board, query,
        [path, format](const BoardTable &table, const Progress &progress) -> Result<> {
            const auto content = format(table, progress);
            if (!content)
                return content.error();
            return progress(1, 1) ? saveFile(path, *content) : Error::cancelled();
        },
        [this, path](std::monostate) { emit saved(path); });
}

void BoardExporter::print(const Board &board, const BoardQuery &query,
                          const std::function<Result<>(const BoardTable &, const Progress &)> &paint)
{
    start(
        board, query,
        [](const BoardTable &table, const Progress &progress) {
            return progress(1, 1) ? Result<BoardTable>(table) : Error::cancelled();
        },
        [this, paint](const BoardTable &table) {
            m_printing.start([paint, table](const Progress &) { return paint(table, ignoreProgress); },
                             [this](const Result<> &printed) {
                                 if (!printed)
                                     emit failed(printed.error());
                             });
        });
}

void BoardExporter::copy(const Board &board, const BoardQuery &query)
{
    using Copy = std::pair<QString, int>;
    start(
        board, query,
        [](const BoardTable &table, const Progress &progress) -> Result<Copy> {
            const auto content = tabulate(tabular::CsvWriter::tabSeparated(), table, progress);
            if (!content)
                return content.error();
            return Copy(content->text(), static_cast<int>(table.rows.size()));
        },
        [this](const Copy &copy) { emit copied(copy.first, copy.second); });
}

} // namespace parlour
