#include "games/fishing/store/fishing_store.h"
#include "games/fishing/ui/fishing_scene.h"
#include "support/window.h"

#include <QAction>
#include <QLineEdit>
#include <QPushButton>
#include <QSignalSpy>
#include <QSpinBox>
#include <QStackedWidget>

using namespace parlour;
using namespace parlour::test;

namespace {

/// Does what a screen reader does by default: the control's first action.
void press(const Window &window, const QString &name)
{
    QAccessibleActionInterface *actions =
        QAccessible::queryAccessibleInterface(&control(*window, name))->actionInterface();
    actions->doAction(actions->actionNames().constFirst());
}

fishing::Fisher fisherOf(Window &window)
{
    return window.session.readOrReport([&](storage::Transaction &tx) {
        return storage::loadFisher(tx, window.session.currentPlayer()->id);
    });
}

} // namespace

/// Screen readers, scripts and quick fingers: no input is dropped or overtaken. Nothing here waits.
class AssistiveInputTest : public QObject {
    Q_OBJECT

    std::optional<Sandbox> m_sandbox;
    std::optional<Window> m_window;

private slots:
    void init()
    {
        m_window.emplace(m_sandbox.emplace(), fishingPage, Speed::Normal);
        must(m_window->session.registerPlayer("Ada", Session::Then::MakeCurrent));
        (*m_window)->showPage(fishingPage);
    }

    void cleanup() { m_window.reset(); }

    void everyPressCounts()
    {
        for (int cast = 0; cast < 20; ++cast) {
            press(*m_window, "Cast");
            QVERIFY((*m_window)->findChild<FishingScene *>()->isMoving());
        }
        QCOMPARE(fisherOf(*m_window).casts, 20);
    }

    void pressUsesTheValuesOfItsMoment()
    {
        const Window &window = *m_window;
        press(window, "NIM");
        control<QSpinBox>(*window, "Pieces").setValue(16);
        press(window, "New game");
        for (const int count : {1, 3}) {
            control<QSpinBox>(*window, "Pieces to take").setValue(count);
            press(window, "Take");
        }
        control<Scene>(*window, "NIM table").settle();
        QVERIFY(visibleText(*window).contains("8 piece(s) left"));
    }

    void checkableButtonsAct()
    {
        const Window &window = *m_window;
        press(window, "Studio");
        QCOMPARE(window->currentPage(), studioPage);
        press(window, "Daredevil");
        QVERIFY(findControl(*window, "Bank"));
        QVERIFY(QAccessible::queryAccessibleInterface(&control(*window, "Daredevil"))->state().checked);
    }

    void toggleClicksEveryCheckableButton()
    {
        const Window &window = *m_window;
        QSet<QString> toggled;
        const auto toggleAllIn = [&](const QWidget &root) {
            QList<QPointer<QAbstractButton>> buttons;
            std::ranges::copy(root.findChildren<QAbstractButton *>(), std::back_inserter(buttons));
            for (const QPointer<QAbstractButton> &button : std::as_const(buttons)) {
                if (!button || !button->isCheckable() || !button->isEnabled())
                    continue;
                const QString name = button->objectName();
                const QSignalSpy clicks(button.get(), &QAbstractButton::clicked);
                QAccessible::queryAccessibleInterface(button)->actionInterface()->doAction(
                    QAccessibleActionInterface::toggleAction());
                QVERIFY2(clicks.size() == 1, qPrintable(name));
                toggled.insert(name);
            }
        };
        for (const PageId &page :
             {fishingPage, studioPage, nimPage, playersPage, scoresPage, tournamentPage}) {
            window->showPage(page);
            // The first pass opens each mode, which makes that mode's controls.
            for (int pass = 0; pass < 2; ++pass)
                toggleAllIn(*window->findChild<QStackedWidget *>("pages")->currentWidget());
        }
        window->showPage(studioPage);
        press(window, "Daredevil");
        const QList<std::function<void()>> dialogs{

            [&] { window->findChild<QAction *>("preferencesAction")->trigger(); },
            [&] {
                press(window, "Roll");
                window->close();
            }};
        for (const auto &open : dialogs) {
            open();
            QWidget *dialog = QApplication::activeModalWidget();
            QVERIFY(dialog);
            toggleAllIn(*dialog);
            toggleAllIn(*dialog);
            dialog->close();
        }
        toggleAllIn(*window->findChild<QWidget *>("rail"));
        for (const char *name : {"unhurried", "oddsBox", "box", "unprompted", "gentle", "summary", "again"})
            QVERIFY2(toggled.contains(name), name);
    }

    void commandRunsWithoutAKey()
    {
        control<QLineEdit>(**m_window, "Command").setText("cast");
        press(*m_window, "Run the command");
        QCOMPARE(fisherOf(*m_window).casts, 1);
    }

    void shortcutIsNotOvertakenByTheNextKey()
    {
        QWidget *cast = &control(**m_window, "Cast");
        QTest::keyClick(cast, Qt::Key_T, Qt::AltModifier);
        QTest::keyClick(cast, Qt::Key_Space);
        QCOMPARE(fisherOf(*m_window).trip.value().casts, 1);
    }

    void resultAndAchievementAreSpokenTogether()
    {
        if (QT_VERSION >= QT_VERSION_CHECK(6, 8, 0))
            QSKIP("This Qt has announcements of its own.");
        const QWidget &cast = control(**m_window, "Cast");
        while (fisherOf(*m_window).score == 0) {
            press(*m_window, "Cast");
            (*m_window)->findChild<FishingScene *>()->settle();
            QCoreApplication::processEvents();
        }
        QVERIFY(cast.accessibleDescription().startsWith("Ada caught"));
        QVERIFY(cast.accessibleDescription().contains("First Bite"));

        control<QLineEdit>(**m_window, "Command").setFocus();
        QCOMPARE(cast.accessibleDescription(), "");
    }
};

QTEST_MAIN(AssistiveInputTest)
#include "assistive_input_test.moc"
