#include "games/nim/ui/count_box.h"

#include "games/nim/rules/position.h"

namespace parlour {

CountBox::CountBox(QWidget *parent) : QSpinBox(parent), m_max(nim::maxPieces)
{
    setRange(-9'999, 99'999);
    setAccelerated(true);
    setMinimumWidth(72); // Wide enough for 1,000, not for its whole range.
}

void CountBox::setMax(int most)
{
    m_max = std::max(1, most);
    update();
}

void CountBox::stepBy(int steps)
{
    QSpinBox::stepBy(std::clamp(value() + steps, 1, m_max) - value());
}

QAbstractSpinBox::StepEnabled CountBox::stepEnabled() const
{
    return StepEnabled().setFlag(StepUpEnabled, value() < m_max).setFlag(StepDownEnabled, value() > 1);
}

void CountBox::fixup(QString &input) const
{
    QSpinBox::fixup(input);
    if (std::ranges::none_of(input, [](QChar character) { return character.isDigit(); }))
        input = textFromValue(0);
}

} // namespace parlour
