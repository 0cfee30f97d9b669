#include "base/languages.h"
#include "base/text_format.h"
#include "games/fishing/model/derby.h"
#include "games/fishing/ui/fishing_scene.h"
#include "games/studio/ui/race_scene.h"
#include "play/ui/entrant_art.h"
#include "support/largest_type.h"
#include "support/screen.h"
#include "tournament/classroom.h"
#include "tournament/model/view_models.h"
#include "tournament/ui/chart_view.h"
#include "tournament/ui/printout.h"

#include <QCheckBox>
#include <QLineEdit>
#include <QListView>
#include <QMenuBar>
#include <QScreen>
#include <QScrollBar>

using namespace parlour;
using namespace parlour::test;
using tournament::Phase;

class TournamentPageTest : public QObject {
    Q_OBJECT

    Translation m_english{"en"};

private slots:
    void aClassReachesThePodiumInFewClicks()
    {
        Classroom room(30);
        room.window->showPage(homePage);
        for (const char *button : {"Hold a tournament", "In turn", "Daredevil", "NIM", "Start tournament"})
            room.press(button);
        while (findControl(*room.window, "Everyone casts"))
            room.press("Everyone casts");
        QCOMPARE(room.says("Points").count('\n'), 29);
        room.press("Next");
        QVERIFY(room.says("Podium").contains("1. Pupil"));
        QCOMPARE(room.clicks, 11);
    }

    void aFamilyPlaysByKeyboardAlone()
    {
        Classroom room(4);
        room.window->showPage(homePage);
        room.key(Qt::Key_T, Qt::ControlModifier);
        QVERIFY(visibleText(*room.window).contains("about 10 minutes"));
        room.key(Qt::Key_Space);
        room.key(Qt::Key_3);
        room.key(Qt::Key_Space);
        const StageTurn cast = turnAt(*room.model.held(), room.model.game(),
                                      room.model.held()->tableOf({room.stage().scores.front().entrant}));
        QCOMPARE(StageOf<Derby>::stateOf(cast).water, fishing::Water::Sea);
        for (int press = 0; press < 400 && room.model.phase() != Phase::Podium; ++press) {
            const QAbstractButton *bank = findControl(*room.window, "Bank");
            if (findControl(*room.window, "Next")) {
                room.key(Qt::Key_Return);
            } else if (bank && bank->isEnabled()) {
                room.key(Qt::Key_B);
            } else {
                room.key(Qt::Key_Left);
                room.key(Qt::Key_Space);
            }
            QVERIFY(room.window->focusWidget()->isVisible());
        }
        QCOMPARE(room.model.phase(), Phase::Podium);
        room.key(Qt::Key_Return);
        room.press("Last result");
        QVERIFY(findControl(*room.window, "Print or save"));
    }

    void absencesVisitorsAndTeams()
    {
        Classroom room(5);
        auto &grid = control<QListView>(*room.window, "Who is here");
        const auto tile = [&](int row) { return grid.visualRect(grid.model()->index(row, 0)); };
        QTest::mouseClick(grid.viewport(), Qt::LeftButton, {}, tile(1).center());
        auto &name = control<QLineEdit>(*room.window, "Visitor’s name");
        for (const char *typed : {"Klutz", "<b>Gran", "pupil 03"}) {
            name.setText(typed);
            QTest::keyClick(&name, Qt::Key_Return);
        }
        QVERIFY(visibleText(*room.window).contains("5 entrants"));
        (*room.window->findChild<QComboBox *>("teams")).setCurrentIndex(1);
        for (const int row : {0, 2, 3, 4, 5}) {
            grid.setCurrentIndex(grid.model()->index(row, 0));
            QTest::keyClick(&grid, Qt::Key_1);
        }
        room.press("Start tournament");
        QVERIFY(visibleText(*room.window).contains("Blue team: nobody"));
        QTest::mouseClick(grid.viewport(), Qt::LeftButton, {}, {tile(5).center().x(), tile(5).bottom() - 12});
        room.press("Start tournament");
        QCOMPARE(entrantOf(*room.model.held(), 0).players.size(), 4U);
        QCOMPARE(entrantOf(*room.model.held(), 1).players.at(0).name, "<b>Gran");
        QCOMPARE(currentMembers(room.window.session).size(), 5);
    }

    void anotherGroupBeginsWithoutTeams()
    {
        Classroom room(8);
        room.window->findChild<QComboBox *>("teams")->setCurrentIndex(3);
        QVERIFY(visibleText(*room.window).contains("4 entrants"));
        must(room.window.session.changePlayers(
            [](storage::Transaction &tx) { storage::importRoster(tx, "Other", classOf(3)); }));
        QVERIFY(visibleText(*room.window).contains("3 entrants"));
    }

