#include "games/nim/model/nim_stage.h"

#include "games/nim/model/nim_text.h"
#include "games/nim/rules/deal.h"

namespace parlour {

StageGame NimStage::game()
{
    return {
        .key = "nim",
        .place = 2,
        .title = tr("NIM"),
        .explanation =
            tr("Two players take turns to take pieces from one heap. Whoever takes the last piece wins."),
        .picture = "pieces/0",
        .rulesPicture = "nim",
        .shape = StageGame::Shape::Duels,
        .levels = {tr("One heap"), tr("Three heaps")},
        .secondsPerTurn = 95,
        .together = {
            {.explanation = tr(
                 "Find your partner, and lay out this table with counters or pencil strokes. Take turns, and whoever takes the last piece wins."),
             .lengths = {1, 2, 3, 4, 5},
             .usualLength = 3,
             .secondsPerRound = 150,
             .secondsPerEntrant = 1}}};
}

NimStage::State NimStage::deal(int level, Random &random)
{
    State match;
    match.start = nim::dealTable(level > 0, random);
    match.first = static_cast<nim::Side>(random.below(2));
    match.isTossOpen = true;
    return match;
}

bool NimStage::isValid(const State &match)
{
    return match.isValid() && (!match.isTossOpen || match.moves.empty());
}

NimStage::Move NimStage::computerMove(const State &match, const StageTurn & /*turn*/, Random &random)
{
    const nim::Position position = match.position();
    // It recognises a lost table as often as Medium finds the best move.
    if (match.isTossOpen && !position.isWinning() && random.below(10) < 7)
        return {Move::Kind::LetOtherStart};
    return Move::of(nim::computerMove(nim::Opponent::Medium, position, random));
}

StageOutcome NimStage::outcome(const State &match)
{
    return {.endsTurn = match.isOver(), .winner = static_cast<int>(match.winner().value_or(nim::Side::Home))};
}

QString NimStage::words(const State &match, const Event & /*move*/, const StageTurn &turn)
{
    const NimGame game = gameOf(match, turn);
    if (match.moves.empty())
        return NimText::opening(game);
    return NimText::move(game, match.moveCount() - 1) +
           (match.isOver() ? u' ' + NimText::state(game) : QString());
}

NimGame NimStage::gameOf(const State &match, const StageTurn &turn)
{
    return {0, match, turn.seats[0].player, turn.seats[1].player};
}

} // namespace parlour
