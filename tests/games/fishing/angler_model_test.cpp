#include "games/fishing/model/angler_text.h"
#include "support/computer.h"

using namespace parlour;
using namespace parlour::test;
using fishing::Species;
using fishing::Water;
using Phase = AnglerState::Phase;

namespace {

struct Boat : Computer {
    explicit Boat(const QString &name, quint64 seed = 1)
    {
        must(session().write([&](storage::Transaction &tx) { storage::seedGenerators(tx, seed); }));
        sit(name);
    }

    AnglerModel &angler() { return *games().angler; }
    const AnglerState &state() { return angler().state(); }
    void sit(const QString &name) { must(session().choosePlayer(player(name))); }

    int outing(Water water = Water::Lake)
    {
        must(angler().start(water));
        return finishOuting(angler());
    }

    AnglerState afterRestart() const
    {
        OpenSession reopened(folder());
        return AnglerModel(reopened.host()).state();
    }

    /// The rows of the export, which the caches must agree with.
    QString board() const { return exported("angler").section('\n', 1) + wrongCaches(path()).join(' '); }
    QString marks() const
    {
        return query("SELECT variant FROM entries WHERE kind = 'outing' ORDER BY result_id").join(' ');
    }
};

class AnglerModelTest : public QObject {
    Q_OBJECT

private slots:
    void anOutingIsRankedApartFromClassicCasts()
    {
        Boat boat("Ada");
        QCOMPARE(boat.exported("angler"), "rank,player,best_outing,outings\n");
        const QString classic = boat.exported("fishing") + boat.exported("casts");
        const QString others = "SELECT state FROM generators WHERE game <> 4";
        const QStringList generators = boat.query(others);
        const int atTheLake = boat.outing();
        QVERIFY(atTheLake > 5000);
        QVERIFY(boat.outing(Water::River) < atTheLake);
        QCOMPARE(boat.board(), QString("1,Ada,%1,2\n").arg(atTheLake));
        QCOMPARE(boat.exported("fishing") + boat.exported("casts"), classic);
        QCOMPARE(boat.query(others), generators);
        QCOMPARE(Boat("Bo").outing(), atTheLake);
    }

    void itNeedsAFisherAndHoldsOneOutingForEach()
    {
        Boat boat("Ada");
        must(boat.angler().start(Water::Sea));
        QVERIFY(boat.angler().start(Water::Lake).error().message.contains("already under way"));
        must(boat.games().fishing.chooseMode(fishing::Mode::Angler));
        QVERIFY(boat.session().isUnfinished(describeFishing()));
        boat.sit("Bo");
        QCOMPARE(boat.state().phase, Phase::Ashore);
        boat.sit("Ada");
        QCOMPARE(boat.state().outing->water, Water::Sea);
        must(boat.session().choosePlayer({}));
        QCOMPARE(messageOf(boat.angler().start(Water::Lake)), "Choose a fisher first.");
    }

    void aTapCostsNoCast()
    {
        Boat boat("Ada");
        must(boat.angler().start(Water::Lake));
        must(boat.angler().press());
        must(boat.angler().advance(5));
        must(boat.angler().release());
        QCOMPARE(boat.afterRestart().outing->casts(), 0);
    }

    void theFrameRateChangesNothing()
    {
        const auto heldFor = [](int stepsPerFrame) {
            Boat boat("Ada");
            must(boat.angler().start(Water::Lake));
            throwAtLargest(boat.angler());
            while (!boat.state().fight())
                must(fishOn(boat.angler()));
            for (int step = 0; step < 280; step += stepsPerFrame)
                must(boat.angler().advance(stepsPerFrame));
            return *boat.state().line;
        };
        QCOMPARE(heldFor(1).fight()->steps(), 280);
        QCOMPARE(heldFor(7), heldFor(1));
    }

    void aCastIsSpentWhenItIsThrown()
    {
        Boat boat("Ada");
        must(boat.angler().start(Water::Lake));
        const quint64 shoal = boat.state().outing->shoalSeed;
        QCOMPARE(boat.afterRestart().outing->shoalSeed, shoal);
        throwAtLargest(boat.angler());
        const AnglerState resumed = boat.afterRestart();
        QCOMPARE(resumed.phase, Phase::Aiming);
        QCOMPARE(resumed.outing->haul, std::vector{Species::Nothing});
        QVERIFY(resumed.outing->shoalSeed != shoal);

        // Nor does a change of player give it back.
        boat.sit("Bo");
        boat.sit("Ada");
        QCOMPARE(boat.state().outing, resumed.outing);
        QVERIFY(!boat.state().line);
    }

