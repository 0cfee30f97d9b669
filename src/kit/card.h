#pragma once

#include <QFrame>

namespace parlour {

/// A rounded panel. Views inside it should have no frame.
class Card : public QFrame {
public:
    static constexpr qreal radius = 14;
    using QFrame::QFrame;

protected:
    void paintEvent(QPaintEvent *event) override;
};

} // namespace parlour
