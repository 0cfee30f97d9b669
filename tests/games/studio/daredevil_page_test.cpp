#include "games/studio/model/studio_model.h"
#include "kit/scene.h"
#include "support/old_data.h"
#include "support/players.h"
#include "support/window.h"

#include <QComboBox>
#include <QDialog>
#include <QTabBar>

using namespace parlour;
using namespace parlour::test;

namespace {

StudioModel &modelOf(Window &window)
{
    return window.session.host().match<StudioModel>();
}

QComboBox &lengthOf(const Window &window)
{
    return *window->findChild<QComboBox *>("length");
}

void showTab(const Window &window, int tab)
{
    window->findChild<QWidget *>("panel")->findChild<QTabBar *>()->setCurrentIndex(tab);
}

void letThemRoll(const Window &window)
{
    showTab(window, 1);
    control(*window, "Klutz & co. roll by themselves").click();
}

void finishJob(StudioModel &model)
{
    model.job().finishBy(QDeadlineTimer::Forever);
}

/// Ends the pause before an unprompted roll now. Returns whether there was one.
bool skipPause(Window &window)
{
    ComputerTurns &turns = modelOf(window).computerTurns();
    const bool isWaiting = turns.isWaiting();
    if (isWaiting)
        turns.resume({});
    QTest::qWait(1);
    finishJob(modelOf(window));
    return isWaiting;
}

} // namespace

#define VERIFY_SHOWN(text) QVERIFY2(visibleText(*window).contains(text), qPrintable(visibleText(*window)))

class DaredevilPageTest : public QObject {
    Q_OBJECT

    std::optional<Sandbox> m_sandbox;

private slots:
    void init() { m_sandbox.emplace(); }

    void saysWhatIsNeededAndOnRequestItsChance()
    {
        m_sandbox->import("Pair", {{"Ada", 100}, {"Bo", 599}});
        Window window(*m_sandbox, studioPage);
        QVERIFY(!findControl(*window, "Show the odds"));
        click(*window, "Daredevil");
        showTab(window, 1);
        VERIFY_SHOWN("Ada needs 500 more to take the lead.");
        QVERIFY(!visibleText(*window).contains('%'));
        QTest::keyClick(QApplication::focusWidget(), Qt::Key_O);
        VERIFY_SHOWN("Roll\n20.21%");

        while (modelOf(window).table().nextSeat == 0)
            click(*window, control(*window, "Bank").isEnabled() ? "Bank" : "Roll");
        VERIFY_SHOWN("Bo is in the lead.");
    }

    void aChosenLengthLastsAndIsRecorded()
    {
        {
            Window window(*m_sandbox, studioPage);
            QVERIFY(!lengthOf(window).isVisible());
            click(*window, "Daredevil");
            VERIFY_SHOWN("Round 1 of 10");
            lengthOf(window).setFocus();
            QTest::keyClick(&lengthOf(window), Qt::Key_Home);
            QCOMPARE(window->focusWidget(), &control(*window, "Roll"));
            click(*window, "Roll");
        }
        Window window(*m_sandbox, studioPage);
        VERIFY_SHOWN("Round 1 of 3");
        QVERIFY(!lengthOf(window).isEnabled());
        QVERIFY(modelOf(window).chooseLength(10).error().message.contains("keeps the length"));
        must(modelOf(window).playRounds(1000));
        finishJob(modelOf(window));
        VERIFY_SHOWN("after 3 round");
        QCOMPARE(must(window.session.read([](storage::Transaction &tx) {
                     return tx.count("SELECT count(*) FROM entries WHERE kind = 'daredevil' AND variant = 3");
                 })),
                 5);
        QCOMPARE(modelOf(window).table().length, 3);
        QVERIFY(modelOf(window).chooseLength(4).error().message.contains("3, 5 or 10"));
    }

    void aMatchOfFormat1KeepsItsLength()
    {
        const storage::DataFolder folder = oldFolder(m_sandbox->file("old"));
        must(folder.prepare());
        OpenSession session(folder);
        auto &model = session.host().match<StudioModel>();
        must(model.chooseMode(studio::Mode::Daredevil));
        QVERIFY(model.game().id);
        must(model.finish());
        finishJob(model);
        QCOMPARE(model.lastFinished()->table.roundsDone, 10);
    }

    void onlyOnRequestDoOthersRollUnprompted()
    {
        m_sandbox->import("Alone", {{"Ada"}});
        Window window(*m_sandbox, studioPage);
        const studio::Table &table = modelOf(window).table();
        click(*window, "Daredevil");
        while (table.nextSeat == 0)
            click(*window, control(*window, "Bank").isEnabled() ? "Bank" : "Roll");
        QVERIFY(!skipPause(window));

        letThemRoll(window);
        QTRY_COMPARE_WITH_TIMEOUT(table.turnsDone(), 3, patience);
        QVERIFY(!skipPause(window));
        QVERIFY(table.haul.empty());
    }

    void unpromptedRollsPauseOutOfSightAndEndWithTheMatch()
    {
        Window window(*m_sandbox, studioPage);
        const studio::Table &table = modelOf(window).table();
        click(*window, "Daredevil");
        must(modelOf(window).setPlayedByComputer({}, true));
        letThemRoll(window);
        QVERIFY(!skipPause(window));
        click(*window, "Roll");

        window->showPage(homePage);
        QVERIFY(!skipPause(window));
        window->showPage(studioPage);
        QVERIFY(modelOf(window).computerTurns().isWaiting());
        click(*window, "Finish game");
        QVERIFY(!skipPause(window));
        QCOMPARE(table.turnsDone(), 1);
        QApplication::activeModalWidget()->close();
        while (skipPause(window)) {
        }
        VERIFY_SHOWN("after 10 round");
        QVERIFY(!table.hasBegun());

        // The same draws as for a match that is played by hand.
        const Sandbox other;
        OpenSession session(other.folder());
        auto &byHand = session.host().match<StudioModel>();
        must(byHand.chooseMode(studio::Mode::Daredevil));
        must(byHand.playRounds(10));
        finishJob(byHand);
        QCOMPARE(modelOf(window).bestOf(*modelOf(window).lastFinished(), 1).at(0).seat.finds,
                 byHand.bestOf(*byHand.lastFinished(), 1).at(0).seat.finds);
    }
};

QTEST_MAIN(DaredevilPageTest)
#include "daredevil_page_test.moc"
