#pragma once

#include "base/page_id.h"

#include <QSettings>

namespace parlour {

enum class ThemeChoice { System, Light, Dark };
enum class Speed { Normal, Fast, Instant };

/// The user's settings, in an INI file. Nothing here affects a score.
class Preferences : public QObject {
    Q_OBJECT

public:
    static constexpr int fullVolume = 100;

    explicit Preferences(const QString &path) : m_settings(path, QSettings::IniFormat) {}

    ThemeChoice theme() const;
    void setTheme(ThemeChoice theme);
    Speed speed() const;
    void setSpeed(Speed speed);
    /// A code such as `pt_BR`; empty to follow the system.
    QString language() const { return m_settings.value("language").toString(); }
    void setLanguage(const QString &code);
    bool summaryOnQuit() const { return m_settings.value("summaryOnQuit", true).toBool(); }
    void setSummaryOnQuit(bool wanted) { m_settings.setValue("summaryOnQuit", wanted); }
    /// Whether low ranks are hidden and results are worded gently.
    bool isGentle() const { return m_settings.value("gentleResults", false).toBool(); }
    void setGentle(bool gentle);
    bool isMuted() const { return m_settings.value("muted", false).toBool(); }
    void setMuted(bool muted);
    int volume() const { return qBound(0, m_settings.value("volume", 80).toInt(), fullVolume); }
    void setVolume(int volume);

    /// It may be one that does not exist.
    PageId page() const { return {m_settings.value("page").toString()}; }
    void setPage(const PageId &page) { m_settings.setValue("page", page.name); }
    QByteArray windowGeometry() const { return m_settings.value("geometry").toByteArray(); }
    void setWindowGeometry(const QByteArray &geometry) { m_settings.setValue("geometry", geometry); }

signals:
    void themeChanged(parlour::ThemeChoice theme);
    void speedChanged(parlour::Speed speed);
    void languageChanged();
    void gentleChanged(bool gentle);
    void soundChanged();

private:
    QSettings m_settings;
};

} // namespace parlour
