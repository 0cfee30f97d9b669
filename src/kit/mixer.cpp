#include "kit/mixer.h"

#include <QLibrary>

#define SDL_MAIN_HANDLED
#include <SDL2/SDL.h>

#include <algorithm>
#include <cmath>

namespace parlour {
namespace {

using namespace std::chrono_literals;

/// Longer than any sound.
constexpr auto silenceBeforeClosing = 6s;
constexpr auto pauseAfterFailure = 60s;

/// An open output. SDL is not linked, since with all that it brings it would double the time to start.
class Device {
public:
    Device(SDL_AudioCallback callback, void *data)
    {
        if (!m_library.load())
            return;
        call<decltype(SDL_SetHint)>("SDL_SetHint", SDL_HINT_NO_SIGNAL_HANDLERS, "1");
        SDL_AudioSpec wanted{.freq = sampleRate,
                             .format = AUDIO_F32SYS,
                             .channels = 1,
                             .samples = 512,
                             .callback = callback,
                             .userdata = data};
        if (call<decltype(SDL_InitSubSystem)>("SDL_InitSubSystem", SDL_INIT_AUDIO) == 0)
            m_id =
                call<decltype(SDL_OpenAudioDevice)>("SDL_OpenAudioDevice", nullptr, 0, &wanted, nullptr, 0);
        if (isOpen())
            call<decltype(SDL_PauseAudioDevice)>("SDL_PauseAudioDevice", m_id, 0);
    }

    ~Device()
    {
        if (m_library.isLoaded())
            call<decltype(SDL_Quit)>("SDL_Quit");
    }

    Q_DISABLE_COPY_MOVE(Device)

    bool isOpen() const { return m_id != 0; }

private:
    template <typename Function, typename... Arguments>
    std::invoke_result_t<Function *, Arguments...> call(const char *name, Arguments... arguments)
    {
        return reinterpret_cast<Function *>(m_library.resolve(name))(arguments...);
    }

#ifdef Q_OS_WIN
    QLibrary m_library{"SDL2"};
#else
    QLibrary m_library{"SDL2-2.0", 0};
#endif
    SDL_AudioDeviceID m_id = 0;
};

} // namespace

Mixer::Mixer() : m_thread(QThread::create([this] { run(); }))
{
    m_thread->start();
}

Mixer::~Mixer()
{
    {
        const std::lock_guard lock(m_mutex);
        m_isEnding = true;
    }
    m_changed.notify_one();
    m_thread->wait();
}

void Mixer::play(Sound sound, float gain)
{
    const std::lock_guard lock(m_mutex);
    m_requests.push_back({sound, gain});
    m_changed.notify_one();
}

void Mixer::stopAll()
{
    const std::lock_guard lock(m_mutex);
    m_requests.clear();
    for (Voice &voice : m_voices)
        voice.isFading = true;
}

void Mixer::run()
{
    const SDL_AudioCallback fill = [](void *mixer, Uint8 *bytes, int size) {
        static_cast<Mixer *>(mixer)->mix({reinterpret_cast<float *>(bytes), size / sizeof(float)});
    };
    for (std::unique_lock lock(m_mutex);;) {
        m_changed.wait(lock, [this] { return m_isEnding || !m_requests.empty(); });
        if (m_isEnding)
            return;
        // Opening and closing wait for the callback, which takes the lock.
        lock.unlock();
        auto device = std::make_unique<Device>(fill, this);
        lock.lock();
        if (device->isOpen()) {
            startRequests(lock);
        } else {
            m_changed.wait_for(lock, pauseAfterFailure, [this] { return m_isEnding; });
            m_requests.clear();
        }
        lock.unlock();
        device.reset();
        lock.lock();
    }
}

void Mixer::startRequests(std::unique_lock<std::mutex> &lock)
{
    while (m_changed.wait_for(lock, silenceBeforeClosing, [this] {
        return m_isEnding || !m_requests.empty();
    }) && !m_isEnding) {
        const auto [sound, gain] = m_requests.front();
        m_requests.erase(m_requests.begin());
        if (!m_samples.contains(sound)) {
            lock.unlock();
            m_samples[sound] = synthesise(sound);
            lock.lock();
        }
        for (Voice &voice : m_voices)
            voice.isFading |= voice.sound == sound;
        m_voices.push_back({sound, m_samples[sound], gain});
    }
}

void Mixer::mix(std::span<float> output)
{
    std::ranges::fill(output, 0);
    const std::lock_guard lock(m_mutex);
    for (Voice &voice : m_voices) {
        const std::size_t count = std::min(output.size(), voice.rest.size());
        for (std::size_t index = 0; index < count; ++index) {
            const float fade = voice.isFading ? 1 - static_cast<float>(index) / static_cast<float>(count) : 1;
            output[index] += voice.rest[index] * voice.gain * fade;
        }
        voice.rest = voice.rest.subspan(count);
    }
    std::erase_if(m_voices, [](const Voice &voice) { return voice.isFading || voice.rest.empty(); });
    // However many play at once, the sum is compressed and never clips.
    for (float &sample : output)
        sample = 0.95F * std::tanh(sample);
}

} // namespace parlour
