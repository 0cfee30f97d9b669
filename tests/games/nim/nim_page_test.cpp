#include "games/nim/at_the_table.h"
#include "games/nim/model/nim_model.h"
#include "games/nim/store/nim_store.h"
#include "games/nim/ui/nim_scene.h"
#include "support/tournaments.h"

using namespace parlour;
using namespace parlour::test;

namespace {

NimGame savedGame(Window &window)
{
    return *must(window.session.read(storage::latestNimGame));
}

} // namespace

class NimPageTest : public QObject {
    Q_OBJECT

private slots:
    void aClassicGameResumesAndEnds()
    {
        const Sandbox sandbox;
        {
            Window window(sandbox, nimPage);
            must(window.session.registerPlayer("Ada", Session::Then::MakeCurrent));

            QVERIFY(shows(*window, "always wins"));
            newGame(*window, 13, 4);
            QVERIFY(shows(*window, "The computer took 3 pieces.") && shows(*window, "10 pieces left"));
            take(*window, 2);
        }
        const Window window(sandbox, nimPage);
        QVERIFY(shows(*window, "5 pieces left"));
        take(*window, 4);
        QVERIFY(shows(*window, "The computer won!") && !shows(*window, "a multiple of 5"));
        click(*window, "Its secret?");
        QVERIFY(shows(*window, "a multiple of 5"));
        QVERIFY(!control(*window, "Take").isEnabled());

        click(*window, "Play one I can win");
        QVERIFY(control(*window, "Ladder").isChecked() && findControl<QWidget>(*window, "Ladder map"));
    }

    void takeStartsTheGameOnTheLaidTable()
    {
        const Sandbox sandbox;
        Window window(sandbox, nimPage);
        QVERIFY(shows(*window, "Take up to 3 pieces a move.") &&
                !window.session.isUnfinished(games().all().back()));
        must(window.session.registerPlayer("Ada", Session::Then::MakeCurrent));
        take(*window, 2);
        QVERIFY((savedGame(window).match.moves == std::vector<nim::Move>{{0, 2}, {0, 2}}));
        QCOMPARE(savedGame(window).home->name, "Ada");
        QVERIFY(!shows(*window, "Take up to 3 pieces a move."));
    }

    void whereTheComputerStartsAClickOnlyLetsIt()
    {
        const Sandbox sandbox;
        Window window(sandbox, nimPage);
        type(*window, "Pieces", "14");
        QVERIFY(shows(*window, "14 pieces left") && shows(*window, "Press Take to begin."));
        auto *scene = window->findChild<NimScene *>();
        QTest::mouseClick(scene, Qt::LeftButton, {}, scene->placeOf({0, 13}).center());
        QVERIFY((savedGame(window).match.moves == std::vector<nim::Move>{{0, 2}}));
    }

    void aHintOnALaidTableIsHelp()
    {
        const Sandbox sandbox;
        Window window(sandbox, nimPage);
        type(*window, "Pieces", "14");
        click(*window, "Hint");
        QVERIFY(savedGame(window).match.isPractice() && shows(*window, "this opponent never slips"));
    }

    void theOtherSeatChoosesAnOpponentWhoseTableCanBeWon()
    {
        const Sandbox sandbox;
        Window window(sandbox, nimPage);
        auto *scene = window->findChild<NimScene *>();
        const QPoint seat =
            TableLayout(scene->size(), 90, {{20}, 3}, false).seat(nim::Side::Away).avatar.center();
        QTest::mouseClick(scene, Qt::LeftButton, {}, seat);
        auto &opponents = *window->findChild<QComboBox *>("opponent");
        QVERIFY(opponents.view()->isVisible());
        opponents.hidePopup();
        for (const char *name : {"Easy", "Medium", "Perfect"}) {
            type(*window, "Pieces", "20");
            opponents.setCurrentText(name);
            const nim::Match &match = window.session.host().match<NimModel>().game()->match;
            QVERIFY(match.first == nim::Side::Home && match.start.isWinning());
        }

        opponents.showPopup();
        QTest::keyClick(opponents.view(), Qt::Key_End);
        QTest::keyClick(opponents.view(), Qt::Key_Return);
        QTest::keyClicks(QApplication::activePopupWidget()->focusWidget(), "Leo\r");
        take(*window, 1);
        QCOMPARE(savedGame(window).away->name, "Leo");
        QVERIFY(!window.session.currentPlayer());
    }

