#include "app/launch.h"
#include "scores/scoreboard.h"

#include <QAction>

using namespace parlour;
using namespace parlour::test;

namespace {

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
        const auto isAsked = [] {
            const bool asked = QApplication::activeModalWidget() && findControl<QLineEdit>(modal(), "PIN") &&
                               modal().close();
            QCoreApplication::processEvents();
            return asked;
        };
        for (const char *name : {"mergeAction", "restoreAction", "backUpAction"}) {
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
};

} // namespace

QTEST_MAIN(PinTest)

#include "pin_test.moc"
