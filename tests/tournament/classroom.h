#pragma once

#include "support/tournaments.h"
#include "support/window.h"

#include <QStackedWidget>

namespace parlour::test {

/// The Tournament page, for a roster.
struct Classroom {
    explicit Classroom(int pupils, Speed speed = Speed::Instant) : Classroom(classOf(pupils), speed) {}
    explicit Classroom(const QList<Member> &members, Speed speed = Speed::Instant, bool isGentle = false)
        : window((sandbox.import("Class", members),
                  Preferences(sandbox.file("settings.ini")).setGentle(isGentle), sandbox),
                 tournamentPage, speed)
    {
    }

    QAbstractButton &button(const QString &name) const
    {
        QCoreApplication::processEvents(); // To lay out what has just been shown.
        return control(*window->findChild<QStackedWidget *>("pages"), name);
    }

    void press(const QString &name)
    {
        QAbstractButton &pressed = button(name);
        QTest::mouseClick(&pressed, Qt::LeftButton, {}, {8, pressed.height() / 2});
        ++clicks;
    }

    /// Through the window, so that the second click meets whatever the first has put there.
    void doubleClick(const QString &name) const
    {
        const QAbstractButton &pressed = button(name);
        QTest::mouseDClick(window->windowHandle(), Qt::LeftButton, {},
                           pressed.mapTo(&*window, pressed.rect().center()));
    }

    static void answer(const QString &name) { click(*QApplication::activeModalWidget(), name); }
    void key(Qt::Key key, Qt::KeyboardModifiers modifiers = {}) const
    {
        QTest::keyClick(window->focusWidget(), key, modifiers);
    }
    QString says(const QString &name) const
    {
        return control<QWidget>(*window, name).accessibleDescription();
    }
    const tournament::Stage &stage() const { return model.held()->state.stage(); }

    Sandbox sandbox;
    Window window;
    TournamentModel &model = window.session.host().match<TournamentModel>();
    int clicks = 0;
};

} // namespace parlour::test
