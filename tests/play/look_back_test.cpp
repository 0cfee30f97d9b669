#include "base/languages.h"
#include "games/fishing/ui/rigging_questions.h"
#include "games/fishing/ui/water_question.h"
#include "games/nim/rules/opponent.h"
#include "games/nim/ui/losing_question.h"
#include "games/studio/ui/banking_question.h"
#include "kit/paper.h"
#include "tournament/classroom.h"
#include "tournament/store/tournament_store.h"

#include <QPainter>
#include <QTabBar>

using namespace parlour;
using namespace parlour::test;

namespace {

QWidget &lookBack()
{
    return *QApplication::activeModalWidget();
}

template <typename T>
T &questionIn(QWidget &dialog)
{
    return *dialog.findChild<T *>(); // Of tab bars, the nearest: that of the questions.
}

/// All that a game could draw next, and all that counts.
QString luckAndScores(Classroom &room)
{
    return must(room.window.session.read([](storage::Transaction &tx) {
        storage::Rows rows = tx.select(
            "SELECT group_concat(state) || (SELECT count(*) FROM entries) FROM generators WHERE game < 6");
        rows.expect();
        return rows.text(0);
    }));
}

} // namespace

class LookBackTest : public QObject {
    Q_OBJECT

    Translation m_english{"en"};

private slots:
    void halfOfAllMysteryLakesAreRiggedSoThatOnlyManyCastsShowIt()
    {
        struct Count {
            int lakes = 0;
            int shownBy10 = 0;
            int shownBy1000 = 0;
        };
        std::map<int, Count> counts; // By the catch that gained; -1 for a fair lake.
        constexpr int lakes = 10'000;
        for (int seed = 0; seed < lakes; ++seed) {
            fishing::MysteryLake lake(Random::seeded(seed));
            const auto shows = [&] {
                return judge(fishing::Water::Lake, lake.tally()).verdict == fishing::Verdict::Unusual ? 1 : 0;
            };
            Count &count = counts[lake.rigging() ? static_cast<int>(lake.rigging()->from) : -1];
            ++count.lakes;
            lake.cast(10);
            count.shownBy10 += shows();
            lake.cast(990);
            count.shownBy1000 += shows();
            QCOMPARE(fishing::castsIn(lake.tally()), 1000);
        }
        QCOMPARE(counts.size(), fishing::riggings.size() + 1);
        QVERIFY(std::abs(counts[-1].lakes - lakes / 2) < 200);
        for (const auto &[way, count] : counts) {
            qInfo("%d: %d lakes, %d shown by 10 casts, %d by 1,000", way, count.lakes, count.shownBy10,
                  count.shownBy1000);
            QVERIFY(count.shownBy10 < count.lakes * 0.03);
            QVERIFY(way < 0 ? count.shownBy1000 < count.lakes * 0.015
                            : count.shownBy1000 > count.lakes * 0.97);
        }
    }

    void exactGainsAgreeWithPlayAndPeakWhereTheComputerBanks()
    {
        using enum studio::BankingRule::Counts;
        for (const studio::BankingRule rule :
             {studio::BankingRule{50}, {265}, {700}, {2, Treasures}, {5, Treasures}}) {
            constexpr int rounds = 100'000;
            double mean = 0;
            for (int round = 0; round < rounds; ++round)
                mean += playRound(rule, Random::seeded(round)) / double{rounds};
            QVERIFY2(std::abs(mean - expectationOf(rule).gain) < 4, qPrintable(QString::number(mean)));
        }
        const double best = studio::expectationOf({studio::computerBanksAt}).gain;
        for (int points = 5; points <= 600; points += 5)
            QVERIFY(studio::expectationOf({points}).gain <= best + 1e-9);
    }

    void theNumbersThatLoseAreThoseThatPerfectPlayLoses()
    {
        Random random = Random::seeded(1);
        for (nim::Position table :
             {nim::Position{{13}, 3}, {{21}, 4, nim::Ending::LastLoses}, {{2, 4, 13}, 13}}) {
            LosingQuestion question(table);
            QVERIFY(question.content().plots[0].series[1].points.isEmpty());
            question.setRevealed(true);
            const Plot plot = question.content().plots[0];
            QVERIFY(!plot.series[1].points.isEmpty());
            for (int pieces = 1; pieces <= std::ssize(plot.categories); ++pieces) {
                table.heaps.back() = pieces;
                int moves = 0;
                for (nim::Position now = table; !now.isOver(); ++moves)
                    now = now.after(nim::computerMove(nim::Opponent::Perfect, now, random));
                const bool loses = (moves % 2 == 0) == (table.ending == nim::Ending::LastWins);
                QCOMPARE(plot.series[1].points.contains(QPointF(pieces - 1, 0.5)), loses);
            }
        }
    }

