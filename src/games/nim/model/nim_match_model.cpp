#include "games/nim/model/nim_match_model.h"

namespace parlour {
namespace {

using storage::Transaction;

std::optional<Taking::Move> help(nim::Match &match)
{
    match.helped[match.toMove()] = true;
    return std::nullopt;
}

} // namespace

bool NimMatchModel::isPlaying() const
{
    return m_game && !m_game->match.isOver();
}

bool NimMatchModel::canUndo() const
{
    return isPlaying() && m_game->match.lastPersonMove();
}

Result<> NimMatchModel::take(nim::Move move)
{
    return play([move](nim::Match &) { return Taking::Move::of(move); });
}

Result<> NimMatchModel::giveUp()
{
    return play([](nim::Match &) { return Taking::Move{Taking::Move::Kind::GiveUp}; });
}

Result<nim::Move> NimMatchModel::hint()
{
    if (const Result<> saved = play(help); !saved)
        return saved.error();
    if (!isPlaying()) // The computer has started, and won at once.
        return nim::Move();
    // In a lost position the smallest take gives the other side the most chances to err.
    const nim::Position position = m_game->match.position();
    return position.winningMove().value_or(nim::Move{nim::bestMove(position).heap, 1});
}

Result<> NimMatchModel::undo()
{
    return play([](nim::Match &match) {
        if (!match.lastPersonMove())
            Transaction::abort({tr("There is no move to take back.")});
        match.takeBack();
        return std::nullopt;
    });
}

Result<> NimMatchModel::setCoaching(bool coaching)
{
    if (coaching && isPlaying()) {
        if (Result<> saved = play(help); !saved)
            return saved;
    }
    m_coached[sideAtKeyboard()] = coaching;
    emit changed(0);
    return {};
}

void NimMatchModel::requireShown(const std::optional<NimGame> &shown, const nim::Match *stored)
{
    if (!stored || stored->isOver())
        Transaction::abort({tr("No game is in progress. Start a new game first.")});
    requireOpenTurn(shown ? shown->match.position() : nim::Position(), stored->position());
}

void NimMatchModel::adopt(std::optional<NimGame> game, int freshMoves)
{
    m_game = std::move(game);
    emit changed(freshMoves);
}

nim::Side NimMatchModel::sideAtKeyboard() const
{
    return isPlaying() ? m_game->match.toMove() : nim::Side::Home;
}

} // namespace parlour
