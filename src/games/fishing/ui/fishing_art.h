#pragma once

#include "games/fishing/rules/waters.h"
#include "kit/rules/sounds.h"

#include <QPointF>
#include <QString>

#include <cmath>
#include <numbers>

namespace parlour {

/// Rises from 0 to 1 and falls back.
inline qreal arch(qreal progress)
{
    return std::sin(progress * std::numbers::pi);
}

inline QPointF alongArc(const QPointF &from, const QPointF &to, qreal height, qreal progress)
{
    return from + (to - from) * progress - QPointF(0, height * arch(progress));
}

/// Rarer catches get longer fanfares.
inline Sound soundOf(fishing::Rarity rarity)
{
    using enum Sound;
    static constexpr EnumArray<fishing::Rarity::Legendary, Sound> sounds{
        {Miss, Chime, Fanfare, BigFanfare, GrandFanfare}};
    return sounds[rarity];
}

namespace art {

inline QString picture(fishing::Species species)
{
    static constexpr EnumArray<fishing::lastSpecies, const char *> names{
        {"nothing", "minnow", "bluegill", "bass", "trout", "salmon", "gold-boot", "perch", "carp", "catfish",
         "pike", "sturgeon", "sardine", "mackerel", "tuna", "swordfish", "giant-squid"}};
    return QString("catches/") + names[species];
}

inline QString place(fishing::Water water)
{
    static constexpr EnumArray<fishing::Water::Sea, const char *> names{{"lake", "river", "sea"}};
    return names[water];
}

} // namespace art
} // namespace parlour
