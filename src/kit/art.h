#pragma once

#include <QIcon>

class QPainter;

/// The pictures under resources/art, named by path without `.svg`: "treasures/pie".
namespace parlour::art {

/// Fitted inside the size. It is not cached, and any thread may ask for it.
QImage image(const QString &name, const QSize &size);
/// The same, rendered once for each size and pixel ratio, then cached. With a tint, only its shape is drawn.
QPixmap pixmap(const QString &name, const QSize &size, qreal pixelRatio, const QColor &tint = {});
/// Draws pixmap() in the middle of the box. To animate a size, keep the box and scale the painter.
void paint(QPainter &painter, const QString &name, const QRectF &box);
/// The same shape in one flat colour.
void paintSilhouette(QPainter &painter, const QString &name, const QRectF &box, const QColor &colour);
/// Fills the box and crops the rest. Not cached: it is for a Scene's backdrop, which is.
void paintCovering(QPainter &painter, const QString &name, const QRectF &box);
/// A small, square version of one of tiles/, which the build has drawn already.
QImage sketch(const QString &name);
QPixmap tinted(QPixmap pixmap, const QColor &colour);

/// One of icons/, by its bare name, in the theme's text colour.
QIcon icon(const QString &name);
/// Any picture as an icon, sharp at every size. It has its own colours, unless one is given.
QIcon pictureIcon(const QString &name, const QColor &colour = {});

/// The name of a square picture on a disc of that colour.
QString onDisc(const QString &name, const QColor &colour);
/// For ranks 1 to 3.
QString medal(int rank);
/// The day or night version, as the theme asks: "lake", "studio".
QString scenery(const QString &place);

} // namespace parlour::art
