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
    QString language() const;
    void setLanguage(const QString &code);
    bool summaryOnQuit() const;
    void setSummaryOnQuit(bool wanted);
    /// Whether low ranks are hidden and results are worded gently.
    bool isGentle() const;
    void setGentle(bool gentle);
    bool isMuted() const;
    void setMuted(bool muted);
    int volume() const;
    void setVolume(int volume);

    /// It may be one that does not exist.
    PageId page() const;
    void setPage(const PageId &page);
    QByteArray windowGeometry() const;
    void setWindowGeometry(const QByteArray &geometry);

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
