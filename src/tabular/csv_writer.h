#pragma once

#include <QByteArray>
#include <QList>
#include <QLocale>
#include <QStringList>

namespace parlour::tabular {

/// With: for a saved file, so that Excel reads accents. Without: for standard output.
enum class Bom { Without, With };

/// One cell of an export. `Cell()` is empty.
class Cell {
public:
    Cell() = default;

    /// Guarded, so that no spreadsheet runs it as a formula.
    static Cell text(const QString &text);
    static QList<Cell> texts(const QStringList &texts);
    /// The same, and in quotes whether it needs them or not.
    static Cell quotedText(const QString &text);
    static Cell number(qint64 value);
    /// Never localised and never with an exponent: `207.5`, `12`. Empty unless it is finite.
    static Cell decimal(double value);

    const QString &spelling() const { return m_spelling; }
    bool isNumber() const { return m_kind == Kind::Number; }
    bool isQuoted() const { return m_kind == Kind::QuotedText; }

private:
    enum class Kind { Text, QuotedText, Number };

    Cell(QString spelling, Kind kind) : m_spelling(std::move(spelling)), m_kind(kind) {}

    QString m_spelling;
    Kind m_kind = Kind::Text;
};

/// Builds a table in UTF-8, a row at a time.
class CsvWriter {
public:
    /// RFC 4180: commas and CRLF.
    explicit CsvWriter(Bom bom = Bom::Without);
    /// Tabs, LF and the decimal mark of the locale, as spreadsheets expect on the clipboard.
    static CsvWriter tabSeparated(const QLocale &locale = QLocale::system());

    void addHeader(const QStringList &captions) { addRow(Cell::texts(captions)); }
    void addRow(const QList<Cell> &cells);

    const QByteArray &bytes() const { return m_bytes; }
    QString text() const { return QString::fromUtf8(m_bytes); }

private:
    QByteArray m_bytes;
    QString m_decimalMark = ".";
    bool m_isTabSeparated = false;
};

} // namespace parlour::tabular
