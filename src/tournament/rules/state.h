#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

/// Who plays when, and what it is worth. What a turn is, only the stage's game knows. An entrant goes by its
/// index in State::entrants.
namespace parlour::tournament {

inline constexpr int minEntrants = 2;
inline constexpr int maxEntrants = 64;
inline constexpr int maxTeams = 8;
inline constexpr int maxInRoundRobin = 8;
inline constexpr int nobody = -1;
/// Who plays the odd one out at the desks.
inline constexpr int host = -2;

/// At the desks, games of two are played away from the computer, and each round pairs those with equal wins.
enum class Format { Rounds, Knockout, RoundRobin, Desks };
/// Whether one turn of a round is open at a time, or all of them.
enum class Pace { InTurn, Together };
enum class Kind { Single, Team, Computer };
/// Points follow each stage. Those of the last are followed by the podium.
enum class Phase { Playing, Points, Podium, Closed };

struct Person {
    std::optional<std::int64_t> player; ///< None once that player has been deleted.
    bool isAway = false;

    bool operator==(const Person &) const = default;
};

struct Entrant {
    Kind kind = Kind::Single;
    std::vector<Person> people;
    int rotation = 0; ///< The one of them who is next, or was if they have left.

    bool isHere() const { return kind == Kind::Computer || personUp() != nobody; }
    /// The index of the one who takes its next turn, or `nobody`.
    int personUp() const;
    bool operator==(const Entrant &) const = default;
};

/// An entrant in one stage.
struct StageScore {
    int entrant = 0;
    std::int64_t score = 0; ///< In a knockout the round reached, from 1; in other games of two, wins.
    std::int64_t gain = 0;  ///< In its latest turn.
    int turns = 0;          ///< The rounds up to its latest turn, missed ones included.
    bool isAway = false;
    bool ranksLast = false; ///< It left a stage of format 2, which ranked it so.

    bool operator==(const StageScore &) const = default;
};

/// A game of two. In a knockout's first round, one without an away side is a bye. At the desks, the home side
/// chooses who starts.
struct Pairing {
    int round = 0;
    int home = nobody;
    int away = nobody;
    int winner = nobody;

    bool isBye() const { return round == 0 && away == nobody; }
    bool operator==(const Pairing &) const = default;
};

/// The one or two entrants of a turn, by seat.
using Seats = std::vector<int>;

struct Stage {
    std::string key; ///< Of its game's StageGame.
    Format format = Format::Rounds;
    int rounds = 0; ///< In a knockout or a round robin, it follows from the draw.
    int level = 0;
    Pace pace = Pace::InTurn;

    std::vector<StageScore> scores; ///< Empty until it opens. In rounds, in the order of play.
    std::vector<Pairing> pairings;  ///< In the order of play.
    int round = 0;
    bool isCut = false; ///< It was ended early, and counts as far as `round`.

    bool isOver() const { return !scores.empty() && (round >= rounds || isCut); }
    /// Null for one who is not in this stage.
    const StageScore *find(int entrant) const;
    StageScore &scoreOf(int entrant);
    /// The turns that are open, in the order of play. At the desks, the games that have no winner yet.
    std::vector<Seats> openTurns() const;
    /// The entrants of the turn after those, as far as they are known.
    Seats entrantsAfter() const;
    bool operator==(const Stage &) const = default;
};

struct State {
    std::vector<Entrant> entrants; ///< Teams come first.
    std::vector<Stage> stages;
    int current = 0;
    Phase phase = Phase::Playing;
    bool isGentle = false; ///< The order of play ranks only the first three. It is not stored.

    Stage &stage() { return stages[current]; }
    const Stage &stage() const { return stages[current]; }
    bool isInLastStage() const { return current + 1 == std::ssize(stages); }
    bool isFinished() const { return isInLastStage() && phase != Phase::Playing; }
    /// Whether play can go on from here. For what has been loaded.
    bool isValid() const;
    bool operator==(const State &) const = default;
};

} // namespace parlour::tournament
