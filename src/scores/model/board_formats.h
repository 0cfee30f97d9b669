#pragma once

#include "scores/model/boards.h"

namespace parlour {

/// Makes a file's content. It runs on another thread, and must own its inputs.
using BoardFormat = std::function<Result<QByteArray>(const BoardTable &, const Progress &)>;

/// For spreadsheets: translated titles, a BOM, and numbers that are not localised.
Result<QByteArray> csvFormat(const BoardTable &table, const Progress &progress);
/// A workbook, whose numbers open rightly whatever the decimal mark.
BoardFormat xlsxFormat(const QString &sheetName);
/// Tab-separated, with the titles first and the system's decimal mark.
Result<QByteArray> clipboardFormat(const BoardTable &table, const Progress &progress);
/// For `--export`: only the ranked rows, and the columns that have a name there.
QByteArray scriptCsv(BoardTable table);

/// For readBoard(). Cancelled work leaves no file.
BoardUse savingTo(const QString &path, const BoardFormat &format);

} // namespace parlour