    void anOutingCutShortInItsLastCastIsStillRecorded()
    {
        Boat boat("Ada");
        must(boat.angler().start(Water::River));
        for (throwAtLargest(boat.angler()); !boat.state().outing->isSpent(); throwAtLargest(boat.angler()))
            bringIn(boat.angler());
        const int score = boat.state().outing->score();
        OpenSession reopened(boat.folder());
        AnglerModel angler(reopened.host());
        QCOMPARE(AnglerText::action(angler.state()), "Finish trip");
        QVERIFY(!angler.start(Water::River));
        must(angler.press());
        QCOMPARE(boat.board(), QString("1,Ada,%1,1\n").arg(score));
    }

    void aFishThatCannotBeSavedWaitsUnshown()
    {
        Boat boat("Ada");
        must(boat.angler().start(Water::Lake));
        throwAtLargest(boat.angler());
        tamper(boat.path(), "ALTER TABLE entries RENAME TO gone");
        while (fishOn(boat.angler()) && boat.state().phase == Phase::Fishing) {
        }
        QCOMPARE(boat.state().phase, Phase::Unsaved);
        QVERIFY(!boat.state().report);
        tamper(boat.path(), "ALTER TABLE gone RENAME TO entries");
        must(boat.angler().press());
        QVERIFY(boat.state().report->isLanded());
        QCOMPARE(boat.afterRestart().outing->haul, std::vector{boat.state().report->fish->species});
    }

    void takingOnesTimeOrPausingOftenIsMarked()
    {
        Boat boat("Ada");
        for (const int pauses : {fishing::freePauses, fishing::freePauses + 1}) {
            must(boat.angler().start(Water::River));
            throwAtLargest(boat.angler());
            for (int pause = 0; pause < pauses; ++pause) {
                const fishing::Line before = *boat.state().line;
                boat.angler().pause();
                must(boat.angler().advance(500));
                must(boat.angler().press());
                must(boat.angler().release());
                QCOMPARE(*boat.state().line, before);
            }
            bringIn(boat.angler());
            finishOuting(boat.angler());
        }
        must(boat.angler().start(Water::Sea));
        must(boat.angler().setUnhurried(true));
        throwAtLargest(boat.angler());
        const fishing::Line before = *boat.state().line;
        must(boat.angler().advance(500));
        QCOMPARE(*boat.state().line, before);
        QVERIFY(!boat.angler().setUnhurried(false));
        bringIn(boat.angler());
        must(boat.angler().setUnhurried(false));
        finishOuting(boat.angler());
        QCOMPARE(boat.marks(), "1 101 102");
    }

    void theJournalKeepsWeightsThroughMergesAndJoins()
    {
        Boat ada("Ada");
        Boat bo("Bo", 2);
        const auto heaviestBoot = [](Boat &boat) {
            return boat.games().fishing.journal()[Species::GoldBoot].heaviest;
        };
        const auto [least, most] = std::minmax({ada.outing(), bo.outing()});
        const int adas = heaviestBoot(ada);
        const int bos = heaviestBoot(bo);
        QVERIFY(adas > 0 && bos > 0 && adas != bos && least < most);
        for (int again = 0; again < 2; ++again)
            must(ada.merge(bo.path()));
        const WeightRecord record = ada.games().fishing.weightRecords()[Species::GoldBoot];
        QCOMPARE(record.holder, adas > bos ? "Ada" : "Bo");
        QCOMPARE(heaviestBoot(ada), adas);

        must(ada.join("Bo", "Ada"));
        QCOMPARE(heaviestBoot(ada), record.grams);
        QCOMPARE(ada.board(), QString("1,Ada,%1,2\n").arg(most));
        must(ada.reset("Ada"));
        QCOMPARE(speciesIn(ada.games().fishing.journal()), 0);
        QCOMPARE(ada.board(), "");
        must(ada.undo());
        QCOMPARE(heaviestBoot(ada), record.grams);
    }

    void impossibleValuesAreNotMerged_data()
    {
        QTest::addColumn<QString>("change");
        QTest::newRow("score") << "UPDATE entries SET score = 9501 WHERE kind = 'outing'";
        QTest::newRow("weight") << "UPDATE entries SET detail = 99000 WHERE kind = 'landing'";
        QTest::newRow("water") << "UPDATE entries SET variant = variant + 100 WHERE kind = 'landing'";
    }

    void impossibleValuesAreNotMerged()
    {
        QFETCH(QString, change);
        Boat boat("Ada");
        boat.outing();
        tamper(boat.path(), change);
        Boat teacher("Teacher");
        QVERIFY(!teacher.merge(boat.path()));
        QCOMPARE(teacher.board(), "");
    }
};

} // namespace

QTEST_GUILESS_MAIN(AnglerModelTest)

#include "angler_model_test.moc"
