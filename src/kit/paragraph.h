#pragma once

#include <QLabel>

namespace parlour {

/// Text that wraps, and never widens the window, however long a word is.
class Paragraph : public QLabel {
public:
    explicit Paragraph(QWidget *parent = nullptr);
    QSize minimumSizeHint() const override { return {0, fontMetrics().height()}; }
};

} // namespace parlour
