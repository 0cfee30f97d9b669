#pragma once

#include "players/reader/columns.h"
#include "tabular/csv_reader.h"
#include "tabular/encoding.h"

namespace parlour::roster {

/// The user's choices. Whatever is left unset is detected.
struct ReadOptions {
    std::optional<QString> sheet;
    std::optional<Encoding> encoding;
    std::optional<Separator> separator;
    std::optional<Columns> columns;
};

/// How a file was read, whether chosen or detected, as far as the reading got.
struct Format {
    QStringList sheets; ///< Empty unless it is a workbook.
    QString sheet;
    bool hasOtherLists = false; ///< Whether the roster is to be named after the sheet too.
    bool needsEncoding = false; ///< Whether it is neither marked nor text in UTF-8.
    Separator separator = Separator::Comma;
    bool hasOtherSeparator = false; ///< Whether the choice of another would be worth a try.
    QStringList notices;            ///< About all of the above.
};

/// Decodes and splits a file that is no workbook.
Grid gridOfText(const QByteArray &bytes, const ReadOptions &options, Format &format,
                Cancellation &cancellation);

} // namespace parlour::roster
