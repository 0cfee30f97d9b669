#include "games/nim/at_the_table.h"
#include "games/nim/model/ladder_model.h"
#include "games/nim/ui/ladder_map.h"
#include "games/nim/ui/nim_scene.h"
#include "players/ui/player_picker.h"
#include "support/clipping.h"

using namespace parlour;
using namespace parlour::test;

namespace {

struct Climb : Window {
    explicit Climb(const Sandbox &sandbox, Speed speed = Speed::Instant) : Window(sandbox, nimPage, speed) {}

    LadderModel &model() { return session.host().match<LadderModel>(); }
    LadderMap &map() const { return control<LadderMap>(*main, "Ladder map"); }
    int level() const { return control<QSpinBox>(*main, "Level").value(); }
    nim::Move bestMove() { return nim::bestMove(model().game()->match.position()); }

    /// As Ada, with so many levels won, at the map.
    void begin(int levelsWon = 0)
    {
        must(session.registerPlayer("Ada", Session::Then::MakeCurrent));
        for (int won = 1; won <= levelsWon; ++won) {
            must(model().open(won));
            while (model().isPlaying())
                must(model().take(bestMove()));
        }
        must(model().leave());
        click(*main, "Ladder");
    }

    void win()
    {
        while (model().isPlaying()) {
            const nim::Move move = bestMove();
            if (auto *heap = findControl<QSpinBox>(*main, "Heap"))
                heap->setValue(move.heap + 1);
            take(*main, move.count);
        }
    }

    void giveUp() const
    {
        click(*main, "Give up");
        click(openDialog(*main), "Give up");
    }

    /// A button that leads on from a result ignores presses for a moment.
    bool goOn(const QString &button) const
    {
        return QTest::qWaitFor([&] {
            click(*main, button);
            return !findControl(*main, button);
        });
    }

    QStringList clipped() const
    {
        for (int pass = 0; pass < 5; ++pass) // A change climbs one layout in each.
            QCoreApplication::processEvents();
        return clippedIn(*main);
    }
};

} // namespace

class LadderPageTest : public QObject {
    Q_OBJECT

private slots:
    void thePictureHasTheGroupsOfEachLevel()
    {
        const Sandbox sandbox;
        Climb climb(sandbox);
        climb.begin();
        QMap<QString, QImage> pictures;
        for (int level = 1; level <= nim::ladderLevels; ++level) {
            must(climb.model().open(level));
            if (const int chapter = nim::chapterOf(level); chapter != 2 && chapter != 3) {
                const QString name =
                    QString("Groups of %1").arg(climb.model().game()->match.position().limit + 1);
                QWidget *picture = findControl<QWidget>(*climb, name);
                QVERIFY2(picture, qPrintable(name));
                if (chapter == 0)
                    pictures[name] = picture->grab().toImage();
            }
            while (climb.model().isPlaying())
                must(climb.model().take(climb.bestMove()));
        }
        QVERIFY(pictures["Groups of 3"] != pictures["Groups of 4"]);
    }

    void nothingOfItIsMadeUntilItIsChosen()
    {
        const Sandbox sandbox;
        Climb window(sandbox);
        QVERIFY(control(*window, "One game").isChecked());
        QVERIFY(!window->findChild<LadderMap *>() && !window.session.host().findChild<LadderModel *>());
        click(*window, "Ladder");
        click(*window, "Play");
        QVERIFY(window->findChild<PlayerPicker *>());
    }

    void theFirstLevelIsIntroducedWonAndLeftForTheNext()
    {
        const Sandbox sandbox;
        Climb window(sandbox);
        window.begin();
        QVERIFY(shows(*window, "0 of 90 stars") && !findControl(*window, "Take"));
        press(Qt::Key_Space);
        QVERIFY(shows(*window, "Chapter 1: One heap") && !window.model().game());
        click(*window, "Got it");
        QVERIFY(shows(*window, "You start.") && control(*window, "Take").hasFocus());
        window.win();
        QVERIFY(shows(*window, "You won! That is worth 2 stars. Win again without help for the third."));
        click(*window, "Play again");
        window.win();
        QVERIFY(shows(*window, "That is worth 3 stars.") && shows(*window, "3 of 90 stars"));

        press(Qt::Key_Space);
        click(*window, "Continue");
        QVERIFY(window.model().game());
        QVERIFY(window.goOn("Continue"));
        QCOMPARE(window.level(), 2);
        QCOMPARE(window.map().accessibleDescription().remove("(s)"), "Level 1: 3 star.\nLevel 2: 0 star.");
        QCOMPARE(window->findChild<QWidget *>("standings")->accessibleDescription().remove("(s)"),
                 "Rank 1: Ada, 3 star.");
        press(Qt::Key_Space);
        QCOMPARE(window.model().game()->level, 2);
    }

