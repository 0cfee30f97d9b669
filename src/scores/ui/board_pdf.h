#pragma once

#include "base/progress.h"
#include "base/result.h"
#include "scores/board_query.h"

#include <QCoreApplication>
#include <QFont>
#include <QPagedPaintDevice>

namespace parlour {

/// A scoreboard as a PDF, always in the light theme. It is a BoardFormat.
struct BoardPdf {
    Q_DECLARE_TR_FUNCTIONS(BoardPdf)

public:
    Board board;
    QString scope; ///< Whose scores these are, as plain text.
    QFont font;

    Result<QByteArray> operator()(const BoardTable &table, const Progress &progress) const;
    /// The same on a printer, or any other paper.
    Result<> paint(QPagedPaintDevice &paper, const BoardTable &table, const Progress &progress) const;
};

} // namespace parlour
