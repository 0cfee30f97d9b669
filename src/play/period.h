#pragma once

#include <QDate>
#include <QString>

namespace parlour {

enum class SeasonId : qint64 {};

struct Season {
    SeasonId id{};
    QString name;
};

/// Which results count. One that is dated in the future counts only in all time.
struct Period {
    enum class Kind { AllTime, Today, Season, Since };

    Kind kind = Kind::AllTime;
    SeasonId season{};
    QDate firstDay; ///< For Since, in local time.

    static Period today() { return {Kind::Today}; }
    static Period of(SeasonId season) { return {Kind::Season, season}; }
    static Period since(QDate day) { return {Kind::Since, {}, day}; }

    bool isAllTime() const { return kind == Kind::AllTime; }
    bool operator==(const Period &) const = default;
};

} // namespace parlour
