#pragma once

#include "games/studio/model/daredevil_stage.h"
#include "games/studio/rules/banking.h"
#include "play/ui/context.h"
#include "play/ui/look_back.h"

namespace parlour {

/// “When should you bank?”: the hauls that were banked or lost, or a race of two rules, beside the exact
/// curve.
class BankingQuestion : public Question {
    Q_OBJECT

public:
    BankingQuestion(Session &session, std::vector<HaulNote> hauls);

    Content content() const override;

private:
    struct Runner {
        studio::BankingRule rule;
        QString name;
        QPolygonF means; ///< By round.
    };

    void race(studio::BankingRule rule, quint64 seed);
    Plot haulsPlot() const;
    Plot racePlot() const;

    std::vector<HaulNote> m_hauls;
    std::vector<Runner> m_race; ///< Empty while the hauls are shown.
    mutable QPolygonF m_curve;  ///< Worked out when it is first shown.
};

std::vector<Question *> daredevilQuestions(const Context &context, const std::vector<GameValue> &notes);

} // namespace parlour
