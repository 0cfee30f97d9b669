#pragma once

#include <QPushButton>

namespace parlour {

/// The one large button of a page. It comes first in the row under the scene.
class PrimaryButton : public QPushButton {
    Q_OBJECT

public:
    explicit PrimaryButton(QWidget *parent = nullptr);
    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;
};

} // namespace parlour
