#include "db/clock.h"
#include "support/driver.h"

using namespace parlour;
using namespace parlour::test;

namespace {

constexpr int twoYears = 731;

/// Such as "Autumn 2, All time 3".
QString castsIn(Driver &here, const QStringList &periods)
{
    QStringList counts;
    for (const QString &period : periods)
        counts += QString("%1 %2").arg(period).arg(here.castsOnBoard(period));
    return counts.join(", ");
}

class WrongClockTest : public QObject {
    Q_OBJECT

private slots:
    void init() { setClockError(0); }

    void resultFromTheFutureMergesAndCountsOnlyInAllTime_data()
    {
        QTest::addColumn<int>("days");
        QTest::newRow("a month") << 30;
        QTest::newRow("two years") << twoYears;
        QTest::newRow("fifty years") << 25 * twoYears;
    }

    void resultFromTheFutureMergesAndCountsOnlyInAllTime()
    {
        QFETCH(const int, days);
        setClockError(-1);
        Driver here;
        must(here.startSeason("Autumn"));
        Driver there;
        setClockError(days);
        there.castAs("Ada");
        setClockError(0);
        there.castAs("Ada", 2);

        const Result<QString> report = here.merge(there.backUp());
        VERIFY_DONE(report);
        QCOMPARE(castsIn(here, {"Autumn", "All time"}), "Autumn 2, All time 3");
        QVERIFY(here.castsOnBoard("Today") <= 2); // Fewer only if midnight has just passed.
        QVERIFY2(report->contains(QRegularExpression("future|clock")), qPrintable(*report));
        setClockError(1);
        must(here.startSeason("Spring"));
        QCOMPARE(castsIn(here, {"Autumn", "Spring", "All time"}), "Autumn 2, Spring 0, All time 3");
    }

    void otherDatesFromTheFutureBarNothing()
    {
        Driver there;
        there.castAs("Ada", 0);
        setClockError(twoYears);
        must(there.rename("Ada", "Adeline"));
        there.castAs("Adeline", 60);
        must(there.startSeason("Autumn"));
        setClockError(0);
        const QString earned = "SELECT key FROM achievements WHERE earned_at NOT NULL ORDER BY key";
        QVERIFY(!there.query(earned).isEmpty());

        Driver here;
        VERIFY_DONE(here.merge(there.backUp()));
        QCOMPARE(here.entries("cast"), "Adeline 60");
        QCOMPARE(here.query(earned), there.query(earned));
    }

    void slowClockHereBarsNothing()
    {
        Driver there;
        there.castAs("Ada", 2);
        Driver here;
        setClockError(-twoYears);
        VERIFY_DONE(here.merge(there.backUp()));
        QCOMPARE(here.entries("cast"), "Ada 2");
    }

    void seasonBegunUnderAWrongClockSpoilsNoLaterOne_data()
    {
        QTest::addColumn<int>("days");
        QTest::newRow("fast") << twoYears;
        QTest::newRow("slow") << -twoYears;
    }

    void seasonBegunUnderAWrongClockSpoilsNoLaterOne()
    {
        QFETCH(const int, days);
        Driver here;
        must(here.startSeason("Autumn"));
        here.castAs("Ada");
        setClockError(days);
        must(here.startSeason("Winter"));
        here.castAs("Ada", 2);
        setClockError(1);
        here.castAs("Ada", 4);
        setClockError(2);
        must(here.startSeason("Spring"));
        here.castAs("Ada", 8);
        setClockError(3);
        Driver there;
        there.castAs("Bo", 16);
        setClockError(4);
        VERIFY_DONE(here.merge(there.backUp()));
        VERIFY_DONE(here.restart());
        QCOMPARE(castsIn(here, {"Autumn", "Winter", "Spring", "All time"}),
                 "Autumn 1, Winter 6, Spring 24, All time 31");
    }

    void resultPlayedHereBelongsToTheSeasonThatWasCurrent_data()
    {
        seasonBegunUnderAWrongClockSpoilsNoLaterOne_data();
    }

    void resultPlayedHereBelongsToTheSeasonThatWasCurrent()
    {
        QFETCH(const int, days);
        Driver here;
        setClockError(days);
        here.castAs("Ada");
        setClockError(0);
        must(here.startSeason("Autumn"));
        here.castAs("Ada", 2);
        setClockError(days);
        here.castAs("Ada", 4);
        setClockError(1);
        must(here.startSeason("Spring"));
        here.castAs("Ada", 8);
        QCOMPARE(castsIn(here, {"Autumn", "Spring", "All time"}), "Autumn 6, Spring 8, All time 15");
    }
};

} // namespace

QTEST_GUILESS_MAIN(WrongClockTest)

#include "wrong_clock_test.moc"