    void aChoiceThatEndsAGameAsksFirst()
    {
        const Sandbox sandbox;
        Window window(sandbox, nimPage);
        take(*window, 1);
        click(*window, "Championship");
        click(openDialog(*window), "Cancel");
        QVERIFY(control(*window, "One game").isChecked() && !savedGame(window).match.isOver());
        click(*window, "Championship");
        click(openDialog(*window), "Give up");
        QVERIFY(control(*window, "Championship").isChecked() && shows(*window, "Game 1 of 3."));
        while (control(*window, "Take").isEnabled())
            take(*window, 1);
        // It ignores presses for a moment.
        QVERIFY(QTest::qWaitFor([&] {
            click(*window, "Next game");
            return shows(*window, "Game 2 of 3.");
        }));
    }

    void aGameSaysWhoseItIsOnceAnotherIsCurrent()
    {
        const Sandbox sandbox;
        Window window(sandbox, nimPage);
        must(window.session.registerPlayer("Ada", Session::Then::MakeCurrent));
        newGame(*window, 4, 3);
        QVERIFY(!shows(*window, "who began it"));
        must(window.session.registerPlayer("Bo", Session::Then::MakeCurrent));
        QVERIFY(shows(*window, "This game is for Ada, who began it."));
        take(*window, 1);
        QCOMPARE(window.session.leaders(NimModel::ranking(), 9).at(0).player.name, "Ada");
    }

    void wrongNumbersAreRefusedAndNeverClamped()
    {
        const Sandbox sandbox;
        Window window(sandbox, nimPage);
        newGame(*window, 5, 3);
        const NimGame before = savedGame(window);
        for (const int count : {0, -1, 4, 5, 31}) {
            take(*window, count);
            QVERIFY(shows(*window, QString("You cannot take %1. Take from 1 to 3 pieces.").arg(count)));
        }
        type(*window, "Pieces to take", "");
        click(*window, "Take");
        QVERIFY(shows(*window, "You cannot take 0."));
        newGame(*window, 2000, 3);
        QVERIFY(shows(*window, "A game needs"));
        QVERIFY(savedGame(window) == before);
    }

    void aChampionshipEndsWithItsScore()
    {
        const Sandbox sandbox;
        const Window window(sandbox, nimPage);
        control(*window, "Championship").click();
        newGame(*window, 2, 3);
        newGame(*window, 3, 2);
        take(*window, 2);
        QVERIFY(shows(*window, "You 0 X 2 Computer") && !shows(*window, "is the champion"));
        newGame(*window, 1, 1);
        QVERIFY(shows(*window, "You 0 X 3 Computer") && shows(*window, "The computer is the champion!"));
    }

    void givingUpAndLeavingAskFirst()
    {
        const Sandbox sandbox;
        Window window(sandbox, nimPage);
        control(*window, "Championship").click();
        newGame(*window, 9, 3);
        click(*window, "New game");
        click(openDialog(*window), "Cancel");
        QVERIFY(!savedGame(window).match.isOver() && savedGame(window).match.earlierWinners.empty());
        click(*window, "Give up");
        click(openDialog(*window), "Give up");
        QVERIFY(shows(*window, "You gave up.") && shows(*window, "You 0 X 1 Computer"));

        click(*window, "One game");
        QVERIFY(control(*window, "Championship").isChecked());
        click(openDialog(*window), "Leave");
        QVERIFY(!control(*window, "Championship").isChecked() && !savedGame(window).match.inChampionship);
    }

    void severalHeapsArePlayedByKeys()
    {
        const Sandbox sandbox;
        Window window(sandbox, nimPage);
        chooseOptions(*window, "Second player", 3);
        newGame(*window, 20, 12);
        for (const Qt::Key key :
             {Qt::Key_1, Qt::Key_2, Qt::Key_Space, Qt::Key_Up, Qt::Key_3, Qt::Key_Right, Qt::Key_Return})
            press(key);
        QVERIFY((savedGame(window).match.moves == std::vector<nim::Move>{{0, 12}, {2, 4}}));
    }

