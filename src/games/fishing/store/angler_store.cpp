#include "games/fishing/store/angler_store.h"

#include "play/store/standings.h"
#include "players/store/player_store.h"

namespace parlour::storage {
namespace {

using namespace fishing;

/// `landings` is a cache of the ledger. A haul has a byte for each cast thrown: its species.
constexpr std::string_view anglerFormat2 = R"sql(
CREATE TABLE outings_under_way (
    player_id INTEGER PRIMARY KEY REFERENCES players ON DELETE CASCADE,
    water INTEGER NOT NULL CHECK (water BETWEEN 0 AND 2),
    haul BLOB NOT NULL CHECK (length(haul) <= 10),
    unhurried INTEGER NOT NULL CHECK (unhurried IN (0, 1)),
    shoal INTEGER NOT NULL CHECK (shoal >= 0)
) STRICT;
CREATE TABLE unhurried_anglers (player_id INTEGER PRIMARY KEY REFERENCES players ON DELETE CASCADE) STRICT;
CREATE TABLE landings (
    player_id INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    species INTEGER NOT NULL CHECK (species > 0),
    count INTEGER NOT NULL CHECK (count > 0),
    first_at INTEGER NOT NULL,
    heaviest INTEGER NOT NULL CHECK (heaviest > 0),
    PRIMARY KEY (player_id, species)
) STRICT, WITHOUT ROWID;
CREATE INDEX landings_by_weight ON landings (species, heaviest DESC);
ALTER TABLE choices ADD COLUMN fishing_mode INTEGER NOT NULL DEFAULT 0 CHECK (fishing_mode IN (0, 1));
INSERT INTO generators VALUES (4, random());
)sql";

constexpr auto addingUp = " ON CONFLICT DO UPDATE SET count = count + excluded.count, first_at = "
                          "min(first_at, excluded.first_at), heaviest = max(heaviest, excluded.heaviest)";

WeightRecord weightRecord(Transaction &tx, Species species)
{
    Rows rows = tx.select("SELECT name, heaviest FROM landings CROSS JOIN players ON id = player_id "
                          "WHERE species = ? ORDER BY heaviest DESC, search_key LIMIT 1",
                          species);
    return rows.next() ? WeightRecord{rows.text(0), rows.smallCount(1)} : WeightRecord();
}

Feat featAgainst(qint64 value, qint64 ownBest, qint64 record)
{
    return value > record ? Feat::Record : value > ownBest ? Feat::OwnBest : Feat::None;
}

bool isPossibleLanding(const Entry &entry, int seats)
{
    return seats == 1 && std::ranges::any_of(allWaters, [&](Water water) {
               return std::ranges::any_of(catchTable(water).subspan(1), [&](const Catch &line) {
                   const Habits &habits = habitsOf(line.species);
                   return variantOf(water, line.species) == entry.variant && line.points == entry.score &&
                          entry.detail >= habits.lightest && entry.detail <= habits.heaviest;
               });
           });
}

bool isPossibleOuting(const Entry &entry, int seats)
{
    return seats == 1 && entry.detail == 0 && std::ranges::any_of(allWaters, [&](Water water) {
               const auto plain = static_cast<qint64>(water);
               return (entry.variant == plain || entry.variant == plain + unhurriedVariant) &&
                      entry.score >= 0 && entry.score <= perfectScore(water);
           });
}

std::vector<PlayerRecords::Loss> anglerLosses(const PlayerRecords::Counter &count)
{
    const int landed = count(resultCountQuery(landingKind));
    const int outings = count(resultCountQuery(outingKind));
    const int begun = count("SELECT count(*) FROM outings_under_way WHERE player_id");
    return {{landed, Transaction::tr("%Ln fish landed in Angler, with the weights", nullptr, landed)},
            {outings, Transaction::tr("%Ln finished outing(s)", nullptr, outings)},
            {begun, Transaction::tr("%Ln outing(s) under way", nullptr, begun)}};
}

} // namespace

bool takesTime(Transaction &tx, PlayerId player)
{
    return tx.select("SELECT 1 FROM unhurried_anglers WHERE player_id = ?", player).next();
}

void setTakesTime(Transaction &tx, PlayerId player, bool takes)
{
    tx.run(takes ? "INSERT OR IGNORE INTO unhurried_anglers VALUES (?)"
                 : "DELETE FROM unhurried_anglers WHERE player_id = ?",
           player);
}

