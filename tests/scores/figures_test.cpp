#include "play/store/ledger.h"
#include "scores/scoreboard.h"
#include "support/computer.h"
#include "support/score_fixtures.h"
#include "support/tournaments.h"

#include <QPushButton>
#include <QTabBar>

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
        auto &board = scoreboard(window);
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
        QVERIFY(studio.chooseMode(Classic) && studio.playRounds(2));
        studio.job().finishBy(QDeadlineTimer::Forever);
        must(studio.finish());
        studio.job().finishBy(QDeadlineTimer::Forever);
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
        studio.job().finishBy(QDeadlineTimer::Forever);
        QVERIFY(control<QPushButton>(*window, "Studio").accessibleDescription().contains("Leader: Ada"));
    }

    void takeMyTimeIsAFilterOfTheAnglerBoard()
    {
        const Sandbox sandbox;
        Window window(sandbox, scoresPage);
        must(window.session.write([](storage::Transaction &tx) {
            recordResult(tx, {"outing"}, {{PlayerId{3}, 500, 2}});
            recordResult(tx, {"outing"}, {{PlayerId{3}, 900, 100}});
            recordResult(tx, {"outing"}, {{PlayerId{4}, 700, 102}});
        }));
        window->findChild<QTabBar *>("boards")->setCurrentIndex(2);
        QCOMPARE(shown(window, 2), "Boba 900, Jango 700");
        window->findChild<QComboBox *>("filter")->setCurrentText("Real time");
        QCOMPARE(shown(window, 2), "Boba 500");
        window->findChild<QComboBox *>("filter")->setCurrentText("Take my time");
        QCOMPARE(shown(window, 2), "Boba 900, Jango 700");
    }

    void boardsByLengthCountNeitherRoundsNorHealth()
    {
        const Sandbox sandbox;
        Window window(sandbox, scoresPage);
        must(window.session.write([](storage::Transaction &tx) {
            recordResult(tx, {"studio"},
                         {{PlayerId{3}, 2 * 1'000'100, 2, 1'000'000},
                          {PlayerId{4}, 2 * 400, 2, 100},
                          {PlayerId{5}, 2 * 90, 2, 100}});
            recordResult(tx, {"studio"},
                         {{PlayerId{5}, 2 * 9100, 50, 100}, {PlayerId{1}, 2 * 2'000'000, 50, 105}});
        }));
        window->findChild<QTabBar *>("tabs")->setCurrentIndex(1);
        window->findChild<QComboBox *>("filter")->setCurrentIndex(1);
        QCOMPARE(shown(window, 0), "Boba 2, Din 3, Jango 1");
        QCOMPARE(shown(window, 2), "Boba 100, Din -10, Jango 300");
        window->findChild<QComboBox *>("filter")->setCurrentIndex(2);
        QCOMPARE(shown(window, 0), "Din 2, Klutz 1");
        Ranking ranking = scoreboard(window).board().ranking;
        ranking.variants = {2, 2};
        const auto leaders = window.session.leaders(ranking, 3);
        QCOMPARE(leaders.at(2).medal(), 0);
        window->showPage(homePage);
        QString home;
        for (const QWidget *widget : window->findChildren<QWidget *>())
            home += widget->isVisible() ? widget->accessibleDescription() : QString();
        QVERIFY2(home.contains("Boba") && !home.contains("Klutz"), qPrintable(home));
    }

    void leagueRatesByOpponentsAndNotByPlayingMore()
    {
        Computer here;
        const auto finish = [&](const QStringList &bestFirst) {
            const qint64 met = bestFirst.size() - 1;
            std::vector<storage::Entry> entries;
            for (qint64 beaten = met; const QString &name : bestFirst) {
                entries.push_back({name.isEmpty() ? std::nullopt : std::optional(here.player(name).id),
                                   2 + beaten, met, 2 * beaten});
                --beaten;
            }
            must(here.session().write(
                [&](storage::Transaction &tx) { recordResult(tx, {"tournament"}, entries); }));
        };
        finish({"Bo", "Cy", "Ada", "Di"});
        QCOMPARE(
            here.exported("league"),
            "rank,player,rating,tournaments,wins\n1,Bo,80.0,1,1\n2,Cy,60.0,1,0\n3,Ada,40.0,1,0\n4,Di,20.0,1,0\n");
        for (int evening = 0; evening < 4; ++evening)
            finish({"", "Cy", ""});
        Computer there;
        VERIFY_DONE(there.merge(here.path()));
        QVERIFY(there.exported("league").contains("\n2,Cy,53.8,5,0\n"));
    }
};

QTEST_MAIN(FiguresTest)
#include "figures_test.moc"
