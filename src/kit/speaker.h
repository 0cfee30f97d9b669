#pragma once

#include "kit/mixer.h"
#include "kit/model/preferences.h"

namespace parlour {

/// Plays a window's sounds. It is a child of the window, where playSound() finds it.
class Speaker : public QObject {
    Q_OBJECT

public:
    Speaker(const Preferences &preferences, QWidget *window);

    void play(Sound sound);

signals:
    /// Not while muted. With no audio device it is emitted all the same.
    void played(parlour::Sound sound);

private:
    const Preferences &m_preferences;
    Mixer m_mixer;
};

/// Does nothing while the source is out of view. A sound is never the only cue.
void playSound(const QWidget &source, Sound sound);

} // namespace parlour
