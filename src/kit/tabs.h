#pragma once

#include <QTabBar>

namespace parlour {

/// A row of tabs with no pages under it, which Designer does not offer.
class Tabs : public QTabBar {
public:
    explicit Tabs(QWidget *parent = nullptr) : QTabBar(parent)
    {
        setExpanding(false);
        setUsesScrollButtons(false);
        setElideMode(Qt::ElideRight);
    }
};

} // namespace parlour
