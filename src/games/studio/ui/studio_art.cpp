#include "games/studio/ui/studio_art.h"

#include <QEasingCurve>
#include <QPainterPath>

#include <numbers>

namespace parlour::art {

QString treasure(studio::Treasure treasure)
{
    constexpr EnumArray<studio::Treasure::Crowbar, const char *> names{
        {"pie", "bottle", "hammer", "skillet", "broomstick", "crowbar"}};
    return QStringLiteral("treasures/") + names[treasure];
}

QColor laneColour(int place)
{
    constexpr std::array<QRgb, laneColourCount> colours{0x2FB5A5, 0xEE6A4D, 0x4F8FE6,
                                                        0xE9A820, 0xA06CD5, 0x6BB445};
    return colours[place % laneColourCount];
}

void paintDie(QPainter &painter, const QRectF &box, int face, qreal roll)
{
    // A bit for each cell of a face's three-by-three grid.
    constexpr std::array<unsigned, 6> pips{0b000'010'000, 0b100'000'001, 0b100'010'001,
                                           0b101'000'101, 0b101'010'101, 0b101'101'101};
    const qreal left = 1 - QEasingCurve(QEasingCurve::OutQuad).valueForProgress(roll);
    const qreal hop = std::abs(std::sin(roll * 3 * std::numbers::pi)) * (1 - roll);
    const int shown = (face - 1 + 5 * static_cast<int>(left * 8)) % 6;

    painter.save();
    painter.translate(box.center());
    painter.scale(box.width() / 100, box.width() / 100);
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(30, 15, 30, 50));
    painter.drawEllipse(QPointF(0, 43), 40 - 14 * hop, 6 - 2 * hop);

    painter.translate(0, -2 - 16 * hop);
    const auto paintSlab = [&](qreal drop, QRgb colour) {
        painter.translate(0, drop);
        painter.rotate(-7 - 450 * left);
        painter.setBrush(QColor(colour));
        painter.drawRoundedRect(QRectF(-36, -36, 72, 72), 17, 17);
    };
    painter.save();
    paintSlab(6, 0xC0462F);
    painter.restore();
    paintSlab(0, 0xEE6A4D);
    painter.setBrush(QColor(0xFFF6E5));
    for (int row = 0; row < 3; ++row) {
        for (int column = 0; column < 3; ++column) {
            if ((pips[shown] >> (3 * row + column) & 1U) != 0)
                painter.drawEllipse(QPointF(column - 1, row - 1) * 18.5, 6.8, 6.8);
        }
    }
    painter.restore();
}

void paintHeart(QPainter &painter, const QRectF &box, const QColor &colour)
{
    QPainterPath heart({0.5, 0.95});
    heart.cubicTo(-0.4, 0.35, 0.2, -0.2, 0.5, 0.25);
    heart.cubicTo(0.8, -0.2, 1.4, 0.35, 0.5, 0.95);
    painter.fillPath(QTransform(box.width(), 0, 0, box.height(), box.x(), box.y()).map(heart), colour);
}

} // namespace parlour::art
