#include "games/studio/store/studio_records.h"
#include "games/studio/store/studio_seats.h"
#include "games/studio/store/studio_store.h"
#include "players/member.h"
#include "players/store/player_store.h"

namespace parlour::storage {
namespace {

constexpr std::array modes{studio::Mode::Classic, studio::Mode::Daredevil};

void checkValues(Transaction &tx)
{
    loadGenerator(tx, studioGenerator);
    studioMode.get(tx);
    rollsUnprompted.get(tx);
    for (const studio::Mode mode : modes) {
        if (const auto game = lastFinishedStudioGame(tx, mode))
            studioContestants(tx, *game->id, placesByRank(tx, *game->id));
        if (const StudioGame game = currentStudioGame(tx, mode); game.id) {
            studioLineUp(tx, game, 0, rosterSizeLimit + specialSeats);
            studioLog(tx, *game.id);
        }
    }
}

template <studio::Mode mode>
bool isPossible(const Entry &entry, int seats)
{
    // A Daredevil turn has no limit, but 200 rolls without a blam come less than once in 10^35.
    constexpr qint64 rollsPerRound = mode == studio::Mode::Classic ? 1 : 200;
    constexpr qint64 bestRoll =
        studio::healthChanges[studio::Outcome::W00ted] + studio::treasureValues[studio::Treasure::Crowbar];
    constexpr qint64 maxRounds = qint64{1} << 36;
    if (seats < 2 || entry.variant < 1 || entry.variant > maxRounds || std::abs(entry.detail) > healthLimit)
        return false;
    const qint64 gain = entry.score - 2 * entry.detail;
    return gain >= 2 * entry.variant * studio::healthChanges[studio::Outcome::Blammed] &&
           gain <= 2 * entry.variant * rollsPerRound * bestRoll;
}

QString rosterNote(Transaction &tx)
{
    if (std::ranges::none_of(modes,
                             [&](studio::Mode mode) { return currentStudioGame(tx, mode).rosterChanged; }))
        return {};
    return Transaction::tr("The unfinished studio game keeps its line-up; the Studio page offers to "
                           "finish it and start one with this group.");
}

std::vector<UnfinishedGame> unfinishedStudioGames(Transaction &tx)
{
    std::vector<UnfinishedGame> games;
    games.reserve(modes.size());
    for (const studio::Mode mode : modes) {
        games.push_back(
            {Transaction::tr("Studio"),
             playerIds(tx.select("SELECT player_id FROM studio_games CROSS JOIN studio_seats ON game_id = id "
                                 "WHERE mode = ? AND finished_at IS NULL",
                                 mode)),
             Transaction::tr("“%1” cannot be deleted while playing in an unfinished studio game. "
                             "Finish that game on the Studio page first.")});
    }
    return games;
}

} // namespace

GameStore studioStore()
{
    const auto isUnfinished = [](Transaction &tx) {
        return tx.select("SELECT 1 FROM studio_games WHERE finished_at IS NULL").next();
    };
    const auto losses = [](Transaction &tx, PlayerIds players) -> std::vector<Loss> {
        const int games =
            countResults(tx, kindOf(modes[0]), players) + countResults(tx, kindOf(modes[1]), players);
        return {{games, Transaction::tr("%Ln studio game result(s)", nullptr, games)}};
    };
    const auto reset = [](Transaction &tx, PlayerIds players) {
        tx.run("DELETE FROM studio_seats WHERE player_id IN (SELECT value FROM json_each(?)) "
               "AND game_id NOT IN (SELECT id FROM studio_games WHERE finished_at IS NULL)",
               idList(players));
        tx.run("DELETE FROM studio_games WHERE NOT EXISTS (SELECT 1 FROM studio_seats WHERE game_id = id)");
    };
    const auto beforeErasing = [](Transaction &tx, PlayerIds players, const std::optional<Roster> &roster) {
        tx.run("DELETE FROM studio_games WHERE finished_at IS NULL AND id IN "
               "(SELECT game_id FROM studio_seats WHERE player_id IN (SELECT value FROM json_each(?)))",
               idList(players));
        if (roster)
            tx.run("UPDATE studio_games SET roster_name = '…' WHERE roster_id = ? OR roster_name = ?",
                   roster->id, roster->name);
    };
    return {checkValues,
            isUnfinished,
            {.losses = losses,
             .reset = reset,
             .unfinishedGames = unfinishedStudioGames,
             .rosterNote = rosterNote,
             .beforeErasing = beforeErasing},
            {{kindOf(modes[0]), Transaction::tr("Studio"), isPossible<studio::Mode::Classic>},
             {kindOf(modes[1]), Transaction::tr("Daredevil"), isPossible<studio::Mode::Daredevil>}}};
}

} // namespace parlour::storage
