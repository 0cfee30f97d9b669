#include "games/nim/rules/deal.h"
#include "tournament/rules/draw.h"
#include "tournament/rules/flow.h"
#include "tournament/rules/points.h"

#include <QTest>

#include <set>

using namespace parlour;
using namespace parlour::tournament;

namespace {

State stateOf(int entrants, std::vector<Stage> stages)
{
    State state{{}, std::move(stages)};
    for (int player = 0; player < entrants; ++player)
        state.entrants.push_back({Kind::Single, {{player}}});
    return state;
}

/// Equal play: a turn scores at random, and a toss decides a game.
void playTurn(State &state, Random &random)
{
    if (state.stage().format == Format::Desks) {
        for (Pairing &game : state.stage().pairings) {
            if (game.winner == nobody)
                game.winner = random.below(2) == 0 ? game.home : game.away;
        }
        return endDeskRound(state);
    }
    const Seats up = state.stage().openTurns().front();
    if (up.size() == 1)
        state.stage().scoreOf(up[0]).score += random.below(4);
    endTurn(state, up, up[random.below(static_cast<int>(up.size()))]);
}

void playStage(State &state, Random &random)
{
    openStage(state, 0, random);
    while (state.phase == Phase::Playing)
        playTurn(state, random);
}

int halvesIn(const Stage &stage)
{
    int sum = 0;
    for (const Rank &each : ranksIn(stage))
        sum += each.halves();
    return sum;
}

Stage desks(int rounds)
{
    return {"", Format::Desks, rounds, 0, Pace::Together};
}

Stage endedWith(const std::vector<int> &scores)
{
    Stage stage;
    for (int entrant = 0; const int score : scores)
        stage.scores.push_back({entrant++, score});
    return stage;
}

} // namespace

class TournamentRulesTest : public QObject {
    Q_OBJECT

    /// A stage that has ended, whoever came or went.
    static void checkEnded(const Stage &stage)
    {
        const int count = static_cast<int>(stage.scores.size());
        QCOMPARE(halvesIn(stage), count * (count + 1));
        for (const Rank &each : ranksIn(stage)) {
            const StageScore &score = *stage.find(each.entrant);
            QCOMPARE(each.rank, 1 + std::ranges::count_if(stage.scores, [&](const StageScore &other) {
                                    return other.score > score.score;
                                }));
            if (stage.format == Format::Rounds && !score.isAway && !stage.isCut)
                QCOMPARE(score.turns, stage.rounds);
            if (stage.format != Format::Rounds)
                QCOMPARE(score.score, std::ranges::count(stage.pairings, each.entrant, &Pairing::winner) +
                                          (stage.format == Format::Knockout ? 1 : 0));
        }
        if (stage.isCut || stage.format == Format::Desks)
            return;
        const auto games = std::ranges::count(stage.pairings, false, &Pairing::isBye);
        QCOMPARE(games, stage.format == Format::Rounds     ? 0
                        : stage.format == Format::Knockout ? count - 1
                                                           : count * (count - 1) / 2);
        QCOMPARE(std::ranges::count(stage.pairings, nobody, &Pairing::winner), 0);
    }

private slots:
    void theWorkedExample()
    {
        const State state{
            stateOf(4, {}).entrants,
            {endedWith({300, 120, 120, 0}), endedWith({410, 980, 655, 700}), endedWith({1, 2, 3, 1})},
            2,
            Phase::Points};
        const std::vector<PointsRow> table = pointsTable(state);
        const std::array order{1, 2, 0, 3};
        const std::array<std::vector<std::optional<int>>, 4> halves{
            {{5, 8, 6}, {5, 4, 8}, {8, 2, 3}, {2, 6, 3}}};
        const std::array sums{19, 17, 13, 11};
        const std::array ratings{80.0, 60.0, 40.0, 20.0};
        for (int rank = 1; rank <= 4; ++rank) {
            const PointsRow &row = table.at(rank - 1);
            QCOMPARE(row.overall.entrant, order.at(rank - 1));
            QCOMPARE(row.overall.rank, rank);
            QVERIFY(row.stages == halves.at(rank - 1));
            QCOMPARE(row.halves, sums.at(rank - 1));
            QCOMPARE(100 * (row.overall.beaten + row.overall.tied / 2.0 + 1) / (3 + 2), ratings.at(rank - 1));
        }
    }

    void fiveEntrantsPlayFourGames()
    {
        std::set<std::vector<int>> rankings;
        for (int seed = 0; seed < 50; ++seed) {
            Random random = Random::seeded(seed);
            State state = stateOf(5, {{"", Format::Knockout}});
            playStage(state, random);
            std::vector<int> ranks;
            std::ranges::transform(ranksIn(state.stage()), std::back_inserter(ranks), &Rank::rank);
            rankings.insert(ranks);
            checkEnded(state.stage());
        }
        QVERIFY((rankings == std::set<std::vector<int>>{{1, 2, 3, 3, 5}}));
    }

