#include "kit/primary_button.h"

#include "kit/theme.h"

namespace parlour {

PrimaryButton::PrimaryButton(QWidget *parent) : QPushButton(parent)
{
    setFont(scaledFont(1.4, QFont::Bold));
    setFocusPolicy(Qt::StrongFocus);
}

QSize PrimaryButton::sizeHint() const
{
    return (QPushButton::sizeHint() + QSize(16, 12)).expandedTo({150, 0});
}

} // namespace parlour
