#include "app/ui/game_tile.h"

#include "kit/art.h"
#include "kit/painting.h"
#include "kit/theme.h"

#include <QKeyEvent>
#include <QPainter>

namespace parlour {

GameTile::GameTile(const QString &title, QString art, QWidget *parent)
    : QPushButton(title, parent), m_art(std::move(art))
{
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Expanding);
    setCursor(Qt::PointingHandCursor);
}

void GameTile::setContent(const Content &content)
{
    m_content = content;
    setAccessibleDescription(
        QStringList{content.blurb, content.modes, content.leader, buttonText()}.join('\n'));
    update();
}

QString GameTile::buttonText() const
{
    return m_content.isUnfinished ? tr("Continue") : tr("Play");
}

void GameTile::keyPressEvent(QKeyEvent *event)
{
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
        click();
    else
        QPushButton::keyPressEvent(event);
}

QRect GameTile::pictureBox() const
{
    return rect().adjusted(8, 8, -8, -qRound(fontMetrics().lineSpacing() * zoom() * 11.4));
}

/// Drawing the pictures would be a fifth of start-up, so a sketch stands in while another thread does it.
void GameTile::paintPicture(QPainter &painter)
{
    const QRect box = pictureBox();
    const QSize pixels = (box.size() * devicePixelRatio()).expandedTo({1, 1});
    if (m_picture.size() == pixels) {
        painter.drawImage(box, m_picture);
        return;
    }
    const QImage sketch = art::sketch(m_art);
    QRectF part({}, QSizeF(pixels).scaled(sketch.size(), Qt::KeepAspectRatio));
    part.moveCenter(QRectF(sketch.rect()).center());
    painter.drawImage(box, sketch, part);
    QMetaObject::invokeMethod(this, [this, pixels] { startDrawing(pixels); }, Qt::QueuedConnection);
}

void GameTile::startDrawing(const QSize &pixels)
{
    if (m_drawing.isRunning()) // Its end repaints, and so comes back here.
        return;
    m_drawing.start(
        [name = m_art, pixels](const Progress &) {
            QImage image(pixels, QImage::Format_RGB32);
            QPainter painter(&image);
            art::paintCovering(painter, name, image.rect());
            painter.end();
            return image;
        },
        [this](const QImage &image) {
            m_picture = image;
            update(pictureBox());
        });
}

void GameTile::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(this);
    const Theme &colours = theme();
    const bool showsFocus = hasFocus() && window()->testAttribute(Qt::WA_KeyboardFocusChange);
    const bool isLit = showsFocus || underMouse();
    paintBox(painter, rect(), 18, colours.card,
             showsFocus ? colours.text
             : isLit    ? colours.accent
                        : colours.line,
             isLit ? 3 : 1);

    const qreal line = fontMetrics().lineSpacing() * zoom();
    const QRect picture = pictureBox();
    paintPicture(painter);
    roundOffCorners(painter, picture, 12, colours.card);

    mirrorWithLanguage(painter, rect());
    QRectF row(line, picture.bottom() + line * 0.5, width() - 2 * line, line * 1.8);
    const auto nextRow = [&](qreal gap, qreal lines) {
        row.setRect(row.left(), row.bottom() + gap * line, row.width(), lines * line);
    };
    paintText(painter, row, text(), scaledFont(1.7 * zoom(), QFont::Bold), colours.text);
    nextRow(0, 1.2);
    paintFitted(painter, row, m_content.modes, sceneFont(fontInfo().pixelSize() * zoom()), colours.accent,
                Qt::AlignLeft);
    nextRow(0.1, 2.3);
    paintParagraph(painter, row, m_content.blurb, sceneFont(fontInfo().pixelSize() * zoom(), QFont::Normal),
                   colours.muted, Qt::AlignLeft);

    nextRow(0.1, 1.5);
    const bool hasLeader = !m_content.leaderArt.isEmpty();
    const QRectF portrait(row.topLeft(), QSizeF(row.height(), row.height()));
    if (hasLeader)
        art::paint(painter, m_content.leaderArt, portrait);
    else
        art::paintSilhouette(painter, "icons/scores", portrait.adjusted(3, 3, -3, -3), colours.muted);
    paintText(painter, row.adjusted(row.height() + 8, 0, 0, 0), m_content.leader,
              scaledFont(zoom(), hasLeader ? QFont::Bold : QFont::Normal),
              hasLeader ? colours.text : colours.muted);

    nextRow(0.6, 2.2);
    const bool resumes = m_content.isUnfinished;
    paintBox(painter, row, 12, (resumes ? colours.accent : colours.primary).darker(isDown() ? 114 : 100));
    paintText(painter, row, buttonText(), scaledFont(1.15 * zoom(), QFont::Bold),
              resumes ? colours.onAccent : colours.onPrimary, Qt::AlignHCenter);
}

} // namespace parlour
