#pragma once

#include <vector>

namespace parlour {

enum class Sound {
    Whoosh,
    Splash,
    Drip,
    Plunge,
    Ratchet, ///< A short run of clicks, which can be repeated.
    Creak,
    Snap,
    Rattle,
    Thud,
    Whoop,
    Chime,
    Coins,
    Clack,
    Sparkle,
    Miss,
    Win,
    Fanfare, ///< This and the next two are ever longer.
    BigFanfare,
    GrandFanfare,
};
inline constexpr Sound lastSound = Sound::GrandFanfare;

inline constexpr int sampleRate = 44100;

/// One channel, from −1 to 1. All sounds are about as loud, and none passes half of that range.
std::vector<float> synthesise(Sound sound);

} // namespace parlour
