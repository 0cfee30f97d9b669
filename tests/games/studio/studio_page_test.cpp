#include "games/studio/model/studio_model.h"
#include "games/studio/store/studio_store.h"
#include "kit/scene.h"
#include "play/ui/toast.h"
#include "support/data_files.h"
#include "support/window.h"

#include <QDialog>
#include <QMessageBox>
#include <QSpinBox>
#include <QTabBar>
#include <QTabWidget>
#include <QTableView>

using namespace parlour;
using namespace parlour::test;

namespace {

void finishJob(Window &window)
{
    window.session.host().match<StudioModel>().job().finishBy(QDeadlineTimer::Forever);
}

studio::Table savedTable(Window &window)
{
    finishJob(window);
    return window.session
        .readOrReport([](storage::Transaction &tx) {
            return storage::currentStudioGame(tx, storage::studioMode.get(tx));
        })
        .table;
}

QString raceText(const Window &window)
{
    return control<Scene>(*window, "Race").accessibleDescription();
}

void tap(const Window &window, int row, int column)
{
    const auto &list = control<QTableView>(*window, "Who is here");
    QTest::mouseClick(list.viewport(), Qt::LeftButton, {},
                      list.visualRect(list.model()->index(row, column)).center());
}

void letTheComputerPlayForAll(const Window &window)
{
    window->findChild<QWidget *>("panel")->findChild<QTabBar *>()->setCurrentIndex(0);
    for (const int row : {0, 1, 2})
        tap(window, row, 1);
}

QList<Member> crowd(int size)
{
    QList<Member> members;
    for (int number = 1; number <= size; ++number)
        members.append({QString("Pupil %1").arg(number), 100});
    return members;
}

} // namespace

class StudioPageTest : public QObject {
    Q_OBJECT

private slots:
    void aGameUnderWayCanBeDiscarded()
    {
        const Sandbox sandbox;
        Window window(sandbox, studioPage);
        const QString path = sandbox.folder().databasePath();
        QVERIFY(!control(*window, "Discard").isEnabled());
        click(*window, "Roll");
        click(*window, "Finish game");
        finishJob(window);
        click(*window, "Play rounds");
        finishJob(window);
        const QStringList kept =
            column(path, "SELECT score FROM entries UNION ALL SELECT state FROM generators");
        click(*window, "Discard");
        QCOMPARE(column(path, "SELECT count(*) FROM studio_games"), QStringList{"2"});
        click(*window, "Discard game");
        QCOMPARE(column(path, "SELECT finished_at NOT NULL FROM studio_games"), QStringList{"1"});
        QCOMPARE(column(path, "SELECT score FROM entries UNION ALL SELECT state FROM generators"), kept);
        QCOMPARE(window->findChild<QPlainTextEdit *>()->toPlainText(), "");
        QVERIFY(!control(*window, "Finish game").isEnabled());
    }

    void aPairFromAClassPlaysAlone()
    {
        const Sandbox sandbox;
        sandbox.import("Class", crowd(28));
        {
            Window window(sandbox, studioPage);
            control(*window, "Everyone").click();
            for (const int row : {4, 1, 2, 2})
                tap(window, row, 0);
            QVERIFY(raceText(window).contains("Pupil 2 is up") && !raceText(window).contains("Pupil 3:"));
            click(*window, "Play rounds");
            click(*window, "Finish game");
            finishJob(window);
            QCOMPARE(column(sandbox.folder().databasePath(),
                            "SELECT name FROM entries JOIN players ON id = player_id ORDER BY seat"),
                     (QStringList{"Pupil 2", "Pupil 5", "Klutz", "Berserker"}));
            click(*window, "Roll");
            QCOMPARE(savedTable(window).seatCount, 4);
        }
        Window window(sandbox, studioPage);
        QVERIFY(raceText(window).contains("Pupil 5 is up"));
        must(window.session.host().match<StudioModel>().discard());
        QCOMPARE(window.session.host().match<StudioModel>().table().seatCount, 30);
    }

    void eachModeShowsItsRulesUntilTheFirstRoll()
    {
        const Sandbox sandbox;
        const Window window(sandbox, studioPage);
        QVERIFY(visibleText(*window).contains("Klutz (½) keeps half"));
        click(*window, "Roll");
        QVERIFY(!visibleText(*window).contains("Klutz (½)"));
        click(*window, "Daredevil");
        QVERIFY(visibleText(*window).contains("From the second roll on, a 1 or 2 loses"));
    }