    void aMeanIsNeverDrawnLowerThanItIs()
    {
        const Sandbox sandbox;
        Window window(sandbox, fishingPage);
        const WaterQuestion water(
            window.session, {GameValue::of(CastNote{fishing::Water::Lake, fishing::Species::GoldBoot})});
        for (const Plot &plot : water.content().plots)
            QVERIFY(plot.range.bottom() > 5000);

        const auto picture = [](const QPolygonF &line) {
            QImage image(400, 300, QImage::Format_RGB32);
            image.fill(Qt::white);
            QPainter painter(&image);
            Plot{{}, {0, 0, 5, 100}, {{Plot::Series::Style::Line, Plot::coral, line}}}.paint(
                painter, image.rect(), 14, theme());
            return image;
        };
        QCOMPARE(picture({QPointF(1, 300), QPointF(4, 150)}), picture({}));
        QVERIFY(picture({QPointF(1, 300), QPointF(4, 50)}) != picture({}));
    }

    void afterADerbyItShowsTheRoomsCatchesAndThenTheAnswer()
    {
        Classroom room(12);
        for (const char *button : {"Start tournament", "Pupil 01", "Pupil 02", "Cast", "Cast", "Cast", "Cast",
                                   "Cast", "Next", "Look back"})
            room.press(button);
        const QString before = luckAndScores(room);
        auto &water = questionIn<WaterQuestion>(lookBack());
        const std::vector<Plot> plots = water.content().plots;
        QCOMPARE(plots[0].series[0].points.size(), 50);
        QCOMPARE(plots[1].series[0].points.size(), 10);
        QCOMPARE(plots[1].series[1].points.first().y(),
                 static_cast<double>(room.stage().find(0)->score + room.stage().find(1)->score) / 10);
        QVERIFY(!visibleText(lookBack()).contains("116"));
        click(lookBack(), "Show the answer");
        QVERIFY(
            visibleText(lookBack())
                .contains(
                    "116 points a cast. Only the spread differs. The standard deviation is 502 on the Lake, 76 on the River and 896 at Sea."));
        click(lookBack(), "10,000 trial casts");
        for (int index = 0; const double deviation : {502, 76, 896})
            QVERIFY(std::abs(water.content().plots.at(index++).series[1].points.first().y() - 116) <
                    4 * deviation / 100);

        questionIn<QTabBar>(lookBack()).setCurrentIndex(2);
        QSet<bool> secrets;
        for (int lake = 0; lake < 12; ++lake) {
            click(lookBack(), "Cast 1,000");
            QVERIFY(!visibleText(lookBack()).contains("It was"));
            click(lookBack(), "It is rigged");
            QCOMPARE(visibleText(lookBack()).contains("Right!"),
                     visibleText(lookBack()).contains("It was rigged."));
            secrets += visibleText(lookBack()).contains("It was rigged.");
            click(lookBack(), "Another lake");
        }
        QCOMPARE(secrets.size(), 2);
        QCOMPARE(luckAndScores(room), before);
        click(lookBack(), "Close");
    }

    void thePodiumLooksBackOnEveryStage()
    {
        Classroom room(9);
        room.press("Start tournament");
        int hauls = 0;
        while (room.model.phase() != tournament::Phase::Podium) {
            playOn(room.model);
            hauls = room.model.held()->state.stages[1].round * 9;
        }
        room.press("Look back");
        QCOMPARE(questionIn<QTabBar>(lookBack()).count(), 5);
        questionIn<QTabBar>(lookBack()).setCurrentIndex(3);
        auto &banking = questionIn<BankingQuestion>(lookBack());
        const Plot dots = banking.content().plots.at(0);
        QCOMPARE(dots.series[0].points.size() + dots.series[1].points.size(), hauls);
        QVERIFY(!visibleText(lookBack()).contains("265"));
        click(lookBack(), "Race");
        QVERIFY(std::abs(banking.content().plots[0].series[0].points.last().y() - 183.41) < 8);
        click(lookBack(), "Show the answer");
        QVERIFY(visibleText(lookBack()).contains("At 265.") &&
                visibleText(lookBack()).contains("gains 209.7"));

        questionIn<QTabBar>(lookBack()).setCurrentIndex(4);
        const int limit = room.model.held()->notes.back().value.json["limit"].toInt();
        for (const int guess : {1, limit + 1})
            click(lookBack(), QString::number(guess));
        click(lookBack(), "Show the answer");
        QVERIFY(visibleText(lookBack())
                    .contains(QString("These lose: %1, %2").arg(limit + 1).arg(2 * limit + 2)) ||
                visibleText(lookBack()).contains("These lose: 5 and 10"));
        QVERIFY(visibleText(lookBack()).contains("Right guesses: 1. Wrong guesses: 1."));
        click(lookBack(), "Close");
    }
};

QTEST_MAIN(LookBackTest)
#include "look_back_test.moc"
