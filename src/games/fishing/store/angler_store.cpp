#include "games/fishing/store/angler_store.h"

#include "games/fishing/achievements.h"
#include "games/fishing/store/fishing_store.h"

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

void recordEnding(Action &action, AnglerReport &report)
{
    if (report.isLanded()) {
        const auto [species, grams] = *report.fish;
        const Water water = report.outing.water;
        const qint64 variant = variantOf(water, species);
        const JournalEntry before = loadJournal(action.tx, report.fisher.id)[species];
        report.isFirstCatch = before.count == 0;
        report.weightFeat =
            ScoresToBeat{before.heaviest, weightRecord(action.tx, variant).grams}.featOf(grams);
        action.record(landingKind, {{report.fisher.id, findCatch(water, species)->points, variant, grams}});
        action.measure(report.fisher, journalAchievements(), loadJournal(action.tx, report.fisher.id));
    }
    action.measure(report.fisher, anglerAchievements(), report);
}

void recordOuting(Action &action, AnglerReport &report)
{
    const PlayerId player = report.fisher.id;
    report.outingFeat = scoresToBeat(action.tx, outingKind, player).featOf(report.outing.score());
    action.tx.run("DELETE FROM outings_under_way WHERE player_id = ?", player);
    action.record(outingKind, {{player, report.outing.score(), variantOf(report.outing)}});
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

} // namespace parlour::storage
