#pragma once

#include "play/achievement.h"
#include "players/store/player_records.h"

namespace parlour::storage {

/// Keeps each best progress, and adds to `awards` what these advances newly earn.
void recordAdvances(Transaction &tx, const Player &player, const std::vector<Advance> &advances,
                    std::vector<Award> &awards);
AchievementState achievementState(Transaction &tx, std::optional<PlayerId> player,
                                  const Achievement &achievement);
PlayerRecords achievementRecords();
/// Adds those of the attached file, after matchPlayers(). Returns how many are newly earned.
int mergeAchievements(Transaction &tx);

} // namespace parlour::storage
