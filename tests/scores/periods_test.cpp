#include "play/store/standings.h"
#include "scores/scoreboard.h"
#include "support/computer.h"

#ifdef Q_OS_LINUX
#include "db/clock.h"
#endif

#include <QComboBox>
#include <QTabBar>

using namespace parlour;
using namespace parlour::test;
using storage::Transaction;

namespace {

/// Moves the last result to that time, as if it had been played then.
void backdate(Computer &computer, const char *utc)
{
    must(computer.session().write([&](Transaction &tx) {
        for (const char *sql :
             {"UPDATE entries SET at = ? WHERE result_id", "UPDATE results SET at = ? WHERE id"})
            tx.run(std::string(sql) + " = (SELECT max(id) FROM results)",
                   QDateTime::fromString(utc, Qt::ISODate).toSecsSinceEpoch());
        recountTotals(tx, everyPlayer(tx));
    }));
}

#ifdef Q_OS_LINUX
[[nodiscard]] auto inTimeZone(const char *rule)
{
    qputenv("TZ", rule);
    tzset();
    return qScopeGuard([] {
        qunsetenv("TZ");
        tzset();
    });
}

/// The clock runs on from that time.
[[nodiscard]] auto atTime(const QDateTime &time)
{
    const qint64 jump = QDateTime::currentDateTime().secsTo(time);
    clockError += jump;
    return qScopeGuard([jump] { clockError -= jump; });
}
#endif

class PeriodsTest : public QObject {
    Q_OBJECT

private slots:
#ifdef Q_OS_LINUX
    void aDayRunsFromMidnightToMidnightWhereItIsLookedAt()
    {
        // Summer time ends on 26 October 2025 in Berlin, so that day has 25 hours.
        Computer berlin;
        for (const char *utc : {"2025-10-25T21:59:59Z", "2025-10-25T22:00:00Z", "2025-10-26T22:59:59Z",
                                "2025-10-26T23:00:00Z"}) {
            berlin.cast("Ada");
            backdate(berlin, utc);
        }
        Computer here;
        VERIFY_DONE(here.merge(berlin.path()));
        const auto castsOn = [&](QDate day) {
            const auto clock = atTime(day.endOfDay().addSecs(-120));
            return must(here.session().read([&](Transaction &tx) {
                const Ranking today{.kind = fishing::castKind, .period = Period::today()};
                return static_cast<int>(totalsByPlayer(tx, today).value(PlayerId{6}).results);
            }));
        };
        {
            const auto zone = inTimeZone("CET-1CEST,M3.5.0,M10.5.0/3");
            QCOMPARE(QList({castsOn({2025, 10, 25}), castsOn({2025, 10, 26}), castsOn({2025, 10, 27})}),
                     QList({1, 2, 1}));
            QVERIFY(
                here.exported("fishing", QDate(2025, 10, 26)).contains(QRegularExpression("Ada,\\d+,3,")));
            const QStringList lines = here.exported("casts", QDate(2025, 10, 27)).split('\n');
            QCOMPARE(lines.size(), 3);
            QCOMPARE(lines[0], "time,player,water,catch,points");
            QVERIFY(lines[1].startsWith("2025-10-26T23:00:00Z,Ada,Lake,"));
        }
        const auto zone = inTimeZone("JST-9");
        QCOMPARE(QList({castsOn({2025, 10, 25}), castsOn({2025, 10, 26}), castsOn({2025, 10, 27})}),
                 QList({0, 2, 2}));
        QCOMPARE(wrongCaches(here.path()), QStringList());
    }

    void todayTurnsOverWhileItIsInView()
    {
        const QDate day = QDate::currentDate();
        const auto evening = atTime(day.endOfDay().addSecs(-3600));
        const Sandbox sandbox;
        Window window(sandbox, scoresPage);
        auto &fishing = window.session.host().match<FishingModel>();
        must(window.session.registerPlayer("Ada", Session::Then::MakeCurrent));
        must(fishing.cast());
        must(fishing.cast());
        window->findChild<QComboBox *>("period")->setCurrentText("Today");
        QCOMPARE(shown(window, 3), "Ada 2");

        const auto night = atTime(day.addDays(1).startOfDay().addSecs(2));
        QTRY_COMPARE_WITH_TIMEOUT(shown(window, 3), "", patience);
        must(fishing.cast());
        QCOMPARE(shown(window, 3), "Ada 1");
    }
#endif

    void aSeasonDeletesNothingAndTakesWhatFinishedInIt()
    {
        const Sandbox sandbox;
        Window window(sandbox, scoresPage);
        auto &fishing = window.session.host().match<FishingModel>();
        must(window.session.registerPlayer("Ada", Session::Then::MakeCurrent));
        must(fishing.cast());
        for (const auto &[season, casts] : {std::pair("Autumn", 2), {"Spring", 3}}) {
            click(*window, "Start a new season…");
            fillIn("Name of the season", season, "Start");
            QCOMPARE(shown(window, 3), "");
            for (int cast = 0; cast < casts; ++cast)
                must(fishing.cast());
        }
        click(*window, "Start a new season…");
        fillIn("Name of the season", "autumn", "Start");
        QVERIFY(visibleText(modal()).contains("already a season"));
        modal().close();
        Computer earlier;
        earlier.cast("Bo");
        backdate(earlier, "2020-01-01T12:00:00Z");
        VERIFY_DONE(Merger::merge(sandbox.folder(), games(), {earlier.path()}).at(0).gains);
        for (const auto &[period, rows] : {std::pair("Autumn", "Ada 2"),
                                           {"Spring", "Ada 3"},
                                           {"Today", "Ada 6"},
                                           {"All time", "Ada 6, Bo 1"}}) {
            window->findChild<QComboBox *>("period")->setCurrentText(period);
            QTRY_COMPARE(shown(window, 3), rows);
        }
        QCOMPARE(wrongCaches(sandbox.folder().databasePath()), QStringList());
    }

    void lookingAtBoardsWritesNothing()
    {
        const Sandbox sandbox;
        {
            Autoplayer player(sandbox.folder());
            for (int step = 0; step < 200; ++step) {
                if (step % 100 == 50)
                    must(player.session.startSeason(QString("Term %1").arg(step)));
                player.step(1, step);
            }
        }
        Window window(sandbox, homePage);
        const QByteArray before = contentOf(sandbox.folder().databasePath());
        window->showPage(scoresPage);
        ScoreboardModel &board = scoreboard(window);
        auto &periods = *window->findChild<QComboBox *>("period");
        QCOMPARE(periods.count(), 4);
        for (int period = 0; period < periods.count(); ++period) {
            periods.setCurrentIndex(period);
            int rows = 0;
            for (int index = 0; index < std::ssize(board.boards()); ++index) {
                board.setBoard(index);
                for (const QString &filter : QStringList(board.filters())) {
                    board.setFilter(filter);
                    settle(board);
                }
                rows += scoreboard(window).rowCount();
            }
            QVERIFY(rows > 0);
        }
        // Any commit changes the counter in the file's header.
        QVERIFY(contentOf(sandbox.folder().databasePath()) == before);
    }
};

} // namespace

QTEST_MAIN(PeriodsTest)

#include "periods_test.moc"
