#include "base/languages.h"
#include "games/fishing/model/angler_stage.h"
#include "games/fishing/model/stage_angling.h"
#include "games/fishing/ui/angler_view.h"
#include "games/nim/model/nim_stage.h"
#include "play/ui/room_scene.h"
#include "support/screen.h"
#include "tournament/classroom.h"
#include "tournament/model/view_models.h"
#include "tournament/ui/printout.h"

#include <QCheckBox>
#include <QSpinBox>

using namespace parlour;
using namespace parlour::test;
using tournament::Phase;

namespace {

const Room &roomIn(const Classroom &room)
{
    return room.window->findChild<RoomScene *>()->room();
}

} // namespace

class RoomPageTest : public QObject {
    Q_OBJECT

    Translation m_english{"en"};

private slots:
    void moreThanEightPlayTogetherUnlessTheHostSaysOtherwise()
    {
        Classroom family(8);
        QVERIFY(family.button("In turn").isChecked() && !family.button("Angler").isChecked());
        family.window->hide();
        Classroom room(28);
        QVERIFY(room.button("Together").isChecked() && !findControl(*room.window, "Angler"));
        QVERIFY(visibleText(*room.window).contains("28 entrants · about 24 minutes"));
        room.press("In turn");
        QVERIFY(visibleText(*room.window).contains("about 74 minutes\nThat is longer than a lesson."));
        control<QSpinBox>(*room.window, "Minutes at hand").setValue(20);
        QVERIFY(!room.button("NIM").isChecked() && !visibleText(*room.window).contains("longer"));
        room.press("Together");
        QVERIFY(room.button("NIM").isChecked() && visibleText(*room.window).contains("about 20 minutes"));
    }

    /// A third change boats in each round, and everyone has a haul from 5 to 815 at which they bank.
    void theHostOf28NeedsFewPresses()
    {
        Classroom room(28);
        room.press("Start tournament");
        for (int round = 0; round < 5; ++round) {
            for (int boat = 0; boat < 3; ++boat) {
                room.press(QStringList{"Lake", "River", "Sea"}.at(boat));
                for (int pupil = 0; pupil < 28; ++pupil) {
                    if (pupil % 3 == round % 3 && (pupil / 3 + round / 3 + 1) % 3 == boat)
                        room.press(roomIn(room).seats[pupil].entrant.name);
                }
            }
            room.press("Cast");
        }
        room.press("Next");
        room.press("Next");
        while (room.model.phase() == Phase::Playing) {
            for (const RoomSeat &seat : Room(roomIn(room)).seats) {
                if (seat.isOpen &&
                    seat.turn.state.json["haul"].toArray().size() * 130 >= 5 + 30 * seat.number)
                    room.press(seat.entrant.name);
            }
            room.press(findControl(*room.window, "Roll") ? "Roll" : "Next");
        }
        room.press("Next");
        room.press("Next");
        while (room.model.phase() == Phase::Playing) {
            for (int pair = 0; pair < 14; ++pair)
                room.press(roomIn(room).seats[2 * pair + pair % 2].entrant.name);
            room.press("Next");
        }
        QVERIFY(!room.says("Points").contains("Total") && !findControl(*room.window, "Print or save"));
        room.press("Next");
        QVERIFY(room.says("Podium").contains("1. Pupil"));
        qInfo("%d presses", room.clicks);
        QVERIFY(room.clicks <= 250);
    }

