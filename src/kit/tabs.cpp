#include "kit/tabs.h"

namespace parlour {

Tabs::Tabs(QWidget *parent) : QTabBar(parent)
{
    setExpanding(false);
    setUsesScrollButtons(false);
    setElideMode(Qt::ElideRight);
}

} // namespace parlour
