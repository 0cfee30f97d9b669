#include "kit/art.h"
#include "kit/scene.h"
#include "support/players.h"
#include "support/window.h"

#include <QAbstractEventDispatcher>
#include <QAbstractItemView>
#include <QAbstractSpinBox>
#include <QAction>
#include <QComboBox>
#include <QDialog>
#include <QLineEdit>
#include <QMimeData>
#include <QPushButton>
#include <QSignalSpy>

using namespace parlour;
using namespace parlour::test;

namespace {

const std::array allPages{homePage, fishingPage, studioPage, nimPage, playersPage, scoresPage};

/// As WCAG 2 defines it.
double contrast(const QColor &one, const QColor &other)
{
    const auto luminance = [](const QColor &colour) {
        const auto linear = [](double part) {
            return part <= 0.04045 ? part / 12.92 : std::pow((part + 0.055) / 1.055, 2.4);
        };
        return 0.2126 * linear(colour.redF()) + 0.7152 * linear(colour.greenF()) +
               0.0722 * linear(colour.blueF());
    };
    const double ratio = (luminance(one) + 0.05) / (luminance(other) + 0.05);
    return std::max(ratio, 1 / ratio);
}

/// Hidden ones too. The editors and lists inside spin boxes, combo boxes and fields go by their owner's name.
QStringList namelessControls(const QWidget &root)
{
    QStringList nameless;
    for (QWidget *widget : root.findChildren<QWidget *>()) {
        bool isPart = false;
        for (const QWidget *owner = widget->parentWidget(); owner; owner = owner->parentWidget()) {
            isPart = isPart || qobject_cast<const QAbstractSpinBox *>(owner) ||
                     qobject_cast<const QComboBox *>(owner) || qobject_cast<const QAbstractItemView *>(owner);
        }
        const bool isControl = (widget->focusPolicy() & Qt::TabFocus) != 0 || qobject_cast<Scene *>(widget);
        const bool isUnused = qobject_cast<QAbstractButton *>(widget) && widget->isHidden();
        if (isControl && !isPart && !isUnused && widget->accessibleName().isEmpty() &&
            nameOf(widget).isEmpty())
            nameless.append(QString("%1 %2").arg(widget->metaObject()->className(), widget->objectName()));
    }
    return nameless;
}

void playEachGame(Window &window)
{
    must(window.session.registerPlayer(QString(64, u'W'), Session::Then::MakeCurrent));
    for (const auto &[page, button] :
         {std::pair{fishingPage, "castButton"}, {studioPage, "rollButton"}, {nimPage, "newGameButton"}}) {
        window->showPage(page);
        window->findChild<QAbstractButton *>(button)->click();
    }
}

QWidget *openDialog()
{
    return QApplication::activePopupWidget() ? QApplication::activePopupWidget()
                                             : QApplication::activeModalWidget();
}

class PaintCounter : public QObject {
public:
    int paints = 0;

protected:
    bool eventFilter(QObject * /*watched*/, QEvent *event) override
    {
        paints += event->type() == QEvent::Paint ? 1 : 0;
        return false;
    }
};

} // namespace

class MainWindowTest : public QObject {
    Q_OBJECT

private slots:
    void init() { m_sandbox.emplace(); }

    void textHasContrastInBothThemes()
    {
        for (const Theme &c : {lightTheme(), darkTheme()}) {
            QList<std::pair<QColor, QColor>> pairs{{c.onAccent, c.accent},
                                                   {c.onPrimary, c.primary},
                                                   {c.onRail, c.rail},
                                                   {c.onRail, c.railActive},
                                                   {darkTheme().accent, c.railActive}};
            for (const QColor &ink : {c.text, c.muted, c.accent, c.danger, c.gold}) {
                for (const QColor &ground :
                     {c.window, c.card, c.sunken, c.accentSoft, c.dangerSoft, c.goldSoft})
                    pairs.append({ink, ground});
            }
            for (const auto &[ink, ground] : pairs)
                QVERIFY2(contrast(ink, ground) >= 4.5, qPrintable(ink.name() + " on " + ground.name()));
        }
    }

