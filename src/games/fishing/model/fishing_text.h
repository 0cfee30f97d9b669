#pragma once

#include "base/odds_text.h"
#include "games/fishing/cast_record.h"
#include "games/fishing/rules/fairness.h"

#include <QCoreApplication>

namespace parlour {

/// Fishing in words. All of it is plain text.
class FishingText {
    Q_DECLARE_TR_FUNCTIONS(FishingText)

public:
    static QString name(fishing::Water water);
    static QString name(fishing::Species species);
    static QString points(qint64 count);
    static QString percent(double value, int decimals = 0);
    /// Leaves out those that are empty.
    static QString joined(QStringList texts, QChar between = u'\n');

    /// In place of the remark, on the first catch of a species.
    static QString firstCatch();
    /// Who caught what, and its worth.
    static QString headline(const Player &fisher, const CastRecord &cast);
    /// A remark that suits the catch. It goes by the cast's number, so it costs no draw.
    static QString remark(const CastRecord &cast);
    static QString total(const CastRecord &cast);
    /// The headline, the remark and the total.
    static QString account(const CastReport &report);
    /// Of a trip or an outing.
    static QString finished(qint64 score);
    static QString progress(const fishing::Trip &trip);
    /// For a finished trip or outing. It is empty for no feat.
    static QString praise(fishing::Feat feat);

    /// Whose score there is to pass: the fisher's own best trip, anyone's, or a Derby's leader's.
    enum class Target { OwnBest, Record, Leader };
    /// What is needed, as fishing::neededToPass() counts it, and its chance in each water.
    static OddsText oddsText(const QString &fisher, Target target, qint64 needed, int castsLeft);
    /// For the trip under way: the fisher's own best until that is passed, and then the record.
    static OddsText tripOddsText(const QString &name, const fishing::Fisher &fisher,
                                 const std::vector<Standing> &leaders);

    static QString verdict(const fishing::Fairness &fairness);
    /// A line for each catch: its share beside its true chance.
    static QString shares(const fishing::Fairness &fairness);

    /// The current fisher's score, or that there is none.
    static QString current(const std::optional<Player> &fisher, qint64 score);
};

} // namespace parlour
