#include "games/studio/description.h"

#include "games/studio/achievements.h"
#include "games/studio/model/daredevil_stage.h"
#include "games/studio/model/studio_text.h"
#include "games/studio/store/studio_store.h"
#include "games/studio/ui/banking_question.h"
#include "games/studio/ui/crowd_scene.h"
#include "games/studio/ui/daredevil_view.h"
#include "games/studio/ui/studio_page.h"
#include "kit/gentle.h"
#include "play/model/summary.h"

namespace parlour {
namespace {

using enum BoardColumn::Role;

double pointsOf(const PastResult &game)
{
    return studio::Points{game.score}.value();
}

double pointsPerRound(const PastResult &game)
{
    return quotient(game.score, 2 * game.variant).value_or(0);
}

Ranking rankingOf(studio::Mode mode)
{
    return {.kind = kindOf(mode),
            .liveSeats = [mode](storage::Transaction &tx) { return storage::liveStudioSeats(tx, mode); }};
}

class StudioDescription {
    Q_DECLARE_TR_FUNCTIONS(StudioDescription)

public:
    static std::vector<BoardColumn> columns()
    {
        const auto live = [](const QString &title, BoardColumn::Role role, const QString &note, auto value) {
            const auto ifSeated = [value](const Standing &s) {
                return s.live ? value(*s.live) : BoardColumn::Value();
            };
            return BoardColumn{.title = title, .value = ifSeated, .role = role, .note = note, .isLive = true};
        };
        using Live = const LiveSeat &;
        return {{tr("Best score"), valueOf(&Totals::best, 2), Decisive, "best_score"},
                {tr("Rounds"), valueOf(&Totals::bestVariant), Figure, "rounds",
                 tr("The rounds that the best game took.")},
                {tr("Points per round"),
                 [](const Standing &s) { return quotient(s.totals.best, 2 * s.totals.bestVariant); }, Average,
                 nullptr, tr("The best score divided by its rounds.")},
                {tr("Games"), valueOf(&Totals::results), Figure, "games"},
                {tr("Wins"), valueOf(&Totals::wins), Figure, "wins"},
                live(tr("Score now"), Decisive, tr("The score in the game in progress."),
                     [](Live now) { return quotient(now.score, 2); }),
                live(tr("Rounds now"), Figure, tr("The rounds played in the game in progress."),
                     [](Live now) { return quotient(now.rounds); }),
                live(tr("Per round now"), Average, tr("The points per round in the game in progress."),
                     [](Live now) { return quotient(now.score, 2 * now.rounds); })};
    }

    static std::vector<Board> boards()
    {
        const auto feat = [](const Standing &s) {
            const PastResult best{.score = s.totals.best, .variant = s.totals.bestVariant};
            return Board::Feat{formatNumber(pointsOf(best)),
                               tr("%Ln round(s), %1 each", nullptr, pluralCount(best.variant))
                                   .arg(QLocale().toString(pointsPerRound(best), 'f', 1))};
        };
        const auto cells = [](const PastResult &game) {
            return QStringList{tr("%1 of %2").arg(formatNumber(game.rank), formatNumber(game.seats)),
                               formatNumber(pointsOf(game)), formatNumber(game.variant),
                               QLocale().toString(pointsPerRound(game), 'f', 1)};
        };
        const Board classic{
            .ranking = rankingOf(studio::Mode::Classic),
            .name = tr("Studio"),
            .heading = tr("Studio scores"),
            .rule = tr("Ranked by the best score of a finished game."),
            .icon = "studio",
            .emblem = "die",
            .invitation = tr("No studio game yet. Its scores appear here from the first roll."),
            .callToPlay = tr("Go to the studio"),
            .columns = columns(),
            .feat = feat,
            .record = {tr("Points per round, game by game"),
                       tr("Recent games"),
                       tr("Nothing here yet. The record begins with the first finished game."),
                       {tr("Place"), tr("Score"), tr("Rounds"), tr("Per round")},
                       cells,
                       pointsPerRound},
            .exportName = "studio",
            .overallTitle = tr("Studio rank"),
            .hasSpecialPlayers = true,
            .filters = byLength,
            .unfiltered = tr("Any length")};
        Board daredevil = classic;
        daredevil.ranking = rankingOf(studio::Mode::Daredevil);
        // A longer match scores more, so the shorter ones are ranked only by length.
        daredevil.ranking.variants = {studio::daredevilRounds, studio::daredevilRounds};
        daredevil.unfiltered = tr("Best score");
        daredevil.name = tr("Daredevil");
        daredevil.heading = tr("Daredevil scores");
        daredevil.rule = tr("Ranked by the best score of a finished match of 10 rounds.");
        daredevil.icon = "warning";
        daredevil.invitation = tr("Nobody has dared yet. Choose Daredevil in the studio, and roll.");
        daredevil.record.chartTitle = tr("Score, match by match");
        daredevil.record.charted = pointsOf;
        daredevil.exportName = nullptr;
        daredevil.overallTitle.clear();
        return {needingResults(classic), needingResults(daredevil)};
    }

    /// Until a game has been finished, only the one in progress has figures.
    static Board needingResults(Board board)
    {
        for (BoardColumn &column : board.columns)
            column.needs = column.isLive ? ResultKind() : board.ranking.kind;
        return board;
    }

