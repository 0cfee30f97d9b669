#pragma once

#include "kit/model/preferences.h"

#include <QColor>
#include <QFont>

#include <functional>

namespace parlour {

/// The palette. Each of the text colours has a contrast of 4.5:1 or more on each of the grounds.
struct Theme {
    bool isDark;
    // Grounds
    QColor window, card, sunken, accentSoft, dangerSoft, goldSoft;
    // Text
    QColor text, muted, accent, danger, gold;
    // Fills, and the text that goes on them
    QColor onAccent, primary, onPrimary, rail, railActive, onRail;
    // Lines
    QColor line, outline;
};

const Theme &lightTheme();
const Theme &darkTheme();
/// The one that the application's palette was made from. Ask at each paint; it can change.
const Theme &theme();

/// Sets the application's palette and, the first time, its style and font.
void applyTheme(ThemeChoice choice);
/// Calls `react`, while the owner lives, whenever the system may have turned from light to dark or back.
void onSystemThemeChange(QObject *owner, const std::function<void()> &react);

/// A length that is given for the usual font, as it is for the present one: larger on the projector.
int zoomed(int pixels);

/// The application's font at a multiple of its size, so that large system fonts carry through.
QFont scaledFont(qreal factor, QFont::Weight weight = QFont::Normal);
/// The application's font at a height in pixels, for text that scales with a scene.
QFont sceneFont(qreal pixels, QFont::Weight weight = QFont::Bold);
} // namespace parlour
