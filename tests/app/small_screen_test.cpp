#include "base/languages.h"
#include "support/clipping.h"
#include "support/players.h"
#include "support/screen.h"
#include "support/window.h"

#include <QAction>
#include <QDialog>
#include <QDialogButtonBox>
#include <QLineEdit>
#include <QScreen>
#include <QSpinBox>
#include <QTableView>

using namespace parlour;
using namespace parlour::test;

namespace {

/// Leaves room for a title bar.
bool isOnScreen(const QWidget &window)
{
    const QRect screen = window.screen()->availableGeometry();
    return screen.contains(window.geometry()) && window.height() <= screen.height() - 30;
}

/// By its name in the form, which is the same in every language.
template <typename T = QAbstractButton>
T &named(const QWidget &root, const char *name)
{
    for (T *widget : root.findChildren<T *>(name)) {
        if (widget->isVisible())
            return *widget;
    }
    qFatal("No %s is in view", name);
}

} // namespace

/// The window on a screen of 1024×600. With PARLOUR_PICTURES set to a folder, each scene is saved there.
class SmallScreenTest : public QObject {
    Q_OBJECT

    QStringList m_faults;

    void check(const QString &scene, QWidget &window)
    {
        for (int pass = 0; pass < 5; ++pass) // A change climbs one layout in each.
            QCoreApplication::processEvents();
        QStringList faults = clippedIn(window);
        if (!isOnScreen(window))
            faults += "leaves the screen";
        if (visibleText(window).contains("(s)"))
            faults += "lacks a plural";
        for (const QString &fault : std::as_const(faults))
            m_faults += scene + ": " + fault;
        if (const QString folder = qEnvironmentVariable("PARLOUR_PICTURES"); !folder.isEmpty())
            window.grab().save(QString("%1/%2 %3.png").arg(folder, QTest::currentDataTag(), scene));
    }

    void checkDialog(const QString &scene)
    {
        QWidget *dialog = QApplication::activeModalWidget();
        QVERIFY2(dialog, qPrintable(scene));
        check(scene, *dialog);
        dialog->hide();
        delete dialog;
    }

    void checkEveryPage(const QString &state, MainWindow &window)
    {
        for (int page = 0; page < games().pageNames().size(); ++page) {
            window.showPage(PageId{games().pageNames().at(page)});
            check(state + ' ' + games().pageNames().at(page), window);
        }
    }

    void checkFishing(MainWindow &window)
    {
        window.showPage(fishingPage);
        named<QLineEdit>(window, "name").setText("not a name!");
        named(window, "registerButton").click();
        check("refused name", window);
        named<QLineEdit>(window, "name").clear();
        named(window, "castButton").click();
        check("no fisher", window);
        named<QLineEdit>(window, "name").setText(QString(64, u'W'));
        named(window, "registerButton").click();
        named(window, "tripButton").click();
        for (int cast = 0; cast < 20; ++cast)
            named(window, "castButton").click();
        for (const char *button : {"journalButton", "fairnessButton"}) {
            named(window, button).click();
            checkDialog(button);
        }
        named(window, "anglerButton").click();
        named(window, "unhurried").click();
        named(window, "actButton").click();
        check("angler", window);
        for (const char *button : {"actButton", "passButton"})
            named(window, button).click();
        check("angler waiting", window);
        named(window, "aquariumButton").click();
        check("aquarium", window);
        named(window, "classicButton").click();
    }

    void checkTournament(MainWindow &window)
    {
        window.showPage(tournamentPage);
        named(window, "startButton").click();
        for (const QString stage : {"derby", "daredevil", "nim"}) {
            check("tournament " + stage, window);
            named(window, "peopleButton").click();
            checkDialog("who is here");
            named(window, "finishButton").click();
            for (auto *button : QApplication::activeModalWidget()->findChildren<QPushButton *>()) {
                if (!button->isDefault())
                    button->click();
            }
            check("points after " + stage, window);
            named(window, "nextButton").click();
        }
        check("podium", window);
    }

