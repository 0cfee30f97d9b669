#include "kit/painting.h"

#include <QFontMetricsF>
#include <QGuiApplication>
#include <QPainter>
#include <QPainterPath>
#include <QStyle>

namespace parlour {
namespace {

constexpr int smallestType = 9; ///< In pixels.

void reflect(QPainter &painter, const QRectF &box)
{
    painter.setTransform({-1, 0, 0, 1, box.left() + box.right(), 0}, true);
}

} // namespace

QRectF squareAt(const QPointF &centre, qreal side)
{
    return {centre.x() - side / 2, centre.y() - side / 2, side, side};
}

QColor withAlpha(QColor colour, qreal alpha)
{
    colour.setAlphaF(static_cast<float>(std::clamp(alpha, 0.0, 1.0)));
    return colour;
}

void paintBox(QPainter &painter, const QRectF &box, qreal radius, const QColor &fill, const QColor &line,
              qreal lineWidth)
{
    const qreal inset = line.isValid() ? lineWidth / 2 : 0;
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(line.isValid() ? QPen(line, lineWidth) : QPen(Qt::NoPen));
    painter.setBrush(fill.isValid() ? QBrush(fill) : QBrush(Qt::NoBrush));
    painter.drawRoundedRect(box.adjusted(inset, inset, -inset, -inset), radius, radius);
    painter.restore();
}

void roundOffCorners(QPainter &painter, const QRectF &box, qreal radius, const QColor &ground)
{
    // It reaches past the box, whose edge may fall inside a pixel on a scaled screen.
    QPainterPath corner({-1, -1});
    corner.lineTo(radius, -1);
    corner.arcTo(0, 0, 2 * radius, 2 * radius, 90, 90);
    corner.lineTo(-1, radius);
    painter.setRenderHint(QPainter::Antialiasing);
    int turn = 0;
    for (const QPointF &at : {box.topLeft(), box.topRight(), box.bottomRight(), box.bottomLeft()})
        painter.fillPath(QTransform::fromTranslate(at.x(), at.y()).rotate(90 * turn++).map(corner), ground);
}

void mirrorWithLanguage(QPainter &painter, const QRectF &box)
{
    if (QGuiApplication::isRightToLeft())
        reflect(painter, box);
}

Unmirrored::Unmirrored(QPainter &painter, const QRectF &box)
    : m_painter(painter),
      m_wasMirrored(QGuiApplication::isRightToLeft() && painter.transform().determinant() < 0)
{
    if (m_wasMirrored) {
        painter.save();
        reflect(painter, box);
    }
}

Unmirrored::~Unmirrored()
{
    if (m_wasMirrored)
        m_painter.restore();
}

Qt::Alignment Unmirrored::sideOf(Qt::Alignment alignment) const
{
    return QStyle::visualAlignment(m_wasMirrored ? Qt::RightToLeft : Qt::LeftToRight, alignment);
}

void paintParagraph(QPainter &painter, const QRectF &box, const QString &text, QFont font,
                    const QColor &colour, Qt::Alignment alignment)
{
    // Only a widget's painter knows the direction by itself; one for paper does not.
    const int flags =
        QStyle::visualAlignment(QGuiApplication::layoutDirection(), alignment).toInt() | Qt::TextWordWrap;
    const auto overflows = [&] {
        const QRectF needed = QFontMetricsF(font).boundingRect(box, flags, text);
        return needed.height() > box.height() + 1 || needed.width() > box.width() + 1;
    };
    while (font.pixelSize() > smallestType && overflows())
        font.setPixelSize(font.pixelSize() - 1);
    painter.setFont(font);
    painter.setPen(colour);
    const Unmirrored readable(painter, box);
    painter.drawText(box, overflows() ? flags | Qt::TextWrapAnywhere : flags, text);
}

void paintText(QPainter &painter, const QRectF &box, const QString &text, const QFont &font,
               const QColor &colour, Qt::Alignment alignment)
{
    painter.setFont(font);
    painter.setPen(colour);
    const QString shown = QFontMetricsF(font).elidedText(text, Qt::ElideRight, box.width() + 1);
    const Unmirrored readable(painter, box);
    // By its own direction, so that a sign stays before its figure.
    const int direction = text.isRightToLeft() ? Qt::TextForceRightToLeft : Qt::TextForceLeftToRight;
    painter.drawText(
        box, readable.sideOf(alignment).toInt() | Qt::AlignVCenter | Qt::TextDontClip | direction, shown);
}

void paintFitted(QPainter &painter, const QRectF &box, const QString &text, QFont font, const QColor &colour,
                 Qt::Alignment alignment)
{
    while (font.pixelSize() > smallestType && QFontMetricsF(font).horizontalAdvance(text) > box.width())
        font.setPixelSize(font.pixelSize() - 1);
    paintText(painter, box, text, font, colour, alignment);
}

} // namespace parlour
