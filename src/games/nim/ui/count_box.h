#pragma once

#include <QSpinBox>

namespace parlour {

/// A number of pieces. Its arrows keep to what is allowed, but any number can be typed, so that a wrong one
/// is refused with a reason instead of being quietly changed into another.
class CountBox : public QSpinBox {
public:
    explicit CountBox(QWidget *parent = nullptr);

    /// The arrows go from 1 to this.
    void setMax(int most);
    void stepBy(int steps) override;

protected:
    StepEnabled stepEnabled() const override;
    void fixup(QString &input) const override;

private:
    int m_max;
};

} // namespace parlour
