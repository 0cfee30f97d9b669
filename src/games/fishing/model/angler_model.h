#pragma once

#include "games/fishing/model/angling.h"
#include "play/model/match_host.h"

namespace parlour {

/// The current player's outing.
class AnglerModel : public Angling {
    Q_OBJECT

public:
    static Ranking ranking() { return {fishing::outingKind}; }

    explicit AnglerModel(MatchHost &host);

    Result<> start(fishing::Water water);
    /// Where a press starts the next outing. One that has just finished in another water is dismissed.
    void setNextWater(fishing::Water water);

protected:
    Result<> saveThrow(fishing::Outing outing, const Thrown &then) override;
    Result<> saveEnding(AnglerReport report) override;
    Result<> goOn() override;

private:
    void reload();
    Result<> play(const std::function<void(storage::Action &)> &step, const std::function<void()> &then);

    MatchHost &m_host;
};

} // namespace parlour
