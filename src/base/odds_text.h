#pragma once

#include <QString>

#include <vector>

namespace parlour {

/// What a player needs, and the chance of getting it with each choice. All of it is plain text.
struct OddsText {
    struct Choice {
        QString name;
        double chance = 0; ///< From 0 to 1.
    };

    QString need;
    std::vector<Choice> choices; ///< Empty where there is nothing to choose, or nothing to reach.
    QString note;                ///< Goes with the chances: what they assume, or what is at stake.
};

} // namespace parlour