    void theMapIsWalkedByKeysAndClicks()
    {
        const Sandbox sandbox;
        Climb window(sandbox);
        window.begin(8);
        for (const auto &[key, level] : {std::pair{Qt::Key_Left, 9},
                                         {Qt::Key_Right, 8},
                                         {Qt::Key_Down, 5},
                                         {Qt::Key_Down, 5},
                                         {Qt::Key_Right, 6},
                                         {Qt::Key_Up, 7}}) {
            press(key);
            QCOMPARE(window.level(), level);
        }
        QVERIFY(shows(*window, "Save one piece for the computer"));
        QVERIFY(window.clipped().isEmpty());
        QTest::mouseClick(&window.map(), Qt::LeftButton, {}, window.map().placeOf(10).center().toPoint());
        QVERIFY(shows(*window, "Win level 9 first.") && !window.model().game());
        QTest::mouseClick(&window.map(), Qt::LeftButton, {}, window.map().placeOf(3).center().toPoint());
        QCOMPARE(window.model().game()->level, 3);
        press(Qt::Key_M);
        QVERIFY(shows(*window, "Level 3: Your game on this level is waiting"));
    }

    void itResumesAndLeavesTheClassicGameAlone()
    {
        const Sandbox sandbox;
        QString left;
        {
            Climb window(sandbox);
            newGame(*window, 40, 3);
            window.begin(4);
            click(*window, "Play");
            take(*window, 1);
            left = window->findChild<QLabel *>("piecesLeft")->text();
        }
        const Climb window(sandbox);
        QVERIFY(control(*window, "Ladder").isChecked() && shows(*window, "Level 5"));
        QCOMPARE(window->findChild<QLabel *>("piecesLeft")->text(), left);
        click(*window, "One game");
        QVERIFY(shows(*window, "40 pieces left") && control(*window, "Take").hasFocus());
    }

    void twoLossesOfferTheCoach()
    {
        const Sandbox sandbox;
        Climb window(sandbox);
        window.begin(1);
        click(*window, "Play");
        window.giveUp();
        QVERIFY(!findControl(*window, "Try with the coach"));
        QVERIFY(window.goOn("Try again"));
        window.giveUp();
        click(*window, "Try with the coach");
        QVERIFY(control(*window, "Coach").isChecked() && shows(*window, "Leave only whole groups of 4."));
        window.win();
        QVERIFY(shows(*window, "That is worth 1 star"));
    }

    void starsAreHeardAndToldOnlyAfterTheLastMove()
    {
        using enum Sound;
        const Sandbox sandbox;
        Climb window(sandbox, Speed::Normal);
        window.begin(5);
        click(*window, "Play");
        window.win();
        Ear ear(*window);
        QVERIFY(shows(*window, "10 of 90 stars") && !shows(*window, "You won!"));
        QTRY_VERIFY(shows(*window, "12 of 90 stars"));
        // A busy computer may skip a cue, but never the last.
        QCOMPARE(std::ranges::count(ear.heard, Win), 1);
        ear.heard.clear();
        QVERIFY(window.goOn("Continue"));
        QTRY_VERIFY(!window.map().isMoving());
        QVERIFY(ear.hears({Fanfare}));
    }

    void everyChapterFitsTheSmallestWindow()
    {
        const Sandbox sandbox;
        Climb window(sandbox);
        window->setGeometry(0, 0, 900, 500);
        window.begin(24);
        click(*window, "Play");
        QCOMPARE(window.clipped(), QStringList());
        for (const int level : {25, 1, 7, 13, 24}) {
            must(window.model().open(level, LadderModel::Coach::With));
            QCOMPARE(window.clipped(), QStringList());
            while (window.model().isPlaying())
                take(*window, 1);
            QCOMPARE(window.clipped(), QStringList());
            click(*window, "Map");
            QCOMPARE(window.clipped(), QStringList());
        }
        QCOMPARE(window->size(), QSize(900, 500));
    }
};

QTEST_MAIN(LadderPageTest)
#include "ladder_page_test.moc"
