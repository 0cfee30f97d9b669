#include "games/fishing/ui/swimmer.h"

#include "kit/art.h"

#include <QPainter>

namespace parlour {
namespace {

constexpr qreal slimness = 0.7;
constexpr qreal tailShare = 0.28;

} // namespace

QRectF Swimmer::bounds() const
{
    const QSizeF size(length + 4, length * (tilt == 0 ? slimness : 1.2) + 4);
    return {centre - QPointF(size.width(), size.height()) / 2, size};
}

QPointF Swimmer::nose() const
{
    const QPointF ahead = QLineF::fromPolar(length * 0.45, -tilt).p2();
    return centre + QPointF(ahead.x() * facing, ahead.y());
}

void Swimmer::paint(QPainter &painter) const
{
    const qreal ratio = painter.device()->devicePixelRatio();
    QPixmap image = art::pixmap(picture, QSizeF(length, length * slimness).toSize(), ratio);
    if (shade.isValid())
        image = art::tinted(image, shade);
    painter.save();
    painter.translate((centre * ratio).toPoint().toPointF() / ratio);
    painter.scale(facing < 0 ? -1 : 1, 1);
    painter.rotate(tilt);
    painter.scale(std::max(std::abs(facing), 0.12) / ratio, 1 / ratio);
    painter.translate(QPoint(-image.width() / 2, -image.height() / 2));
    const int tail = qRound(image.width() * tailShare);
    const QRect body = image.rect().adjusted(tail, 0, 0, 0);
    painter.drawPixmap(body, image, body);
    // Seen from the side, a beating tail grows shorter and longer.
    const int seen = qRound(tail * (0.86 + 0.14 * std::cos(stroke)));
    painter.drawPixmap(QRect(tail - seen, 0, seen, body.height()), image, QRect(0, 0, tail, body.height()));
    painter.restore();
}

} // namespace parlour
