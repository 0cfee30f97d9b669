#pragma once

#include <QPaintEngine>
#include <QPicture>
#include <QWidget>

namespace parlour::test {

/// The height, in pixels, of the largest text that the widget paints.
inline int largestType(QWidget &widget)
{
    struct Gauge : QPicture, QPaintEngine {
        Gauge() : QPaintEngine(AllFeatures) {}

        QPaintEngine *paintEngine() const override { return const_cast<Gauge *>(this); }
        Type type() const override { return User; }
        bool begin(QPaintDevice * /*device*/) override { return true; }
        bool end() override { return true; }
        void updateState(const QPaintEngineState & /*state*/) override {}
        void drawPath(const QPainterPath & /*path*/) override {}
        void drawPolygon(const QPointF * /*points*/, int /*count*/, PolygonDrawMode /*mode*/) override {}
        void drawPixmap(const QRectF & /*box*/, const QPixmap & /*pixmap*/, const QRectF & /*part*/) override
        {
        }
        void drawTextItem(const QPointF & /*at*/, const QTextItem &text) override
        {
            largest = std::max(largest, text.font().pixelSize());
        }

        int largest = 0;
    } gauge;
    widget.render(&gauge);
    return gauge.largest;
}

} // namespace parlour::test
