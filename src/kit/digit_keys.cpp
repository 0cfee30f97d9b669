#include "kit/digit_keys.h"

#include <QAbstractSpinBox>
#include <QAction>
#include <QCoreApplication>
#include <QKeyEvent>
#include <QLineEdit>

#include <array>

namespace parlour {
namespace {

bool isDigit(int key)
{
    return key >= Qt::Key_0 && key <= Qt::Key_9;
}

/// By the key's place on the keyboard, whatever the layout.
std::optional<int> digitOfPlace(const QKeyEvent &event)
{
#if defined(Q_OS_MACOS)
    constexpr std::array<quint32, 10> places{29, 18, 19, 20, 21, 23, 22, 26, 28, 25};
    const quint32 place = event.nativeVirtualKey();
#elif defined(Q_OS_WIN)
    constexpr std::array<quint32, 10> places{11, 2, 3, 4, 5, 6, 7, 8, 9, 10};
    const quint32 place = event.nativeScanCode();
#else
    constexpr std::array<quint32, 10> places{19, 10, 11, 12, 13, 14, 15, 16, 17, 18};
    const quint32 place = event.nativeScanCode();
#endif
    const auto found = std::ranges::find(places, place);
    return found == places.end() ? std::nullopt : std::optional(static_cast<int>(found - places.begin()));
}

/// AZERTY has its minus on the 6. It stays a minus in front of a number that is already typed.
bool isSign(const QKeyEvent &event, const QObject &spinBox)
{
    const auto *field = spinBox.findChild<QLineEdit *>();
    return event.key() == Qt::Key_Minus && field->cursorPosition() == 0 && !field->hasSelectedText() &&
           !field->text().isEmpty();
}

} // namespace

std::optional<int> digitOf(const QKeyEvent &event)
{
    if (isDigit(event.key()))
        return event.key() - Qt::Key_0;
    // A remote desktop may number its keys otherwise, and have Tab or Escape in these places.
    const bool isCharacter = event.key() > Qt::Key_Space && event.key() < Qt::Key_Escape;
    return isCharacter && !(event.modifiers() & ~Qt::ControlModifier) ? digitOfPlace(event) : std::nullopt;
}

bool pressAsDigit(const QKeyEvent &press, QWidget &receiver)
{
    const auto digit = digitOf(press);
    if (!digit || isDigit(press.key()))
        return false;
    const auto key = static_cast<Qt::Key>(Qt::Key_0 + *digit);
    if (press.modifiers() == Qt::ControlModifier) {
        for (QAction *action : receiver.window()->findChildren<QAction *>()) {
            if (action->shortcut() == QKeySequence(Qt::CTRL | key)) {
                action->trigger();
                return true;
            }
        }
    } else if (qobject_cast<QAbstractSpinBox *>(&receiver) && !isSign(press, receiver)) {
        QKeyEvent typed(QEvent::KeyPress, key, Qt::NoModifier, QString::number(*digit));
        QCoreApplication::sendEvent(&receiver, &typed);
        return true;
    }
    return false;
}

} // namespace parlour