    void aTeamsLaneHasItsColour()
    {
        Classroom room(4);
        room.window->findChild<QComboBox *>("teams")->setCurrentIndex(1);
        for (const char *button : {"Derby", "Start tournament"})
            room.press(button);
        const QImage race = room.window->findChild<RaceScene *>()->grab().toImage();
        const std::span pixels(reinterpret_cast<const QRgb *>(race.constBits()), race.sizeInBytes() / 4);
        for (const int team : {0, 1})
            QVERIFY(std::ranges::count(pixels, teamColour(team).rgb()) > 20);
    }

    void saysWhatIsNeededAndOnRequestTheChances()
    {
        Classroom room(2);
        room.press("Start tournament");
        room.key(Qt::Key_O);
        QVERIFY(!room.says("Turn").contains('%') && !room.says("Turn").contains("needs"));
        room.key(Qt::Key_O);
        room.press("Everyone casts");
        for (int cast = 0; cast < 7; ++cast)
            room.press("Cast");
        const StageTurn turn = room.model.openTurns().front();
        const qint64 needed = turn.bestRival - StageOf<Derby>::stateOf(turn).score + 1;
        QVERIFY(needed > 0);
        QVERIFY(room.says("Turn").contains("needs " + formatNumber(needed) + " points in 1 cast"));
        QVERIFY(!room.says("Turn").contains('%'));
        room.key(Qt::Key_O);
        QVERIFY(room.says("Turn").contains("if the others score no more"));
        int percent = 0;
        for (const fishing::Catch &line : catchTable(fishing::Water::Sea))
            percent += line.points >= needed ? line.percent : 0;
        QVERIFY2(room.says("Turn").contains(QString("Sea %1.00%").arg(percent)),
                 qPrintable(room.says("Turn")));
    }

    void theOddsStripIsThatOfTheChosenWater()
    {
        Classroom room(2);
        for (const char *button : {"Start tournament", "Sea", "Cast"})
            room.press(button);
        const QString scene = control<FishingScene>(*room.window, "Derby").accessibleDescription();
        QVERIFY(room.button("Lake").isChecked() && scene.contains("Gold Boot, 1%") &&
                !scene.contains("Squid, 1%"));
    }

    void daredevilSaysWhatAOneOrTwoDoes()
    {
        Classroom room(2);
        for (const char *button : {"Derby", "Start tournament"})
            room.press(button);
        QVERIFY(visibleText(*room.window).contains("1 or 2"));
        room.press("Roll");
        QVERIFY(room.says("Turn").contains("1 or 2"));
    }

    void nothingGivesAResultAwayAndNoPressIsLost()
    {
        Classroom room(3, Speed::Normal);
        room.press("Start tournament");
        const QString before = room.says("Standings") + room.says("Turn");
        room.press("Cast");
        QCOMPARE(room.says("Standings") + room.says("Turn"), before);
        for (int cast = 1; cast < 15; ++cast)
            room.press("Cast");
        QCOMPARE(room.model.phase(), Phase::Points);
        QVERIFY(!findControl(*room.window, "Next"));
        room.press("Cast");
        QVERIFY(findControl(*room.window, "Next"));
    }

    void computersPlayUnprompted()
    {
        Classroom room(1);
        control<QSpinBox>(*room.window, "Robots").setValue(3);
        room.press("Start tournament");
        for (int round = 0; round < 5; ++round) {
            QTRY_VERIFY_WITH_TIMEOUT(!room.model.openTurns().at(0).seats[0].isComputer, patience);
            QCOMPARE(room.stage().find(0)->turns, round);
            room.press("Cast");
        }
        QTRY_VERIFY_WITH_TIMEOUT(findControl(*room.window, "Next"), patience);
    }

    void finishingLeavingAndAbandoningAskFirst()
    {
        Classroom room(4);
        room.press("Start tournament");
        room.press("Finish stage");
        Classroom::answer("Cancel");
        QCOMPARE(room.model.phase(), Phase::Playing);
        room.press("Who is here…");
        auto &grid = control<QListView>(*QApplication::activeModalWidget(), "Who is here");
        grid.setCurrentIndex(grid.model()->index(0, 0));
        QTest::keyClick(&grid, Qt::Key_Space);
        Classroom::answer("OK");
        room.press("Finish stage");
        Classroom::answer("Let the computer finish");
        QVERIFY(room.says("Points").endsWith("4. Pupil 01, Score 0, Points 1, away"));
        room.window->showPage(homePage);
        room.press("Continue the tournament");
        room.press("Abandon");
        Classroom::answer("Abandon tournament");
        QVERIFY(findControl(*room.window, "Start tournament"));
    }

