#pragma once

#include "scores/model/scoreboard_model.h"
#include "support/players.h"
#include "support/window.h"

#include <QLineEdit>
#include <QTableView>

namespace parlour::test {

inline QWidget &modal()
{
    if (!QTest::qWaitFor([] { return QApplication::activeModalWidget() != nullptr; }, patience))
        qFatal("No dialog came");
    return *QApplication::activeModalWidget();
}

inline void fillIn(const QString &field, const QString &text, const QString &button)
{
    control<QLineEdit>(modal(), field).setText(text);
    click(modal(), button);
    QCoreApplication::processEvents();
}

inline void settle(const ScoreboardModel &board)
{
    if (!QTest::qWaitFor([&] { return board.isSettled(); }, patience))
        qFatal("The board did not settle");
}

/// That of the Scores page, once its rows have come.
inline ScoreboardModel &scoreboard(const Window &window)
{
    auto &board = *qobject_cast<ScoreboardModel *>(control<QTableView>(*window, "Scoreboard").model());
    settle(board);
    return board;
}

/// The names on the board, each with the figure in that column.
inline QString shown(const Window &window, int column)
{
    const QAbstractItemModel &model = scoreboard(window);
    QStringList rows;
    for (int row = 0; row < model.rowCount(); ++row) {
        if (const QString value = model.index(row, column).data().toString(); value != "0")
            rows += model.index(row, 1).data().toString() + ' ' + value;
    }
    rows.sort();
    return rows.join(", ");
}

} // namespace parlour::test
