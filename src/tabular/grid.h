#pragma once

#include <QMap>
#include <QStringList>

namespace parlour::tabular {

inline constexpr qint64 fileSizeLimit = 32 << 20;
/// Reading stops past this many rows, so that no file fills the memory.
inline constexpr int rowLimit = 200'000;
/// Columns are counted from 0. Those past the limit are not looked at.
inline constexpr int columnLimit = 256;
inline constexpr int noColumn = -1;

/// A fault in how a cell was written, which its text does not show. Typing the cell anew settles it.
enum class Flaw { OpenQuote, FailedFormula, SplitNumber, SplitName };

/// One row of a file, split into cells.
struct GridRow {
    int line = 0;
    int size = 0;  ///< Counting blank cells at the end.
    int width = 0; ///< Up to the last cell with content.
    int first = 0; ///< The first column with content.
    int filled = 0;
    bool followsGap = false; ///< Whether a blank line stands above it.
    bool isHidden = false;
    bool startsWithQuote = false;
    bool hasSpacedComma = false; ///< A space follows some of its commas, but not all.
    QMap<int, Flaw> flaws;       ///< By column.
    QByteArray bytes;            ///< The cells in UTF-8, each ended by 0xFF, which UTF-8 never holds.

    QString text(int column) const;
    QStringList texts(int limit = columnLimit) const;
    void setTexts(const QStringList &texts);
    /// Columns must rise. Text is trimmed, rid of direction marks, and cut short if it is longer than any
    /// name or number.
    void addCell(int column, QByteArrayView utf8);
};

/// The rows of a file that have content.
using Grid = QList<GridRow>;

} // namespace parlour::tabular
