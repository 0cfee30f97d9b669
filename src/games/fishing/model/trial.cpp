#include "games/fishing/model/trial.h"

#include "games/fishing/store/fishing_store.h"

namespace parlour {

void Trial::start(fishing::Water water, int casts, const std::function<void(const fishing::Fairness &)> &done)
{
    // Derived from the game's state, so that a seed fixes trials too, but unrelated to its coming casts.
    const Random game = m_session.readOrReport(
        [](storage::Transaction &tx) { return storage::loadGenerator(tx, storage::fishingGenerator); });
    m_job.start(
        [water, casts, random = Random::seeded(game.state(), m_started++)](const Progress &progress) mutable {
            constexpr int slice = 1'000'000;
            fishing::Tally tally;
            for (int made = 0; progress(made, casts); made += slice) {
                if (made >= casts)
                    return std::optional(judge(water, tally));
                addTrialCasts(tally, water, std::min(slice, casts - made), random);
            }
            return std::optional<fishing::Fairness>();
        },
        [done](const std::optional<fishing::Fairness> &fairness) {
            if (fairness)
                done(*fairness);
        });
}

} // namespace parlour
