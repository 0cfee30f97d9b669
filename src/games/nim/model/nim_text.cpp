#include "games/nim/model/nim_text.h"

#include "base/text_format.h"
#include "games/nim/model/ladder_text.h"

namespace parlour {
namespace {

using nim::Opponent;
using nim::Side;

bool isBetweenPeople(const NimGame &game)
{
    return game.match.opponent == Opponent::Person;
}

} // namespace

QString NimText::opponentName(Opponent opponent)
{
    switch (opponent) {
    case Opponent::Person: return tr("Second player");
    case Opponent::Easy: return tr("Easy");
    case Opponent::Medium: return tr("Medium");
    case Opponent::Perfect: return tr("Perfect");
    case Opponent::Classic: return tr("Classic");
    }
    return {};
}

QString NimText::opponentNote(Opponent opponent)
{
    switch (opponent) {
    case Opponent::Person: return tr("Two people take turns at this computer.");
    case Opponent::Easy: return tr("Easy plays at random, but takes a win that is one move away.");
    case Opponent::Medium: return tr("Medium finds the best move about 7 times in 10.");
    case Opponent::Perfect: return tr("Perfect never slips, but you choose who starts.");
    case Opponent::Classic: return tr("Classic chooses who starts, and so it always wins.");
    }
    return {};
}

QString NimText::sideName(const NimGame &game, Side side)
{
    if (const auto &player = game.player(side))
        return shortListOf({player->name});
    if (side == Side::Home)
        return tr("Guest");
    return isBetweenPeople(game) ? opponentName(Opponent::Person) : tr("Computer");
}

QString NimText::record(const Totals &totals)
{
    const QString games = tr("%1–%2", "Wins and losses")
                              .arg(formatNumber(totals.wins), formatNumber(totals.results - totals.wins));
    const Opponent strongest = nim::strongestBeaten(totals);
    return strongest == Opponent::Person ? games : opponentName(strongest) + " · " + games;
}

QString NimText::title(const NimGame &game)
{
    if (game.level > 0)
        return LadderText::level(game.level);
    if (game.match.isReplay)
        return tr("Played on from the review");
    const QString number = formatNumber(game.match.earlierWinners.size() + 1);
    return game.match.inChampionship ? tr("Championship, game %1").arg(number) : tr("New game");
}

QString NimText::rules(const nim::Position &position)
{
    if (position.heaps.size() > 1 && !position.isLimited()) {
        return position.ending == nim::Ending::LastWins
                   ? tr("Take any number from one heap. The last piece wins.")
                   : tr("Take any number from one heap. The last piece loses.");
    }
    return position.ending == nim::Ending::LastWins
               ? tr("Take up to %n piece(s) a move. The last piece wins.", nullptr, position.limit)
               : tr("Take up to %n piece(s) a move. The last piece loses.", nullptr, position.limit);
}

QString NimText::heaps(const nim::Position &position)
{
    QStringList sentences;
    for (const int pieces : position.heaps)
        sentences << tr("Heap %1 has %n piece(s).", nullptr, pieces).arg(formatNumber(sentences.size() + 1));
    return sentences.join(' ');
}

QString NimText::opening(const NimGame &game)
{
    if (isBetweenPeople(game))
        return tr("%1 starts.").arg(sideName(game, game.match.first));
    if (game.match.first == Side::Away)
        return tr("The computer starts.");
    return game.match.opponent == Opponent::Classic ? tr("“After you,” says the computer. You start.")
                                                    : tr("You start.");
}

QString NimText::taking(const NimGame &game, int index)
{
    const Side side = game.match.sideOfMove(index);
    const nim::Move move = game.match.moves[index];
    if (game.match.start.heaps.size() == 1) {
        if (isBetweenPeople(game))
            return tr("%1 took %n piece(s).", nullptr, move.count).arg(sideName(game, side));
        return side == Side::Home ? tr("You took %n piece(s).", nullptr, move.count)
                                  : tr("The computer took %n piece(s).", nullptr, move.count);
    }
    const QString heap = formatNumber(move.heap + 1);
    if (isBetweenPeople(game))
        return tr("%1 took %n piece(s) from heap %2.", nullptr, move.count).arg(sideName(game, side), heap);
    return side == Side::Home
               ? tr("You took %n piece(s) from heap %1.", nullptr, move.count).arg(heap)
               : tr("The computer took %n piece(s) from heap %1.", nullptr, move.count).arg(heap);
}

QString NimText::leaving(const NimGame &game, int index)
{
    const int left = game.match.positionBefore(index + 1).piecesLeft();
    return left == 0 ? tr("No pieces are left.") : tr("That leaves %n piece(s).", nullptr, left);
}

QString NimText::move(const NimGame &game, int index)
{
    return taking(game, index) + ' ' + leaving(game, index);
}

QString NimText::choices(const nim::Position &position)
{
    if (std::ranges::count(position.heaps, 0) + 1 < std::ssize(position.heaps)) {
        return position.isLimited() ? tr("Take up to %n piece(s) from one heap.", nullptr, position.limit)
                                    : tr("Take as many as you like from one heap.");
    }
    const int most = std::min(position.limit, position.piecesLeft());
    return most == 1 ? tr("Take 1 piece.") : tr("Take from 1 to %n piece(s).", nullptr, most);
}

QString NimText::state(const NimGame &game)
{
    const auto winner = game.match.winner();
    if (isBetweenPeople(game)) {
        return winner ? tr("%1 won!").arg(sideName(game, *winner))
                      : tr("Your turn, %1.").arg(sideName(game, game.match.toMove()));
    }
    if (!winner)
        return tr("Your turn.");
    return winner == Side::Home ? tr("You won!") : tr("The computer won!");
}

QString NimText::verdict(const nim::Position &position, nim::Move move)
{
    const bool wins = !position.after(move).isWinning();
    if (position.heaps.size() == 1)
        return (wins ? tr("Taking %1 wins") : tr("Taking %1 loses")).arg(formatNumber(move.count));
    return (wins ? tr("Taking %1 from heap %2 wins") : tr("Taking %1 from heap %2 loses"))
        .arg(formatNumber(move.count), formatNumber(move.heap + 1));
}

QString NimText::givingUp(const NimGame &game)
{
    return isBetweenPeople(game) ? tr("%1 gave up.").arg(sideName(game, *game.match.gaveUp))
                                 : tr("You gave up.");
}

QString NimText::score(const NimGame &game)
{
    const nim::Championship tally = *game.match.championship();
    const QString home = formatNumber(tally.homeWins);
    const QString away = formatNumber(tally.awayWins);
    if (!isBetweenPeople(game))
        return tr("Score: You %1 X %2 Computer").arg(home, away);
    return tr("Score: %1 %2 X %3 %4").arg(sideName(game, Side::Home), home, away, sideName(game, Side::Away));
}

QString NimText::champion(const NimGame &game)
{
    const Side side = game.match.championship()->champion();
    if (isBetweenPeople(game))
        return tr("%1 is the champion!").arg(sideName(game, side));
    return side == Side::Home ? tr("You are the champion!") : tr("The computer is the champion!");
}

QString NimText::startRefusal()
{
    return tr("A game needs 1 to %1 heaps of 1 to %2 pieces, and a limit per move of 1 to %2.")
        .arg(formatNumber(nim::maxHeaps), formatNumber(nim::maxPieces));
}

QString NimText::takeRefusal(const nim::Position &position, nim::Move move)
{
    const int most = position.maxFrom(move.heap);
    if (most == 0)
        return tr("That heap is empty. Take from a heap that has pieces.");
    if (most == 1)
        return tr("You cannot take %1. You may take only 1 piece.").arg(formatNumber(move.count));
    return tr("You cannot take %1. Take from 1 to %n piece(s).", nullptr, most).arg(formatNumber(move.count));
}

} // namespace parlour