    void entrantsAreAListThatStaysInPlace()
    {
        Classroom room(12);
        room.press("Start tournament");
        QAccessibleInterface &list =
            *QAccessible::queryAccessibleInterface(&control<QWidget>(*room.window, "Entrants"));
        QCOMPARE(list.role(), QAccessible::List);
        QCOMPARE(list.childCount(), 12);
        QAccessibleInterface &item = *list.child(4);
        const QRect place = item.rect();
        QCOMPARE(item.role(), QAccessible::ListItem);
        item.actionInterface()->doAction(item.actionInterface()->actionNames().first());
        QVERIFY(room.says("Pupil 05").startsWith("River, marked"));
        room.press("Sea");
        room.press("Everyone else");
        QVERIFY(room.says("Pupil 05").startsWith("River") && room.says("Pupil 06").startsWith("Sea"));
        room.key(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(room.says("Pupil 05").startsWith("River") && room.says("Pupil 06").startsWith("Lake"));
        room.press("Cast");
        QVERIFY(!room.button("Take back").isEnabled());
        QCOMPARE(item.text(QAccessible::Name), "Pupil 05");
        QCOMPARE(item.rect(), place);
    }

    void typingFindsANameAndItsSpaceCastsNothing()
    {
        Classroom room(classOf(8) << Member{"Anna"} << Member{"Ann Bell"} << Member{"Émile"});
        room.press("Start tournament");
        room.key(Qt::Key_3);
        for (const char *typed : {"ann b", "pupil 07", "kate", "anne x", "em"}) {
            QTest::keyClicks(room.window->focusWidget(), typed);
            room.key(Qt::Key_Return);
        }
        QStringList atSea;
        for (const RoomSeat &seat : roomIn(room).seats) {
            if (room.says(seat.entrant.name).startsWith("Sea"))
                atSea += seat.entrant.name;
        }
        QCOMPARE(atSea, (QStringList{"Pupil 07", "Ann Bell", "Émile"}));
        QCOMPARE(room.stage().round, 0);
        room.key(Qt::Key_Space);
        QCOMPARE(room.stage().round, 1);
    }

    void aFamilyHasANumberKeyEach()
    {
        Classroom room(4);
        room.press("Together");
        room.press("Start tournament");
        for (const Qt::Key key : {Qt::Key_2, Qt::Key_4, Qt::Key_4})
            room.key(key);
        QVERIFY(room.says("Pupil 02").startsWith("River") && room.says("Pupil 04").startsWith("Sea"));
        must(room.model.finishStage());
        room.press("Next");
        room.key(Qt::Key_3);
        QVERIFY(roomIn(room).seats[2].isMarked && findControl(*room.window, "Roll"));
        for (const Qt::Key key : {Qt::Key_1, Qt::Key_2, Qt::Key_4})
            room.key(key);
        room.press("Next");
        QCOMPARE(room.stage().round, 1);
    }

    void aDoubleClickNeverPlaysTheNextTurn_data()
    {
        QTest::addColumn<QString>("way");
        QTest::addColumn<int>("casts");
        QTest::newRow("in turn") << "In turn" << 1;
        QTest::newRow("together") << "Together" << 4;
    }

    void aDoubleClickNeverPlaysTheNextTurn()
    {
        QFETCH(const QString, way);
        QFETCH(const int, casts);
        Classroom room(4, Speed::Normal);
        room.press(way);
        room.doubleClick("Start tournament");
        if (way == "Together") {
            room.doubleClick("Pupil 01");
            QVERIFY(room.says("Pupil 01").startsWith("River, marked"));
        }
        room.doubleClick("Cast");
        int turns = 0;
        for (const tournament::StageScore &score : room.stage().scores)
            turns += score.turns;
        QCOMPARE(turns, casts);
    }

    void aGameOfNimStaysUntilNext()
    {
        Classroom room(4);
        for (const char *button : {"Derby", "Daredevil", "Start tournament"})
            room.press(button);
        for (int game = 0; game < 3; ++game) {
            QVERIFY(StageOf<NimStage>::stateOf(room.model.openTurns().at(0)).moves.empty());
            while (findControl(*room.window, "Take"))
                room.press("Take");
            room.key(Qt::Key_Space);
            QTest::qWait(30);
            QVERIFY(room.says("Turn").contains("wins!"));
            room.press("Next");
        }
        QVERIFY(room.says("Result").startsWith("NIM: won by"));
    }

    void aStagesTableRanksThatStage()
    {
        Classroom room(9);
        room.press("Start tournament");
        for (int stage = 0; stage < 2; ++stage) {
            room.press("Pupil 03");
            must(room.model.finishStage());
            const auto best = std::ranges::max(room.stage().scores, {}, &tournament::StageScore::score);
            QVERIFY(room.says("Points").startsWith("1. " + entrantOf(*room.model.held(), best.entrant).name +
                                                   ", Score"));
            room.press("Next");
        }
    }

    void theBellEndsIt()
    {
        Classroom room(10);
        for (const char *button : {"Start tournament", "Cast", "Cast", "Pupil 01", "End now"})
            room.press(button);
        Classroom::answer("End now");
        QVERIFY(room.says("Podium").contains("1. Pupil"));
    }

    void gentleResultsRankThreeAndNameEveryone()
    {
        Classroom room(classOf(8), Speed::Instant, true);
        room.press("Start tournament");
        room.press("Everyone casts");
        const auto check = [&](const QString &name) {
            const QStringList lines = room.says(name).split('\n');
            const QStringList rest = lines.filter(QRegularExpression("^Pupil 0\\d$"));
            QCOMPARE(lines.size(), 8);
            QCOMPARE(rest.size() + lines.filter(QRegularExpression("^[123]\\. ")).size(), 8);
            QVERIFY(!rest.isEmpty() && std::ranges::is_sorted(rest));
        };
        check("Standings");
        while (room.model.phase() != Phase::Podium) {
            check("Standings");
            must(room.model.finishStage());
            check("Points");
            room.press("Next");
        }
    }

    void teamsNameTheirMembersAndEachOfTheTopThreeGetsACertificate()
    {
        Classroom room(6);
        TournamentPlan plan = planOf(room.model, {"derby"}, tournament::Pace::Together);
        plan.teams = 2;
        must(room.model.dealTeams(plan.attendees, 2));
        must(room.model.start(plan));
        QCOMPARE((room.says("Red team") + room.says("Blue team")).count("Pupil"), 6);
        must(room.model.finishStage());
        QCOMPARE(room.says("Points").count("Pupil"), 6);
        must(Printout(room.model, Printout::Pages::Certificates).saveAsPdf(room.sandbox.file("result.pdf")));
        QFile file(room.sandbox.file("result.pdf"));
        QVERIFY(file.open(QIODevice::ReadOnly));
        QCOMPARE(file.readAll().count("/Type /Page\n"), 6);
    }

    void shortNamesTellPeopleApart()
    {
        Classroom room(
            QList<Member>{{"Emma Smith"}, {"Emma Snow"}, {"Emma Ōtani"}, {"Bartholomew"}, {"Al Li"}});
        room.press("Start tournament");
        QStringList names;
        for (int entrant = 0; entrant < 5; ++entrant)
            names += entrantOf(*room.model.held(), entrant).shortName;
        QCOMPARE(names, (QStringList{"Emma Sm.", "Emma Sn.", "Emma Ō.", "Bartholomew", "Al Li"}));
    }

    void aFamilyPlaysAnglerWhileOneTakesTheirTime()
    {
        Classroom room(2);
        control<QSpinBox>(*room.window, "Robots").setValue(1);
        for (const char *button : {"Derby", "Daredevil", "NIM", "Angler", "Start tournament"})
            room.press(button);
        auto &view = *room.window->findChild<AnglerView *>();
        const auto press = [&] { QTest::mouseClick(view.primaryButton(), Qt::LeftButton); };
        int casts = 0;
        QSet<QString> unhurried;
        while (room.model.phase() == Phase::Playing) {
            QTRY_VERIFY_WITH_TIMEOUT(!room.model.computerTurns().isWaiting(), patience);
            if (room.model.phase() != Phase::Playing)
                break;
            const QString name = room.model.openTurns().at(0).seats[0].player.name;
            if (!unhurried.contains(name) && !view.state().isUnhurried)
                room.press("Take my time"); // Also while the report of the one before is in view.
            if (view.state().report)
                press();
            QCOMPARE(view.state().fisher->name, name);
            if (!view.state().isUnhurried) {
                QVERIFY(!unhurried.contains(name));
                room.press("Take my time");
            }
            unhurried += name;
            for (press(); view.state().isLineOut();) {
                const fishing::Fight *fight = view.state().fight();
                if (fight ? fight->signs().callForReeling()
                          : view.state().line->phase() == fishing::Line::Phase::Dive)
                    press();
                else
                    room.key(Qt::Key_W);
            }
            ++casts;
        }
        QCOMPARE(casts, 6);
        const qint64 landed = must(room.window.session.read([](storage::Transaction &tx) {
            return tx.count("SELECT sum(total) FROM totals WHERE kind = 'landing'");
        }));
        QVERIFY(landed > 0);
        QCOMPARE(room.stage().find(0)->score + room.stage().find(1)->score, landed);
    }

    void anAnglersCastIsLostInARestartAndHasNoLegend()
    {
        Classroom room(2);
        must(room.model.start(planOf(room.model, {"angler"})));
        must(answer(room.model, AnglerStage::Move()));
        StageAngling resumed(room.window.session);
        resumed.showTurn(room.model.openTurns().at(0));
        QCOMPARE(resumed.state().phase, AnglerState::Phase::Unsaved);
        QVERIFY(!answer(room.model, AnglerStage::Move()));
        must(answer(room.model, AnglerStage::Move{AnglerStage::Move::Kind::Lose}));
        QVERIFY(!room.model.canTakeBack());

        Random random = Random::seeded(1);
        for (int run = 0; run < 600; ++run) {
            AnglerStage::State state = AnglerStage::deal(run % 3, random);
            for (int move = 0; move < 2 * AnglerStage::casts; ++move) {
                for (const fishing::Shadow &shadow : state.outing.shoal())
                    QVERIFY(findCatch(state.outing.water, shadow.fish.species)->points < 5000);
                AnglerStage::apply(state, 0, AnglerStage::choices(state, 0).back(), random);
            }
        }
    }
};

int main(int argc, char *argv[])
{
    const auto application = applicationOnScreen({1366, 768}, argc, argv);
    RoomPageTest test;
    return QTest::qExec(&test, argc, argv);
}

#include "room_page_test.moc"
