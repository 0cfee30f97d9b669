#include "play/model/match_host.h"

#include <QRandomGenerator>

namespace parlour {

Result<> MatchHost::play(const ResultSource &source, const std::function<void(storage::Action &)> &step,
                         const std::function<void()> &adopt)
{
    const auto recorded = m_session.write(
        [&](storage::Transaction &tx) { return storage::Action::run(tx, source.generator, step); });
    if (!recorded)
        return recorded.error();
    adopt();
    announce(source, *recorded);
    return {};
}

void MatchHost::playInBackground(Job &job, const ResultSource &source, const LongStep &step,
                                 const std::function<void()> &adopt,
                                 const std::function<void(const Error &)> &fail)
{
    m_session.writeInBackground(
        job,
        [source, step](storage::Database &database, const Progress &progress) {
            return database.write([&](storage::Transaction &tx) {
                return storage::Action::run(tx, source.generator, [&](storage::Action &action) {
                    step(action, progress);
                    storage::stopIfCancelled(progress, 1, 1);
                });
            });
        },
        [this, source, adopt, fail](const Result<storage::Recorded> &recorded) {
            if (!recorded)
                return fail(recorded.error());
            adopt();
            announce(source, *recorded);
        });
}

Random MatchHost::drawTrialLuck()
{
    constexpr storage::GeneratorId trialGenerator{6};
    Random luck = Random::seeded(QRandomGenerator::global()->generate64()); // If the data cannot be written.
    std::ignore = m_session.write([&](storage::Transaction &tx) {
        storage::Action::run(tx, trialGenerator, [&](storage::Action &action) {
            luck = Random::seeded(action.random.below(1 << 30));
        });
    });
    return luck;
}

void MatchHost::announce(const ResultSource &source, const storage::Recorded &recorded)
{
    m_hasPlayed = true;
    emit played(source.kind, source.generator);
    for (const ResultKind kind : recorded.kinds) {
        if (kind != source.kind)
            emit played(kind, source.generator);
    }
    if (!recorded.awards.empty())
        emit earned(recorded.awards);
}

} // namespace parlour
