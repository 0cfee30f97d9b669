#include "kit/art.h"

#include "kit/painting.h"
#include "kit/theme.h"

#include <QFile>
#include <QIconEngine>
#include <QPainter>
#include <QPicture>
#include <QPixmapCache>
#include <QResource>

namespace parlour::art {
namespace {

/// As the build has compiled it from its SVG. Its bounds are the view box.
QPicture drawingOf(const QString &name)
{
    QPicture drawing;
    if (QFile file(":/art/" + name); file.open(QFile::ReadOnly))
        drawing.load(&file);
    return drawing;
}

void draw(QPainter &painter, QPicture drawing, const QRectF &box)
{
    const QRect bounds = drawing.boundingRect();
    if (bounds.isEmpty())
        return;
    painter.save();
    painter.translate(box.topLeft());
    // Playing it scales it by the two resolutions, which this undoes.
    painter.scale(box.width() / bounds.width() * drawing.logicalDpiX() / painter.device()->logicalDpiX(),
                  box.height() / bounds.height() * drawing.logicalDpiY() / painter.device()->logicalDpiY());
    drawing.play(&painter);
    painter.restore();
}

void recolour(QPaintDevice &picture, const QColor &colour)
{
    QPainter painter(&picture);
    painter.setCompositionMode(QPainter::CompositionMode_SourceIn);
    painter.fillRect(0, 0, picture.width(), picture.height(), colour);
}

/// A rim in a darker shade keeps a figure apart from a disc of its own colour.
QImage withDisc(const QImage &figure, const QColor &colour)
{
    QImage rim = figure;
    recolour(rim, colour.darker(128));
    QImage picture(figure.size(), figure.format());
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(colour);
    painter.drawEllipse(picture.rect());
    painter.setCompositionMode(QPainter::CompositionMode_SourceAtop);
    const int width = std::max(1, picture.width() / 56);
    for (const QPoint &towards : {QPoint(-1, 0), QPoint(1, 0), QPoint(0, -1), QPoint(0, 1)})
        painter.drawImage(towards * width, rim);
    painter.drawImage(0, 0, figure);
    painter.end();
    return picture;
}

class ArtIconEngine : public QIconEngine {
public:
    ArtIconEngine(QString name, const QColor &colour) : m_name(std::move(name)), m_colour(colour) {}

    QIconEngine *clone() const override { return new ArtIconEngine(m_name, m_colour); }

    void paint(QPainter *painter, const QRect &box, QIcon::Mode mode, QIcon::State /*state*/) override
    {
        paintSilhouette(*painter, m_name, box, tintFor(mode));
    }

    QPixmap pixmap(const QSize &size, QIcon::Mode mode, QIcon::State /*state*/) override
    {
        return art::pixmap(m_name, size, 1, tintFor(mode));
    }

private:
    QColor tintFor(QIcon::Mode mode) const
    {
        if (!m_name.startsWith("icons/"))
            return m_colour;
        if (mode == QIcon::Selected)
            return theme().onAccent;
        return mode == QIcon::Disabled ? theme().outline : theme().text;
    }

    QString m_name;
    QColor m_colour;
};

} // namespace

QImage image(const QString &name, const QSize &size)
{
    const qsizetype disc = name.indexOf(u'#');
    const QPicture drawing = drawingOf(name.left(disc));
    QImage picture(drawing.boundingRect().size().scaled(size, Qt::KeepAspectRatio).expandedTo({1, 1}),
                   QImage::Format_ARGB32_Premultiplied);
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    draw(painter, drawing, picture.rect());
    painter.end();
    return disc < 0 ? picture : withDisc(picture, QColor::fromString(name.mid(disc)));
}

QPixmap pixmap(const QString &name, const QSize &size, qreal pixelRatio, const QColor &tint)
{
    const QString key = QString::asprintf("%dx%d@%d#%x:", size.width(), size.height(),
                                          qRound(pixelRatio * 100), tint.isValid() ? tint.rgba() : 0) +
                        name;
    QPixmap picture;
    if (size.isEmpty() || QPixmapCache::find(key, &picture))
        return picture;
    picture = QPixmap::fromImage(image(name, size * pixelRatio));
    if (tint.isValid())
        recolour(picture, tint);
    picture.setDevicePixelRatio(pixelRatio);
    QPixmapCache::insert(key, picture);
    return picture;
}

void paint(QPainter &painter, const QString &name, const QRectF &box)
{
    paintSilhouette(painter, name, box, {});
}

void paintSilhouette(QPainter &painter, const QString &name, const QRectF &box, const QColor &colour)
{
    const QPixmap picture = pixmap(name, box.size().toSize(), painter.device()->devicePixelRatio(), colour);
    const QSizeF size = picture.deviceIndependentSize();
    const Unmirrored readable(painter, box);
    painter.drawPixmap(box.center() - QPointF(size.width(), size.height()) / 2, picture);
}

void paintCovering(QPainter &painter, const QString &name, const QRectF &box)
{
    const QPicture drawing = drawingOf(name);
    QRectF whole({},
                 QSizeF(drawing.boundingRect().size()).scaled(box.size(), Qt::KeepAspectRatioByExpanding));
    whole.moveCenter(box.center());
    painter.save();
    painter.setClipRect(box, Qt::IntersectClip);
    draw(painter, drawing, whole);
    painter.restore();
}

QImage sketch(const QString &name)
{
    const QResource pixels(":/art/" + name + ".sketch");
    const int side = qRound(std::sqrt(static_cast<double>(pixels.size()) / 3));
    return {pixels.data(), side, side, 3 * qsizetype{side}, QImage::Format_RGB888};
}

QPixmap tinted(QPixmap pixmap, const QColor &colour)
{
    recolour(pixmap, colour);
    return pixmap;
}

QIcon icon(const QString &name)
{
    return pictureIcon("icons/" + name);
}

QIcon pictureIcon(const QString &name, const QColor &colour)
{
    return QIcon(new ArtIconEngine(name, colour));
}

QString onDisc(const QString &name, const QColor &colour)
{
    return name + colour.name();
}

QString medal(int rank)
{
    return "medals/" + QString::number(rank);
}

QString scenery(const QString &place)
{
    return "scenery/" + place + (theme().isDark ? "-night" : "-day");
}

} // namespace parlour::art
