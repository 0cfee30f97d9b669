#include "app/ui/rail.h"

#include "kit/art.h"
#include "kit/painting.h"
#include "kit/theme.h"

#include <QPainter>

namespace parlour {
namespace {

constexpr int iconSide = 24;
constexpr int portraitSide = 44;
constexpr int minSide = 18; ///< Of either, in a low window.

} // namespace

void NavigationRail::paintEvent(QPaintEvent * /*event*/)
{
    QPainter(this).fillRect(rect(), theme().rail);
}

RailButton::RailButton(QWidget *parent) : QToolButton(parent)
{
    setAttribute(Qt::WA_Hover);
    setToolButtonStyle(Qt::ToolButtonTextUnderIcon);
    setFont(scaledFont(0.92, QFont::Bold));
}

void RailButton::setPortrait(const QString &art, const QString &label)
{
    m_portrait = art;
    m_label = label;
    updateGeometry();
    update();
}

int RailButton::labelHeight() const
{
    return toolButtonStyle() == Qt::ToolButtonIconOnly ? 0 : fontMetrics().height() + 4;
}

QSize RailButton::sizeHint() const
{
    const int line = fontMetrics().height();
    return {std::clamp(line * 5, 80, 110),
            (m_portrait.isEmpty() ? iconSide : portraitSide) + labelHeight() + 18};
}

QSize RailButton::minimumSizeHint() const
{
    return {sizeHint().width(), minSide + labelHeight() + 2};
}

void RailButton::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(this);
    const Theme &colours = theme();
    const bool isPortrait = !m_portrait.isEmpty();
    if (isChecked() || isPortrait || underMouse())
        paintBox(painter, rect(), 12,
                 withAlpha(colours.railActive, isChecked() || (isPortrait && underMouse()) ? 1 : 0.5));
    if (hasFocus())
        paintBox(painter, rect(), 12, {}, darkTheme().gold, 3);

    const int line = fontMetrics().height();
    const int side = std::min(isPortrait ? portraitSide : iconSide, height() - labelHeight() - 2);
    const QRect picture((width() - side) / 2, (height() - side - labelHeight()) / 2 + 1, side, side);
    // The rail is dark in both themes.
    const QColor ink = isChecked() ? darkTheme().accent : colours.onRail;
    if (isPortrait)
        art::paint(painter, m_portrait, picture);
    else
        painter.drawPixmap(picture, art::tinted(icon().pixmap(picture.size(), devicePixelRatio()), ink));
    if (labelHeight() > 0)
        paintText(painter, QRectF(4, picture.bottom() + 4, width() - 8, line), isPortrait ? m_label : text(),
                  font(), ink, Qt::AlignHCenter);
}

} // namespace parlour
