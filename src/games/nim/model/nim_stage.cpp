#include "games/nim/model/nim_stage.h"

#include "games/nim/achievements.h"
#include "games/nim/model/nim_text.h"
#include "games/nim/rules/deal.h"
#include "games/nim/store/nim_store.h"

namespace parlour {
namespace {

using nim::Side;
using storage::Transaction;

/// The head of the table's data. The heaps follow, and then a heap and a count for each move.
enum Slot { First, TossIsOpen, Limit, HeapCount, Heaps };

/// None where the data is no game that can go on, or has just ended.
std::optional<nim::Match> matchOf(const StageData &table)
{
    if (table.size() < Heaps || (table[First] != 0 && table[First] != 1) || table[HeapCount] < 1 ||
        table[HeapCount] > std::ssize(table) - Heaps)
        return std::nullopt;
    auto next = table.begin() + Heaps + table[HeapCount];
    nim::Match match{{{table.begin() + Heaps, next}, table[Limit]},
                     nim::Opponent::Person,
                     static_cast<Side>(table[First])};
    if (!match.start.isValidStart())
        return std::nullopt;
    for (; table.end() - next >= 2 && match.position().allows({next[0], next[1]}); next += 2)
        match.take({next[0], next[1]});
    return next == table.end() ? std::optional(match) : std::nullopt;
}

void deal(StageTurn &turn, Random &random)
{
    const nim::Position start = nim::dealTable(turn.level > 0, random);
    turn.table = {random.below(2), 1, start.limit, static_cast<int>(start.heaps.size())};
    turn.table.insert(turn.table.end(), start.heaps.begin(), start.heaps.end());
}

StageMove computerMove(const StageTurn &turn, Random &random)
{
    const nim::Position position = matchOf(turn.table)->position();
    // It sees through a table as often as Medium finds the best move.
    if (NimStage::isTossOpen(turn) && !position.isWinning() && random.below(10) < 7)
        return NimStage::letOtherStart;
    const nim::Move move = nim::computerMove(nim::Opponent::Medium, position, random);
    return {move.heap, move.count};
}

StageStep play(storage::Action &action, StageTurn turn, StageMove move, StageGame::Hand hand)
{
    if (move.choice == NimStage::letOtherStart.choice) {
        if (!NimStage::isTossOpen(turn))
            Transaction::abort({NimStage::tr("It is already settled who starts.")});
        turn.table[First] = 1 - turn.table[First];
    } else {
        const nim::Move take{move.choice, move.amount};
        if (const nim::Position position = matchOf(turn.table)->position(); !position.allows(take))
            Transaction::abort({NimText::takeRefusal(position, take)});
        turn.table.insert(turn.table.end(), {take.heap, take.count});
    }
    turn.table[TossIsOpen] = 0;

    const NimGame game = NimStage::gameOf(turn);
    const auto winner = game.match.winner();
    if (winner && hand == StageGame::Hand::Own && std::ranges::none_of(turn.seats, &StageSeat::isComputer)) {
        storage::recordNimGame(action.tx, game);
        for (const Side side : {Side::Home, Side::Away})
            action.measure(*game.player(side), nim::achievements(), nim::Finish{game.match, side});
    }
    const int moves = game.match.moveCount();
    return {.turn = std::move(turn),
            .words = moves == 0
                         ? NimText::opening(game)
                         : NimText::move(game, moves - 1) + (winner ? u' ' + NimText::state(game) : ""),
            .endsTurn = winner.has_value(),
            .winner = static_cast<int>(winner.value_or(Side::Home))};
}

bool isValid(const StageTurn &turn)
{
    const auto match = matchOf(turn.table);
    return match && !match->isOver() && (match->moves.empty() || !NimStage::isTossOpen(turn));
}

} // namespace

StageGame NimStage::game()
{
    return {.key = "nim",
            .title = tr("NIM"),
            .blurb = tr("One against one."),
            .picture = "pieces/0",
            .shape = StageGame::Shape::Duels,
            .levels = {tr("One heap"), tr("Three heaps")},
            .secondsPerTurn = 95,
            .kind = nim::rankedKind,
            .deal = deal,
            .mover = [](const StageTurn &turn) { return static_cast<int>(matchOf(turn.table)->toMove()); },
            .computerMove = computerMove,
            .play = play,
            .isValid = isValid};
}

NimGame NimStage::gameOf(const StageTurn &turn)
{
    // Any id but that of a preview: it is not stored among NIM's own games.
    return {-1, *matchOf(turn.table), turn.seats[0].player, turn.seats[1].player};
}

bool NimStage::isTossOpen(const StageTurn &turn)
{
    return turn.table[TossIsOpen] != 0;
}

} // namespace parlour