    void checkStudio(MainWindow &window)
    {
        window.showPage(studioPage);
        named(window, "playButton").click();
        named(window, "finishButton").click();
        check("studio results", window);
        named(window, "daredevilButton").click();
        named(window, "oddsBox").click();
        while (!named(window, "bankButton").isEnabled())
            named(window, "rollButton").click();
        check("daredevil", window);
        for (const char *button : {"computersButton", "finishButton"}) {
            named(window, button).click();
            checkDialog(button);
        }
    }

    void checkNim(MainWindow &window, Session &session)
    {
        window.showPage(nimPage);
        for (const char *name : {"Ada", "Bob", "Cyd"}) {
            must(session.registerPlayer(name, Session::Then::MakeCurrent));
            named(window, "newGameButton").click();
            while (named(window, "takeButton").isEnabled())
                named(window, "takeButton").click();
        }
        check("nim lost", window);
        named(window, "optionsButton").click();
        QWidget &options = *QApplication::activeModalWidget();
        named<QSpinBox>(options, "heaps").setValue(7);
        named<QComboBox>(options, "ending").setCurrentIndex(1);
        check("nim options", options);
        named<QDialogButtonBox>(options, "buttons").button(QDialogButtonBox::Ok)->click();
        named(window, "championship").click();
        named(window, "newGameButton").click();
        named(window, "takeButton").click();
        check("nim heaps", window);
        named(window, "coachButton").click();
        named(window, "hintButton").click();
    }

private slots:
    void cleanup() { QLocale::setDefault(QLocale::c()); }

    void firstWindowFitsTheScreen()
    {
        const Sandbox sandbox;
        const Window window(sandbox, fishingPage);
        QCOMPARE(window->screen()->size(), QSize(1024, 600));
        QVERIFY(isOnScreen(*window));
    }

    void windowFromALargerScreenFits()
    {
        const Sandbox sandbox;
        const QRect large(300, 200, 1500, 900);
        Window(sandbox, fishingPage)->setGeometry(large);
        const Window window(sandbox, fishingPage);
        QVERIFY(isOnScreen(*window));

        window->setGeometry(large);
        emit window->screen()->availableGeometryChanged(window->screen()->availableGeometry());
        QVERIFY(isOnScreen(*window));
    }

    void everyLanguageFitsTheSmallestWindow_data()
    {
        QTest::addColumn<QString>("code");
        for (const QString &code : languageCodes())
            QTest::newRow(qPrintable(code)) << code;
    }

    void everyLanguageFitsTheSmallestWindow()
    {
        QFETCH(QString, code);
        const Translation translation(code);
        const Sandbox sandbox;
        Window window(sandbox, homePage);
        window->setGeometry(10, 40, 900, 500);
        QCOMPARE(window->size(), QSize(900, 500));
        QCOMPARE(findControl(*window, "Achievements") != nullptr, code == "en");
        m_faults.clear();

        checkEveryPage("first", *window);
        checkFishing(*window);
        checkStudio(*window);
        checkNim(*window, window.session);
        checkEveryPage("played", *window);
        window->showPage(scoresPage);
        named(*window, "recordButton").click();
        checkDialog("record");
        window->showMessage(Banner::Tone::Problem, "The disk is full.");
        checkEveryPage("warned", *window);

        for (const char *action :
             {"preferencesAction", "rulesAction", "aboutAction", "achievementsAction", "quitAction"}) {
            window->findChild<QAction *>(action)->trigger();
            checkDialog(action);
        }
        window->previewFile(written(sandbox.file("class.csv"), "Ada,100\nBob,plenty\n"));
        const auto *preview = QApplication::activeModalWidget()->findChild<QTableView *>("table");
        QTRY_VERIFY_WITH_TIMEOUT(preview->model() && preview->model()->rowCount() == 2, patience);
        checkDialog("import");
        QCOMPARE(window->size(), QSize(900, 500));
        checkTournament(*window);
        QVERIFY2(m_faults.isEmpty(), qPrintable(m_faults.join('\n')));
    }
};

int main(int argc, char *argv[])
{
    const auto application = applicationOnScreen({1024, 600}, argc, argv);
    SmallScreenTest test;
    return QTest::qExec(&test, argc, argv);
}

#include "small_screen_test.moc"
