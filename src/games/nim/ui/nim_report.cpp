#include "games/nim/ui/nim_report.h"

#include "base/text_format.h"
#include "games/nim/model/ladder_text.h"
#include "games/nim/model/nim_advice.h"
#include "games/nim/model/nim_text.h"
#include "games/nim/ui/match_painter.h"
#include "games/nim/ui/table_painter.h"
#include "kit/event_log.h"

namespace parlour {
namespace {

constexpr int movesLogged = 60;

QString turnMessage(const NimGame &game, bool withCoach)
{
    const nim::Match &match = game.match;
    const int count = match.moveCount();
    QStringList sentences;
    if (count == 0 && !withCoach) {
        sentences << NimText::rules(match.start) << NimText::opening(game);
        if (!match.isPerson(match.first))
            sentences << NimReport::tr("Press Take to begin.");
        if (match.inChampionship)
            sentences.prepend(
                NimReport::tr("Game %1 of 3.").arg(formatNumber(match.earlierWinners.size() + 1)));
        return sentences.join(' ');
    }
    if (count == 0 || (count == 1 && !withCoach))
        sentences << NimText::opening(game);
    if (count > 0)
        sentences << NimText::move(game, count - 1);
    if (count > 0 && (!withCoach || match.opponent == nim::Opponent::Person))
        sentences << NimText::state(game);
    if (!match.isPerson(match.toMove()))
        sentences << NimReport::tr("Press Take to begin.");
    else if (withCoach)
        sentences << NimAdvice::oddsText(game) << NimAdvice::idea(match.position());
    else
        sentences << NimText::choices(match.position());
    return sentences.join(' ');
}

QString endMessage(const NimGame &game)
{
    const auto tally = game.match.isReplay ? std::nullopt : game.match.championship();
    // Classic's secret is only offered.
    const QString review =
        game.match.opponent == nim::Opponent::Classic ? QString() : NimAdvice::review(game);
    QStringList sentences{NimText::state(game)};
    if (game.match.gaveUp)
        sentences.prepend(NimText::givingUp(game));
    if (tally && tally->isOver())
        sentences << NimText::champion(game);
    if (!review.isEmpty() && (!tally || tally->isOver() || game.match.decisiveMistake()))
        sentences << review;
    if (const auto running = game.match.championship(); running && !running->isOver())
        sentences << NimReport::tr("You may change the pieces and the limit for the next game.");
    return sentences.join(' ');
}

QString titleOf(const NimGame &game)
{
    if (game.level > 0)
        return LadderText::level(game.level);
    if (game.match.isReplay)
        return NimReport::tr("Played on from the review");
    return game.match.inChampionship ? NimReport::tr("Championship, game %1")
                                           .arg(formatNumber(game.match.earlierWinners.size() + 1))
                                     : NimReport::tr("New game");
}

} // namespace

QString NimReport::message(const NimMatchModel &model)
{
    return model.isPlaying() ? turnMessage(*model.game(), model.isCoaching()) : endMessage(*model.game());
}

QString NimReport::screenReaderExtras(const NimGame &game, int freshMoves)
{
    const nim::Match &match = game.match;
    QStringList sentences;
    const int end = match.moveCount() - (match.isOver() ? 0 : 1);
    for (int index = match.moveCount() - freshMoves; index < end; ++index)
        sentences << NimText::move(game, index);
    if (match.isOver() && match.championship())
        sentences << NimText::score(game);
    return sentences.join(' ');
}

void NimReport::log(EventLog &log, const NimGame &game, int freshMoves)
{
    const nim::Match &match = game.match;
    const auto tally = match.championship();
    int first = match.moveCount() - freshMoves;
    if (freshMoves == 0 || first == 0 || match.isOver()) {
        log.clear();
        log.add(titleOf(game), NimText::opening(game), TablePainter::pieceArt(0));
        first = std::max(0, match.moveCount() - movesLogged);
    }
    const auto mistake = match.decisiveMistake();
    for (int index = first; index < match.moveCount(); ++index) {
        log.add(tr("%1. %2", "A move's number and what happened")
                    .arg(formatNumber(index + 1), NimText::taking(game, index)),
                NimText::leaving(game, index) +
                    (index == mistake ? u'\n' + tr("This move threw the win away") : QString()),
                MatchPainter::avatar(game, match.sideOfMove(index)));
    }
    if (match.isOver())
        log.add(NimText::state(game), match.gaveUp ? NimText::givingUp(game) : QString(),
                game.stars > 0 ? "ladder/star" : "crown");
    if (match.isOver() && tally)
        log.add(NimText::score(game), tally->isOver() ? NimText::champion(game) : QString(), "trophy");
}

Confirmation NimReport::givingUp(const NimGame &game)
{
    const nim::Match &match = game.match;
    const QString name = NimText::sideName(game, match.toMove());
    QStringList sentences;
    if (game.level > 0)
        sentences << tr("It counts as a loss on this level. Your stars stay.");
    else if (!game.player(match.toMove()))
        sentences << tr("It counts as a loss, but a guest is not ranked.");
    else if (match.isPracticeIfWonBy(other(match.toMove())))
        sentences << tr("It counts as a loss for %1, but practice is not ranked.").arg(name);
    else
        sentences << tr("It counts as a loss for %1.").arg(name);
    if (match.inChampionship && std::ssize(match.earlierWinners) + 1 == nim::championshipGames)
        sentences << tr("That ends the championship.");
    return {tr("Give up this game?"), sentences.join(' '), tr("Give up")};
}

Confirmation NimReport::leavingChampionship(const NimGame &game)
{
    return {tr("Leave the championship?"),
            game.match.isOver() ? tr("Its score is dropped. The games already played still count.")
                                : tr("Its score is dropped. The game on the table goes on as a single game."),
            tr("Leave")};
}

} // namespace parlour
