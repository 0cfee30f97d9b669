#pragma once

class QScrollBar;
class QWidget;

namespace parlour {

/// On a touch screen, has a drag across the surface move the bar, and glide on after a flick. A tap is still
/// a click. FlatStyle does this for every list, table and text.
void scrollByFinger(QWidget &surface, QScrollBar &bar);

} // namespace parlour
