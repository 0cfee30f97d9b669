#pragma once

#include "kit/theme.h"

#include <QWidget>

namespace parlour {

/// One chart, as data. All of its text is plain. It is never mirrored.
struct Plot {
    // Each can be told from the others, and from both themes' grounds.
    static constexpr QRgb teal = 0x14998E;
    static constexpr QRgb coral = 0xE5583A;
    static constexpr QRgb blue = 0x3F7FE0;
    static constexpr QRgb amber = 0xD99A1B;

    struct Series {
        /// A dot above the range is drawn at its top, with its value; a line leaves the chart there.
        /// Ranges take their points two by two.
        enum class Style { Dots, Crosses, Line, Dashes, Bars, Ranges, Levels };

        Style style{};
        QColor colour; ///< If invalid, that of the text.
        QPolygonF points;
        QString name; ///< For the legend, if it is to be there.
    };

    /// What stands under one whole number of the x axis, in its place.
    struct Category {
        QString text;
        QString picture;
    };

    QString title;
    QRectF range;
    std::vector<Series> series;
    QString xTitle;
    std::vector<Category> categories; ///< From 0.
    bool hasYAxis = true;
    qreal dotSize = 0.5; ///< In lines of text.

    void paint(QPainter &painter, const QRectF &box, qreal em, const Theme &colours) const;
};

/// Plots side by side, in type that grows with the widget. Its accessible description is their text
/// equivalent.
class PlotView : public QWidget {
public:
    using QWidget::QWidget;

    void setPlots(std::vector<Plot> plots);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    std::vector<Plot> m_plots;
};

/// The smallest of 1, 2, 5, 10, 20… that cuts the span into no more than that many parts.
qint64 tickFor(qreal span, qreal parts);

} // namespace parlour
