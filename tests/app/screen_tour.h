#pragma once

#include "games/fishing/model/fishing_model.h"
#include "games/fishing/on_the_water.h"
#include "games/nim/model/ladder_model.h"
#include "games/nim/model/nim_model.h"
#include "games/studio/model/studio_model.h"
#include "scores/scoreboard.h"
#include "support/clipping.h"
#include "support/contact_sheets.h"
#include "support/painted_text.h"

#include <QAction>
#include <QDialog>
#include <QScreen>
#include <QSpinBox>
#include <QTabBar>

namespace parlour::test {

inline const QString longName(64, u'W');

/// Walks through every page, mode, result and dialog, and notes what does not fit.
class Tour {
public:
    Tour(QSize size, bool isProjected) : m_window(m_sandbox, homePage), m_size(size)
    {
        for (const QScreen *screen : QGuiApplication::screens()) {
            if (isProjected && screen->size() == size)
                m_window->setGeometry(QRect(screen->geometry().topLeft() + QPoint(10, 40), QSize(900, 500)));
        }
        QCoreApplication::processEvents();
        if (isProjected)
            trigger("projectorAction");
        else
            m_window->setGeometry(QRect(QPoint(10, 40), size));
    }

    void walk()
    {
        checkEveryPage("first");
        walkNewcomers();
        walkFishing();
        walkAngler();
        walkStudio();
        walkNim();
        walkLadder();
        walkTournament("inTurn");
        walkScores();
        checkEveryPage("played");
        m_window->showMessage(Banner::Tone::Problem, "The disk is full.");
        checkEveryPage("warned");
        walkDialogs();
    }

    QStringList faults;
    ContactSheets sheets;

private:
    /// By its name in the form, which is the same in every language.
    template <typename T = QAbstractButton>
    T &named(const char *name) const
    {
        for (T *widget : m_window->findChildren<T *>(name)) {
            if (widget->isVisible())
                return *widget;
        }
        qFatal("No %s is in view", name);
    }

    void press(const char *button, int times = 1)
    {
        while (times-- > 0)
            named(button).click();
        model<StudioModel>().job().finishBy(QDeadlineTimer::Forever);
    }

    void trigger(const char *action) const { m_window->findChild<QAction *>(action)->trigger(); }

    template <typename Model>
    Model &model()
    {
        return m_window.session.host().match<Model>();
    }

    void check(const QString &title, QWidget &window)
    {
        for (int pass = 0; pass < 5; ++pass) // A change climbs one layout in each.
            QCoreApplication::processEvents();
        QStringList found = clippedIn(window) + paintedTextFaults(window, "WW");
        if (!m_window->screen()->geometry().contains(window.geometry()))
            found += "leaves the screen";
        if (m_window->size() != m_size)
            found += "resizes the window";
        if (visibleText(window).contains("(s)"))
            found += "lacks a plural";
        for (const QString &fault : std::as_const(found))
            faults += title + ": " + fault;
        if (qEnvironmentVariableIsSet("PARLOUR_SHEETS"))
            sheets.add(title, window);
    }

    void check(const QString &title) { check(title, *m_window); }

    void checkDialog(const QString &title)
    {
        QWidget &dialog = QApplication::activePopupWidget() ? *QApplication::activePopupWidget() : modal();
        check(title, dialog);
        dialog.close();
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    }

    void checkTabs(const QString &title, QTabBar &tabs)
    {
        for (int tab = 0; tab < tabs.count(); ++tab) {
            tabs.setCurrentIndex(tab);
            check(title + ' ' + QString::number(tab + 1), *tabs.window());
        }
    }

    void checkEveryPage(const QString &state)
    {
        for (const QString &page : games().pageNames()) {

            m_window->showPage({page});
            if (page == scoresPage.name)
                settle(board());
            check(state + ' ' + page);
        }
    }

    ScoreboardModel &board() const
    {
        return *qobject_cast<ScoreboardModel *>(named<QTableView>("table").model());
    }

    void walkNewcomers()
    {
        m_window->showPage(fishingPage);
        press("castButton");
        check("no fisher");
        named<QLineEdit>("name").setText("not a name!");
        press("registerButton");
        check("refused name");
        named<QLineEdit>("name").setText(longName);
        press("registerButton");
        for (const char *name : {"Mum", "مريم", "Leo"})
            must(m_window.session.welcome(name, {}));
        press("fisherButton");
        checkDialog("who is playing");
        press("fisherButton");
        press("avatarButton");
        checkDialog("avatar");
    }

    void walkFishing()
    {
        check("fishing rules");
        press("castButton");
        check("first catch");
        press("tripButton");
        press("castButton", 20);
        check("trip finished");
        must(m_window.session.choosePlayer(must(m_window.session.welcome("Mia", {}))));
        press("tripButton");
        press("castButton", 12);
        press("oddsBox");
        check("trip odds");
        press("fairnessButton");
        checkLookBack("fishing");
    }

