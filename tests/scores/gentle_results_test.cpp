#include "app/application.h"
#include "scores/scoreboard.h"
#include "support/autoplayer.h"

#include <QAction>
#include <QTabBar>
#include <QThreadPool>

using namespace parlour;
using namespace parlour::test;
using storage::Transaction;

namespace {

class GentleResultsTest : public QObject {
    Q_OBJECT

private slots:
    void gentleProjectorShowsThreeRanks()
    {
        const Sandbox sandbox;
        Preferences(sandbox.file("settings.ini")).setGentle(true);
        sandbox.import("Class", {{"A"}, {"B"}, {"C"}, {"D"}, {"E"}});
        Window window(sandbox, scoresPage);
        must(window.session.changePlayers([](Transaction &tx) {
            for (int id = 6; id <= 10; ++id)
                recordResult(tx, {"cast"}, {{PlayerId{id}, id}});
        }));
        QCOMPARE(shown(window, 0), "A 5, B 4, C 3, D 2, E 1");
        QTest::keyClick(&*window, Qt::Key_F11);
        QTRY_COMPARE(shown(window, 0), "C 3, D 2, E 1");
        QTest::keyClick(&*window, Qt::Key_F11);
        QTRY_COMPARE(shown(window, 0), "A 5, B 4, C 3, D 2, E 1");
    }

    void gentleResultsSayTired()
    {
        const Sandbox sandbox;
        const auto words = [&](bool isGentle) {
            Preferences(sandbox.folder().path() + "/settings.ini").setGentle(isGentle);
            {
                Autoplayer player(sandbox.folder());
                must(player.studio.playRounds(1));
                player.studio.job().finishBy(QDeadlineTimer::Forever);
            }
            Application application({.dataDir = sandbox.folder().path(), .page = studioPage});
            application.open();
            click(*application.window(), "Finish game");
            if (QWidget *question = QApplication::activeModalWidget())
                click(*question, "Finish game");
            Job::threads().waitForDone();
            QCoreApplication::processEvents();
            for (const char *action : {"achievementsAction", "rulesAction"})
                application.window()->findChild<QAction *>(action)->trigger();
            application.window()->close();
            QString text = visibleText(*application.window());
            for (const QWidget *widget : application.window()->findChildren<QWidget *>()) {
                text += widget->accessibleName() + widget->property("text").toString() + '\n';
                const auto *tabs = qobject_cast<const QTabBar *>(widget);
                for (int tab = 0; tabs && tab < tabs->count(); ++tab)
                    text += tabs->tabText(tab);
            }
            return text;
        };
        const QString plain = words(false);
        const QString gentle = words(true);
        for (QString phrase :
             {"Wimpy: ", "Strong and wimpy", "Wimpy players\n", "Wimpy but Wealthy", "end wimpy"}) {
            QVERIFY2(plain.contains(phrase), qPrintable(phrase));
            QVERIFY2(gentle.contains(phrase.replace("Wimpy", "Tired").replace("wimpy", "tired")),
                     qPrintable(phrase));
        }
        QVERIFY(!gentle.contains("wimpy", Qt::CaseInsensitive));
    }
};

} // namespace

QTEST_MAIN(GentleResultsTest)

#include "gentle_results_test.moc"