    void theLeaderGoesFirstAfterTheFirstRound()
    {
        Random random = Random::seeded(3);
        State state = stateOf(12, {{"", Format::Rounds, 6}});
        for (openStage(state, 0, random); state.phase == Phase::Playing; playTurn(state, random)) {
            if (std::ranges::count(state.stage().scores, state.stage().round, &StageScore::turns) == 12)
                QVERIFY(std::ranges::is_sorted(state.stage().scores, std::greater(), &StageScore::score));
        }
    }

    void holdsForAnyFieldWhoeverComesAndGoes()
    {
        int leavers = 0;
        int latecomers = 0;
        int earlyEnds = 0;
        for (int run = 0; run < 63 * 6; ++run) {
            const int count = 2 + run % 63;
            Random random = Random::seeded(run);
            const int teams = run / 63 % 3 == 2 ? 2 + random.below(std::min(count, maxTeams) - 1) : 0;
            const Format duels =
                (teams > 0 || count <= 8) && run % 2 == 0 ? Format::RoundRobin : Format::Knockout;
            State state = stateOf(teams > 0 ? 0 : count,
                                  {{"", Format::Rounds, 3}, {"", duels}, {"", Format::Rounds, 2}});
            for (Stage &stage : state.stages) {
                if (run % 4 >= 2)
                    stage = stage.format == Format::Rounds
                                ? Stage{"", stage.format, stage.rounds, 0, Pace::Together}
                                : desks(4);
            }
            state.entrants.resize(teams > 0 ? teams : count, {Kind::Team});
            for (int player = 0;
                 const int team : teams > 0 ? dealTeams(count, teams, random) : std::vector<int>())
                state.entrants[team].people.push_back({player++});
            for (int players = count; state.current < std::ssize(state.stages); ++state.current) {
                openStage(state, 0, random);
                while (state.phase == Phase::Playing) {
                    QVERIFY(state.isValid());
                    const int event = random.below(count * 3);
                    if (event == 0) {
                        leave(state, 1 + random.below(players - 1));
                        ++leavers;
                    } else if (event == 1 && std::ssize(state.entrants) < maxEntrants) {
                        join(state, random.below(2) == 0 ? players++ : random.below(players));
                        ++latecomers;
                    } else if (event == 2 && hasResults(state) && random.below(4) == 0) {
                        endEarly(state);
                        ++earlyEnds;
                    } else {
                        playTurn(state, random);
                    }
                    followAttendance(state, 0);
                }
                QVERIFY(state.isValid());
                checkEnded(state.stage());
            }
        }
        QVERIFY(leavers > 300 && latecomers > 300 && earlyEnds > 30);
    }

    void desksPairEqualWinsAndRepeatNothing()
    {
        for (int run = 0; run < 63 * 8; ++run) {
            const int count = 2 + run % 63;
            Random random = Random::seeded(run);
            State state = stateOf(count, {desks(run % 2 == 0 ? 3 : 5)});
            std::set<std::pair<int, int>> met;
            for (openStage(state, 0, random); state.phase == Phase::Playing; playTurn(state, random)) {
                const Stage &stage = state.stage();
                std::multiset<int> seated;
                std::set<std::int64_t> levels;
                int unequal = 0;
                for (const Seats &pair : stage.openTurns()) {
                    seated.insert(pair.begin(), pair.end());
                    // With more rounds than that, a small field can run out of new pairs, whatever is done.
                    const bool isNew = met.insert(std::minmax(pair[0], pair[1])).second;
                    QVERIFY(isNew || stage.round >= (count <= 2 ? 1 : count <= 8 ? 3 : 5));
                    levels.insert(stage.find(pair[0])->score);
                    if (pair[1] != host) {
                        levels.insert(stage.find(pair[1])->score);
                        unequal += stage.find(pair[0])->score == stage.find(pair[1])->score ? 0 : 1;
                    }
                }
                QCOMPARE(seated.count(host), static_cast<std::size_t>(count % 2));
                for (int entrant = 0; entrant < count; ++entrant)
                    QCOMPARE(seated.count(entrant), 1U);
                if (stage.round < 2 || (stage.round == 2 && count > 12))
                    QVERIFY(unequal < std::ssize(levels));
            }
        }
    }

    void aDeskWithoutItsPartnerPlaysTheHostUntilTheyAreBack()
    {
        Random random = Random::seeded(1);
        State state = stateOf(6, {desks(3)});
        openStage(state, 0, random);
        const Seats pair = state.stage().openTurns().front();
        leave(state, pair[0]);
        followAttendance(state, 0);
        QCOMPARE(state.stage().openTurns().back(), (Seats{pair[1], host}));
        join(state, pair[0]);
        followAttendance(state, 0);
        QVERIFY(std::ranges::is_permutation(state.stage().openTurns().back(), pair));
    }

    void aKnockoutThatEndsEarlyRanksByTheRoundReached()
    {
        Random random = Random::seeded(1);
        State state = stateOf(8, {{"", Format::Knockout}, {"", Format::Rounds, 3}});
        openStage(state, 0, random);
        for (int game = 0; game < 5; ++game) {
            QCOMPARE(hasResults(state), game >= 4);
            playTurn(state, random);
        }
        endEarly(state);
        std::vector<int> ranks;
        for (const PointsRow &row : pointsTable(state))
            ranks.push_back(row.overall.rank);
        QCOMPARE(ranks, (std::vector{1, 1, 1, 1, 5, 5, 5, 5}));
        QVERIFY(state.isFinished() && state.isValid());
    }

