#pragma once

class QWidget;

namespace parlour {

/// From now on shortcuts, Enter, Escape, Space and the digits act once for each press, however long or
/// short. In a text field the last two still repeat, as the arrows do everywhere. Each press that passes is
/// offered to pressAsDigit(). A second call does nothing.
void ignoreHeldKeys();

/// For a result that has just appeared. While it is in view, a Space within the next moment was meant for the
/// game before it, and does nothing. Clicks and text fields are not affected.
void ignoreStraySpace(QWidget &result);

} // namespace parlour
