#include "app/launch.h"
#include "scores/scoreboard.h"
#include "support/driver.h"

#include <QAction>
#include <QMenu>

using namespace parlour;
using namespace parlour::test;

namespace {

/// Whether the PIN is being asked for. That is then cancelled.
bool isAsked()
{
    const bool asked =
        QApplication::activeModalWidget() && findControl<QLineEdit>(modal(), "PIN") && modal().close();
    QCoreApplication::processEvents();
    return asked;
}

void enterPin()
{
    fillIn("PIN", "2468", "Go on");
}

class PinTest : public QObject {
    Q_OBJECT

private slots:
    void pinGuardsChangesAndNeverPlay()
    {
        const Sandbox sandbox;
        Window window(sandbox, fishingPage);
        must(window.session.pin().set("2468"));
        must(window.session.registerPlayer("Ada", Session::Then::MakeCurrent));
        click(*window, "Cast");
        QVERIFY(!QApplication::activeModalWidget());
        QVERIFY(!contentOf(sandbox.folder().databasePath()).contains("2468"));
        for (const char *name : {"importAction", "mergeAction", "restoreAction", "backUpAction"}) {
            window->findChild<QAction *>(name)->trigger();
            QVERIFY2(isAsked(), name);
        }
        window->showPage(scoresPage);
        click(*window, "Start a new season…");
        QVERIFY(isAsked());
        window->previewFile(written(sandbox.file("list.csv"), "Bo,1"));
        QVERIFY(isAsked());
        auto &table = control<QTableView>(*window, "Players");
        table.selectRow(0);
        for (const char *name :
             {"renameAction", "healthAction", "removeAction", "resetAction", "deleteAction", "newAction"}) {
            for (QAction *action : window->findChildren<QAction *>(name)) {
                action->trigger();
                QVERIFY2(isAsked(), name);
            }
        }
        const auto addRoster = [&] { window->findChild<QAction *>("newAction")->trigger(); };
        const auto rosters = [&] { return must(window.session.read(storage::listRosters)).size(); };
        addRoster();
        fillIn("PIN", "1234", "Go on");
        QVERIFY(visibleText(modal()).contains("That is not the PIN."));
        QCOMPARE(rosters(), 1U);
        fillIn("PIN", "2468", "Go on");
        addRoster();
        QCOMPARE(rosters(), 3U);
        window->showPage(homePage);
        QVERIFY(window.session.pin().isLocked());
        QCOMPARE(Launch(sandbox, {"--data-dir", sandbox.folder().path(), "--clear-pin"}).status(), 0);
        QVERIFY(!window.session.pin().isSet());
    }

    void aNewNameNeedsIt()
    {
        const Sandbox sandbox;
        Window window(sandbox, fishingPage);
        must(window.session.registerPlayer("Ada", Session::Then::MakeCurrent));
        must(window.session.pin().set("2468"));
        const auto isKnown = [&](const QString &name) {
            return column(sandbox.folder().databasePath(), "SELECT name FROM players").contains(name);
        };
        const auto type = [](QLineEdit &line, const QString &text) {
            line.setText(text);
            QTest::keyClick(&line, Qt::Key_Return);
        };
        auto &command = control<QLineEdit>(*window, "Command");
        type(command, "  REGISTER\tRude");
        QVERIFY(isAsked());
        type(command, "register Bo");
        enterPin();
        QVERIFY(isKnown("Bo"));
        type(command, "fish Bo");
        QCOMPARE(window.session.currentPlayer()->name, "Bo");
        window->showPage(tournamentPage);
        type(*window->findChild<QWidget *>("attendance")->findChild<QLineEdit *>("name"), "Rude");
        QVERIFY(isAsked());
        QVERIFY(!isKnown("Rude"));
    }

