#include "games/fishing/model/fishing_model.h"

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

WeightRecords FishingModel::weightRecords() const
{
    return session().readOrReport(storage::weightRecords);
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
    return change([&](Transaction &tx) { storage::fishingWater.set(tx, water); });
}

Result<> FishingModel::chooseMode(fishing::Mode mode)
{
    return mode == m_mode ? Result<>() : change([&](Transaction &tx) { storage::fishingMode.set(tx, mode); });
}

Result<> FishingModel::cast()
{
    fishing::Fisher fisher;
    CastReport report;
    const auto shown = idOf(session().currentPlayer());
    return m_host.play(
        {storage::fishingGenerator, fishing::castKind},
        [&](storage::Action &action) {
            const Player player = requireFisher(action.tx, shown);
            fisher = storage::loadFisher(action.tx, player.id);
            const auto toBeat = fisher.trip ? storage::scoresToBeat(action.tx, fishing::tripKind, player.id)
                                            : storage::ScoresToBeat();
            const auto [water, caught, trip] = playMove<Casting>(action, {{player}}, fisher, 0, {m_water});
            if (trip)
                storage::saveTrip(action.tx, player.id, *trip);
            report = {player, {fisher.casts, water, caught, fisher.score}, trip};
            report.isFirstCatch =
                caught.points > 0 && storage::loadJournal(action.tx, player.id)[caught.species].count == 1;
            if (report.endsTrip()) {
                report.tripFeat = toBeat.featOf(trip->score);
                qint64 score = 0;
                for (const CastRecord &each : storage::latestCasts(action.tx, player.id, trip->casts)) {
                    report.haul.push_back(each.caught.species);
                    score += each.caught.points;
                }
                if (score != trip->score)
                    report.haul.clear();
            }
        },
        [&] {
            m_fisher = fisher;
            emit castMade(report);
        });
}

Result<> FishingModel::startTrip()
{
    return change([shown = idOf(session().currentPlayer())](Transaction &tx) {
        const PlayerId player = requireFisher(tx, shown).id;
        if (storage::loadFisher(tx, player).trip)
            Transaction::abort({tr("A trip is already under way. Finish it first.")});
        storage::saveTrip(tx, player, {});
    });
}

Result<> FishingModel::change(const std::function<void(Transaction &)> &work)
{
    auto saved = session().write(work);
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

Player FishingModel::requireFisher(Transaction &tx, std::optional<PlayerId> shown)
{
    const auto player = storage::currentPlayer(tx);
    if (!player)
        Transaction::abort({tr("Nobody is fishing yet. Register a name or choose a fisher first.")});
    requireOpenTurn(shown, idOf(player));
    return *player;
}

} // namespace parlour
