#pragma once

#include <QComboBox>

namespace parlour {

/// Takes the width that it is given, whatever its items are. Its list is as wide as they need.
class ElidedComboBox : public QComboBox {
public:
    explicit ElidedComboBox(QWidget *parent = nullptr);
    void showPopup() override;

protected:
    void paintEvent(QPaintEvent *event) override;
};

} // namespace parlour
