#include "games/studio/store/studio_seats.h"

#include "base/name_order.h"
#include "games/studio/store/studio_blobs.h"
#include "players/store/player_store.h"
#include "players/store/roster_store.h"

namespace parlour::storage {
namespace {

std::vector<Contestant> seatsFrom(Transaction &tx, StudioGameId game, int first, int count)
{
    std::vector<Contestant> contestants;
    Rows rows = tx.select("SELECT seat, p.id, p.name, start_health, rank, by_computer, health, rage, "
                          "found_order, trail, pies, bottles, hammers, skillets, broomsticks, crowbars, "
                          "ifnull(avatar, dealt_avatar) "
                          "FROM studio_seats s CROSS JOIN players p ON p.id = s.player_id "
                          "WHERE game_id = ? AND seat >= ? AND seat < ? ORDER BY seat",
                          game, first, first + count);
    while (rows.next()) {
        const Player player = playerAt(rows, 1, 16);
        studio::Seat seat{studio::roleOf(player), rows.flag(5), rows.integer(6),
                          rows.smallCount(7, studio::w00tsToGoBerserk)};
        seat.foundOrder = treasuresIn(tx, rows.bytes(8));
        seat.trail = unpacked<qint64, studio::Points>(tx, rows.bytes(9), -largestStored, largestStored,
                                                      QStringLiteral("trail"));
        for (const studio::Treasure treasure : studio::allTreasures)
            seat.finds[treasure] = rows.count(10 + static_cast<int>(treasure));
        tx.require(seat.isValid(), QStringLiteral("found_order"));
        contestants.push_back({rows.smallCount(0), player, std::move(seat), rows.integer(3),
                               rows.isNull(4) ? 0 : rows.smallCount(4)});
    }
    return contestants;
}

/// Takes a roster and an idList() of those who are away.
const std::string membersHere =
    " FROM roster_members WHERE roster_id = ? AND player_id NOT IN (SELECT value FROM json_each(?)) ";

} // namespace

std::vector<Contestant> comingLineUp(Transaction &tx, std::span<const PlayerId> away, int first, int count)
{
    std::vector<Contestant> lineUp;
    const auto add = [&](const Player &player, bool byComputer, qint64 health) {
        lineUp.push_back({first + static_cast<int>(lineUp.size()),
                          player,
                          {studio::roleOf(player), byComputer, health},
                          health});
    };
    const Roster roster = currentRoster(tx);
    Rows rows = tx.select("SELECT p.id, p.name, by_computer, health, ifnull(avatar, dealt_avatar) "
                          "FROM (SELECT *" +
                              membersHere +
                              "ORDER BY position LIMIT ? OFFSET ?) m "
                              "CROSS JOIN players p ON p.id = m.player_id ORDER BY position",
                          roster.id, idList(away), count, first);
    while (rows.next())
        add(playerAt(rows, 0, 4), rows.flag(2), rows.integer(3, -healthLimit, healthLimit));
    const auto isAskedFor = [&](int place) { return place >= first && place < first + count; };
    const int members = roster.size - static_cast<int>(away.size());
    if (isAskedFor(members))
        add({studio::klutzId, "Klutz"}, false, studio::klutzHealth);
    if (isAskedFor(members + 1))
        add({studio::berserkerId, "Berserker"}, false, studio::berserkerHealth);
    return lineUp;
}

std::vector<Contestant> studioLineUp(Transaction &tx, const StudioGame &game, int first, int count)
{
    auto lineUp = game.id ? seatsFrom(tx, *game.id, first, count) : comingLineUp(tx, game.away, first, count);
    tx.require(std::ssize(lineUp) == std::clamp(game.table.seatCount - first, 0, count), "seat_count");
    return lineUp;
}

void seatLineUp(Transaction &tx, StudioGameId game, std::span<const PlayerId> away)
{
    const std::string adding =
        "INSERT INTO studio_seats (game_id, seat, player_id, by_computer, start_health, health, half_score) ";
    const int members = tx.run(
        adding +
            "SELECT ?, row_number() OVER (ORDER BY position) - 1, player_id, by_computer, health, health, "
            "2 * health" +
            membersHere,
        game, currentRoster(tx).id, idList(away));
    for (const auto &[place, player, seat, health, rank] : comingLineUp(tx, away, members, specialSeats))
        tx.run(adding + "VALUES (?, ?, ?, 0, ?, ?, ?)", game, place, player.id, health, health,
               seat.score().halves);
}

void saveStudioSeat(Transaction &tx, StudioGameId game, const Contestant &contestant)
{
    using enum studio::Treasure;
    const studio::Seat &seat = contestant.seat;
    tx.run(
        "UPDATE studio_seats SET (health, rage, pies, bottles, hammers, skillets, broomsticks, crowbars, found_order, trail, "
        "half_score, rank) = (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, nullif(?, 0)) WHERE game_id = ? AND seat = ?",
        seat.health, seat.rage, seat.finds[Pie], seat.finds[Bottle], seat.finds[Hammer], seat.finds[Skillet],
        seat.finds[Broomstick], seat.finds[Crowbar], packed<quint8>(seat.foundOrder),
        packed<qint64>(seat.trail, &studio::Points::halves), seat.score().halves, contestant.rank, game,
        contestant.place);
}

std::vector<Contestant> studioContestants(Transaction &tx, StudioGameId game, std::span<const int> places)
{
    std::vector<Contestant> contestants;
    for (const int place : places)
        std::ranges::move(seatsFrom(tx, game, place, 1), std::back_inserter(contestants));
    return contestants;
}

std::vector<int> placesWith(Transaction &tx, StudioGameId game, Strength strength)
{
    std::vector<int> places;
    Rows rows =
        tx.select("SELECT seat FROM studio_seats WHERE game_id = ? AND (health >= ?) = ? ORDER BY seat", game,
                  studio::strongHealth, strength == Strength::Strong);
    while (rows.next())
        places.push_back(rows.smallCount(0));
    return places;
}

std::vector<int> placesByRank(Transaction &tx, StudioGameId game)
{
    struct Seated {
        int place;
        QString name;
        qint64 score;
    };
    std::vector<Seated> seated;
    Rows rows =
        tx.select("SELECT seat, name, half_score FROM studio_seats CROSS JOIN players ON id = player_id "
                  "WHERE game_id = ? ORDER BY search_key, name_key",
                  game);
    while (rows.next())
        seated.push_back({rows.smallCount(0), rows.text(1), rows.integer(2)});
    sortByName(seated, &Seated::name);
    std::ranges::stable_sort(seated, std::greater(), &Seated::score);
    std::vector<int> places(seated.size());
    std::ranges::transform(seated, places.begin(), &Seated::place);
    return places;
}

studio::Points studioRival(Transaction &tx, const StudioGame &game)
{
    Rows rows = game.id ? tx.select("SELECT half_score FROM studio_seats WHERE game_id = ? AND seat <> ? "
                                    "ORDER BY half_score DESC LIMIT 1",
                                    game.id, game.table.nextSeat)
                        : tx.select("SELECT 2 * max(ifnull(max(health), 0), ?) FROM (SELECT health" +
                                        membersHere + "ORDER BY position LIMIT -1 OFFSET 1)",
                                    std::max(studio::klutzHealth, studio::berserkerHealth), game.roster,
                                    idList(game.away));
    rows.expect();
    return {rows.integer(0)};
}

} // namespace parlour::storage