    void walkAngler()
    {
        press("anglerButton");
        check("angler rules");
        press("unhurried");
        press("actButton");
        check("angler aiming");
        auto &angler = model<AnglerModel>();
        throwAtLargest(angler);
        while (!angler.state().fight())
            must(fishOn(angler));
        check("angler fight");
        bringIn(angler);
        check("angler catch");
        finishOuting(angler);
        check("angler finished");
        press("aquariumButton");
        check("aquarium");
        press("classicButton");
    }

    void walkStudio()
    {
        m_window->showPage(studioPage);
        check("studio rules");
        press("rollButton", 9);
        check("studio race");
        press("finishButton");
        checkTabs("studio results", *named<QTabWidget>("tabs").tabBar());
        press("daredevilButton");
        check("daredevil rules");
        do {
            press("rollButton");
        } while (!named("bankButton").isEnabled());
        press("oddsBox");
        check("daredevil");
        press("finishButton");
        checkDialog("finish the match");
    }

    void loseAtNim()
    {
        while (named("takeButton").isEnabled())
            press("takeButton");
    }

    void walkNim()
    {
        m_window->showPage(nimPage);
        loseAtNim();
        check("nim lost");
        named<Banner>("banner").findChild<QPushButton *>()->click();
        check("nim secret");
        named<QComboBox>("opponent").setCurrentIndex(3);
        named<QSpinBox>("count").setValue(2);
        loseAtNim();
        check("nim review");
        press("championship");
        check("championship rules");
        for (int game = 1; game <= 3; ++game) {
            press("newGameButton");
            loseAtNim();
            check("championship " + QString::number(game));
        }
        press("optionsButton");
        named<QSpinBox>("heaps").setValue(7);
        named<QComboBox>("ending").setCurrentIndex(1);
        checkDialog("nim options");
        press("takeButton");
        press("coachButton");
        check("nim heaps");
    }

    void walkLadder()
    {
        press("ladderButton");
        check("ladder map");
        press("playButton");
        check("ladder chapter");
        press("playButton");
        check("ladder rules");
        auto &ladder = model<LadderModel>();
        while (ladder.isPlaying())
            must(ladder.take(nim::bestMove(ladder.game()->match.position())));
        check("ladder won");
        press("championship");
    }

    void walkTournament(const char *pace)
    {
        m_window->showPage(tournamentPage);
        press(pace);
        check(QString(pace) + " setup");
        press("startButton");
        for (const QString stage : {" derby", " daredevil", " nim"}) {
            check(pace + stage);
            press("peopleButton");
            checkDialog(pace + stage + " who is here");
            press("finishButton");
            for (auto *button : modal().findChildren<QPushButton *>()) {
                if (!button->isDefault())
                    button->click();
            }
            check(pace + stage + " points");
            press("nextButton");
        }
        check(QString(pace) + " podium");
        press("lookBackButton");
        checkLookBack(pace);
    }

    /// Each question, with its answer hidden and shown.
    void checkLookBack(const QString &name)
    {
        auto &questions = *modal().findChild<QTabBar *>("questions");
        for (int index = 0; index < questions.count(); ++index) {
            questions.setCurrentIndex(index);
            Job::threads().waitForDone();
            for (const char *state : {"question", "answer"}) {
                check(QString("%1 look back %2 %3").arg(name).arg(index).arg(state), modal());
                modal().findChild<QPushButton *>("answerButton")->click();
            }
        }
        modal().close();
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    }

    void walkScores()
    {
        m_window->showPage(scoresPage);
        for (int tab = 0; tab < named<QTabBar>("tabs").count(); ++tab) {
            named<QTabBar>("tabs").setCurrentIndex(tab);
            QTabBar &boards = *named<QTabBar>("tabs").parent()->findChild<QTabBar *>("boards");
            for (int index = 0; index < boards.count(); ++index) {
                boards.setCurrentIndex(index);
                settle(board());
                check(QString("scores %1.%2").arg(tab + 1).arg(index + 1));
            }
        }
        named<QTabBar>("tabs").setCurrentIndex(0);
        settle(board());
        press("recordButton");
        checkDialog("record");
        press("seasonButton");
        checkDialog("season");
    }

    void walkDialogs()
    {
        for (const char *action : {"preferencesAction", "rulesAction", "shortcutsAction", "aboutAction",
                                   "achievementsAction", "restoreAction", "quitAction"}) {
            trigger(action);
            checkDialog(action);
        }
        m_window->previewFile(written(m_sandbox.file("class.csv"), "Ada,100\nBob,plenty\n"));
        const auto *preview = modal().findChild<QTableView *>("table");
        if (!QTest::qWaitFor([&] { return preview->model() && preview->model()->rowCount() == 2; }, patience))
            faults += "The import shows no preview";
        checkDialog("import");

        QList<Member> pupils;
        for (int number = 1; number <= 30; ++number)
            pupils.append({"Pupil " + QString::number(number)});
        m_sandbox.import("مريم 4B", pupils);
        m_window.session.notePlayersChanged();
        m_window->showPage(studioPage);
        press("classicButton");
        checkEveryPage("class");
        m_window->centralWidget()->findChild<Banner *>(QString(), Qt::FindDirectChildrenOnly)->clear();
        walkTournament("together");
    }

    Sandbox m_sandbox;
    Window m_window;
    QSize m_size;
};

} // namespace parlour::test