    void startingAndShorteningATournamentNeedIt()
    {
        const Sandbox sandbox;
        Window window(sandbox, tournamentPage);
        must(window.session.pin().set("2468"));
        const auto &model = window.session.host().match<TournamentModel>();
        click(*window, "Start tournament");
        QVERIFY(isAsked());
        QVERIFY(!model.held());
        click(*window, "Start tournament");
        enterPin();
        QCOMPARE(model.phase(), tournament::Phase::Playing);
        int guarded = 0;
        for (const char *name : {"finishButton", "endButton", "peopleButton", "abandonButton"}) {
            for (QPushButton *button : window->findChildren<QPushButton *>(name)) {
                button->click();
                guarded += isAsked() ? 1 : 0;
            }
        }
        QCOMPARE(guarded, 4);
    }

    void unlockedShowsAndPreferencesStillAsk()
    {
        const Sandbox sandbox;
        Window window(sandbox, playersPage);
        must(window.session.pin().set("2468"));
        const auto unlock = [&] {
            window->findChild<QAction *>("newAction")->trigger();
            enterPin();
        };
        QVERIFY(!visibleText(*window).contains("Unlocked"));
        unlock();
        QVERIFY(visibleText(*window).contains("Unlocked"));
        click(*window, "Lock now");
        QVERIFY(window.session.pin().isLocked());
        QVERIFY(!visibleText(*window).contains("Unlocked"));

        unlock();
        window->findChild<QAction *>("preferencesAction")->trigger();
        QWidget &preferences = modal();
        preferences.findChild<QPushButton *>("pinButton")->click();
        QVERIFY(isAsked());
        auto &gentle = *preferences.findChild<QAbstractButton *>("gentle");
        gentle.click();
        QVERIFY(isAsked());
        QVERIFY(!gentle.isChecked());
        gentle.click();
        enterPin();
        preferences.close();
        QVERIFY(window.preferences.isGentle());
    }

    void aRestoreKeepsIt()
    {
        Driver driver;
        const auto lock = [&](const auto &use) {
            OpenSession session(driver.folder());
            return use(session.pin());
        };
        const QString without = driver.backUp();
        must(lock([](PinLock &pin) { return pin.set("old"); }));
        const QString withOld = driver.backUp();
        must(lock([](PinLock &pin) { return pin.set("2468"); }));
        for (const QString &backup : {without, withOld}) {
            must(driver.restore(backup));
            VERIFY_DONE(lock([](PinLock &pin) { return pin.enter("2468"); }));
        }
        // A computer that has none gets the backup's.
        must(lock([](PinLock &pin) { return pin.set({}); }));
        must(driver.restore(withOld));
        VERIFY_DONE(lock([](PinLock &pin) { return pin.enter("old"); }));
    }

    void aClosedLadderLevelIsShownAndEarnsNoStar()
    {
        const Sandbox sandbox;
        Window window(sandbox, nimPage);
        must(window.session.registerPlayer("Ada", Session::Then::MakeCurrent));
        must(window.session.pin().set("2468"));
        click(*window, "Ladder");
        QMenu &chapters = *control<QPushButton>(*window, "Show a level").menu();
        emit chapters.aboutToShow();
        QCOMPARE(chapters.actions().size(), nim::ladderChapters);
        chapters.actions().at(3)->menu()->actions().at(1)->trigger();
        enterPin();
        LadderModel &ladder = window.session.host().match<LadderModel>();
        QCOMPARE(ladder.game()->level, 20);
        QVERIFY(visibleText(*window).contains("earns no star"));
        while (ladder.isPlaying())
            must(ladder.take(nim::bestMove(ladder.game()->match.position())));
        QCOMPARE(ladder.game()->match.winner(), nim::Side::Home);
        QCOMPARE(ladder.game()->stars, 0);
        QCOMPARE(ladder.climber().open->unaidedWins, 0);
        QCOMPARE(ladder.climber().stars.highestOpen(), 1);
        QCOMPARE(column(sandbox.folder().databasePath(),
                        "SELECT kind FROM results UNION SELECT key FROM achievements"),
                 QStringList());
        QVERIFY(!ladder.open(20));
    }
};

} // namespace

QTEST_MAIN(PinTest)

#include "pin_test.moc"
