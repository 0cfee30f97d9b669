#include "games/fishing/model/fishing_model.h"

#include "base/player_name.h"
#include "games/fishing/model/casting.h"
#include "games/fishing/store/angler_store.h"
#include "games/fishing/store/fishing_store.h"
#include "play/store/standings.h"
#include "players/store/picker_store.h"
#include "players/store/player_store.h"

namespace parlour {

using storage::Transaction;

Ranking FishingModel::byTotal()
{
    return {.kind = fishing::castKind,
            .by = Ranking::By::Total,
            .ranksEveryone = true,
            .companion = fishing::tripKind};
}

Ranking FishingModel::byTrip()
{
    return {fishing::tripKind};
}

FishingModel::FishingModel(MatchHost &host) : m_host(host)
{
    connect(&session(), &PlayerSession::currentPlayerChanged, this, &FishingModel::reload);
    connect(&session(), &PlayerSession::playersChanged, this, &FishingModel::reload);
    connect(&host, &MatchHost::played, this, [this](ResultKind kind, storage::GeneratorId generator) {
        if (kind == fishing::castKind && generator != storage::fishingGenerator)
            reload();
    });
    reload();
}

std::vector<CastRecord> FishingModel::latestCasts(int count) const
{
    const PlayerId player = idOf(session().currentPlayer()).value_or(PlayerId{});
    return session().readOrReport([&](Transaction &tx) { return storage::latestCasts(tx, player, count); });
}

JournalEntries FishingModel::journal() const
{
    const PlayerId player = idOf(session().currentPlayer()).value_or(PlayerId{});
    return session().readOrReport([&](Transaction &tx) { return storage::loadJournal(tx, player); });
}

std::vector<fishing::Species> FishingModel::haulOf(const fishing::Trip &trip) const
{
    std::vector<fishing::Species> haul;
    qint64 score = 0;
    for (const CastRecord &cast : latestCasts(trip.casts)) {
        haul.push_back(cast.caught.species);
        score += cast.caught.points;
    }
    if (score != trip.score)
        haul.clear();
    return haul;
}

WeightRecords FishingModel::weightRecords() const
{
    return session().readOrReport(storage::weightRecords);
}

std::optional<qint64> FishingModel::recordTrip() const
{
    const auto top =
        session().readOrReport([](Transaction &tx) { return storage::leaders(tx, byTrip(), 1); });
    return top.empty() ? std::nullopt : std::optional(top.front().totals.best);
}

std::pair<std::vector<Standing>, int> FishingModel::topFishers(int count, bool hidesIdleDemoPlayers) const
{
    return session().readOrReport([&](Transaction &tx) {
        std::vector<PlayerId> hidden;
        if (hidesIdleDemoPlayers)
            hidden = storage::idleDemoPlayers(tx, session().playerRecords());

        std::vector<Standing> top = storage::standingsByName(tx, byTotal());
        std::ranges::stable_sort(top, {}, &Standing::rank);
        std::erase_if(top,
                      [&](const Standing &row) { return std::ranges::count(hidden, row.player.id) > 0; });
        const auto players = static_cast<int>(top.size());
        top.resize(std::min(players, count));
        return std::pair(top, players);
    });
}

Result<> FishingModel::chooseWater(fishing::Water water)
{
    auto saved = session().write([&](Transaction &tx) { storage::fishingWater.set(tx, water); });
    if (saved)
        reload();
    return saved;
}

Result<> FishingModel::chooseMode(fishing::Mode mode)
{
    if (mode == m_mode)
        return {};
    auto saved = session().write([&](Transaction &tx) { storage::fishingMode.set(tx, mode); });
    if (saved)
        reload();
    return saved;
}

Result<> FishingModel::cast()
{
    fishing::Fisher fisher;
    CastReport report;
    const auto shown = idOf(session().currentPlayer()); // The wait for a job can change who that is.
    return m_host.play(
        {storage::fishingGenerator, fishing::castKind},
        [&](storage::Action &action) {
            const auto player = storage::currentPlayer(action.tx);
            if (!player)
                Transaction::abort(nobodyIsFishing());
            requireOpenTurn(shown, idOf(player));
            fisher = storage::loadFisher(action.tx, player->id);
            const auto toBeat = fisher.trip ? storage::scoresToBeat(action.tx, fishing::tripKind, player->id)
                                            : storage::ScoresToBeat();
            const fishing::Cast made = playMove<Casting>(action, {{player}}, fisher, 0, {m_water});
            if (made.trip)
                storage::saveTrip(action.tx, player->id, *made.trip);
            report = {*player,
                      {fisher.casts, made.water, made.caught, fisher.score},
                      made.trip,
                      made.trip && made.trip->isOver() ? toBeat.featOf(made.trip->score)
                                                       : fishing::Feat::None,
                      storage::isFirstCatch(action.tx, player->id, made.caught.species)};
        },
        [&] {
            m_fisher = fisher;
            emit castMade(report);
        });
}

Result<> FishingModel::startTrip()
{
    const auto player = session().currentPlayer();
    if (!player)
        return nobodyIsFishing();
    auto saved = session().write([&](Transaction &tx) {
        if (storage::loadFisher(tx, player->id).trip)
            Transaction::abort({tr("A trip is already under way. Finish it first.")});
        storage::saveTrip(tx, player->id, {});
    });
    if (saved)
        reload();
    return saved;
}

void FishingModel::reload()
{
    const auto &player = session().currentPlayer();
    std::tie(m_water, m_mode, m_fisher) = session().readOrReport([&](Transaction &tx) {
        return std::tuple(storage::fishingWater.get(tx), storage::fishingMode.get(tx),
                          player ? storage::loadFisher(tx, player->id) : fishing::Fisher{});
    });
    emit changed();
}

Error FishingModel::nobodyIsFishing() const
{
    return {tr("Nobody is fishing yet. Register a name or choose a fisher first.")};
}

} // namespace parlour
