#pragma once

#include "players/player.h"

#include <QCoreApplication>
#include <QDateTime>

#include <span>
#include <vector>

namespace parlour {

struct Achievement {
    const char *key; ///< Names it in the database, and names its badge.
    int goal;
    // These are marked for translation in the context "Achievements".
    const char *titleSource;
    const char *descriptionSource;
    const char *gentleTitleSource = nullptr; ///< Replaces the title under Gentle results.

    QString title(bool isGentle) const
    {
        return QCoreApplication::translate("Achievements",
                                           isGentle && gentleTitleSource ? gentleTitleSource : titleSource);
    }
    /// How it is earned.
    QString description() const { return QCoreApplication::translate("Achievements", descriptionSource); }
    QString badge() const { return QStringLiteral("badges/") + key; }
};

/// A line of a game's table of achievements.
template <typename Event>
struct AchievementRule {
    /// How far one event takes a player towards the goal. A player's progress is their best measure yet.
    qint64 (*measure)(const Event &);
    Achievement achievement;
};

template <typename Event>
using AchievementRules = std::span<const AchievementRule<Event>>;

struct Advance {
    const Achievement *achievement;
    int progress; ///< From 1 to the goal.
};

/// An achievement that has just been earned.
struct Award {
    Player player;
    const Achievement *achievement = nullptr;
};

struct AchievementState {
    const Achievement *achievement = nullptr;
    int progress = 0;
    std::optional<QDateTime> earnedAt;
};

/// Every achievement that the event says something about.
template <typename Event>
std::vector<Advance> advancesFrom(AchievementRules<Event> rules, const Event &event)
{
    std::vector<Advance> advances;
    for (const auto &[measure, achievement] : rules) {
        if (const qint64 progress = measure(event); progress > 0)
            advances.push_back({&achievement, static_cast<int>(qMin<qint64>(progress, achievement.goal))});
    }
    return advances;
}

template <typename Event>
std::vector<const Achievement *> achievementsIn(AchievementRules<Event> rules)
{
    std::vector<const Achievement *> achievements;
    for (const AchievementRule<Event> &rule : rules)
        achievements.push_back(&rule.achievement);
    return achievements;
}

} // namespace parlour
