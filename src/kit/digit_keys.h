#pragma once

#include <optional>

class QKeyEvent;
class QWidget;

namespace parlour {

/// The digit that the key types or, on a layout such as AZERTY, would type with Shift.
std::optional<int> digitOf(const QKeyEvent &event);

/// Has a spin box, or an action on Ctrl and a digit, take such a key for its digit, and returns whether one
/// did. Text fields do not: names need the letters on those keys.
bool pressAsDigit(const QKeyEvent &press, QWidget &receiver);

} // namespace parlour
