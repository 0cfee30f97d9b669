#include "games/nim/ui/ladder_map.h"

#include "base/text_format.h"
#include "games/nim/model/ladder_text.h"
#include "games/nim/ui/table_art.h"
#include "kit/painting.h"
#include "kit/theme.h"
#include "players/ui/avatar.h"

#include <QMouseEvent>
#include <QPainter>

#include <cmath>
#include <numbers>

namespace parlour {
namespace {

// In the measures of ladder/terraces.svg.
constexpr QRectF picture(0, 0, 1200, 840);
constexpr qreal lowestTerrace = 770;
constexpr qreal terraceRise = 158;
constexpr qreal firstLevel = 215;
constexpr qreal levelPitch = 150;
constexpr qreal levelSize = 78;
constexpr qreal climberSize = 66;
constexpr qreal hop = 46;

constexpr std::array<QRgb, nim::ladderChapters> chapterColours{0x27824A, 0xC2501F, 0x2F6FC0, 0xC13A78,
                                                               0x6B47C0};
constexpr QRgb closedColour = 0x66718A;

/// The way runs to the right on the first terrace, and turns on each next one.
int directionOn(int level)
{
    return nim::chapterOf(level) % 2 == 0 ? 1 : -1;
}

QPointF centreOf(int level)
{
    const qreal along = firstLevel + levelPitch * ((level - 1) % nim::levelsPerChapter);
    return {directionOn(level) > 0 ? along : picture.width() - along,
            lowestTerrace - terraceRise * nim::chapterOf(level) - levelSize / 2};
}

QPointF climberPlaceAt(int level)
{
    return centreOf(level) + QPointF(-directionOn(level) * levelPitch / 2, (levelSize - climberSize) / 2);
}

} // namespace

LadderMap::LadderMap(QWidget *parent) : Scene(parent)
{
    setMouseTracking(true);
}

int LadderMap::neighbour(int level, Qt::Key arrow)
{
    const int place = (level - 1) % nim::levelsPerChapter;
    const int next = arrow == Qt::Key_Up     ? level + 2 * (nim::levelsPerChapter - place) - 1
                     : arrow == Qt::Key_Down ? level - 2 * place - 1
                                             : level + directionOn(level) * (arrow == Qt::Key_Right ? 1 : -1);
    return next >= 1 && next <= nim::ladderLevels ? next : level;
}

void LadderMap::showClimber(const Climber &climber, int level)
{
    settle();
    if (climber.stars != m_climber.stars || climber.waiting != m_climber.waiting)
        dropBackdrop();
    m_climber = climber;
    m_from = m_level = level;
    QStringList lines;
    for (int open = 1; open <= climber.stars.highestOpen(); ++open)
        lines << tr("%1: %2.", "A level and its stars")
                     .arg(LadderText::level(open), LadderText::stars(climber.stars.on(open)));
    setAccessibleDescription(lines.join('\n'));
    update();
}

void LadderMap::walkTo(int level)
{
    if (level == m_level)
        return;
    settle();
    m_from = std::exchange(m_level, level);
    const bool climbs = level == m_from + 1 && nim::opensChapter(level);
    const bool isNew = m_climber.stars.on(level) == 0;
    play(climbs ? 1100 : 420, {{0.9, climbs && isNew ? Sound::Fanfare : Sound::Clack}});
}

QRectF LadderMap::placeOf(int level) const
{
    return view().mapRect(squareAt(centreOf(level), levelSize));
}

void LadderMap::paintBackdrop(QPainter &painter)
{
    art::paintCovering(painter, art::scenery("ladder"), rect());
    art::paintCovering(painter, "ladder/terraces", view().mapRect(picture));
    for (int level = 1; level <= nim::ladderLevels; ++level)
        paintLevel(painter, level);
    const QRectF trophy = view().mapRect(squareAt(centreOf(nim::ladderLevels) + QPointF(112, -12), 108));
    art::paint(painter, "trophy", trophy);
}

void LadderMap::paintForeground(QPainter &painter)
{
    const qreal scale = view().m11();
    if (!isMoving()) {
        const QRectF halo = squareAt(placeOf(m_level).center(), (levelSize + 22) * scale);
        paintBox(painter, halo, halo.width() / 2, {}, nim::deepInk, 11 * scale);
        paintBox(painter, squareAt(halo.center(), halo.width() - 4 * scale), halo.width() / 2, {},
                 nim::highlight, 9 * scale);
    }
    const QRectF face = view().mapRect(squareAt(climberPlace(), climberSize));
    paintBox(painter, face, face.width() / 2, Qt::white, withAlpha(nim::deepInk, 0.5));
    art::paint(painter, art::avatar(m_climber.player),
               squareAt(face.center(), std::round((climberSize - 8) * scale)));
    if (hasFocus() && window()->testAttribute(Qt::WA_KeyboardFocusChange))
        paintBox(painter, rect(), 14, Qt::transparent, theme().accent, 3);
}

void LadderMap::mouseMoveEvent(QMouseEvent *event)
{
    const bool isOpen =
        levelAt(event->position()).value_or(nim::ladderLevels + 1) <= m_climber.stars.highestOpen();
    setCursor(isOpen ? Qt::PointingHandCursor : Qt::ArrowCursor);
}

void LadderMap::mousePressEvent(QMouseEvent *event)
{
    settle();
    if (const auto level = levelAt(event->position()); level && event->button() == Qt::LeftButton)
        emit picked(*level);
}

QTransform LadderMap::view() const
{
    const qreal scale = std::min(width() / picture.width(), height() / picture.height());
    const QSizeF spare = QSizeF(size()) - picture.size() * scale;
    return QTransform::fromTranslate(spare.width() / 2, spare.height() / 2).scale(scale, scale);
}

std::optional<int> LadderMap::levelAt(QPointF point) const
{
    for (int level = 1; level <= nim::ladderLevels; ++level) {
        if (view().mapRect(squareAt(centreOf(level) + QPointF(0, 16), levelSize * 1.5)).contains(point))
            return level;
    }
    return std::nullopt;
}

QPointF LadderMap::climberPlace() const
{
    const QPointF from = climberPlaceAt(m_from);
    const QPointF way = climberPlaceAt(m_level) - from;
    const auto hopping = [](qreal along) { return QPointF(0, -hop * std::sin(along * std::numbers::pi)); };
    if (m_level != m_from + 1 || !nim::opensChapter(m_level))
        return from + way * phaseBetween(0, 1, QEasingCurve::InOutSine) + hopping(phase());
    // Over the last level to the foot of the ladder, and up it.
    const qreal across = phaseBetween(0, 0.4, QEasingCurve::InOutSine);
    return from + QPointF(way.x() * across, way.y() * phaseBetween(0.45, 1, QEasingCurve::InOutQuad)) +
           hopping(across);
}

void LadderMap::paintLevel(QPainter &painter, int level) const
{
    const qreal scale = view().m11();
    const bool isOpen = level <= m_climber.stars.highestOpen();
    const QColor colour = isOpen ? chapterColours.at(nim::chapterOf(level)) : closedColour;
    const QRectF disc = placeOf(level);
    const qreal radius = disc.width() / 2;
    paintBox(painter, disc.translated(0, 5 * scale), radius, colour.darker(165));
    paintBox(painter, disc, radius, colour, isOpen ? QColor(Qt::white) : colour.lighter(135), 5 * scale);
    paintText(painter, disc, formatNumber(level), sceneFont(37 * scale), Qt::white, Qt::AlignHCenter);

    const QRectF badge = squareAt(disc.center() + QPointF(30, -28) * scale, 32 * scale);
    if (!isOpen) {
        art::paint(painter, "ladder/lock", badge);
        return;
    }
    if (m_climber.isWaiting(level))
        art::paint(painter, nim::pieceArt(0), badge);
    QRectF plate(0, 0, 108 * scale, 36 * scale);
    plate.moveCenter(disc.center() + QPointF(0, 68 * scale));
    paintBox(painter, plate, plate.height() / 2, withAlpha(nim::deepInk, 0.85));
    for (int star = 0; star < nim::maxStars; ++star) {
        art::paint(painter, star < m_climber.stars.on(level) ? "ladder/star" : "ladder/no-star",
                   squareAt(plate.center() + QPointF((star - 1) * 32 * scale, 0), 31 * scale));
    }
}

} // namespace parlour