    void anImportTakesTheOldPodiumAway()
    {
        const Sandbox sandbox;
        Window window(sandbox, studioPage);
        click(*window, "Roll");
        click(*window, "Finish game");
        finishJob(window);
        QVERIFY(findControl<Scene>(*window, "Podium"));
        sandbox.import("Class", crowd(2));
        window.session.notePlayersChanged();
        QVERIFY(raceText(window).contains("Pupil 1 is up"));
    }

    void theLogWaitsForTheDie()
    {
        const Sandbox sandbox;
        const Window window(sandbox, studioPage, Speed::Normal);
        click(*window, "Roll");
        QVERIFY(!visibleText(*window).contains("Boba rolled"));
        click(*window, "Roll");
        QVERIFY(visibleText(*window).contains("Boba rolled"));
        QVERIFY(!visibleText(*window).contains("Jango rolled"));
    }

    void resultsOutlastAStraySpaceAndTheirAchievementsAreOneNotice()
    {
        const Sandbox sandbox;
        Window window(sandbox, studioPage);
        window->setGeometry(0, 0, 900, 500);
        click(*window, "Play rounds");
        click(*window, "Finish game");
        finishJob(window);
        QTest::keyClick(&control(*window, "Roll"), Qt::Key_Space);
        QVERIFY(findControl(*window, "Next game"));

        const auto notices = window->findChildren<Toast *>();
        QCOMPARE(notices.size(), 1);
        QVERIFY(notices.first()->isVisible());
        QVERIFY(notices.first()->accessibleName().contains("for Boba, Jango, and Din"));
        const QWidget &page = *window->findChild<Page *>();
        QVERIFY(notices.first()->geometry().bottom() < page.mapTo(window.main.get(), QPoint()).y());
    }

    void showsTheLineUpAndTreasuresBeforeTheFirstRoll()
    {
        const Sandbox sandbox;
        const Window window(sandbox, studioPage);
        QVERIFY(raceText(window).contains("Jango: Health 90, points 0, score 90."));
        QVERIFY(raceText(window).contains("Berserker: Health 50"));
        QVERIFY(raceText(window).contains("The crowbar is worth 400."));
        QVERIFY(!control(*window, "Finish game").isEnabled());
        QVERIFY(!findControl(*window, "Bank"));
    }

    void pressesDuringAnAnimationCountAndSurviveARestart()
    {
        const Sandbox sandbox;
        QString log;
        {
            Window window(sandbox, studioPage, Speed::Normal);
            for (int press = 0; press < 7; ++press)
                click(*window, "Roll");
            QVERIFY(control<Scene>(*window, "Race").isMoving());
            QCOMPARE(savedTable(window).turnsDone(), 7);
            control<Scene>(*window, "Race").settle();
            log = control<QPlainTextEdit>(*window, "Turn log").toPlainText();
            QCOMPARE(log.count("Boba rolled"), 2);
        }
        const Window window(sandbox, studioPage);
        QCOMPARE(control<QPlainTextEdit>(*window, "Turn log").toPlainText(), log);
        QVERIFY(raceText(window).contains("Din is up"));
    }

    void playsFromTheKeyboardToResultsThatCanBeReopened()
    {
        const Sandbox sandbox;
        QString podium;
        {
            Window window(sandbox, studioPage);
            QTest::keyClick(window->focusWidget(), Qt::Key_Space);
            QTest::keyClick(window->focusWidget(), Qt::Key_Tab);
            QCOMPARE(nameOf(window->focusWidget()), "Rounds");
            QTest::keyClicks(window->focusWidget(), "12");
            QTest::keyClick(window->focusWidget(), Qt::Key_Return);
            QCOMPARE(savedTable(window).turnsDone(), 60);
            QTest::keyClick(window->focusWidget(), Qt::Key_E, Qt::ControlModifier);
            QTRY_VERIFY(findControl<Scene>(*window, "Podium"));
            podium = control<Scene>(*window, "Podium").accessibleDescription();
            const QAbstractItemModel &ranking = *control<QTableView>(*window, "Ranking").model();
            QCOMPARE(ranking.rowCount(), 5);
            QVERIFY(podium.startsWith(ranking.index(0, 1).data().toString() + " wins!"));
        }
        Window window(sandbox, studioPage);
        click(*window, "Last results");
        QCOMPARE(control<Scene>(*window, "Podium").accessibleDescription(), podium);
        click(*window, "Roll");
        QVERIFY(raceText(window).contains("Jango is up"));
    }

