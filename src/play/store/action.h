#pragma once

#include "base/rules/random.h"
#include "play/store/achievement_store.h"

#include "play/store/ledger.h"

namespace parlour::storage {

/// Names a stored generator, and is its stream under `--seed`. Each game has its own, with a row in the
/// schema.
enum class GeneratorId : int {};

Random loadGenerator(Transaction &tx, GeneratorId generator);
void seedGenerators(Transaction &tx, quint64 seed);
/// Notes which computer uses the data, and reseeds if that was another: copies must not all draw alike.
void takeOverGenerators(Transaction &tx);
/// Whether there is nothing for that to do.
bool areGeneratorsOurs(Transaction &tx);

/// What an action added to the record.
struct Recorded {
    std::vector<ResultKind> kinds; ///< Each once.
    std::vector<Award> awards;
};

/// One action of a match, within its transaction: all that the actions of different games have in common.
struct Action {
    /// Runs `step(Action &)`, and saves the generator with what it did, so that a restart gives no second
    /// chance.
    static Recorded run(Transaction &tx, GeneratorId generator, const std::function<void(Action &)> &step);

    /// As recordResult(). One without a player is not kept.
    void record(ResultKind kind, const std::vector<Entry> &entries);

    template <typename Event>
    void measure(const Player &player, AchievementRules<Event> rules, const Event &event)
    {
        recordAdvances(tx, player, advancesFrom(rules, event), recorded.awards);
    }

    Transaction &tx;
    Random random;
    Recorded recorded;
};

/// What a game, or one of its modes, keeps in the database beside the ledger. Each part is optional.
struct GameStore {
    /// Loads its generator and all that play could resume from, for any player, so that impossible values are
    /// found.
    std::function<void(Transaction &)> checkValues;
    /// Whether Home should offer to continue.
    std::function<bool(Transaction &)> isUnfinished;
    PlayerRecords records;
    std::vector<KindRule> kinds; ///< A file with results of any other kind is refused.
};

} // namespace parlour::storage