    static std::vector<Board> byLength(const Board &whole, const std::vector<qint64> &played)
    {
        Board board = whole;
        board.ranking.liveSeats = nullptr;
        board.ranking.detailWeight = 2; // Scores count halves.
        board.rule = tr(
            "Ranked by the most points gained in one game of this length. Starting health does not count.");
        board.columns = {whole.columns[0],
                         whole.columns[1],
                         {tr("Best gain"), valueOf(&Totals::best, 2), Decisive},
                         {tr("Average gain"),
                          [](const Standing &s) { return quotient(s.totals.total, 2 * s.totals.results); },
                          Average},
                         {tr("Games"), valueOf(&Totals::results)},
                         {tr("Wins"), valueOf(&Totals::wins)}};
        board.feat = [](const Standing &s) {
            return Board::Feat{formatNumber(studio::Points{s.totals.best}.value()),
                               tr("gained in %Ln round(s)", nullptr, pluralCount(s.totals.bestVariant))};
        };
        std::vector<Board> boards;
        for (const qint64 rounds : played) {
            board.name = tr("%Ln round(s)", nullptr, pluralCount(rounds));
            board.ranking.variants = {rounds, rounds};
            boards.push_back(board);
        }
        return boards;
    }

    static GameSummary summary(Session &session, bool isGentle)
    {
        const auto &model = session.host().match<StudioModel>();
        const auto game = model.gameForSummary();
        if (!game)
            return {};
        QString strong;
        QString wimpy;
        QString ranking;
        QString treasures;
        for (const auto &[place, player, seat, startHealth, rank] :
             model.bestOf(*game, Summary::playersShown)) {
            if (isGentle && rank > gentleRanks)
                continue;
            (seat.isStrong() ? strong : wimpy) += Summary::row({player.name, formatNumber(seat.health)});
            ranking += Summary::row({formatNumber(rank), player.name, formatNumber(seat.score().value())});
            treasures += Summary::row(
                {player.name, StudioText::treasurePoints(seat), formatNumber(seat.points().value())});
        }
        return {game->table.mode == studio::Mode::Classic ? tr("Studio results") : tr("Daredevil results"),
                Summary::opening(StudioText::caption(*game), game->table.seatCount) +
                    Summary::ranking(ranking) +
                    Summary::section(tr("Strong players and their health"), strong) +
                    Summary::section(isGentle ? tr("Tired players and their health")
                                              : tr("Wimpy players and their health"),
                                     wimpy) +
                    Summary::section(tr("Treasure totals"), treasures),
                3};
    }

    static GameHelp help(bool isGentle)
    {
        return {
            {{tr("How to play"),
              {tr("Everyone who is ticked under “Who is here” plays, in order, followed by Klutz and Berserker. A turn is one roll of the die, then one treasure. Your score is your health plus your treasure points."),
               tr("On 1 or 2 you are blammed and lose 10 health. On 3 or 4 you skip the blam, and your health stays the same. On 5 or 6 you are w00ted and gain 15. Health may go below zero; nobody drops out."),
               tr("The six treasures are equally likely: pie 5, bottle 25, hammer 50, skillet 100, broomstick 200 and crowbar 400."),
               isGentle
                   ? tr("Roll plays one turn, and Play rounds plays many. Finish game completes the round and records the result. Players with health of 100 or more end strong; the others end tired.")
                   : tr("Roll plays one turn, and Play rounds plays many. Finish game completes the round and records the result. Players with health of 100 or more end strong; the others end wimpy.")}},
             {tr("Klutz and Berserker"),
              {tr("Klutz gets only half of each treasure. Once Berserker has been w00ted five times, each later 1 or 2 is a w00t as well.")}},
             {tr("Daredevil"),
              {tr("A match lasts 3, 5 or 10 rounds and has its own ranking. Unless your roll was a blam, you may Bank this turn’s treasure or roll again. On a further roll, 1 or 2 is a blam that also loses every treasure of that turn."),
               tr("Each player can be a person or the computer. The computer rolls again while it has under 265 points at stake, where another roll stops paying on average. Klutz and Berserker always roll once."),
               tr("The page says what you need to take the lead. “Show the odds” gives the exact chance of getting it by rolling on.")}}},
            {{"B", tr("Bank")},
             {"O", tr("Show the odds of rolling again")},
             {"Ctrl+R", tr("Play rounds")},
             {"Ctrl+E", tr("Finish the game")}}};
    }
};

} // namespace

Game describeStudio()
{
    return {.id = {"studio"},
            .title = StudioDescription::tr("Studio"),
            .blurb = StudioDescription::tr("Roll the die, dodge the blams and race for the treasure."),
            .modes = StudioDescription::tr("Dice race · Daredevil"),
            .shortcut = "Ctrl+3",
            .makePage = makePage<StudioPage>,
            .stores = {storage::studioStore},
            .boards = StudioDescription::boards,
            .help = StudioDescription::help,
            .achievements = achievementsIn(studio::achievements()),
            .summary = StudioDescription::summary,
            .stages = {stageOf<DaredevilStage, DaredevilView, CrowdScene, daredevilQuestions>}};
}

} // namespace parlour