    void sendingRivalsAwayNeedsThePin()
    {
        Classroom room(4);
        room.press("Start tournament");
        must(room.window.session.pin().set("2468"));
        room.window->showPage(homePage);
        room.window->showPage(tournamentPage);
        room.press("Cast");
        QVERIFY(!QApplication::activeModalWidget());
        room.press("Who is here…");
        QVERIFY(findControl<QLineEdit>(*QApplication::activeModalWidget(), "PIN"));
        QVERIFY(!findControl<QListView>(*QApplication::activeModalWidget(), "Who is here"));
        Classroom::answer("Cancel");
    }

    void theStartingScoreEarnsNoMedal()
    {
        Classroom room(6);
        for (const char *button : {"Derby", "Start tournament"})
            room.press(button);
        while (room.stage().scores.front().turns == 0)
            room.press("Roll");
        const RankingViewModel ranking = RankingViewModel::ofStage(*room.model.held());
        QCOMPARE(std::ranges::count(ranking.rows, true, &RankingViewModel::Row::hasScored), 1);
    }

    void theFishingPageLearnsOfDerbyCasts()
    {
        Classroom room(2);
        must(room.window.session.choosePlayer(room.model.attendees().front().player));
        room.window->showPage(fishingPage);
        room.window->showPage(tournamentPage);
        room.press("Start tournament");
        must(room.model.finishStage());
        const qint64 score = room.stage().find(0)->score;
        room.window->showPage(fishingPage);
        const auto scenes = room.window->findChildren<FishingScene *>();
        const FishingScene *own = *std::ranges::find_if(scenes, &QWidget::isVisible);
        QVERIFY(score > 0 && own->accessibleDescription().contains(formatNumber(score) + " points."));
    }

    void theProjectorHidesTheTrimmingsAndKeepsTheKeys()
    {
        Classroom room(4);
        const QFont font = QApplication::font();
        const QRect geometry = room.window->geometry();
        room.key(Qt::Key_F11);
        QVERIFY(room.window->isFullScreen() && !room.window->menuBar()->isVisible());
        QVERIFY(!findControl<QWidget>(*room.window, "Navigation"));
        QVERIFY(QFontInfo(QApplication::font()).pixelSize() * 36 >= room.window->screen()->size().height());
        room.key(Qt::Key_2, Qt::ControlModifier);
        QCOMPARE(room.window->currentPage(), fishingPage);
        room.key(Qt::Key_Escape);
        QVERIFY(!room.window->isFullScreen() && room.window->menuBar()->isVisible());
        QCOMPARE(QApplication::font(), font);
        QTRY_COMPARE(room.window->size(), geometry.size());
    }

    void thirtyTwoFitOnAProjector()
    {
        Classroom room(32);
        room.key(Qt::Key_F11);
        room.press("In turn");
        room.press("Start tournament");
        must(room.window.session.changePlayers([](storage::Transaction
                                                      &tx) { // The widest figures of a real Derby.
            tx.run(
                "UPDATE tournaments SET state = json_set(state, '$.stages[0].scores[0].score', 18000, "
                "'$.stages[0].scores[0].gain', 9000, '$.stages[0].scores[0].turns', 1, '$.tables[0].state.score', 18000)");
        }));
        while (room.model.phase() != Phase::Podium) {
            for (int pass = 0; pass < 5; ++pass)
                QCoreApplication::processEvents();
            const bool isPlaying = room.model.phase() == Phase::Playing;
            auto &view = control<ChartView>(*room.window, isPlaying ? "Standings" : "Points");
            QCOMPARE(room.window->size(), QSize(1920, 1080));
            QCOMPARE(view.verticalScrollBar()->maximum(), 0);
            QVERIFY(largestType(view) >= 30);
            must(isPlaying ? room.model.finishStage() : room.model.goOn());
        }
    }

    void theResultIsSavedAsAPdf()
    {
        Classroom room(64);
        must(room.model.start(planOf(room.model, {"nim"})));
        must(room.model.finishStage());
        const Printout printout(room.model, Printout::Pages::Results);
        must(printout.saveAsPdf(room.sandbox.file("result.pdf")));
        QFile file(room.sandbox.file("result.pdf"));
        QVERIFY(file.open(QIODevice::ReadOnly));
        QCOMPARE(file.readAll().count("/Type /Page\n"), 2);
        QVERIFY(
            printout.saveAsPdf(room.sandbox.file("none/result.pdf")).error().message.contains("result.pdf"));
    }
};

int main(int argc, char *argv[])
{
    const auto application = applicationOnScreen({1920, 1080}, argc, argv);
    TournamentPageTest test;
    return QTest::qExec(&test, argc, argv);
}

#include "tournament_page_test.moc"
