#pragma once

#include "games/fishing/ui/cast_source.h"

namespace parlour {

/// “Which water is best?”: each catch and the running mean, by water, for real casts or a trial.
class WaterQuestion : public Question {
    Q_OBJECT

public:
    WaterQuestion(Session &session, const std::vector<GameValue> &derby);

    Content content() const override;

private:
    CastSource *m_source;
    std::vector<CastNote> m_trial; ///< Empty while the real casts are shown.
};

} // namespace parlour
