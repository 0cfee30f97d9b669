#pragma once

#include "kit/rules/sounds.h"

#include <QDeadlineTimer>
#include <QMutex>
#include <QThreadPool>
#include <QTimer>

#include <map>
#include <memory>
#include <span>

namespace parlour {

/// Plays sounds through SDL2, which it loads for the first of them on a thread of its own, so that a slow
/// audio system holds nothing up. It closes the device after a silence. Without the library or a device, it
/// plays nothing.
class Mixer {
public:
    Mixer();
    ~Mixer();

    /// A sound that is still playing fades out and starts again, so quick presses make nothing louder.
    void play(Sound sound, float gain);
    void stopAll();

private:
    class Device;
    struct Voice {
        Sound sound;
        std::span<const float> rest;
        float gain;
        bool isFading = false;
    };

    void addVoice(Sound sound, float gain);
    /// Called on SDL's thread.
    void mix(std::span<float> output);

    QTimer m_silence;
    QMutex m_mutex; ///< Guards the voices.
    std::vector<Voice> m_voices;
    QThreadPool m_thread; ///< Only it uses the members below.
    std::map<Sound, std::vector<float>> m_samples;
    std::unique_ptr<Device> m_device;
    QDeadlineTimer m_nextTry;
};

} // namespace parlour