    void everyAchievementHasItsBadgeAtFullResolution()
    {
        std::vector<const Achievement *> achievements;
        for (const Game &game : games().all())
            std::ranges::copy(game.achievements, std::back_inserter(achievements));
        for (const GameList list = games(); const Feature &feature : list.features())
            std::ranges::copy(feature.achievements, std::back_inserter(achievements));
        QCOMPARE(achievements.size(), 38U);
        for (const Achievement *achievement : achievements) {
            const QImage badge = art::pixmap(achievement->badge(), {48, 48}, 2).toImage();
            QCOMPARE(badge.size(), QSize(96, 96));
            QCOMPARE(badge.pixelColor(48, 48).alpha(), 255);
        }
    }

    void everyControlOfEveryPageAndDialogHasAName()
    {
        Window window(*m_sandbox, homePage);
        playEachGame(window);
        QSet<QString> dialogs;
        const auto checkDialog = [&] {
            QWidget *dialog = openDialog();
            if (!dialog)
                return;
            dialogs.insert(dialog->objectName());
            if (!dialog->inherits("QFileDialog")) // Qt's own.
                QCOMPARE(namelessControls(*dialog), QStringList());
            dialog->close();
            QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        };
        for (const PageId &page : allPages) {
            window->showPage(page);
            QCOMPARE(namelessControls(*window), QStringList());
            for (const QPointer<QPushButton> button : window->findChildren<QPushButton *>()) {
                window->showPage(page);
                if (button && button->isVisible())
                    button->click();
                checkDialog();
            }
        }
        for (const char *action : {"preferencesAction", "rulesAction", "aboutAction", "choosePlayerAction"}) {
            window->findChild<QAction *>(action)->trigger();
            checkDialog();
        }
        window->previewFile(written(m_sandbox->file("class.csv"), "Ada,100\n"));
        checkDialog();
        window->close();
        checkDialog();
        for (const char *name : {"Gallery", "LookBack", "PreferencesDialog", "HelpDialog", "PlayerPicker",
                                 "ImportDialog", "SummaryDialog"})
            QVERIFY2(dialogs.contains(name), name);
    }

    void nothingRunsOrRepaintsAtRest()
    {
        Window window(*m_sandbox, homePage, Speed::Fast);
        must(window.session.registerPlayer("Ada", Session::Then::MakeCurrent));
        window->showPage(studioPage);
        click(*window, "Roll");
        const auto isStill = [&] {
            return std::ranges::all_of(window->findChildren<QObject *>(), [](QObject *object) {
                const auto *scene = qobject_cast<Scene *>(object);
                return QAbstractEventDispatcher::instance()->registeredTimers(object).isEmpty() &&
                       !(scene && scene->isMoving());
            });
        };
        QVERIFY(control<Scene>(*window, "Race").isMoving());
        for (const PageId &page : {studioPage, homePage, fishingPage}) {
            window->showPage(page);
            QTRY_VERIFY_WITH_TIMEOUT(isStill(), patience);
            for (int pass = 0; pass < 5; ++pass)
                QTest::qWait(10);
            PaintCounter counter;
            qApp->installEventFilter(&counter);
            QTest::qWait(200);
            QCOMPARE(counter.paints, 0);
        }
    }

    void quitCanBeCancelled()
    {
        Window window(*m_sandbox, studioPage);
        const QSignalSpy closed(window.main.get(), &MainWindow::closed);
        click(*window, "Roll");
        const QList<std::function<void()>> refusals{[] { QTest::keyClick(openDialog(), Qt::Key_Escape); },
                                                    [] { openDialog()->close(); },
                                                    [] { click(*openDialog(), "Keep playing"); }};
        for (const auto &refuse : refusals) {
            QVERIFY(!window->close());
            refuse();
            QCoreApplication::processEvents();
            QVERIFY(closed.isEmpty() && window->isVisible() && !openDialog());
        }
        window->close();
        click(*openDialog(), "Quit");
        QTRY_COMPARE(closed.size(), 1);
    }

