#pragma once

#include "games/fishing/model/trial.h"
#include "games/fishing/rules/mystery_lake.h"
#include "games/fishing/ui/cast_source.h"
#include "play/ui/context.h"

namespace parlour {

/// “Is it rigged?”: real catches, or a trial, against the true odds.
class RiggedQuestion : public Question {
    Q_OBJECT

public:
    RiggedQuestion(Session &session, const std::vector<GameValue> &derby);

    Content content() const override;

private:
    CastSource *m_source;
    Trial m_trial;
    fishing::Water m_water;
    std::optional<fishing::Fairness> m_trialResult; ///< While it is shown in place of the real casts.
};

/// The same question about a lake whose answer is a secret.
class MysteryQuestion : public Question {
    Q_OBJECT

public:
    explicit MysteryQuestion(Session &session);

    Content content() const override;

private:
    std::optional<fishing::MysteryLake> m_lake; ///< Drawn when it is first needed.
    std::optional<bool> m_isCalledRigged;
};

/// Which water is best, whether it is rigged, and the mystery lake.
std::vector<Question *> fishingQuestions(const Context &context, const std::vector<GameValue> &derby);

} // namespace parlour
