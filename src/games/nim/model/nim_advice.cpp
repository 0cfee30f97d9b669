#include "games/nim/model/nim_advice.h"

#include "base/text_format.h"
#include "games/nim/model/nim_text.h"

namespace parlour {

QString NimAdvice::message(const NimGame &game, bool withCoach)
{
    const nim::Match &match = game.match;
    if (!match.isOver())
        return onTurn(game, withCoach).join(' ');
    QStringList sentences{NimText::state(game)};
    if (match.gaveUp)
        sentences.prepend(NimText::givingUp(game));
    if (match.endsChampionship())
        sentences << NimText::champion(game);
    // Classic's secret is only offered.
    if (match.opponent != nim::Opponent::Classic &&
        (!match.championshipGoesOn() || match.isReplay || match.decisiveMistake()))
        sentences << review(game);
    if (match.championshipGoesOn())
        sentences << tr("You may change the pieces and the limit for the next game.");
    sentences.removeAll(QString());
    return sentences.join(' ');
}

QStringList NimAdvice::onTurn(const NimGame &game, bool withCoach)
{
    const nim::Match &match = game.match;
    const int count = match.moveCount();
    const bool showsRules = count == 0 && !withCoach;
    QStringList sentences;
    if (showsRules && match.inChampionship)
        sentences << tr("Game %1 of 3.").arg(formatNumber(match.earlierWinners.size() + 1));
    if (showsRules)
        sentences << NimText::rules(match.start);
    if (count == 0 || (count == 1 && !withCoach))
        sentences << NimText::opening(game);
    if (count > 0)
        sentences << NimText::move(game, count - 1);
    if (count > 0 && (!withCoach || match.opponent == nim::Opponent::Person))
        sentences << NimText::state(game);
    if (!match.isPerson(match.toMove()))
        sentences << tr("Press Take to begin.");
    else if (withCoach)
        sentences << oddsText(game) << idea(match.position());
    else if (!showsRules)
        sentences << NimText::choices(match.position());
    return sentences;
}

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
    const bool hasOneHeap = match.start.heaps.size() == 1;
    if (match.opponent == nim::Opponent::Classic && hasOneHeap && match.start.ending == nim::Ending::LastWins)
        return tr("You never had a chance: Classic chose who starts so that it could always leave "
                  "you a multiple of %1, down to 0.")
            .arg(formatNumber(match.start.limit + 1));
    if (match.opponent == nim::Opponent::Classic)
        return tr("You never had a chance: Classic worked out which side wins this game with perfect "
                  "play, and took that side.");
    if (match.gaveUp && match.position().isWinning())
        return tr("This game could still have been won.");
    const auto mistake = match.decisiveMistake();
    if (!mistake)
        return tr(
            "No move threw this game away: the winner never slipped. Try letting the other side start.");
    const auto [heap, count] = *match.positionBefore(*mistake).winningMove();
    if (hasOneHeap)
        return tr("Move %1 threw the win away. Taking %n piece(s) instead of %2 would have kept it.", nullptr,
                  count)
            .arg(formatNumber(*mistake + 1), formatNumber(match.moves[*mistake].count));
    return tr("Move %1 threw the win away. Taking %n piece(s) from heap %2 would have kept it.", nullptr,
              count)
        .arg(formatNumber(*mistake + 1), formatNumber(heap + 1));
}

} // namespace parlour
