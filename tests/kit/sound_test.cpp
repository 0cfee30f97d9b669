#include "kit/mixer.h"
#include "kit/scene.h"
#include "kit/speaker.h"
#include "support/data_files.h"
#include "support/window.h"

#include <QAction>
#include <QSlider>

using namespace parlour;
using namespace parlour::test;

namespace {

double peakOf(std::span<const float> samples)
{
    double peak = 0;
    for (const float sample : samples)
        peak = std::max<double>(peak, std::abs(sample));
    return peak;
}

/// Of the loudest tenth of a second, in decibels below full scale.
double loudnessOf(std::vector<float> samples)
{
    constexpr std::size_t window = sampleRate / 10;
    samples.resize(samples.size() + window);
    double most = 0;
    for (std::size_t first = 0; first + window < samples.size(); first += window / 20) {
        const auto part = std::span(samples).subspan(first, window);
        most = std::max(most, std::inner_product(part.begin(), part.end(), part.begin(), 0.0));
    }
    return 10 * std::log10(most / window);
}

std::vector<Sound> allSounds()
{
    std::vector<Sound> sounds;
    for (int sound = 0; sound <= static_cast<int>(lastSound); ++sound)
        sounds.push_back(static_cast<Sound>(sound));
    return sounds;
}

/// What SDL's disk driver has been given to play.
class Recording {
public:
    explicit Recording(const Sandbox &sandbox) : m_path(sandbox.file("played.raw"))
    {
        qputenv("SDL_AUDIODRIVER", "disk");
        qputenv("SDL_DISKAUDIOFILE", m_path.toUtf8());
    }

    bool exists() const { return QFile::exists(m_path); }

    std::vector<float> samples() const
    {
        QFile file(m_path);
        const QByteArray bytes = file.open(QFile::ReadOnly) ? file.readAll() : QByteArray();
        std::vector<float> all(bytes.size() / sizeof(float));
        std::copy_n(bytes.begin(), all.size() * sizeof(float), reinterpret_cast<char *>(all.data()));
        return all;
    }

    /// Whether something has been played, and has been followed by silence.
    bool hasEnded() const
    {
        constexpr std::size_t silence = sampleRate / 4;
        const std::vector<float> all = samples();
        return all.size() > silence && peakOf(all) > 0 && peakOf(std::span(all).last(silence)) == 0;
    }

private:
    QString m_path;
};

/// The sounds that a window plays from now on.
struct Listener : QObject {
    explicit Listener(const Window &window)
    {
        connect(window->findChild<Speaker *>(), &Speaker::played, this,
                [this](Sound sound) { heard += sound; });
    }

    QList<Sound> heard;
};

class SoundTest : public QObject {
    Q_OBJECT

private slots:
    void init() { qputenv("SDL_AUDIODRIVER", "dummy"); }

    void eachIsShortSoftAndAsLoudAsTheOthers()
    {
        for (const Sound sound : allSounds()) {
            const std::vector<float> samples = synthesise(sound);
            const QByteArray which = QByteArray::number(static_cast<int>(sound));
            QVERIFY2(std::ssize(samples) <= sampleRate * 5 / 2, which.constData());
            QVERIFY2(peakOf(samples) <= 0.5001, which.constData());
            QVERIFY2(std::abs(loudnessOf(samples) + 20) < 1.5, which.constData());
            QVERIFY2(std::abs(samples.front()) + std::abs(samples.back()) < 0.002F, which.constData());
        }
    }

    void whatReachesTheDeviceIsTheSound()
    {
        const Sandbox sandbox;
        const Recording recording(sandbox);
        Mixer mixer;
        mixer.play(Sound::Chime, 0.5);
        QTRY_VERIFY_WITH_TIMEOUT(recording.hasEnded(), patience);
        QVERIFY(std::abs(loudnessOf(recording.samples()) - (loudnessOf(synthesise(Sound::Chime)) - 6)) < 1);
    }

    void everythingAtOnceDoesNotClip()
    {
        const Sandbox sandbox;
        const Recording recording(sandbox);
        Mixer mixer;
        for (int again = 0; again < 3; ++again) {
            for (const Sound sound : allSounds())
                mixer.play(sound, 4);
        }
        QTRY_VERIFY_WITH_TIMEOUT(recording.hasEnded(), patience);
        QVERIFY(peakOf(recording.samples()) > 0.5);
        QVERIFY(peakOf(recording.samples()) < 0.96);
    }

    void nothingIsOpenedBeforeTheFirstSoundOrWhileMuted()
    {
        const Sandbox sandbox;
        const Recording recording(sandbox);
        {
            const Window window(sandbox, studioPage);
            click(*window, "Mute");
            click(*window, "Roll");
        }
        QVERIFY(!recording.exists());
        const Window window(sandbox, studioPage);
        QVERIFY(control(*window, "Mute").isChecked());
        click(*window, "Mute");
        click(*window, "Roll");
        QTRY_VERIFY_WITH_TIMEOUT(recording.hasEnded(), patience);
    }

    void withNoDeviceTheGameIsTheSame()
    {
        const auto played = [](const char *driver) {
            qputenv("SDL_AUDIODRIVER", driver);
            const Sandbox sandbox;
            const Window window(sandbox, studioPage);
            for (int turn = 0; turn < 12; ++turn)
                click(*window, "Roll");
            return visibleText(*window);
        };
        QVERIFY(played("no-such-driver").contains("Berserker rolled"));
        QCOMPARE(played("no-such-driver"), played("dummy"));
    }

    void aRollIsHeardAsItIsSeen()
    {
        const Sandbox sandbox;
        const Window window(sandbox, studioPage, Speed::Fast);
        Listener listener(window);
        click(*window, "Roll");
        QCOMPARE(listener.heard, QList{Sound::Rattle});
        QTRY_COMPARE_WITH_TIMEOUT(listener.heard.last(), Sound::Chime, patience);

        // What is cut short ends on its last sound, and a page that is left falls silent.
        click(*window, "Roll");
        listener.heard.clear();
        click(*window, "Roll");
        window->showPage(homePage);
        QCOMPARE(listener.heard, QList({Sound::Chime, Sound::Rattle}));
    }

    void muteIsInViewOnEveryPageAndOnTheProjector()
    {
        const Sandbox sandbox;
        const Window window(sandbox, homePage);
        for (const QString &page : games().pageNames()) {
            window->showPage({page});
            QVERIFY(findControl(*window, "Mute"));
        }
        window->findChild<QAction *>("projectorAction")->trigger();
        click(*window, "Mute");
        QVERIFY(window.preferences.isMuted());
    }

    void theVolumeIsTriedAndKept()
    {
        const Sandbox sandbox;
        const Window window(sandbox, homePage);
        const Listener listener(window);
        window->findChild<QAction *>("preferencesAction")->trigger();
        auto &slider = control<QSlider>(*window, "Volume");
        slider.setValue(40);
        slider.setValue(0);
        QCOMPARE(listener.heard, QList{Sound::Chime});
        QCOMPARE(Preferences(sandbox.file("settings.ini")).volume(), 0);
    }
};

} // namespace

QTEST_MAIN(SoundTest)

#include "sound_test.moc"
