#pragma once

#include <QColor>
#include <QFont>
#include <QRectF>

class QPainter;

namespace parlour {

QRectF squareAt(const QPointF &centre, qreal side);
QColor withAlpha(QColor colour, qreal alpha);

/// A rounded box, with a hairline just inside its edge if a line colour is given.
void paintBox(QPainter &painter, const QRectF &box, qreal radius, const QColor &fill, const QColor &line = {},
              qreal lineWidth = 1);
/// Covers the corners of what is already painted. A rounded clip would be jagged, and slow every stroke.
void roundOffCorners(QPainter &painter, const QRectF &box, qreal radius, const QColor &ground);
/// In a right-to-left language, has all that follows painted the other way round within the box. Text and art
/// then change places, and stay readable.
void mirrorWithLanguage(QPainter &painter, const QRectF &box);

/// Undoes that within a box, for as long as it lives.
class Unmirrored {
public:
    Unmirrored(QPainter &painter, const QRectF &box);
    ~Unmirrored();
    Q_DISABLE_COPY_MOVE(Unmirrored)

    /// The side that an alignment has come to.
    Qt::Alignment sideOf(Qt::Alignment alignment) const;

private:
    QPainter &m_painter;
    bool m_wasMirrored;
};

/// Wraps, from the side on which the language begins. The font, which is a sceneFont(), shrinks until all of
/// the text fits.
void paintParagraph(QPainter &painter, const QRectF &box, const QString &text, QFont font,
                    const QColor &colour, Qt::Alignment alignment = Qt::AlignLeft | Qt::AlignVCenter);
/// One line of text, centred vertically and elided to fit.
void paintText(QPainter &painter, const QRectF &box, const QString &text, const QFont &font,
               const QColor &colour, Qt::Alignment alignment = Qt::AlignLeft);

/// The same for a figure or a word that would mislead with its end cut off: the sceneFont() shrinks first.
void paintFitted(QPainter &painter, const QRectF &box, const QString &text, QFont font, const QColor &colour,
                 Qt::Alignment alignment = Qt::AlignHCenter);

} // namespace parlour
