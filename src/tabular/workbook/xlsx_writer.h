#pragma once

#include "base/progress.h"
#include "base/result.h"
#include "tabular/csv_writer.h"

namespace parlour::tabular {

/// Builds a workbook of one sheet, a row at a time. Numbers are stored as numbers, so that they open rightly
/// whatever the decimal mark, and text as text, so that it needs no guard against being run.
class XlsxWriter {
public:
    explicit XlsxWriter(const QString &sheetName);

    /// The first row, in bold and kept in view.
    void addHeader(const QStringList &captions);
    void addRow(const QList<Cell> &cells);
    Result<QByteArray> finish(const Progress &progress = ignoreProgress) const;

private:
    QString m_sheetName;
    QByteArray m_rows;
    QByteArray m_strings;
    QList<qsizetype> m_widths; ///< Of the columns, in characters.
    int m_rowCount = 0;
    int m_stringCount = 0;
    bool m_hasHeader = false;
};

} // namespace parlour::tabular