    void aClickChoosesAndADoubleClickTakes()
    {
        const Sandbox sandbox;
        Window window(sandbox, nimPage);
        newGame(*window, 3, 2);
        auto *scene = window->findChild<NimScene *>();
        const QPoint middlePiece = scene->placeOf({0, 1}).center();
        // The first piece means one, and one that is out of reach as many as are allowed.
        QVERIFY(scene->placeOf({0, 2}).x() < scene->placeOf({0, 0}).x());
        for (const auto &[piece, count] : {std::pair(0, 2), {2, 1}}) {
            QTest::mouseClick(scene, Qt::LeftButton, {}, scene->placeOf({0, piece}).center());
            QCOMPARE(control<QSpinBox>(*window, "Pieces to take").value(), count);
        }
        QTest::mouseClick(scene, Qt::LeftButton, {}, middlePiece);
        QCOMPARE(control<QSpinBox>(*window, "Pieces to take").value(), 2);
        QVERIFY(!shows(*window, "You cannot take") && savedGame(window).match.moves.empty());
        QTest::mouseDClick(scene, Qt::LeftButton, {}, middlePiece);
        QVERIFY(shows(*window, "You took 2 pieces."));
    }

    void aTableWhoseGameCannotBeReadTakesNoMove()
    {
        const Sandbox sandbox;
        Window window(sandbox, homePage);
        must(NimModel(window.session.host()).start({{{9}, 3}}));
        must(window.session.write([](storage::Transaction &tx) { tx.run("DELETE FROM nim_heaps"); }));
        window->showPage(nimPage);
        auto *scene = window->findChild<NimScene *>();
        QTest::mouseClick(scene, Qt::LeftButton, {}, scene->placeOf({0, 0}).center());
        QTest::keyClick(scene, Qt::Key_2);
        QVERIFY(!window.session.host().match<NimModel>().game());
        QCOMPARE(window->findChild<QSpinBox *>("count")->value(), 1);
    }

    void aPressDuringAnAnimationCounts()
    {
        const Sandbox sandbox;
        Window window(sandbox, nimPage, Speed::Normal);
        newGame(*window, 20, 3);
        for (int move = 0; move < 5; ++move) {
            click(*window, "Take");
            QVERIFY(window->findChild<NimScene *>()->isMoving());
            window->grab();
        }
        QCOMPARE(savedGame(window).match.moveCount(), 10);
    }

    void nothingTellsOfAMoveBeforeItIsSeen()
    {
        const Sandbox sandbox;
        Window window(sandbox, nimPage, Speed::Normal);
        must(window.session.registerPlayer("Ada", Session::Then::MakeCurrent));
        auto &scene = *window->findChild<NimScene *>();
        newGame(*window, 5, 3);
        QVERIFY(shows(*window, "The computer starts.") && shows(*window, "5 pieces left") &&
                !shows(*window, "took"));
        scene.settle();
        QVERIFY(shows(*window, "4 pieces left") && shows(*window, "Your turn. Take from 1 to 3 pieces."));

        const QString before = visibleText(*window);
        const auto &standings = *window->findChild<QWidget *>("standings");
        press(Qt::Key_Space);
        QVERIFY(savedGame(window).match.isOver() && control(*window, "Take").isEnabled());
        QCOMPARE(visibleText(*window), before);
        QVERIFY(!scene.accessibleDescription().contains("won") &&
                !standings.accessibleDescription().contains("Ada"));

        press(Qt::Key_Space);
        QVERIFY(shows(*window, "The computer won!"));
        QCOMPARE(standings.accessibleDescription(), "Rank 1: Ada, 0–1.");
        QVERIFY(control(*window, "Play again").hasFocus());
        press(Qt::Key_Space);
        QVERIFY(savedGame(window).match.isOver());
        QVERIFY(QTest::qWaitFor(
            [&] {
                press(Qt::Key_Space);
                return !savedGame(window).match.isOver();
            },
            patience));
    }

