#include "kit/theme.h"

#include "kit/flat_style.h"

#include <QAbstractNativeEventFilter>
#include <QApplication>
#include <QDir>
#include <QFontDatabase>
#include <QSettings>
#include <QStyleHints>
#include <QToolTip>

#ifdef Q_OS_WIN
#include <qt_windows.h>
#endif

namespace parlour {
namespace {

constexpr qreal usualPoints = 10.5;

bool systemIsDark()
{
#if QT_VERSION >= QT_VERSION_CHECK(6, 5, 0)
    return QGuiApplication::styleHints()->colorScheme() == Qt::ColorScheme::Dark;
#elif defined(Q_OS_WIN)
    const QSettings personal(
        R"(HKEY_CURRENT_USER\Software\Microsoft\Windows\CurrentVersion\Themes\Personalize)",
        QSettings::NativeFormat);
    return personal.value("AppsUseLightTheme", 1).toInt() == 0;
#else
    // Older Qt tells only through the palette that it starts with.
    static const bool dark = QGuiApplication::palette().window().color().lightness() < 128;
    return dark;
#endif
}

QPalette paletteOf(const Theme &colours)
{
    QPalette palette(colours.card, colours.window);
    for (const auto role :
         {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, colours.text);
        palette.setColor(QPalette::Disabled, role, colours.outline);
    }
    palette.setColor(QPalette::Base, colours.card);
    palette.setColor(QPalette::AlternateBase, colours.sunken);
    palette.setColor(QPalette::ToolTipBase, colours.card);
    palette.setColor(QPalette::PlaceholderText, colours.muted);
    palette.setColor(QPalette::Highlight, colours.accent);
    palette.setColor(QPalette::HighlightedText, colours.onAccent);
    palette.setColor(QPalette::Link, colours.accent);
    palette.setColor(QPalette::Mid, colours.line);
    return palette;
}

/// A font that the desktop chose stays. Qt's small fallback is replaced by a larger one.
void improveFallbackFont()
{
    QFont font = QApplication::font();
#ifdef Q_OS_WIN
    // Windows has no choice of font but of its size, and its 9 points are small for a game.
    for (const QFileInfo &file :
         QDir(QCoreApplication::applicationDirPath() + "/fonts").entryInfoList({"*.ttf"}))
        QFontDatabase::addApplicationFont(file.filePath());
#else
    if (font.family() != "Sans Serif" && font.family() != "DejaVu Sans")
        return;
#endif
    // Left to itself, newer Qt takes Chinese punctuation from a Mongolian font, whose lines are far taller.
    font.setFamilies({"Lato", font.family(), "Noto Sans CJK SC", "WenQuanYi Micro Hei"});
    font.setPointSizeF(std::max(font.pointSizeF(), usualPoints));
    font.setHintingPreference(QFont::PreferVerticalHinting);
    QApplication::setFont(font);
}

Theme themeOf(bool isDark)
{
    const auto either = [isDark](QRgb light, QRgb dark) { return QColor(isDark ? dark : light); };
    return {
        .isDark = isDark,
        .window = either(0xF6F1E7, 0x151B2B),
        .card = either(0xFFFFFF, 0x1F283D),
        .sunken = either(0xF8F5EE, 0x1A2235),
        .accentSoft = either(0xDDF1ED, 0x1B4048),
        .dangerSoft = either(0xFCE7E1, 0x462A30),
        .goldSoft = either(0xFEF1CF, 0x403A2A),
        .text = either(0x1F2A40, 0xF1EEE6),
        .muted = either(0x596377, 0xAAB4C8),
        .accent = either(0x0D7069, 0x5AD1C3),
        .danger = either(0xB3341B, 0xFF9C85),
        .gold = either(0x825A00, 0xF6C75E),
        .onAccent = either(0xFFFFFF, 0x10222A),
        .primary = either(0xCB4528, 0xF58468),
        .onPrimary = either(0xFFFFFF, 0x1B1420),
        .rail = either(0x1F2A40, 0x0E1320),
        .railActive = either(0x354565, 0x27324B),
        .onRail = either(0xE4E9F3, 0xDCE2EE),
        .line = either(0xE4DCCC, 0x323E59),
        .outline = either(0x8D93A1, 0x76829B),
    };
}

} // namespace

const Theme &lightTheme()
{
    static const Theme colours = themeOf(false);
    return colours;
}

const Theme &darkTheme()
{
    static const Theme colours = themeOf(true);
    return colours;
}

const Theme &theme()
{
    return QGuiApplication::palette().window().color() == darkTheme().window ? darkTheme() : lightTheme();
}

void applyTheme(ThemeChoice choice)
{
    const bool dark = (systemIsDark() && choice == ThemeChoice::System) || choice == ThemeChoice::Dark;
    if (!qobject_cast<FlatStyle *>(QApplication::style())) {
        QApplication::setStyle(new FlatStyle);
        improveFallbackFont();
    }
    const QPalette palette = paletteOf(dark ? darkTheme() : lightTheme());
    QApplication::setPalette(palette);
    QToolTip::setPalette(palette);
}

void onSystemThemeChange([[maybe_unused]] QObject *owner, [[maybe_unused]] const std::function<void()> &react)
{
#if QT_VERSION >= QT_VERSION_CHECK(6, 5, 0)
    QObject::connect(QGuiApplication::styleHints(), &QStyleHints::colorSchemeChanged, owner, react);
#elif defined(Q_OS_WIN)
    struct Listener : QObject, QAbstractNativeEventFilter {
        bool nativeEventFilter(const QByteArray & /*type*/, void *message, qintptr * /*result*/) override
        {
            if (static_cast<MSG *>(message)->message == WM_SETTINGCHANGE)
                react();
            return false;
        }
        std::function<void()> react;
    };
    auto *listener = new Listener;
    listener->react = react;
    listener->setParent(owner);
    qApp->installNativeEventFilter(listener);
#endif
}

int zoomed(int pixels)
{
    return qRound(pixels * std::max(1.0, QApplication::font().pointSizeF() / usualPoints));
}

QFont scaledFont(qreal factor, QFont::Weight weight)
{
    QFont font = QApplication::font();
    if (font.pixelSize() > 0)
        font.setPixelSize(qRound(font.pixelSize() * factor));
    else
        font.setPointSizeF(font.pointSizeF() * factor);
    font.setWeight(weight);
    return font;
}

QFont sceneFont(qreal pixels, QFont::Weight weight)
{
    QFont font = QApplication::font();
    font.setPixelSize(std::max(1, qRound(pixels)));
    font.setWeight(weight);
    return font;
}

} // namespace parlour
