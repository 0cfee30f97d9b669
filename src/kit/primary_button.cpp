#include "kit/primary_button.h"

#include "kit/theme.h"

namespace parlour {

PrimaryButton::PrimaryButton(QWidget *parent) : QPushButton(parent)
{
    setFont(scaledFont(1.4, QFont::Bold));
    setFocusPolicy(Qt::StrongFocus);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
}

QSize PrimaryButton::sizeHint() const
{
    return minimumSizeHint().expandedTo({isFlat() ? 0 : zoomed(240), 0});
}

QSize PrimaryButton::minimumSizeHint() const
{
    return (QPushButton::sizeHint() + QSize(0, 12)).expandedTo({isFlat() ? 0 : 150, 0});
}

} // namespace parlour
