#pragma once

#include "games/fishing/cast_record.h"
#include "games/fishing/rules/line.h"

namespace parlour {

namespace fishing {

/// A fish landed in Angler. It is stored as a cast is, with its grams as the detail.
inline constexpr ResultKind landingKind{"landing"};
inline constexpr ResultKind outingKind{"outing"};

/// Added to the water in an outing's variant. Of two equal scores, a board shows the lower variant.
inline constexpr qint64 unhurriedVariant = 100;

inline qint64 variantOf(const Outing &outing)
{
    return static_cast<qint64>(outing.water) + (outing.isUnhurried ? unhurriedVariant : 0);
}

/// A further one would make slow motion of a cast, so it marks the outing as Take my time.
inline constexpr int freePauses = 2;

} // namespace fishing

/// A cast of Angler whose end is on disk.
struct AnglerReport {
    Player fisher;
    fishing::Outing outing;                ///< This cast included.
    std::optional<fishing::Ending> ending; ///< None for a last cast that was cut short.
    std::optional<fishing::Fish> fish;     ///< Landed or lost.
    fishing::Feat weightFeat{};
    fishing::Feat outingFeat{};
    bool isFirstCatch = false; ///< Of its species, for this fisher.

    bool isLanded() const { return ending == fishing::Ending::Landed; }
};

/// All that there is to show of Angler.
struct AnglerState {
    enum class Phase {
        Ashore, ///< No outing is under way.
        Aiming,
        Fishing, ///< The line is out.
        Unsaved, ///< The cast is over, and its end has yet to be written.
        Told,    ///< The report waits to be dismissed.
    };

    Phase phase = Phase::Ashore;
    std::optional<Player> fisher;
    bool isUnhurried = false;
    fishing::Water nextWater{}; ///< That of a new outing.
    std::optional<fishing::Outing> outing;

    fishing::Shoal shoal;
    int clock = 0;              ///< The shoal's, which stops at the throw.
    std::optional<int> heldFor; ///< While a throw is being aimed.
    std::optional<int> target;  ///< The shadow that a throw would reach, or has reached.

    std::optional<fishing::Line> line;
    bool isHeld = false;
    bool isPaused = false;
    int pauses = 0;
    std::optional<AnglerReport> report;

    /// Whether time passes by itself.
    bool isRunning() const
    {
        return !isUnhurried && !isPaused && (phase == Phase::Aiming || phase == Phase::Fishing);
    }
    bool isLineOut() const { return phase == Phase::Fishing || phase == Phase::Unsaved; }
    /// Null unless one is under way.
    const fishing::Fight *fight() const
    {
        return phase == Phase::Fishing && line->fight() ? &*line->fight() : nullptr;
    }
};

} // namespace parlour
