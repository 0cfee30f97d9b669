#include "games/nim/model/nim_advice.h"

#include "base/text_format.h"

namespace parlour {
namespace {

QString whyClassicWon(const nim::Position &start)
{
    if (start.heaps.size() == 1 && start.ending == nim::Ending::LastWins) {
        return NimAdvice::tr("You never had a chance: Classic chose who starts so that it could always leave "
                             "you a multiple of %1, down to 0.")
            .arg(formatNumber(start.limit + 1));
    }
    return NimAdvice::tr("You never had a chance: Classic worked out which side wins this game with perfect "
                         "play, and took that side.");
}

QString whatWouldHaveWon(const nim::Match &match, int mistake)
{
    const nim::Move better = *match.positionBefore(mistake).winningMove();
    const QString number = formatNumber(mistake + 1);
    if (match.start.heaps.size() == 1) {
        return NimAdvice::tr(
                   "Move %1 threw the win away. Taking %n piece(s) instead of %2 would have kept it.",
                   nullptr, better.count)
            .arg(number, formatNumber(match.moves[mistake].count));
    }
    return NimAdvice::tr("Move %1 threw the win away. Taking %n piece(s) from heap %2 would have kept it.",
                         nullptr, better.count)
        .arg(number, formatNumber(better.heap + 1));
}

} // namespace

QString NimAdvice::hint(const NimGame &game, nim::Move move)
{
    const nim::Position position = game.match.position();
    if (!position.isWinning())
        return oddsText(game);
    if (position.heaps.size() == 1)
        return tr("Take %n piece(s) to stay on course for a win.", nullptr, move.count);
    return tr("Take %n piece(s) from heap %1 to stay on course for a win.", nullptr, move.count)
        .arg(formatNumber(move.heap + 1));
}

QString NimAdvice::oddsText(const NimGame &game)
{
    if (game.match.position().isWinning())
        return tr("You can still win.");
    // There the opponent never errs, and the deal could be won.
    if (game.level > 0)
        return tr("No move wins from here. Press Undo to go back.");
    return game.match.opponent >= nim::Opponent::Perfect
               ? tr("No move wins from here: this opponent never slips.")
               : tr("You can win only if your opponent slips.");
}

QString NimAdvice::idea(const nim::Position &position)
{
    const QString group = formatNumber(position.limit + 1);
    const bool lastWins = position.ending == nim::Ending::LastWins;
    if (position.heaps.size() == 1) {
        return lastWins ? tr("Leave only whole groups of %1.").arg(group)
                        : tr("Leave whole groups of %1, and one piece over.").arg(group);
    }
    int largeRemainders = 0;
    for (int heap = 0; heap < std::ssize(position.heaps); ++heap)
        largeRemainders += position.remainder(heap) > 1 ? 1 : 0;
    const QString groups =
        position.isLimited() ? tr("Groups of %1 do not count.").arg(group) + u' ' : QString();
    if (!lastWins && largeRemainders <= 1)
        return groups + tr("Leave an odd number of ones, and nothing larger.");
    if (position.heaps.size() == 2 && !position.isLimited())
        return tr("Leave the two heaps the same size.");
    return groups + tr("Each dot is a bundle: leave an even number of dots in every column.");
}

QString NimAdvice::review(const NimGame &game)
{
    const nim::Match &match = game.match;
    const auto winner = match.winner();
    if (!winner || !match.isPerson(other(*winner)))
        return {};
    if (match.opponent == nim::Opponent::Classic)
        return whyClassicWon(match.start);
    if (match.gaveUp && match.position().isWinning())
        return tr("This game could still have been won.");
    if (const auto mistake = match.decisiveMistake())
        return whatWouldHaveWon(match, *mistake);
    return tr("No move threw this game away: the winner never slipped. Try letting the other side start.");
}

} // namespace parlour
