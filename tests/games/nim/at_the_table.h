#pragma once

#include "kit/speaker.h"
#include "support/players.h"
#include "support/window.h"

#include <QComboBox>
#include <QDialog>
#include <QSpinBox>

namespace parlour::test {

inline void type(const QWidget &root, const QString &spinBox, const QString &text)
{
    auto &box = control<QSpinBox>(root, spinBox);
    box.setFocus();
    box.selectAll();
    QTest::keyClick(&box, Qt::Key_Delete);
    QTest::keyClicks(&box, text);
}

inline void newGame(const QWidget &window, int pieces, int limit)
{
    type(window, "Pieces", QString::number(pieces));
    type(window, "Limit per move", QString::number(limit));
    click(window, "New game");
}

inline void take(const QWidget &window, int count)
{
    type(window, "Pieces to take", QString::number(count));
    click(window, "Take");
}

inline void press(Qt::Key key)
{
    QTest::keyClick(QApplication::focusWidget(), key);
}

inline QDialog &openDialog(const QWidget &window)
{
    const auto dialogs = window.findChildren<QDialog *>();
    const auto shown = std::ranges::find_if(dialogs, &QWidget::isVisible);
    if (shown == dialogs.end())
        qFatal("No dialog is open");
    return **shown;
}

inline void chooseOptions(QWidget &window, const QString &opponent, int heaps = 1)
{
    window.findChild<QComboBox *>("opponent")->setCurrentText(opponent);
    click(window, "Options…");
    QDialog &dialog = openDialog(window);

    type(dialog, "Heaps", QString::number(heaps));
    click(dialog, "OK");
    window.activateWindow();
    QVERIFY(QTest::qWaitForWindowActive(&window));
}

/// Plural endings depend on the catalogue, which is not what is tested here.
inline bool shows(const QWidget &window, const QString &text)
{
    return visibleText(window).replace("(s)", "s").contains(text);
}

/// The sounds that a window has played.
struct Ear : QObject {
    explicit Ear(const QWidget &window)
    {
        connect(window.findChild<Speaker *>(), &Speaker::played, this,
                [this](Sound sound) { heard.push_back(sound); });
    }

    /// Whether just these came since the last time.
    bool hears(const std::vector<Sound> &sounds) { return std::exchange(heard, {}) == sounds; }

    std::vector<Sound> heard;
};

} // namespace parlour::test
