#include "scores/scoreboard.h"
#include "support/driver.h"

#include <QMenu>
#include <QTableWidget>

using namespace parlour;
using namespace parlour::test;

namespace {

void waitForText(const QWidget &root, const QString &text)
{
    if (!QTest::qWaitFor([&] { return visibleText(root).contains(text); }, patience))
        qFatal("“%s” did not come, but: %s", qPrintable(text), qPrintable(visibleText(root)));
}

void cast(Window &window, int times)
{
    for (int done = 0; done < times; ++done)
        must(window.session.host().match<FishingModel>().cast());
}

constexpr int castsColumn = 3;

class CorrectionsTest : public QObject {
    Q_OBJECT

private slots:
    void aTournamentGoesForEveryoneAndNoMergeBringsItBack()
    {
        Driver driver;
        must(driver.import("Class", {"Ada", "Bo", "Cy"}));
        must(driver.startTournament({"derby"}, 0, 0));
        must(driver.finishTournament());
        const QString league = driver.exported("league");
        must(driver.startTournament({"derby"}, 0, 0));
        must(driver.finishTournament());
        const QString stick = driver.backUp();
        const QStringList rows = driver.rows();
        VERIFY_DONE(driver.strikeOut("Bo", "tournament"));
        QCOMPARE(driver.exported("league"), league);
        VERIFY_DONE(driver.undo());
        QCOMPARE(driver.rows(), rows);

        VERIFY_DONE(driver.strikeOut("Bo", "tournament"));
        Driver third;
        must(third.merge(stick));
        for (const QString &source : {stick, third.path()})
            VERIFY_DONE(driver.merge(source));
        QCOMPARE(driver.exported("league"), league);
        QCOMPARE(wrongCaches(driver.path()), QStringList());
    }

    void aRemovedSeasonLeavesItsResultsToTheOneBefore()
    {
        Driver driver;
        must(driver.import("Class", {"Ada"}));
        must(driver.choosePlayer("Ada"));
        for (const char *season : {"Autumn", "Oops", "Spring"}) {
            must(driver.startSeason(season));
            must(driver.cast());
        }
        VERIFY_DONE(driver.removeSeason("Oops"));
        QCOMPARE(driver.castsOnBoard("Autumn"), 2);
        VERIFY_DONE(driver.removeSeason("Autumn"));
        QCOMPARE(driver.castsOnBoard("Spring"), 1);
        QCOMPARE(driver.castsOnBoard("All time"), 3);
    }

    void theRecordStrikesOutAndUndoes()
    {
        const Sandbox sandbox;
        Window window(sandbox, scoresPage);
        must(window.session.registerPlayer("Ada", Session::Then::MakeCurrent));
        cast(window, 3);
        must(window.session.pin().set("2468"));
        QCOMPARE(shown(window, castsColumn), "Ada 3");
        QTest::keyClick(window.main.get(), Qt::Key_R, Qt::ControlModifier);
        QWidget &record = modal();
        auto &recent = *record.findChild<QTableWidget *>();
        QVERIFY(!control(record, "Strike out…").isEnabled());
        recent.selectRow(1);
        click(record, "Strike out…");
        fillIn("PIN", "2468", "Go on");
        QWidget &question = modal();
        waitForText(question, " · Points: ");
        click(question, "Strike out");
        waitForText(record, "The result is struck out.");
        QCOMPARE(column(sandbox.folder().databasePath(), "SELECT result_id FROM entries ORDER BY 1"),
                 QStringList({"1", "3"}));
        QCOMPARE(recent.rowCount(), 2);
        QCOMPARE(shown(window, castsColumn), "Ada 2");
        click(record, "Undo");
        fillIn("PIN", "2468", "Go on");
        waitForText(record, "has been undone");
        QCOMPARE(shown(window, castsColumn), "Ada 3");
        QVERIFY(!findControl(record, "Undo"));
    }

    void aSeasonIsRenamedAndRemoved()
    {
        const Sandbox sandbox;
        Window window(sandbox, scoresPage);
        must(window.session.registerPlayer("Ada", Session::Then::MakeCurrent));
        must(window.session.startSeason("Autumn"));
        cast(window, 2);
        QVERIFY(!findControl(*window, "Rename or remove this season"));
        click(*window, "Start a new season…");
        fillIn("Name of the season", "Sprng", "Start");
        cast(window, 1);
        const QList<QAction *> edits =
            control<QPushButton>(*window, "Rename or remove this season").menu()->actions();
        edits.at(0)->trigger();
        fillIn("Name of the season", "autumn", "Rename");
        QVERIFY(visibleText(modal()).contains("There is already a season"));
        fillIn("Name of the season", "Spring", "Rename");
        const auto &period = *window->findChild<QComboBox *>("period");
        QCOMPARE(period.currentText(), "Spring");
        QCOMPARE(shown(window, castsColumn), "Ada 1");

        edits.at(1)->trigger();
        click(modal(), "Remove season");
        waitForText(*window, "Removed the season");
        QCOMPARE(period.currentText(), "All time");
        QCOMPARE(shown(window, castsColumn), "Ada 3");
        QVERIFY(!findControl(*window, "Rename or remove this season"));
        click(*window, "Undo");
        waitForText(*window, "has been undone");
        QVERIFY(period.findText("Spring") > 0);
    }

    void deletingSaysWhatStaysAndOffersErase()
    {
        const Sandbox sandbox;
        sandbox.import("Herons", {{"Quirinus"}, {"Ottoline"}});
        const QString backup = must(storage::backUp(sandbox.folder(), storage::BackupReason::Daily));
        Window window(sandbox, playersPage);
        click(*window, "Delete group…");
        QVERIFY(visibleText(modal()).contains("Names stay in the backups"));
        click(modal(), "Erase…");
        QCoreApplication::processEvents();
        for (const char *words : {"2 player", "Quirinus", "cannot be undone", "sticks", "other computer"})
            QVERIFY2(visibleText(modal()).contains(words), words);
        click(modal(), "Erase for good");
        waitForText(*window, "Erased, from the backups too.");
        QVERIFY(!findControl(*window, "Undo"));
        for (const QString &path : {backup, sandbox.folder().databasePath()})
            QVERIFY(!contentOf(path).contains("Quirinus") && !contentOf(path).contains("Herons"));
    }
};

} // namespace

QTEST_MAIN(CorrectionsTest)

#include "corrections_test.moc"