std::optional<Outing> outingUnderWay(Transaction &tx, PlayerId player)
{
    Rows rows =
        tx.select("SELECT water, haul, unhurried, shoal FROM outings_under_way WHERE player_id = ?", player);
    if (!rows.next())
        return std::nullopt;
    Outing outing{rows.choice(0, Water::Sea), {}, rows.flag(2), static_cast<std::uint64_t>(rows.count(3))};
    for (const char species : rows.bytes(1)) {
        outing.haul.push_back(static_cast<Species>(species));
        tx.require(findCatch(outing.water, outing.haul.back()) != nullptr, "haul");
    }
    tx.require(outing.casts() <= castsPerOuting && outing.score() <= perfectScore(outing.water), "haul");
    return outing;
}

void saveOuting(Transaction &tx, PlayerId player, const Outing &outing)
{
    QByteArray haul;
    for (const Species species : outing.haul)
        haul += static_cast<char>(species);
    tx.run("INSERT OR REPLACE INTO outings_under_way VALUES (?, ?, ?, ?, ?)", player, outing.water, haul,
           outing.isUnhurried, outing.shoalSeed);
}

Feat recordLanding(Transaction &tx, PlayerId player, Water water, const Fish &fish)
{
    const int own =
        tx.count("SELECT ifnull(max(heaviest), 0) FROM landings WHERE player_id = ? AND species = ?", player,
                 fish.species);
    const Feat feat = featAgainst(fish.grams, own, weightRecord(tx, fish.species).grams);
    recordResult(
        tx, landingKind,
        {{player, findCatch(water, fish.species)->points, variantOf(water, fish.species), fish.grams}});
    tx.run(std::string("INSERT INTO landings VALUES (?, ?, 1, ?, ?)") + addingUp, player, fish.species,
           Transaction::now(), fish.grams);
    return feat;
}

Feat recordOuting(Transaction &tx, PlayerId player, const Outing &outing)
{
    const Feat feat = featOf(tx, outingKind, player, outing.score());
    tx.run("DELETE FROM outings_under_way WHERE player_id = ?", player);
    recordResult(tx, outingKind, {{player, outing.score(), variantOf(outing)}});
    return feat;
}

Feat featOf(Transaction &tx, ResultKind kind, PlayerId player, qint64 score)
{
    const std::vector<Standing> top = leaders(tx, {kind, {Ranking::byBest}}, 1);
    return featAgainst(score, totalsOf(tx, kind, player).best, top.empty() ? 0 : top.front().totals.best);
}

void addLandings(Transaction &tx, PlayerId player, JournalEntries &journal)
{
    Rows rows =
        tx.select("SELECT species, count, first_at, heaviest FROM landings WHERE player_id = ?", player);
    while (rows.next()) {
        JournalEntry &entry = journal[rows.choice(0, lastSpecies)];
        entry.first = entry.count == 0 ? rows.time(2) : std::min(entry.first, rows.time(2));
        entry.count += rows.count(1);
        entry.heaviest = rows.smallCount(3);
    }
}

WeightRecords weightRecords(Transaction &tx)
{
    WeightRecords records;
    for (const Species species : everySpecies())
        records[species] = weightRecord(tx, species);
    return records;
}

GameStore anglerStore()
{
    const auto checkValues = [](Transaction &tx) {
        loadGenerator(tx, anglerGenerator);
        if (const auto player = currentPlayer(tx))
            outingUnderWay(tx, player->id);
    };
    const auto isUnfinished = [](Transaction &tx) {
        const auto player = currentPlayer(tx);
        return player && outingUnderWay(tx, player->id);
    };
    const QString title = Transaction::tr("Fishing");
    return {.migrations = {{2, anglerFormat2}},
            .checkValues = checkValues,
            .isUnfinished = isUnfinished,
            .records = {anglerLosses, {"DELETE FROM outings_under_way WHERE player_id"}},
            .kinds = {{landingKind, title, isPossibleLanding, "landings",
                       QString("INSERT INTO landings SELECT player_id, variant % 100, count(*), min(at), "
                               "max(detail) FROM %1 WHERE kind = 'landing' GROUP BY player_id, variant") +
                           addingUp},
                      {outingKind, title, isPossibleOuting}}};
}

} // namespace parlour::storage
