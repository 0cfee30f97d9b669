#include "games/fishing/store/angler_store.h"

#include "games/fishing/store/fishing_store.h"
#include "players/store/player_store.h"

namespace parlour::storage {
namespace {

using namespace fishing;

WeightRecord weightRecord(Transaction &tx, qint64 variant)
{
    Rows rows =
        tx.select("SELECT name, best_detail FROM variant_totals CROSS JOIN players ON id = player_id "
                  "WHERE kind = 'landing' AND variant = ? ORDER BY best_detail DESC, search_key LIMIT 1",
                  variant);
    return rows.next() ? WeightRecord{rows.text(0), rows.smallCount(1)} : WeightRecord();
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

std::vector<Loss> anglerLosses(Transaction &tx, PlayerIds players)
{
    const int landed = countResults(tx, landingKind, players);
    const int outings = countResults(tx, outingKind, players);
    const int begun =
        tx.count("SELECT count(*) FROM outings_under_way WHERE player_id IN (SELECT value FROM json_each(?))",
                 idList(players));
    return {{landed, Transaction::tr("%Ln fish landed in Angler, with the weights", nullptr, landed)},
            {outings, Transaction::tr("%Ln finished Angler trip(s)", nullptr, outings)},
            {begun, Transaction::tr("%Ln Angler trip(s) under way", nullptr, begun)}};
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

Feat recordLanding(Action &action, PlayerId player, Water water, const Fish &fish)
{
    const qint64 variant = variantOf(water, fish.species);
    const ScoresToBeat toBeat{loadJournal(action.tx, player)[fish.species].heaviest,
                              weightRecord(action.tx, variant).grams};
    action.record(landingKind, {{player, findCatch(water, fish.species)->points, variant, fish.grams}});
    return toBeat.featOf(fish.grams);
}

Feat recordOuting(Action &action, PlayerId player, const Outing &outing)
{
    const ScoresToBeat toBeat = scoresToBeat(action.tx, outingKind, player);
    action.tx.run("DELETE FROM outings_under_way WHERE player_id = ?", player);
    action.record(outingKind, {{player, outing.score(), variantOf(outing)}});
    return toBeat.featOf(outing.score());
}

WeightRecords weightRecords(Transaction &tx)
{
    WeightRecords records;
    for (const Water water : allWaters) {
        for (const Catch &line : catchTable(water).subspan(1))
            records[line.species] = weightRecord(tx, variantOf(water, line.species));
    }
    return records;
}

GameStore anglerStore()
{
    const auto checkValues = [](Transaction &tx) {
        loadGenerator(tx, anglerGenerator);
        for (const PlayerId player : playerIds(tx.select("SELECT player_id FROM outings_under_way")))
            outingUnderWay(tx, player);
    };
    const auto isUnfinished = [](Transaction &tx) {
        const auto player = currentPlayer(tx);
        return fishingMode.get(tx) == Mode::Angler && player && outingUnderWay(tx, player->id);
    };
    const auto reset = [](Transaction &tx, PlayerIds players) {
        tx.run("DELETE FROM outings_under_way WHERE player_id IN (SELECT value FROM json_each(?))",
               idList(players));
    };
    const QString title = Transaction::tr("Fishing");
    return {checkValues,
            isUnfinished,
            {anglerLosses, reset},
            {{landingKind, title, isPossibleLanding}, {outingKind, title, isPossibleOuting}}};
}

} // namespace parlour::storage
