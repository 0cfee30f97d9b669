#include "games/nim/ui/move_keys.h"

#include "kit/digit_keys.h"

#include <QKeyEvent>

namespace parlour {

std::optional<nim::Move> MoveKeys::choose(const QKeyEvent &event, const nim::Position &position,
                                          nim::Move move)
{
    const int heaps = static_cast<int>(position.heaps.size());
    const int key = event.key();
    if (const auto digit = digitOf(event)) {
        // Digits in quick succession make one number, as long as that many may be taken.
        const bool follows = m_sinceDigit.isValid() && !m_sinceDigit.hasExpired(1000);
        const int joined = move.count * 10 + *digit;
        move.count = follows && position.allows({move.heap, joined}) ? joined : *digit;
        m_sinceDigit.start();
    } else if ((key == Qt::Key_Up || key == Qt::Key_Down) && heaps > 1) {
        do {
            move.heap = (move.heap + (key == Qt::Key_Up ? heaps - 1 : 1)) % heaps;
        } while (position.heaps[move.heap] == 0);
        move.count = std::clamp(move.count, 1, position.maxFrom(move.heap));
    } else if (key >= Qt::Key_Left && key <= Qt::Key_Down) {
        const int step = key == Qt::Key_Right || key == Qt::Key_Up ? 1 : -1;
        move.count = std::max(1, std::min(move.count + step, position.maxFrom(move.heap)));
    } else {
        return std::nullopt;
    }
    return move;
}

} // namespace parlour