    void buttonsStayPut()
    {
        const Sandbox sandbox;
        Window window(sandbox, nimPage);
        must(window.session.registerPlayer("Ada", Session::Then::MakeCurrent));
        const auto places = [&] {
            for (int pass = 0; pass < 5; ++pass) // A change climbs one layout in each.
                QCoreApplication::processEvents();
            QList<QRect> found;
            const QWidget &large = *window->findChild<Page *>()->primaryButton();
            found += QRect(large.mapTo(&*window, QPoint()), large.size());
            for (const char *name : {"Hint", "Undo", "Coach", "Give up", "New game", "Options…", "Ladder"})
                found +=
                    QRect(control(*window, name).mapTo(&*window, QPoint()), control(*window, name).size());
            return found;
        };
        const QList<QRect> first = places();
        for (const int heaps : {1, 3}) {
            chooseOptions(*window, heaps == 1 ? "Classic" : "Perfect", heaps);
            newGame(*window, 12, 3);
            take(*window, 20);
            QCOMPARE(places(), first);
            while (control(*window, "Take").isEnabled()) {
                take(*window, 1);
                QCOMPARE(places(), first);
            }
        }
    }

    void movesAndEndsAreHeard()
    {
        using enum Sound;
        const Sandbox sandbox;
        const Window window(sandbox, nimPage);
        Ear ear(*window);
        newGame(*window, 8, 3);
        take(*window, 1);
        take(*window, 9);
        QVERIFY(ear.hears({Clack, Clack}));
        take(*window, 1);
        QVERIFY(ear.hears({Miss}));

        chooseOptions(*window, "Perfect");
        control(*window, "Championship").click();
        for (const Sound end : {Win, Win, Fanfare}) {
            newGame(*window, 2, 3);
            take(*window, 2);
            QVERIFY(ear.hears({Clack, end}));
        }
        newGame(*window, 20, 3);
        take(*window, 1);
        click(*window, "Give up");
        click(openDialog(*window), "Give up");
        QVERIFY(ear.hears({Clack, Clack, Miss}));
    }

    void aDuelInATournamentIsHeard()
    {
        const Sandbox sandbox;
        Window window(sandbox, homePage);
        auto &model = window.session.host().match<TournamentModel>();
        must(model.start(planOf(model, {"nim"})));
        window->showPage(tournamentPage);
        Ear ear(*window);
        click(*window, "Take");
        QVERIFY(ear.hears({Sound::Clack}));
        for (int move = 0; move < 13 && std::ranges::count(ear.heard, Sound::Win) == 0; ++move)
            click(*window, "Take");
        QCOMPARE(std::ranges::count(ear.heard, Sound::Win), 1);
    }

    void theReviewLeadsBackToTheMistake()
    {
        const Sandbox sandbox;
        const Window window(sandbox, nimPage);
        chooseOptions(*window, "Perfect");
        newGame(*window, 9, 3);
        take(*window, 1);
        take(*window, 2);
        QVERIFY(shows(*window, "Move 3 threw the win away."));
        click(*window, "Play on from there");
        QVERIFY(shows(*window, "5 pieces left"));

        press(Qt::Key_C);
        QTRY_VERIFY(shows(*window, "You can still win. Leave only whole groups of 4."));
        press(Qt::Key_H);
        QTRY_VERIFY(shows(*window, "to stay on course for a win."));
        press(Qt::Key_Space);
        QVERIFY(!shows(*window, "5 pieces left"));
        click(*window, "Undo");
        QVERIFY(shows(*window, "5 pieces left"));
    }

    void everyPieceHasItsOwnPlaceOnTheFelt()
    {
        const std::vector<std::vector<int>> tables{
            {1}, {20}, {1000}, {3, 40, 5}, std::vector(7, 1), std::vector(7, 1000)};
        for (const std::vector<int> &heaps : tables) {
            for (const int limit : {1, 3, 60, 1000}) {
                for (const bool forCoach : {false, true}) {
                    const TableLayout layout({500, 440}, 66, {heaps, limit}, forCoach);
                    for (int heap = 0; heap < std::ssize(heaps); ++heap) {
                        const TableLayout::Spot last{heap, heaps[heap] - 1};
                        QVERIFY(layout.felt.contains(layout.cellOf(last)));
                        QVERIFY(layout.spotAt(layout.cellOf(last).center()) == last);
                    }
                }
            }
        }
    }
};

QTEST_MAIN(NimPageTest)
#include "nim_page_test.moc"
