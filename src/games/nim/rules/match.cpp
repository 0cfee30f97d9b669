#include "games/nim/rules/match.h"

#include <algorithm>

namespace parlour::nim {

Match Match::begin(const Position &start, Opponent opponent, Side wishedFirst)
{
    if (opponent == Opponent::Classic)
        return {start, opponent, start.isWinning() ? Side::Away : Side::Home};
    return {start, opponent, wishedFirst};
}

bool Match::isValid() const
{
    Position position = start;
    for (const Move move : moves) {
        if (!position.allows(move))
            return false;
        position.heaps[move.heap] -= move.count;
    }
    return start.isValidStart();
}

Position Match::positionBefore(int moveIndex) const
{
    Position position = start;
    for (int index = 0; index < moveIndex; ++index)
        position.heaps[moves[index].heap] -= moves[index].count;
    return position;
}

std::optional<Side> Match::winner() const
{
    if (gaveUp)
        return other(*gaveUp);
    if (!position().isOver())
        return std::nullopt;
    return start.ending == Ending::LastWins ? other(toMove()) : toMove();
}

std::vector<Side> Match::championshipWinners() const
{
    std::vector<Side> winners = earlierWinners;
    if (const auto side = winner(); side && inChampionship && !isReplay)
        winners.push_back(*side);
    return winners;
}

std::optional<Championship> Match::championship() const
{
    if (!inChampionship)
        return std::nullopt;
    Championship score;
    for (const Side side : championshipWinners())
        ++(side == Side::Home ? score.homeWins : score.awayWins);
    return score;
}

void Match::take(Move move)
{
    if (!takenBack.empty() && takenBack.front() == move) {
        takenBack.erase(takenBack.begin());
    } else if (!takenBack.empty()) {
        helped[toMove()] = true;
        takenBack.clear();
    }
    moves.push_back(move);
}

void Match::takeBack()
{
    if (opponent == Opponent::Person)
        takenBack.insert(takenBack.begin(), moves.back());
    else
        helped[Side::Home] = true;
    moves.resize(*lastPersonMove());
}

std::optional<int> Match::lastPersonMove() const
{
    for (int index = moveCount() - 1; index >= 0; --index) {
        if (isPerson(sideOfMove(index)))
            return index;
    }
    return std::nullopt;
}

std::optional<int> Match::decisiveMistake() const
{
    const auto won = winner();
    if (!won || !isPerson(other(*won)) || (gaveUp && position().isWinning()))
        return std::nullopt;
    std::optional<int> mistake;
    Position before = start;
    for (int index = 0; index < moveCount(); ++index) {
        Position after = before.after(moves[index]);
        if (sideOfMove(index) != *won && before.isWinning() && after.isWinning())
            mistake = index;
        before = std::move(after);
    }
    return mistake;
}

int Match::pitfallsOf(Side side) const
{
    int pitfalls = 0;
    Position position = start;
    for (int index = 0; index < moveCount(); position = position.after(moves[index++])) {
        const auto loses = [&position](Move move) { return position.after(move).isWinning(); };
        if (sideOfMove(index) == side && position.isWinning() && std::ranges::any_of(position.moves(), loses))
            ++pitfalls;
    }
    return pitfalls;
}

} // namespace parlour::nim