    void summaryFollowsPlayUnlessTurnedOff()
    {
        QVERIFY(Window(*m_sandbox, studioPage)->close());
        for (const bool wanted : {true, false}) {
            Window window(*m_sandbox, studioPage);
            window.preferences.setSummaryOnQuit(wanted);
            click(*window, "Roll");
            QCOMPARE(window->close(), !wanted);
            QCOMPARE(visibleText(*window).contains("Thanks for playing"), wanted);
            if (wanted)
                QVERIFY(control<QTextEdit>(*window, "Studio results").toPlainText().contains("Berserker"));
        }
    }

    void homeShowsTheLeaderAndWhatIsUnfinished()
    {
        Window window(*m_sandbox, homePage);
        playEachGame(window);
        QTest::keyClick(window.main.get(), Qt::Key_1, Qt::ControlModifier);
        QCOMPARE(window->currentPage(), homePage);
        QVERIFY(control<QPushButton>(*window, "Fishing")
                    .accessibleDescription()
                    .endsWith("Leader: " + QString(64, u'W') + "\nPlay"));
        QVERIFY(control<QPushButton>(*window, "Studio")
                    .accessibleDescription()
                    .endsWith("No leader yet\nContinue"));
    }

    void selectorSearchesAndKeepsNamesAsText()
    {
        m_sandbox->import("Class", {{"<b>Zoë</b> R&D %1"}, {"Zed"}});
        Window window(*m_sandbox, homePage);
        click(*window, "Current player: Guest");
        auto &search = control<QLineEdit>(*window, "Your name");
        QTest::keyClicks(&search, "ZOE");
        QTest::keyClick(&search, Qt::Key_Return);
        QCOMPARE(test::OpenSession(m_sandbox->folder()).currentPlayer()->name, "<b>Zoë</b> R&D %1");
        QVERIFY(control(*window, "Current player: <b>Zoë</b> R&D %1")
                    .toolTip()
                    .contains("&lt;b&gt;Zoë&lt;/b&gt; R&amp;D %1"));
        QCOMPARE(control<QLabel>(*window, "Hello, <b>Zoë</b> R&D %1").textFormat(), Qt::PlainText);
    }

    void droppedFileOpensThePreview()
    {
        const Window window(*m_sandbox, homePage);
        QMimeData files;
        files.setUrls({QUrl::fromLocalFile(written(m_sandbox->file("class.csv"), "Ada,100\n"))});
        // Newer Qt takes a QPointF here, and deprecates the QPoint that older Qt needs.
        constexpr bool takesPointF =
            std::is_constructible_v<QDragEnterEvent, QPointF, Qt::DropActions, QMimeData *, Qt::MouseButtons,
                                    Qt::KeyboardModifiers>;
        QDragEnterEvent enter(std::conditional_t<takesPointF, QPointF, QPoint>(300, 300),
                              Qt::CopyAction | Qt::MoveAction, &files, Qt::LeftButton, Qt::ShiftModifier);
        QCoreApplication::sendEvent(window.main.get(), &enter);
        QDropEvent drop({300, 300}, Qt::CopyAction | Qt::MoveAction, &files, Qt::LeftButton,
                        Qt::ShiftModifier);
        QCoreApplication::sendEvent(window.main.get(), &drop);
        QCOMPARE(drop.dropAction(), Qt::CopyAction);
        QVERIFY(openDialog() && openDialog()->objectName() == "ImportDialog");
    }

private:
    std::optional<Sandbox> m_sandbox;
};

QTEST_MAIN(MainWindowTest)
#include "main_window_test.moc"
