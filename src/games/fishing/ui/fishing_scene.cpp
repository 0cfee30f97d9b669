#include "games/fishing/ui/fishing_scene.h"

#include "base/text_format.h"
#include "games/fishing/model/fishing_text.h"
#include "games/fishing/ui/fishing_art.h"
#include "kit/art.h"
#include "kit/painting.h"

#include <QPainter>
#include <QPainterPath>

namespace parlour {
namespace {

// Places in the scenery's drawing.
constexpr QSizeF scenerySize(1200, 800);
constexpr QRectF boatPlace(240, 335, 312, 240);
constexpr QPointF fishingSpot(790, 570);

// The phases at which the parts of a cast begin.
constexpr qreal lineFlies = 0.08;
constexpr qreal bobberLands = 0.32;
constexpr qreal catchLeaps = 0.52;
constexpr qreal catchLands = 0.8;

constexpr EnumArray<fishing::Rarity::Legendary, int> milliseconds{{900, 900, 900, 1300, 1900}};

} // namespace

void FishingScene::showWaiting(fishing::Water water, const std::optional<Player> &player,
                               const fishing::Fisher &fisher)
{
    settle();
    if (std::exchange(m_water, water) != water)
        dropBackdrop();
    m_fisher = player;
    m_total = fisher.score;
    m_trip = fisher.trip;
    m_cast.reset();
    m_tripCard.reset();
    describe(player ? tr("%1 is fishing, with %2.").arg(isolated(player->name), FishingText::points(m_total))
                    : QString());
    update();
}

void FishingScene::turnTo(fishing::Water water)
{
    if (std::exchange(m_water, water) == water)
        return;
    describe(accessibleDescription().section(u'\n', 0, 0));
    dropBackdrop();
}

void FishingScene::showCast(const CastReport &report, const std::vector<fishing::Species> &haul)
{
    settle();
    m_fisher = report.fisher;
    m_total = report.record.total;
    m_trip = report.trip;
    m_cast = report.record;
    describe(FishingText::headline(report.fisher, report.record) + '\n' + FishingText::detail(report.record));
    m_card = panels::CatchCard::of(m_cast->caught, FishingText::remark(*m_cast), report.isFirstCatch);
    const fishing::Rarity rarity = m_card.rarity;
    m_commonShare = qreal{milliseconds[fishing::Rarity::Common]} / milliseconds[rarity];
    QList<Cue> cues{{0, Sound::Whoosh},
                    {bobberLands * m_commonShare, Sound::Splash},
                    {catchLeaps * m_commonShare, Sound::Ratchet},
                    {catchLands * m_commonShare, soundOf(rarity)}};
    m_tripCard.reset();
    if (m_trip && m_trip->isOver()) {
        m_tripCard = {tr("Trip finished"), m_trip->score, report.tripFeat, {}, haul};
        cues.append({1, Sound::Win});
    }
    play(milliseconds[rarity], cues);
}

void FishingScene::describe(const QString &happening)
{
    QStringList lines{happening, m_trip ? FishingText::progress(*m_trip) : QString(),
                      FishingText::name(m_water)};
    for (const fishing::Catch &line : catchTable(m_water))
        lines.append(FishingText::name(line.species) + ", " + FishingText::percent(line.percent) + ", " +
                     FishingText::points(line.points));
    lines.removeAll(QString());
    setAccessibleDescription(lines.join('\n'));
}

QTransform FishingScene::world() const
{
    const qreal scale = std::max(width() / scenerySize.width(), height() / scenerySize.height());
    return {scale,
            0,
            0,
            scale,
            (width() - scale * scenerySize.width()) / 2,
            (height() - scale * scenerySize.height()) / 2};
}

QRectF FishingScene::oddsBox() const
{
    const qreal wide = std::min(width() - unit() * 1.4, unit() * 52);
    return {(width() - wide) / 2, height() - unit() * 6.4, wide, unit() * 5.7};
}

QRectF FishingScene::boatBox() const
{
    return world().mapRect(boatPlace);
}

QRectF FishingScene::catchBox() const
{
    return cardBox(height() * 0.27 - unit() * 7);
}

qreal FishingScene::part(qreal from, qreal to, QEasingCurve::Type easing) const
{
    return phaseBetween(from * m_commonShare, std::min(1.0, to * m_commonShare), easing);
}

void FishingScene::paintBackdrop(QPainter &painter)
{
    art::paintCovering(painter, art::scenery(art::place(m_water)), rect());
    panels::paintOdds(painter, oddsBox(), unit(), m_water);
}

void FishingScene::paintForeground(QPainter &painter)
{
    paintBoat(painter, m_fisher);
    paintTackle(painter);
    if (m_cast && part(0, catchLeaps) == 1) {
        painter.setClipRect(QRectF(0, 0, width(), oddsBox().top()));
        paintCatch(painter, catchBox(), m_card, world().map(fishingSpot),
                   {part(catchLeaps, catchLands, QEasingCurve::OutQuad), part(catchLeaps + 0.06, catchLands),
                    part(catchLands, 1),
                    phaseBetween((catchLands - 0.1) * m_commonShare, 1, QEasingCurve::OutCubic)});
        painter.setClipping(false);
    }
    if (m_cast && m_cast->water == m_water && !isMoving())
        panels::markOdds(painter, oddsBox(), unit(), *m_cast);
    if (showsTripCard())
        paintHaulCard(painter, catchBox(), *m_tripCard);
    else if (m_fisher)
        paintStanding(painter);
}

void FishingScene::paintStanding(QPainter &painter) const
{
    // The figures wait for the catch, so as not to give it away.
    const int awaited = isMoving() ? m_cast->caught.points : 0;
    panels::paintFisher(painter, fisherBox(), unit(), *m_fisher, m_total - awaited);
    if (!m_trip)
        return;
    const fishing::Trip shown{m_trip->casts - (isMoving() ? 1 : 0), m_trip->score - awaited};
    panels::paintTrip(painter, fisherBox().adjusted(0, unit() * 4.3, 0, unit() * 3.3), unit(), shown);
}

void FishingScene::paintTackle(QPainter &painter) const
{
    const qreal scale = world().m11();
    const QPointF spot = world().map(fishingSpot);
    if (part(0, bobberLands) == 1)
        paintRipple(painter, spot + QPointF(0, 8 * scale), 0);
    for (const qreal start : {bobberLands, bobberLands + 0.1, catchLeaps}) {
        if (const qreal spread = part(start, start + 0.4); spread > 0 && spread < 1)
            paintRipple(painter, spot + QPointF(0, 8 * scale), spread);
    }

    const qreal swing = 1 - part(0, bobberLands * 0.7, QEasingCurve::OutBack);
    const qreal bite = m_cast && m_cast->caught.points > 0 ? 1 : 0.25;
    const qreal dip = bite * std::abs(arch(2 * part(bobberLands, catchLeaps)));
    const qreal angle = 38 + 70 * swing - 7 * dip + 22 * arch(part(catchLeaps, catchLands));
    const QPointF tip = rodTip(angle, 0);
    const qreal flight = part(lineFlies, bobberLands);
    const QPointF bobber = alongArc(tip, spot, 130 * scale, flight) + QPointF(0, 16 * dip * scale);
    const QPointF sag = flight < 1 ? QPointF(0, -60 * arch(flight)) : QPointF(-35, 60) * (1 - dip);
    QPainterPath line(tip);
    line.quadTo((tip + bobber) / 2 + sag * scale, bobber - QPointF(0, 18 * scale));
    painter.strokePath(line, QPen(QColor(255, 255, 255, 220), std::max(1.0, 1.6 * scale)));
    paintRod(painter, angle, 0);
    paintBobber(painter, bobber);
}

} // namespace parlour