    void aGentleOrderOfPlayRanksOnlyThree()
    {
        Random random = Random::seeded(3);
        State state = stateOf(8, {{"", Format::Rounds, 2}});
        state.isGentle = true;
        openStage(state, 0, random);
        for (const int score : {10, 80, 20, 70, 50, 60, 30, 40}) {
            const Seats up = state.stage().openTurns().front();
            state.stage().scoreOf(up[0]).score = score;
            endTurn(state, up);
        }
        std::vector<std::int64_t> order;
        std::ranges::transform(state.stage().scores, std::back_inserter(order), &StageScore::score);
        QCOMPARE(order, (std::vector<std::int64_t>{80, 70, 60, 10, 20, 50, 30, 40}));
    }

    void aRoundRobinPairsEveryoneOnce()
    {
        for (int count = 2; count <= maxInRoundRobin; ++count) {
            std::vector<int> entrants(count);
            std::iota(entrants.begin(), entrants.end(), 0);
            std::set<std::pair<int, int>> pairs;
            for (const Pairing &game : roundRobinOf(entrants))
                QVERIFY(game.home != game.away && pairs.insert(std::minmax(game.home, game.away)).second);
            QCOMPARE(std::ssize(pairs), count * (count - 1) / 2);
        }
    }

    void teamsAreEvenAndTakeTurnsInRotation()
    {
        Random random = Random::seeded(1);
        const std::vector<int> dealt = dealTeams(30, 4, random);
        QVERIFY(!std::ranges::equal(dealt, dealTeams(30, 4, random)));
        State state{std::vector<Entrant>(4, {Kind::Team}), {{"", Format::Rounds, 20}}};
        for (int player = 0; const int team : dealt)
            state.entrants[team].people.push_back({player++});
        std::array<std::size_t, 4> turns{};
        for (openStage(state, 0, random); state.phase == Phase::Playing; playTurn(state, random)) {
            const int team = state.stage().openTurns().front().front();
            const Entrant &entrant = state.entrants[team];
            QVERIFY(entrant.people.size() == 7 || entrant.people.size() == 8);
            QCOMPARE(entrant.personUp(), static_cast<int>(turns.at(team)++ % entrant.people.size()));
        }
    }

    void noPlaceInTheListHasAnEdge_data()
    {
        QTest::addColumn<int>("count");
        QTest::addColumn<Format>("format");
        for (const int count : {2, 5, 6, 33, 64}) {
            QTest::addRow("rounds of %d", count) << count << Format::Rounds;
            QTest::addRow("knockout of %d", count) << count << Format::Knockout;
            QTest::addRow("desks of %d", count) << count << Format::Desks;
        }
        QTest::addRow("round robin of 7") << 7 << Format::RoundRobin;
    }

    /// With byes, an entrant who was drawn first every time would be far outside these bounds.
    void noPlaceInTheListHasAnEdge()
    {
        QFETCH(int, count);
        QFETCH(Format, format);
        const int runs = count < 10 ? 4000 : 400;
        std::vector<double> points(count);
        std::vector<double> firstUp(count);
        Random random = Random::seeded(count);
        for (int run = 0; run < runs; ++run) {
            State state = stateOf(
                count,
                {format == Format::Desks ? desks(3) : Stage{"", format, format == Format::Rounds ? 2 : 0}});
            playStage(state, random);
            for (const Rank &each : ranksIn(state.stage()))
                points[each.entrant] += each.halves() / 2.0 / runs;
            if (format != Format::Rounds)
                ++firstUp[state.stage().pairings.front().home];
        }
        for (int entrant = 0; entrant < count; ++entrant) {
            QVERIFY(std::abs(points[entrant] - (count + 1) / 2.0) < 4.5 * count / std::sqrt(12.0 * runs));
            const double expected = format == Format::Rounds ? 0 : static_cast<double>(runs) / count;
            QVERIFY(std::abs(firstUp[entrant] - expected) <= 5 * std::sqrt(expected));
        }
    }

    void dealtTablesAreShortAndOpenToBothSides()
    {
        for (const bool hasThreeHeaps : {false, true}) {
            Random random = Random::seeded(2);
            int winning = 0;
            for (int deal = 0; deal < 500; ++deal) {
                const nim::Position table = nim::dealTable(hasThreeHeaps, random);
                QVERIFY(table.isValidStart() && table.piecesLeft() <= 13);
                QCOMPARE(table.heaps.size(), hasThreeHeaps ? 3U : 1U);
                winning += table.isWinning() ? 1 : 0;
            }
            QVERIFY(winning > 50 && winning < 475);
        }
    }
};

QTEST_APPLESS_MAIN(TournamentRulesTest)
#include "tournament_rules_test.moc"
