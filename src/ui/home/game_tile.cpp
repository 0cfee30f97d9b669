#include "ui/home/game_tile.h"

#include "ui/kit/art.h"
#include "ui/kit/theme.h"

#include <QKeyEvent>
#include <QPainter>

namespace parlour {

GameTile::GameTile(QWidget *parent) : QPushButton(parent)
{
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Expanding);
    setCursor(Qt::PointingHandCursor);
}

void GameTile::setContent(const Content &content)
{
    m_content = content;
    setAccessibleDescription(QStringList{content.blurb, content.leader, callToPlay()}.join('\n'));
    update();
}

QString GameTile::callToPlay() const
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

void GameTile::paintPicture(QPainter &painter, const QRect &box)
{
    const qreal ratio = devicePixelRatio();
    if (m_picture.size() != box.size() * ratio) {
        m_picture = QPixmap(box.size() * ratio);
        m_picture.setDevicePixelRatio(ratio);
        QPainter drawing(&m_picture);
        art::paintCovering(drawing, m_content.art, QRect({}, box.size()));
    }
    painter.drawPixmap(box.topLeft(), m_picture);
    roundOffCorners(painter, box, 12, theme().card);
}

void GameTile::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(this);
    const Theme &colours = theme();
    const bool showsFocus = hasFocus() && window()->testAttribute(Qt::WA_KeyboardFocusChange);
    const bool isLit = showsFocus || underMouse();
    paintBox(painter, rect(), 18, colours.card, isLit ? colours.accent : colours.line, isLit ? 2.5 : 1);

    const qreal zoom = std::clamp(width() / 330.0, 1.0, 1.35);
    const qreal line = fontMetrics().height() * zoom;
    const QRect picture = rect().adjusted(8, 8, -8, -qRound(line * 11.4));
    paintPicture(painter, picture);

    QRectF row(line, picture.bottom() + line * 0.6, width() - 2 * line, line * 1.9);
    const auto nextRow = [&](qreal gap, qreal lines) {
        row.setRect(row.left(), row.bottom() + gap * line, row.width(), lines * line);
    };
    paintText(painter, row, text(), scaledFont(1.7 * zoom, QFont::Bold), colours.text);
    nextRow(0, 3.1);
    painter.setFont(scaledFont(zoom));
    painter.setPen(colours.muted);
    painter.drawText(row, Qt::TextWordWrap, m_content.blurb);

    nextRow(0.1, 1.7);
    const bool hasLeader = !m_content.leaderArt.isEmpty();
    const QRectF portrait(row.topLeft(), QSizeF(row.height(), row.height()));
    if (hasLeader)
        art::paint(painter, m_content.leaderArt, portrait);
    else
        art::paintSilhouette(painter, "icons/scores", portrait.adjusted(3, 3, -3, -3), colours.muted);
    paintText(painter, row.adjusted(row.height() + 8, 0, 0, 0), m_content.leader,
              scaledFont(zoom, hasLeader ? QFont::Bold : QFont::Normal),
              hasLeader ? colours.text : colours.muted);

    nextRow(0.7, 2.4);
    const bool resumes = m_content.isUnfinished;
    paintBox(painter, row, 12, (resumes ? colours.accent : colours.primary).darker(isDown() ? 114 : 100));
    paintText(painter, row, callToPlay(), scaledFont(1.15 * zoom, QFont::Bold),
              resumes ? colours.onAccent : colours.onPrimary, Qt::AlignHCenter);
}

} // namespace parlour
