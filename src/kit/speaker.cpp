#include "kit/speaker.h"

#include <QWidget>

namespace parlour {

Speaker::Speaker(const Preferences &preferences, QWidget *window)
    : QObject(window), m_preferences(preferences)
{
    connect(&preferences, &Preferences::soundChanged, this, [this] {
        if (m_preferences.isMuted())
            m_mixer.stopAll();
    });
}

void Speaker::play(Sound sound)
{
    if (m_preferences.isMuted() || m_preferences.volume() == 0)
        return;
    // Perceived loudness is not linear, so the slider's value is squared.
    const float share = static_cast<float>(m_preferences.volume()) / Preferences::fullVolume;
    m_mixer.play(sound, share * share);
    emit played(sound);
}

void playSound(const QWidget &source, Sound sound)
{
    for (const QWidget *widget = &source; widget && source.isVisible(); widget = widget->parentWidget()) {
        if (auto *speaker = widget->findChild<Speaker *>({}, Qt::FindDirectChildrenOnly))
            return speaker->play(sound);
    }
}

} // namespace parlour
