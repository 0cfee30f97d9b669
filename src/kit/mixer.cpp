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

} // namespace

/// An open output. SDL is not linked, since with all that it brings it would double the time to start.
class Mixer::Device {
public:
    explicit Device(Mixer &owner)
    {
        if (!m_library.load())
            return;
        call<decltype(SDL_SetHint)>("SDL_SetHint", SDL_HINT_NO_SIGNAL_HANDLERS, "1");
        const SDL_AudioCallback fill = [](void *mixer, Uint8 *bytes, int size) {
            static_cast<Mixer *>(mixer)->mix({reinterpret_cast<float *>(bytes), size / sizeof(float)});
        };
        SDL_AudioSpec wanted{.freq = sampleRate,
                             .format = AUDIO_F32SYS,
                             .channels = 1,
                             .samples = 512,
                             .callback = fill,
                             .userdata = &owner};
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

Mixer::Mixer()
{
    m_thread.setMaxThreadCount(1);
    m_thread.setExpiryTimeout(-1); // SDL is closed by the thread that opened it.
    m_silence.setSingleShot(true);
    m_silence.callOnTimeout([this] { m_thread.start([this] { m_device.reset(); }); });
}

Mixer::~Mixer()
{
    m_thread.clear();
    m_thread.start([this] { m_device.reset(); });
    m_thread.waitForDone();
}

void Mixer::play(Sound sound, float gain)
{
    m_thread.start([this, sound, gain] { addVoice(sound, gain); });
    m_silence.start(silenceBeforeClosing);
}

void Mixer::stopAll()
{
    m_thread.clear();
    const QMutexLocker alone(&m_mutex);
    for (Voice &voice : m_voices)
        voice.isFading = true;
}

void Mixer::addVoice(Sound sound, float gain)
{
    if (!m_device && m_nextTry.hasExpired())
        m_device = std::make_unique<Device>(*this);
    if (m_device && !m_device->isOpen()) {
        m_device.reset();
        m_nextTry.setRemainingTime(pauseAfterFailure);
    }
    if (!m_device)
        return;
    if (!m_samples.contains(sound))
        m_samples[sound] = synthesise(sound);
    const QMutexLocker alone(&m_mutex);
    for (Voice &voice : m_voices)
        voice.isFading |= voice.sound == sound;
    m_voices.push_back({sound, m_samples[sound], gain});
}

void Mixer::mix(std::span<float> output)
{
    std::ranges::fill(output, 0);
    const QMutexLocker alone(&m_mutex);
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
