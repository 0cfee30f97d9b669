#pragma once

#include "games/fishing/angler_state.h"

namespace parlour {

/// Where the tackle and the fish are drawn. Unlike the rules' state, two poses can be blended.
struct AnglerPose {
    qreal rod = 42;     ///< Degrees above the water.
    qreal flight = 0;   ///< Of the bobber, from the rod to the water.
    qreal dip = 0;      ///< Of the bobber: 1 is right under.
    qreal approach = 0; ///< Of the fish, from its place to the bait.
    qreal hooked = 0;
    qreal distance = 0; ///< Of the hook, in centimetres.
    qreal depth = 0.3;  ///< Of the hook, from the surface to the bottom. A leap is below 0.
    qreal facing = -1;
    qreal tilt = 0;
    qreal tension = 0; ///< 1 snaps the line.

    static AnglerPose of(const AnglerState &state);
    AnglerPose towards(const AnglerPose &other, qreal share) const;
    /// The next frame in real time. What a player must react to is shown at once, and the rest eases.
    AnglerPose easedTowards(const AnglerPose &wanted) const;
};

} // namespace parlour
