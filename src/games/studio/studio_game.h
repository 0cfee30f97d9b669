#pragma once

#include "games/studio/rules/table.h"
#include "play/standing.h"

namespace parlour {

namespace studio {

/// The score counts halves, the variant is the number of rounds, and the detail is the starting health.
constexpr ResultKind kindOf(Mode mode)
{
    return {mode == Mode::Classic ? "studio" : "daredevil"};
}

inline constexpr PlayerId klutzId = specialPlayers[0];
inline constexpr PlayerId berserkerId = specialPlayers[1];

inline Role roleOf(const Player &player)
{
    return player.id == klutzId ? Role::Klutz : player.id == berserkerId ? Role::Berserker : Role::Regular;
}

} // namespace studio

inline constexpr int specialSeats = 2; ///< Klutz and Berserker, who end every line-up.
inline constexpr int studioStepsKept = 100;

enum class StudioGameId : qint64 {};
enum class Strength { Strong, Wimpy };

struct StudioGame {
    /// Empty until the first turn. Until then nothing is stored, and the line-up follows the current roster.
    std::optional<StudioGameId> id;
    QString rosterName;
    std::optional<RosterId> roster;
    int rosterRevision = 0;
    studio::Table table;
    bool rosterChanged = false; ///< The current roster is no longer the one that this game began with.
    std::optional<QDateTime> finishedAt;
    std::vector<PlayerId> away; ///< The members of the current roster whom a game that begins now leaves out.

    bool operator==(const StudioGame &) const = default;
};

/// A player in one game.
struct Contestant {
    int place = 0; ///< In the line-up, from 0.
    Player player;
    studio::Seat seat;
    qint64 startHealth = 0;
    int rank = 0; ///< Known in a finished game and in a ranking, else 0.

    bool operator==(const Contestant &) const = default;
};

/// One step of a game, and where it left its player.
struct LoggedStep {
    int place = 0;
    Player player;
    qint64 round = 0;
    studio::Step step;
    studio::Seat after; ///< Only its role, health and finds are logged.

    bool operator==(const LoggedStep &) const = default;
};

/// One press of a button in the studio game.
struct StudioRequest {
    enum class Kind { Roll, Bank, PlayRounds, Finish };

    Kind kind = Kind::Roll;
    int rounds = 0; ///< For PlayRounds.

    bool isForOneSeat() const { return kind == Kind::Roll || kind == Kind::Bank; }
    /// The whole turns that PlayRounds or Finish would play.
    qint64 turnsAt(const studio::Table &table) const
    {
        return kind == Kind::Finish ? table.turnsToFinish() : table.turnsIn(rounds);
    }
};

/// What a request did.
struct StudioReport {
    StudioRequest request;
    std::vector<LoggedStep> steps; ///< The last ones only, when there were many.
    bool finishedGame = false;
};

} // namespace parlour
