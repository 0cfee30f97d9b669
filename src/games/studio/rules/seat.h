#pragma once

#include "base/rules/enum_array.h"

#include <algorithm>
#include <compare>
#include <cstdint>
#include <vector>

namespace parlour::studio {

enum class Treasure { Pie, Bottle, Hammer, Skillet, Broomstick, Crowbar };
enum class Outcome { Blammed, Skipped, W00ted };
enum class Role { Regular, Klutz, Berserker };

inline constexpr std::array allTreasures{Treasure::Pie,     Treasure::Bottle,     Treasure::Hammer,
                                         Treasure::Skillet, Treasure::Broomstick, Treasure::Crowbar};
inline constexpr EnumArray<Treasure::Crowbar, int> treasureValues{{5, 25, 50, 100, 200, 400}};
inline constexpr EnumArray<Outcome::W00ted, int> healthChanges{{-10, 0, 15}};
inline constexpr int klutzHealth = 105;
inline constexpr int berserkerHealth = 50;
inline constexpr int w00tsToGoBerserk = 5;
inline constexpr int strongHealth = 100;

/// Points, counted in halves so that Klutz's are exact.
struct Points {
    std::int64_t halves = 0;

    double value() const { return static_cast<double>(halves) / 2; }
    auto operator<=>(const Points &) const = default;
};

using Finds = EnumArray<Treasure::Crowbar, std::int64_t>;

/// One player's state in one game.
struct Seat {
    Role role = Role::Regular;
    bool byComputer = false; ///< Who decides for this seat in Daredevil.
    std::int64_t health = 0;
    int rage = 0; ///< Berserker's w00ts, up to w00tsToGoBerserk.
    Finds finds;
    std::vector<Treasure> foundOrder; ///< Each kind once, in the order first found.
    std::vector<Points> trail;        ///< The score after each charted round; see isCharted().

    Points worthOf(Treasure treasure) const
    {
        return {treasureValues[treasure] * (role == Role::Klutz ? 1 : 2)};
    }
    Points pointsFrom(Treasure treasure) const { return {finds[treasure] * worthOf(treasure).halves}; }
    Points score() const { return {2 * health + points().halves}; }
    bool isStrong() const { return health >= strongHealth; }

    Points points() const
    {
        Points total;
        for (const Treasure treasure : allTreasures)
            total.halves += pointsFrom(treasure).halves;
        return total;
    }

    /// Whether its finds and their order agree. For one that has been loaded.
    bool isValid() const
    {
        return std::ranges::all_of(allTreasures, [this](Treasure treasure) {
            return std::ranges::count(foundOrder, treasure) == std::min<std::int64_t>(finds[treasure], 1);
        });
    }

    /// Applies a roll from 1 to 6 to the health.
    Outcome applyRoll(int roll)
    {
        auto outcome = static_cast<Outcome>((roll - 1) / 2);
        if (role == Role::Berserker) {
            if (rage < w00tsToGoBerserk)
                rage += outcome == Outcome::W00ted ? 1 : 0;
            else
                outcome = roll == 3 || roll == 4 ? Outcome::Skipped : Outcome::W00ted;
        }
        health += healthChanges[outcome];
        return outcome;
    }

    void keep(Treasure treasure)
    {
        if (finds[treasure]++ == 0) [[unlikely]]
            foundOrder.push_back(treasure);
    }

    bool operator==(const Seat &) const = default;
};

} // namespace parlour::studio
