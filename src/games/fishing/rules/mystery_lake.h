#pragma once

#include "games/fishing/rules/waters.h"

#include <optional>

namespace parlour::fishing {

/// Some of one catch's chance has gone to another.
struct Rigging {
    Species from{};
    Species to{};
    int percent = 0;
};

/// Each nearly always shows in 1,000 casts, and nearly never in 10.
inline constexpr std::array riggings{
    Rigging{Species::Bluegill, Species::Nothing, 9}, Rigging{Species::Trout, Species::Minnow, 6},
    Rigging{Species::Salmon, Species::Nothing, 4}, Rigging{Species::Nothing, Species::Bass, 8},
    Rigging{Species::Minnow, Species::GoldBoot, 3}};

/// The Lake, which is rigged half the time.
class MysteryLake {
public:
    explicit MysteryLake(Random random);

    void cast(int times);
    const Tally &tally() const { return m_tally; }
    const std::optional<Rigging> &rigging() const { return m_rigging; }
    /// A catch's chance in this lake.
    int percentOf(const Catch &line) const;

private:
    Random m_random;
    std::optional<Rigging> m_rigging;
    Tally m_tally;
};

} // namespace parlour::fishing
