#pragma once

#include "base/rules/random.h"
#include "games/studio/rules/seat.h"

#include <optional>
#include <span>

namespace parlour::studio {

enum class Mode { Classic, Daredevil };

inline constexpr std::array daredevilLengths{3, 5, 10};
inline constexpr int daredevilRounds = 10;  ///< Unless another length is chosen.
inline constexpr int computerBanksAt = 265; ///< Where another roll stops paying on average.
inline constexpr int maxRoundsPerRequest = 1'000'000;
inline constexpr std::int64_t maxTurnsPerRequest = 1'000'000'000;

/// One roll, or a decision to bank.
struct Step {
    int roll = 0; ///< 1 to 6, or 0 for banking.
    Outcome outcome = Outcome::Skipped;
    std::optional<Treasure> treasure;
    int haul = 0;     ///< Daredevil: the points now at stake, or just banked, or just lost.
    int haulSize = 0; ///< The number of treasures in that haul.

    bool isBank() const { return roll == 0; }
    bool isBust() const { return roll != 0 && !treasure; }
    bool operator==(const Step &) const = default;
};

/// Where a game stands, apart from its seats: a turn needs only this and the seat whose turn it is.
struct Table {
    Mode mode = Mode::Classic;
    int seatCount = 0;
    std::int64_t roundsDone = 0;
    int nextSeat = 0;
    std::vector<Treasure> haul;   ///< Daredevil: found in this turn and not yet banked.
    int length = daredevilRounds; ///< Daredevil: the rounds of the match.

    std::int64_t turnsDone() const { return roundsDone * seatCount + nextSeat; }
    bool hasBegun() const { return turnsDone() > 0 || !haul.empty(); }
    bool isOver() const { return mode == Mode::Daredevil && roundsDone >= length; }
    int haulPoints() const;
    bool computerWouldBank() const { return haulPoints() >= computerBanksAt; }

    /// The turns in that many rounds, a round in progress counting as the first.
    std::int64_t turnsIn(std::int64_t rounds) const;
    /// The turns left to play before the game can be recorded.
    std::int64_t turnsToFinish() const;

    bool operator==(const Table &) const = default;
};

/// Whether a roll of the die, now, would lose the haul.
bool wouldBust(const Table &table, int roll);
/// Applies a roll and its treasure, which is empty exactly when the roll busts.
Step applyRoll(Table &table, Seat &seat, int roll, std::optional<Treasure> treasure);
/// Keeps the haul, which must not be empty, and ends the turn.
Step bank(Table &table, Seat &seat);

Step roll(Table &table, Seat &seat, Draws auto &draws)
{
    const int face = 1 + draws.below(6);
    if (wouldBust(table, face))
        return applyRoll(table, seat, face, std::nullopt);
    return applyRoll(table, seat, face, static_cast<Treasure>(draws.below(6)));
}

/// The next step as the computer would take it.
Step computerStep(Table &table, Seat &seat, Draws auto &draws)
{
    return table.computerWouldBank() ? bank(table, seat) : roll(table, seat, draws);
}

/// Plays whole turns by computerStep(), without reports. `seats` is the whole line-up.
void playTurns(Table &table, std::span<Seat> seats, std::int64_t turns, Random &random);

/// The mean change in score from one more roll with this many points at stake.
double expectedGain(int haulPoints);

} // namespace parlour::studio
