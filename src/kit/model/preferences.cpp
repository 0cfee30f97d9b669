#include "kit/model/preferences.h"

namespace parlour {
namespace {

const QStringList themeNames{"system", "light", "dark"};
const QStringList speedNames{"normal", "fast", "instant"};

/// A missing or unknown name gives the first value.
template <typename Enum>
Enum named(const QVariant &name, const QStringList &names)
{
    return static_cast<Enum>(std::max<qsizetype>(0, names.indexOf(name.toString())));
}

} // namespace

ThemeChoice Preferences::theme() const
{
    return named<ThemeChoice>(m_settings.value("theme"), themeNames);
}

void Preferences::setTheme(ThemeChoice theme)
{
    m_settings.setValue("theme", themeNames.at(static_cast<int>(theme)));
    emit themeChanged(theme);
}

Speed Preferences::speed() const
{
    return named<Speed>(m_settings.value("speed"), speedNames);
}

void Preferences::setSpeed(Speed speed)
{
    m_settings.setValue("speed", speedNames.at(static_cast<int>(speed)));
    emit speedChanged(speed);
}

void Preferences::setLanguage(const QString &code)
{
    if (code == language())
        return;
    m_settings.setValue("language", code);
    emit languageChanged();
}

void Preferences::setGentle(bool gentle)
{
    if (gentle == isGentle())
        return;
    m_settings.setValue("gentleResults", gentle);
    emit gentleChanged(gentle);
}

void Preferences::setMuted(bool muted)
{
    m_settings.setValue("muted", muted);
    emit soundChanged();
}

void Preferences::setVolume(int volume)
{
    m_settings.setValue("volume", volume);
    emit soundChanged();
}

} // namespace parlour
