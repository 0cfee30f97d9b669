#include "kit/rules/sounds.h"

#include "base/rules/random.h"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <span>

namespace parlour {
namespace {

/// All of Parlour's sounds are made of these four: a wooden bar, a small bell, a drop, and air or water.
enum class Timbre { Bar, Bell, Drop, Rush };

struct Note {
    Timbre timbre;
    double start; ///< In seconds, as is the length.
    double length;
    double pitch; ///< In hertz.
    double level = 1;
    double glide = 1; ///< The pitch at the end, against that at the start.
};

using Score = std::vector<Note>;

/// Semitones from the C above middle C. Every tune is in C major, so that two at once never clash.
double pitchOf(int semitones)
{
    return 523.25 * std::exp2(semitones / 12.0);
}

/// Evenly spaced notes, of which the last rings on.
Score tune(Timbre timbre, std::initializer_list<int> semitones, double gap, double ring, double start = 0)
{
    Score notes;
    for (const int semitone : semitones) {
        notes.push_back({timbre, start, 0.3, pitchOf(semitone)});
        start += gap;
    }
    notes.back().length = ring;
    return notes;
}

/// Knocks that die away, each gap shorter than the last by a factor.
Score knocks(int count, double pitch, double gap, double quickening)
{
    Score notes;
    double start = 0;
    for (int knock = 0; knock < count; ++knock) {
        const double level = 1 - 0.4 * knock / count;
        const double own = pitch * (1 + 0.06 * (knock * 2 % 3));
        notes.push_back({Timbre::Bar, start, 0.1, own, level});
        notes.push_back({Timbre::Rush, start, 0.025, 3 * own, 0.3 * level});
        start += gap;
        gap *= quickening;
    }
    return notes;
}

Score operator+(Score notes, const Score &more)
{
    notes.insert(notes.end(), more.begin(), more.end());
    return notes;
}

Score scoreOf(Sound sound)
{
    using enum Timbre;
    switch (sound) {
    case Sound::Whoosh: return {{Rush, 0, 0.4, 500, 1, 4}};
    case Sound::Splash:
        return {{Drop, 0, 0.14, 240, 1, 2.6},
                {Rush, 0.02, 0.42, 1700, 0.8, 0.4},
                {Drop, 0.17, 0.08, 620, 0.4, 1.8}};
    case Sound::Drip: return {{Drop, 0, 0.12, 700, 1, 1.6}};
    case Sound::Plunge: return {{Drop, 0, 0.28, 520, 1, 0.35}, {Rush, 0, 0.25, 900, 0.4, 0.5}};
    case Sound::Ratchet: return knocks(5, 1150, 0.045, 1);
    case Sound::Creak: return {{Drop, 0, 0.14, 330, 1, 1.2}, {Drop, 0.12, 0.2, 392, 1, 1.25}};
    case Sound::Snap: return {{Rush, 0, 0.05, 2600, 0.6}, {Bar, 0, 0.4, 620, 1, 0.4}};
    case Sound::Rattle: return knocks(6, 640, 0.11, 0.78);
    case Sound::Thud: return {{Drop, 0, 0.36, 230, 1, 0.4}, {Rush, 0, 0.22, 600, 0.6, 0.3}};
    case Sound::Whoop: return {{Drop, 0, 0.13, pitchOf(-5), 1, 1.34}, {Drop, 0.11, 0.26, pitchOf(0), 1, 1.5}};
    case Sound::Chime: return tune(Bell, {12, 19}, 0.07, 0.45);
    case Sound::Coins: return knocks(3, 900, 0.05, 1) + tune(Bell, {7, 12}, 0.08, 0.5, 0.15);
    case Sound::Clack: return knocks(2, 780, 0.07, 1);
    case Sound::Sparkle: return tune(Bell, {7, 12, 16, 19}, 0.05, 0.6);
    case Sound::Miss: return tune(Bar, {-5, -8}, 0.17, 0.5);
    case Sound::Win: return tune(Bar, {0, 4, 7, 12}, 0.1, 0.7) + tune(Bell, {4, 7, 16}, 0, 0.9, 0.3);
    case Sound::Fanfare: return tune(Bar, {0, 7}, 0.1, 0.5);
    case Sound::BigFanfare: return tune(Bar, {0, 4, 7, 12}, 0.09, 0.6) + tune(Bell, {16}, 0, 0.8, 0.27);
    case Sound::GrandFanfare:
        return tune(Bar, {-5, 0, 4, 7, 4, 7, 12}, 0.11, 1.2) + tune(Bar, {-12, -5, -12}, 0.33, 1.2) +
               tune(Bell, {12, 16, 19, 24}, 0.07, 1.2, 0.66);
    }
    return {};
}

void add(std::span<float> samples, const Note &note, Random &noise)
{
    double angle = 0;
    double band = 0;
    double low = 0;
    for (std::size_t index = 0; index < samples.size(); ++index) {
        const double done = static_cast<double>(index) / static_cast<double>(samples.size());
        const double step = 2 * std::numbers::pi * note.pitch * std::pow(note.glide, done) / sampleRate;
        angle += step;
        // Each begins and ends at nothing, so that it does not click.
        const double attack = std::min(1.0, static_cast<double>(index) / (0.004 * sampleRate));
        const double fade = 1 - done;
        double wave = std::sin(angle);
        switch (note.timbre) {
        case Timbre::Bar:
            wave = (wave + 0.3 * std::sin(4 * angle) * std::exp(-14 * done)) * fade * fade;
            break;
        case Timbre::Bell:
            wave = (wave + 0.25 * std::sin(2 * angle) + 0.15 * std::sin(3 * angle) * fade) * fade;
            break;
        case Timbre::Drop: break;
        case Timbre::Rush: // Noise through a band-pass filter, swelling first.
            low += step * band;
            band += step * (static_cast<double>(noise.below(2001)) / 1000 - 1 - low - 0.7 * band);
            wave = band * 2.5 * std::sqrt(done / step);
            break;
        }
        samples[index] += static_cast<float>(note.level * attack * fade * wave);
    }
}

/// Makes the loudest tenth of a second equally strong in every sound.
void level(std::vector<float> &samples)
{
    constexpr std::size_t window = sampleRate / 10;
    constexpr double strength = 0.1;
    constexpr double ceiling = 0.5;
    double energy = 0;
    double most = 0;
    double peak = 0;
    for (std::size_t index = 0; index < samples.size(); ++index) {
        energy += std::pow(samples[index], 2) - (index < window ? 0 : std::pow(samples[index - window], 2));
        most = std::max(most, energy);
        peak = std::max<double>(peak, std::abs(samples[index]));
    }
    const double gain = std::min(strength / std::sqrt(most / window), ceiling / peak);
    for (float &sample : samples)
        sample *= static_cast<float>(gain);
}

} // namespace

std::vector<float> synthesise(Sound sound)
{
    std::vector<float> samples;
    Random noise = Random::seeded(1);
    for (const Note &note : scoreOf(sound)) {
        const auto first = static_cast<std::size_t>(note.start * sampleRate);
        const auto count = static_cast<std::size_t>(note.length * sampleRate);
        samples.resize(std::max(samples.size(), first + count));
        add(std::span(samples).subspan(first, count), note, noise);
    }
    level(samples);
    return samples;
}

} // namespace parlour
