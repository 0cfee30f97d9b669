#pragma once

#include "kit/rules/sounds.h"

#include <QThread>

#include <condition_variable>
#include <map>
#include <mutex>
#include <span>

namespace parlour {

/// Plays sounds through SDL2, which it loads on a thread of its own, so that a slow audio system holds
/// nothing up. It closes the device after a silence. Without the library or a device, it plays nothing.
class Mixer {
public:
    Mixer();
    ~Mixer();
    Mixer(const Mixer &) = delete;
    Mixer &operator=(const Mixer &) = delete;

    /// A sound that is still playing fades out and starts again, so quick presses make nothing louder.
    void play(Sound sound, float gain);
    void stopAll();

private:
    struct Request {
        Sound sound;
        float gain;
    };
    struct Voice {
        Sound sound;
        std::span<const float> rest;
        float gain;
        bool isFading = false;
    };

    void run();
    /// Returns once nothing has been asked for in a while.
    void startRequests(std::unique_lock<std::mutex> &lock);
    void mix(std::span<float> output);

    std::mutex m_mutex;
    std::condition_variable m_changed;
    std::vector<Request> m_requests;
    std::vector<Voice> m_voices;
    bool m_isEnding = false;
    std::map<Sound, std::vector<float>> m_samples; ///< Only the thread changes it.
    std::unique_ptr<QThread> m_thread;
};

} // namespace parlour