    void aLongRequestCanBeCancelled()
    {
        const Sandbox sandbox;
        sandbox.import("School", crowd(998));
        Window window(sandbox, studioPage);
        control<QSpinBox>(*window, "Rounds").setValue(1'000'000);
        click(*window, "Play rounds");
        QTRY_VERIFY(findControl(*window, "Cancel"));
        QVERIFY(qobject_cast<QDialog *>(QApplication::activeModalWidget()));
        click(*window, "Cancel");
        QTRY_VERIFY_WITH_TIMEOUT(!QApplication::activeModalWidget(), 60'000);
        QVERIFY(!savedTable(window).hasBegun());
    }

    void aRequestOutlivesItsPage()
    {
        const Sandbox sandbox;
        sandbox.import("School", crowd(998));
        Window window(sandbox, studioPage);
        control<QSpinBox>(*window, "Rounds").setValue(1'000'000);
        click(*window, "Play rounds");
        window.main = std::make_unique<MainWindow>(Context{window.session, window.preferences}, studioPage);
        window->show();
        QTRY_VERIFY(findControl(*window, "Cancel"));
        click(*window, "Cancel");
        QTRY_VERIFY_WITH_TIMEOUT(visibleText(*window).contains("Cancelled."), 60'000);
    }

    void lanesFollowTheTurnThroughALongLineUp()
    {
        const Sandbox sandbox;
        sandbox.import("School", crowd(200));
        Window window(sandbox, studioPage);
        QVERIFY(!raceText(window).contains("Pupil 41:"));
        for (int press = 0; press < 40; ++press)
            click(*window, "Roll");
        QTRY_VERIFY_WITH_TIMEOUT(raceText(window).contains("Pupil 41 is up"), 60'000);
        QVERIFY(raceText(window).contains("Pupil 41:"));
        QTest::keyClick(&control<Scene>(*window, "Race"), Qt::Key_End);
        QVERIFY(raceText(window).contains("Berserker:"));
    }

    void offersTheNewRoster()
    {
        const Sandbox sandbox;
        Window window(sandbox, studioPage);
        click(*window, "Roll");
        sandbox.import("Class", crowd(2));
        window.session.notePlayersChanged();
        QVERIFY(raceText(window).contains("Jango is up"));
        click(*window, "Finish it and use the new group");
        finishJob(window);
        click(*window, "Next game");
        QVERIFY(raceText(window).contains("Pupil 1 is up"));
        QVERIFY(!visibleText(*window).contains("The group has changed"));
    }

    void daredevilAsksBeforePlayingRoundsForPeople()
    {
        const Sandbox sandbox;
        Window window(sandbox, studioPage);
        click(*window, "Daredevil");
        for (const auto &[answer, rounds] : {std::pair{"Cancel", 0}, {"Let it play", 3}}) {
            click(*window, "Play rounds");
            QCOMPARE(savedTable(window).turnsDone(), 0);
            click(*QApplication::activeModalWidget(), answer);
            QCOMPARE(savedTable(window).roundsDone, rounds);
        }
        letTheComputerPlayForAll(window);
        click(*window, "Play rounds");
        QCOMPARE(savedTable(window).roundsDone, 6);
    }

    void daredevilBanksShowsOddsAndAsksBeforeFinishing()
    {
        const Sandbox sandbox;
        Window window(sandbox, studioPage);
        click(*window, "Daredevil");
        while (!control(*window, "Bank").isEnabled())
            click(*window, "Roll");
        control(*window, "Show the odds").click();
        const int haul = savedTable(window).haulPoints();
        QVERIFY(visibleText(*window).contains(QString("loses this turn’s %1 points.").arg(haul)));
        click(*window, "Bank");
        QVERIFY(visibleText(*window).contains(QString("banked %1 points").arg(haul)));

        letTheComputerPlayForAll(window);
        const qint64 before = savedTable(window).turnsDone();
        for (int press = 0; press < 10; ++press)
            click(*window, "Roll");
        QCOMPARE(savedTable(window).turnsDone(), before + 10);

        click(*window, "Finish game");
        QVERIFY(savedTable(window).hasBegun());
        click(*window->findChild<QMessageBox *>(), "Finish match");
        QTRY_VERIFY(findControl<Scene>(*window, "Podium"));
        QVERIFY(visibleText(*window).contains("after 10 round"));
    }
};

QTEST_MAIN(StudioPageTest)
#include "studio_page_test.moc"
