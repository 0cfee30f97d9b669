#pragma once

#include "games/studio/studio_game.h"
#include "play/store/action.h"
#include "play/store/game_option.h"

namespace parlour::storage {

inline constexpr GeneratorId studioGenerator{1};

inline constexpr GameOption<studio::Mode> studioMode{"studio.mode", studio::Mode::Daredevil};
inline constexpr GameOption<bool> rollsUnprompted{"studio.rolls-unprompted", true};

/// What the rest of the program must know of the studio's tables and results.
GameStore studioStore();

/// Of the matches to come. Aborts while one is under way.
void setDaredevilLength(Transaction &tx, int rounds);

/// The unfinished game of that mode, or else the one that the next roll would begin.
StudioGame currentStudioGame(Transaction &tx, studio::Mode mode, std::span<const PlayerId> away = {});
std::optional<StudioGame> lastFinishedStudioGame(Transaction &tx, studio::Mode mode);
/// Stores a game that has not begun, with its line-up.
StudioGameId beginStudioGame(Transaction &tx, const StudioGame &game);
/// Where it stands, and when it was finished.
void saveStudioTable(Transaction &tx, const StudioGame &game);
void discardStudioGame(Transaction &tx, studio::Mode mode);

/// For Ranking::liveSeats.
std::vector<LiveSeat> liveStudioSeats(Transaction &tx, studio::Mode mode);

/// Adds to a game's log, and drops all but its last studioStepsKept.
void logStudioSteps(Transaction &tx, StudioGameId game, std::span<const LoggedStep> steps);
/// The oldest first.
std::vector<LoggedStep> studioLog(Transaction &tx, StudioGameId game);

/// Says who decides for a player in Daredevil, or for everyone: in the current roster and the running match.
void setPlayedByComputer(Transaction &tx, std::optional<PlayerId> player, bool byComputer);

} // namespace parlour::storage
