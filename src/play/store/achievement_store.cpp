#include "play/store/achievement_store.h"

#include "play/store/seasons.h"
#include "players/store/player_store.h"

namespace parlour::storage {
namespace {

constexpr auto keepingTheBest =
    " ON CONFLICT DO UPDATE SET progress = max(progress, excluded.progress), "
    "earned_at = coalesce(min(earned_at, excluded.earned_at), earned_at, excluded.earned_at)";

} // namespace

void recordAdvances(Transaction &tx, const Player &player, const std::vector<Advance> &advances,
                    std::vector<Award> &awards)
{
    if (player.isSpecial())
        return;
    for (const auto &[achievement, progress] : advances) {
        const auto earnedAt =
            progress == achievement->goal ? std::optional(Transaction::now()) : std::nullopt;
        const int changed = tx.run("INSERT INTO achievements VALUES (?, ?, ?, ?) ON CONFLICT DO UPDATE "
                                   "SET progress = excluded.progress, earned_at = excluded.earned_at "
                                   "WHERE excluded.progress > progress AND earned_at IS NULL",
                                   player.id, QString(achievement->key), progress, earnedAt);
        if (changed > 0 && earnedAt)
            awards.push_back({player, achievement});
    }
}

AchievementState achievementState(Transaction &tx, std::optional<PlayerId> player,
                                  const Achievement &achievement)
{
    Rows rows = tx.select("SELECT progress, earned_at FROM achievements WHERE player_id = ? AND key = ?",
                          player, QString(achievement.key));
    if (!rows.next())
        return {&achievement};
    return {&achievement, rows.smallCount(0), rows.isNull(1) ? std::nullopt : std::optional(rows.time(1))};
}

PlayerRecords achievementRecords()
{
    const auto losses = [](Transaction &tx, PlayerIds players) -> std::vector<Loss> {
        Rows rows = tx.select(
            "SELECT count(earned_at), count(*) FROM achievements WHERE player_id IN (SELECT value FROM json_each(?))",
            idList(players));
        rows.expect();
        const int earned = rows.smallCount(0);
        const int begun = rows.smallCount(1) - earned;
        return {{earned, Transaction::tr("%Ln achievement(s)", nullptr, earned)},
                {begun, Transaction::tr("Progress towards %Ln achievement(s)", nullptr, begun)}};
    };
    const auto pool = [](Transaction &tx, PlayerId leaver, PlayerId heir) {
        tx.run(
            "INSERT INTO achievements SELECT ?, key, progress, earned_at FROM achievements WHERE player_id = ?" +
                std::string(keepingTheBest),
            heir, leaver);
    };
    const auto reset = [](Transaction &tx, PlayerIds players) {
        tx.run("DELETE FROM achievements WHERE player_id IN (SELECT value FROM json_each(?))",
               idList(players));
    };
    return {.losses = losses, .reset = reset, .beforeJoin = pool};
}

int mergeAchievements(Transaction &tx)
{
    // Of someone who was reset here, only what they have earned since. A date in the future proves nothing.
    const std::string offered =
        "SELECT m.player_id, key, progress, earned_at FROM other.achievements a CROSS JOIN other.players p ON p.id = a.player_id "
        "CROSS JOIN matches m ON their_identity = p.identity WHERE m.player_id > 2 AND NOT EXISTS ("
        "SELECT 1 FROM matches x CROSS JOIN main.wipes w USING (identity) "
        "WHERE x.their_id = p.id AND ifnull(earned_at, 0) NOT BETWEEN w.at + 1 AND ?)";
    const int earned = tx.count("SELECT count(*) FROM (" + offered +
                                    ") o WHERE earned_at AND NOT EXISTS (SELECT 1 FROM main.achievements "
                                    "WHERE player_id = o.player_id AND key = o.key AND earned_at)",
                                latestPresentTime());
    tx.run("INSERT INTO main.achievements " + offered + keepingTheBest, latestPresentTime());
    return earned;
}

} // namespace parlour::storage
