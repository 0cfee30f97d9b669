#include "games/fishing/model/fishing_model.h"

#include "base/player_name.h"
#include "games/fishing/achievements.h"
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
            .keys = {Ranking::byTotal},
            .ranksEveryone = true,
            .companion = fishing::tripKind};
}

Ranking FishingModel::byTrip()
{
    return {fishing::tripKind, {Ranking::byBest}};
}

FishingModel::FishingModel(MatchHost &host) : m_host(host)
{
    connect(&session(), &PlayerSession::currentPlayerChanged, this, &FishingModel::reload);
    connect(&session(), &PlayerSession::playersChanged, this, &FishingModel::reload);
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

std::optional<Player> FishingModel::playerCalled(const QString &name) const
{
    const auto tidy = PlayerName::checked(name);
    if (!tidy)
        return std::nullopt;
    const auto found =
        session().readOrReport([&](Transaction &tx) { return storage::findPlayer(tx, *tidy); });
    return found && found->isSpecial() ? std::nullopt : found;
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
        const int hiddenCount = static_cast<int>(hidden.size());
        std::vector<Placing> top = storage::topOfBoard(tx, byTotal(), count + hiddenCount);
        std::erase_if(top, [&](const Placing &row) { return std::ranges::count(hidden, row.player) > 0; });
        top.resize(std::min<std::size_t>(top.size(), count));
        return std::pair(storage::standingsOf(tx, byTotal(), top), storage::countPlayers(tx) - hiddenCount);
    });
}

Result<> FishingModel::chooseWater(fishing::Water water)
{
    auto saved = session().write([&](Transaction &tx) { storage::chooseWater(tx, water); });
    if (saved)
        reload();
    return saved;
}

Result<> FishingModel::chooseMode(fishing::Mode mode)
{
    if (mode == m_mode)
        return {};
    auto saved = session().write([&](Transaction &tx) { storage::chooseFishingMode(tx, mode); });
    if (saved)
        reload();
    return saved;
}

Result<> FishingModel::cast()
{
    const auto player = session().currentPlayer();
    if (!player)
        return nobodyIsFishing();
    fishing::Fisher fisher;
    fishing::Cast made;
    fishing::Feat feat{};
    return m_host.play(
        {storage::fishingGenerator, fishing::castKind},
        [&](storage::Action &action) {
            fisher = storage::loadFisher(action.tx, player->id);
            made = land(fisher, m_water, drawCatch(m_water, action.random));
            if (made.trip && made.trip->isOver())
                feat = storage::featOf(action.tx, fishing::tripKind, player->id, made.trip->score);
            storage::recordCast(action.tx, player->id, made);
            storage::measureJournal(action, *player);
            action.measure(*player, fishing::achievements(), fisher);
        },
        [&] {
            m_fisher = fisher;
            emit castMade({*player, {fisher.casts, made.water, made.caught, fisher.score}, made.trip, feat});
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
    m_water = session().readOrReport(storage::chosenWater);
    m_mode = session().readOrReport(storage::fishingMode);
    m_fisher = session().readOrReport(
        [&](Transaction &tx) { return player ? storage::loadFisher(tx, player->id) : fishing::Fisher{}; });
    emit changed();
}

Error FishingModel::nobodyIsFishing() const
{
    return {tr("Nobody is fishing yet. Register a name or choose a fisher first.")};
}

} // namespace parlour
