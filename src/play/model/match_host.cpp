#include "play/model/match_host.h"

namespace parlour {

Result<> MatchHost::play(const ResultSource &source, const std::function<void(storage::Action &)> &step,
                         const std::function<void()> &adopt)
{
    const auto awards = m_session.write(
        [&](storage::Transaction &tx) { return storage::Action::run(tx, source.generator, step); });
    if (!awards)
        return awards.error();
    adopt();
    announce(source.kind, *awards);
    return {};
}

void MatchHost::announce(ResultKind kind, const std::vector<Award> &awards)
{
    m_hasPlayed = true;
    emit played(kind);
    if (!awards.empty())
        emit earned(awards);
}

} // namespace parlour
