#pragma once

#include <QPushButton>

namespace parlour {

/// The one large button of a page.
class PrimaryButton : public QPushButton {
    Q_OBJECT

public:
    explicit PrimaryButton(QWidget *parent = nullptr);
    QSize sizeHint() const override;
};

} // namespace parlour
