#include "games/fishing/model/fishing_model.h"
#include "games/fishing/store/fishing_store.h"
#include "games/fishing/ui/fishing_scene.h"
#include "support/players.h"
#include "support/window.h"

#include <QDialog>
#include <QLineEdit>
#include <QListWidget>
#include <QSignalSpy>
#include <QSpinBox>
#include <QTabBar>

using namespace parlour;
using namespace parlour::test;

namespace {

// Seed 1 opens on the Lake with Minnow, Gold Boot, Nothing, Minnow; this one with Salmon, Bluegill, Bluegill.
constexpr quint64 redFishBlueFishSeed = 437;

void command(const Window &window, const QString &line)
{
    auto &box = control<QLineEdit>(*window, "Command");
    box.setText(line);
    QTest::keyClick(&box, Qt::Key_Return);
}

void signIn(const Window &window, const QString &name)
{
    command(window, "register " + name);
    command(window, "fish " + name);
}

fishing::Fisher storedFisher(Window &window)
{
    return must(window.session.read([&](storage::Transaction &tx) {
        return storage::loadFisher(tx, window.session.currentPlayer()->id);
    }));
}

} // namespace

#define VERIFY_SHOWN(root, text) QVERIFY2(visibleText(root).contains(text), qPrintable(visibleText(root)))

class FishingPageTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { QLocale::setDefault(QLocale("en_US")); }

    void playsWithKeysAloneAndResumes()
    {
        const Sandbox sandbox;
        {
            const Window window(sandbox, homePage);
            QTest::keyClick(QApplication::focusWidget(), Qt::Key_Space);
            QTest::keyClicks(QApplication::focusWidget(), "McCoy");
            QTest::keyClick(QApplication::focusWidget(), Qt::Key_Return);
            QTest::keyClick(QApplication::focusWidget(), Qt::Key_Space);
            VERIFY_SHOWN(*window, "McCoy caught: Minnow (10 point");
        }
        Window window(sandbox, fishingPage);
        VERIFY_SHOWN(*window, "McCoy caught: Minnow");
        click(*window, "Cast");
        VERIFY_SHOWN(*window, "McCoy caught: Gold Boot");
        QCOMPARE(storedFisher(window).score, 5010);
    }

    void aTripSaysWhatItNeeds()
    {
        Window window(m_sandbox.emplace(), fishingPage, Speed::Normal);
        auto &scene = control<FishingScene>(*window, "Fishing scene");
        const auto finishTripWith = [&](int points) {
            must(window.session.changePlayers([&](storage::Transaction &tx) {
                const PlayerId player = window.session.currentPlayer()->id;
                storage::recordResult(tx, fishing::tripKind, {{player, points}});
                storage::saveTrip(tx, player, {fishing::castsPerTrip, points});
            }));
        };
        signIn(window, "Ada");
        QVERIFY(!findControl(*window, "Show the odds"));
        click(*window, "Start trip");
        VERIFY_SHOWN(*window, "this one sets the record");
        finishTripWith(2499);
        signIn(window, "Bo");
        click(*window, "Start trip");
        VERIFY_SHOWN(*window, "Bo needs 2,500 point");
        QVERIFY(!visibleText(*window).contains('%'));
        control(*window, "Show the odds").click();
        VERIFY_SHOWN(*window, "Lake\n30.75%\nRiver\n33.21%\nSea\n27.85%");

        finishTripWith(0);
        click(*window, "Start trip");
        VERIFY_SHOWN(*window, "in 20 cast(s) for a personal best");
        click(*window, "Cast");
        VERIFY_SHOWN(*window, "for a personal best"); // The Minnow is not out of the water yet.
        scene.settle();
        VERIFY_SHOWN(*window, "Bo needs 2,490 point");
        VERIFY_SHOWN(*window, "in 19 cast(s) to break the record");
        click(*window, "Cast");
        scene.settle();
        VERIFY_SHOWN(*window, "Bo is on the best trip so far.");
    }

    void theRulesStayUntilTheFirstCastAndOnlyAFirstCatchIsNew()
    {
        Window window(m_sandbox.emplace(), fishingPage);
        signIn(window, "Ada");
        VERIFY_SHOWN(*window, "Press Cast, and see what bites.");
        QList<bool> areFirst;
        connect(&window.session.host().match<FishingModel>(), &FishingModel::castMade,
                [&](const CastReport &report) { areFirst += report.isFirstCatch; });
        for (int cast = 0; cast < 4; ++cast)
            click(*window, "Cast");
        QCOMPARE(areFirst, (QList{true, true, false, false}));
        QVERIFY(!visibleText(*window).contains("Press Cast"));
    }

    void castNeedsAFisher()
    {
        Window window(m_sandbox.emplace(), fishingPage);
        click(*window, "Cast");
        VERIFY_SHOWN(*window, "Nobody is fishing yet");
        QVERIFY(!control(*window, "Start trip").isEnabled());
        command(window, "register Ada");
        QVERIFY(!window.session.currentPlayer());
        command(window, "  FISH   ada ");
        command(window, "Cast");
        VERIFY_SHOWN(*window, "Ada caught: Minnow");
    }

    void castRegistersTheTypedName()
    {
        Window window(m_sandbox.emplace(), fishingPage);
        control<QLineEdit>(*window, "Your name").setText("A da");
        click(*window, "Cast");
        VERIFY_SHOWN(*window, "cannot hold a space");
        control<QLineEdit>(*window, "Your name").setText("Ada");
        click(*window, "Cast");
        VERIFY_SHOWN(*window, "Ada caught: Minnow");
    }

    void badCommandsNameTheCauseAndChangeNothing_data()
    {
        QTest::addColumn<QString>("line");
        QTest::addColumn<QString>("cause");
        QTest::newRow("unknown") << "<b>reel</b>"
                                 << "“<b>reel</b>” is not a command. Type help";
        QTest::newRow("bad character") << "register a!b"
                                       << "“!”";
        QTest::newRow("taken") << "register BOBA"
                               << "“Boba”";
        QTest::newRow("reserved") << "register klutz"
                                  << "reserved";
        QTest::newRow("no name") << "register"
                                 << "empty";
        QTest::newRow("stranger") << "fish Mary Ann"
                                  << "no player called “Mary Ann”";
        QTest::newRow("special player") << "fish Klutz"
                                        << "only the studio game";
        QTest::newRow("extra word") << "cast twice"
                                    << "takes nothing";
        QTest::newRow("no casts") << "test 0"
                                  << "“0” is not a number of casts";
        QTest::newRow("too many casts") << "test 100000001"
                                        << "is not a number of casts";
    }

    void badCommandsNameTheCauseAndChangeNothing()
    {
        QFETCH(QString, line);
        QFETCH(QString, cause);
        Window window(m_sandbox.emplace(), fishingPage);
        command(window, "fish Din");
        const QSignalSpy changes(&window.session, &Session::playersChanged);
        command(window, line);
        VERIFY_SHOWN(*window, cause);
        QCOMPARE(changes.size(), 0);
        QCOMPARE(window.session.currentPlayer()->name, "Din");
        QCOMPARE(storedFisher(window).casts, 0);
    }

    void scoresAndHelpAreListed()
    {
        QList<Member> school;
        for (int number = 100; number < 200; ++number)
            school.append({"Pupil " + QString::number(number)});
        m_sandbox.emplace().import("School", school);
        const Window window(*m_sandbox, fishingPage);
        command(window, "scores");
        VERIFY_SHOWN(*window, "Nobody is fishing.\n1. Boba: 0 point");
        command(window, "fish Pupil 199");
        command(window, "cast");
        click(*window, "List the scores");
        VERIFY_SHOWN(*window, "1. Pupil 199: 10 point");
        VERIFY_SHOWN(*window, "2. Pupil 195: 0 point");
        VERIFY_SHOWN(*window, "The scoreboard has everyone.");
        QVERIFY(!visibleText(*window).contains("2. Pupil 196"));
        click(*window, "List the commands");
        for (const char *word :
             {"register NAME", "fish NAME", "cast", "scores", "test [N]", "help", "quit", "exit"})
            VERIFY_SHOWN(*window, QString("\n%1 – ").arg(word));
    }

    void trialsLeaveTheGameAlone()
    {
        Window window(m_sandbox.emplace(), fishingPage);
        signIn(window, "Ada");
        command(window, "test");
        QTRY_VERIFY_WITH_TIMEOUT(visibleText(*window).contains("(true chance 15%)"), patience);
        click(*window, "Is it rigged?");
        VERIFY_SHOWN(*window, "no casts in this water");
        control<QSpinBox>(*window, "Trial casts").setValue(2'500'000);
        click(*window, "Run trial");
        click(*window, "Show the answer");
        QTRY_VERIFY_WITH_TIMEOUT(visibleText(*window).contains("No sign of rigging"), patience);
        click(*window, "Close");
        QCOMPARE(storedFisher(window).casts, 0);
        click(*window, "Cast");
        click(*window, "Cast");
        QCOMPARE(storedFisher(window).score, 5010);
    }

    void runOfFishSurvivesARestart()
    {
        const Sandbox sandbox(redFishBlueFishSeed);
        {
            const Window window(sandbox, fishingPage);
            signIn(window, "Ada");
            click(*window, "Cast");
            click(*window, "Cast");
        }
        const Window window(sandbox, fishingPage);
        click(*window, "Cast");
        QVERIFY(findControl<QWidget>(*window, "“One Fish, Two Fish, Red Fish, Blue Fish” for Ada"));
        click(*window, "Aquarium");
        QCOMPARE(control<Scene>(*window, "Aquarium scene").accessibleDescription(),
                 "Ada’s aquarium: 2 of 16 species");
        QVERIFY(control<QListWidget>(*window, "Journal").item(1)->text().contains("Caught 2 time"));
        VERIFY_SHOWN(*window, "Find 1 more species to earn an ornament.");
    }

    void anotherFishersCastIsNotPartOfTheRun()
    {
        Window window(m_sandbox.emplace(), fishingPage);
        for (const char *name : {"Din", "Boba", "Din"}) {
            command(window, QString("fish ") + name);
            command(window, "cast");
        }
        QCOMPARE(storedFisher(window).recent,
                 (std::vector{fishing::Species::Minnow, fishing::Species::Nothing}));
    }

    void tripResumesAcrossWatersAndEndsAtTwenty()
    {
        const Sandbox sandbox;
        {
            const Window window(sandbox, fishingPage);
            signIn(window, "Ada");
            click(*window, "Cast");
            click(*window, "Start trip");
            click(*window, "Cast");
            window->findChild<QTabBar *>("waters")->setCurrentIndex(1);
        }
        Window window(sandbox, fishingPage);
        for (int cast = 2; cast <= 20; ++cast) {
            QVERIFY(!control(*window, "Start trip").isEnabled());
            click(*window, "Cast");
        }
        const fishing::Fisher fisher = storedFisher(window);
        const auto inTheRiver = [](storage::Transaction &tx) {
            return storage::tallyOf(tx, {}, fishing::Water::River);
        };
        QCOMPARE(fishing::castsIn(must(window.session.read(inTheRiver))), 19);
        QCOMPARE(fisher.bestTrip, fisher.score - 10);
        QVERIFY(control(*window, "Start trip").isEnabled());
        VERIFY_SHOWN(*window, "Trip finished");
        const auto &scene = control<FishingScene>(*window, "Fishing scene");
        QCOMPARE(std::ssize(scene.cast()->haul), 20);
        QCOMPARE(scene.cast()->haul.front(), fishing::Species::GoldBoot);
        QTest::keyClick(&control(*window, "Cast"), Qt::Key_Escape);
        QVERIFY(!scene.cast());
    }

    void realCastsAreListedInTheBackground()
    {
        Window window(m_sandbox.emplace(), fishingPage);
        signIn(window, "Ada");
        click(*window, "Cast");
        click(*window, "Cast");
        click(*window, "Is it rigged?");
        click(*window, "Show the answer");
        QTRY_VERIFY_WITH_TIMEOUT(visibleText(*window).contains("but 2 cast(s) cannot show much"), patience);
    }

    void clicksDuringAnAnimationAllCount()
    {
        Window window(m_sandbox.emplace(), fishingPage, Speed::Normal);
        signIn(window, "Ada");
        for (int cast = 0; cast < 30; ++cast) {
            click(*window, "Cast");
            QVERIFY(window->findChild<FishingScene *>()->isMoving());
        }
        QCOMPARE(storedFisher(window).casts, 30);
    }

    void endOfInputShowsTheScoresThenCloses()
    {
        const Window window(m_sandbox.emplace(), fishingPage);
        QTest::keyClick(&control<QLineEdit>(*window, "Command"), Qt::Key_D, Qt::ControlModifier);
        VERIFY_SHOWN(control<QDialog>(*window, "Thanks for playing"), "1\nBoba\n0");
        click(*window, "Quit");
        QTRY_VERIFY(!window->isVisible());
    }

private:
    std::optional<Sandbox> m_sandbox;
};

QTEST_MAIN(FishingPageTest)
#include "fishing_page_test.moc"
