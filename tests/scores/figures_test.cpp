#include "play/store/ledger.h"
#include "scores/model/scoreboard_model.h"
#include "support/autoplayer.h"
#include "support/score_fixtures.h"
#include "support/tournaments.h"
#include "support/window.h"

#include <QPushButton>
#include <QTableView>

using namespace parlour;
using namespace parlour::test;

/// What boards, records, Home and the scores at quitting say agrees with what was played.
class FiguresTest : public QObject {
    Q_OBJECT

private slots:
    void leagueChartShowsTheShareOfOpponentsNotAhead()
    {
        const Sandbox sandbox;
        sandbox.import("Class", classOf(28));
        OpenSession session(sandbox.folder());
        constexpr PlayerId first{6};
        for (const auto &[place, seats] : {std::pair(4, 27), {3, 4}, {9, 28}}) {
            std::vector<storage::Entry> entries;
            for (int seat = 0; seat < seats; ++seat) {
                const int beaten = (seats - place + seat) % seats;
                entries.push_back({.player = PlayerId{6 + seat},
                                   .score = beaten,
                                   .variant = seats - 1,
                                   .detail = 2 * beaten});
            }
            must(session.write(
                [&](storage::Transaction &tx) { recordResult(tx, tournament::resultKind, entries); }));
        }
        QList<int> percents;
        for (const QPointF &point : playerRecord(session, boardCalled("League"), first).progress)
            percents.append(qRound(point.y()));
        QCOMPARE(percents, QList({88, 33, 70}));
    }

    void overallShowsEveryColumnThatItCounts()
    {
        const Sandbox sandbox;
        Window window(sandbox, scoresPage);
        ScoreFixtures(window.session).fisher("Ada", 100, 1);
        auto &board = *qobject_cast<ScoreboardModel *>(window->findChild<QTableView *>()->model());
        board.setBoard(boardIndex("Overall"));
        const auto titles = [&] {
            QStringList all;
            for (int column = 2; column < board.columnCount(); ++column)
                all.append(board.headerData(column, Qt::Horizontal, Qt::DisplayRole).toString());
            return all.join(", ");
        };
        QTRY_COMPARE(titles(), "Fishing rank, Studio rank, NIM rank, Sum of ranks");
    }

    void quittingSumsUpTheGamePlayedLast()
    {
        using enum studio::Mode;
        const Sandbox sandbox;
        sandbox.import("Class", {{"Ada"}, {"Bo"}});
        Window window(sandbox, homePage);
        auto &studio = window.session.host().match<StudioModel>();
        const auto summary = [&] {
            window->close();
            QWidget &dialog = *QApplication::activeModalWidget();
            const QString text = visibleText(dialog);
            click(dialog, "Keep playing");
            return text;
        };
        QVERIFY(studio.chooseMode(Daredevil) && studio.roll());
        QVERIFY(summary().contains("Daredevil results"));
        QVERIFY(studio.chooseMode(Classic) && studio.playRounds(2) && studio.finish());
        for (const studio::Mode chosen : {Classic, Daredevil}) {
            must(studio.chooseMode(chosen));
            const QString text = summary();
            QVERIFY2(text.contains("Studio results") && text.contains("after 2 round"), qPrintable(text));
            QVERIFY2(!text.contains("Boba"), qPrintable(text));
        }
    }

    void homeNamesTheLeaderOfAnyBoard()
    {
        const Sandbox sandbox;
        sandbox.import("Class", {{"Ada"}});
        Window window(sandbox, homePage);
        auto &studio = window.session.host().match<StudioModel>();
        QVERIFY(studio.chooseMode(studio::Mode::Daredevil) && studio.roll() && studio.finish());
        QVERIFY(control<QPushButton>(*window, "Studio").accessibleDescription().contains("Leader: Ada"));
    }
};

QTEST_MAIN(FiguresTest)
#include "figures_test.moc"
