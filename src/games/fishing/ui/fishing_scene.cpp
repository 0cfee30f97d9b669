#include "games/fishing/ui/fishing_scene.h"

#include "base/text_format.h"
#include "games/fishing/model/fishing_text.h"
#include "games/fishing/ui/fishing_art.h"
#include "kit/art.h"
#include "kit/painting.h"
#include "kit/theme.h"

#include <QPainter>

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
    setWater(water);
    m_fisher = player;
    m_total = fisher.score;
    m_trip = fisher.trip;
    m_cast.reset();
    describe(player ? FishingText::current(player, m_total) : QString());
    update();
}

void FishingScene::turnTo(fishing::Water water)
{
    if (water == this->water())
        return;
    setWater(water);
    describe(accessibleDescription().section(u'\n', 0, 0));
}

void FishingScene::showCast(const CastReport &report)
{
    settle();
    m_fisher = report.fisher;
    m_total = report.record.total;
    m_trip = report.trip;
    m_cast = report;
    describe(FishingText::account(report));
    m_card =
        panels::CatchCard::of(report.record.caught, FishingText::remark(report.record), report.isFirstCatch);
    const fishing::Rarity rarity = m_card.rarity;
    m_commonShare = qreal{milliseconds[fishing::Rarity::Common]} / milliseconds[rarity];
    QList<Cue> cues{{0, Sound::Whoosh},
                    {bobberLands * m_commonShare, Sound::Splash},
                    {catchLeaps * m_commonShare, Sound::Ratchet},
                    {catchLands * m_commonShare, soundOf(rarity)}};
    if (report.endsTrip())
        cues.append({1, Sound::Win});
    play(milliseconds[rarity], cues);
}

void FishingScene::describe(const QString &happening)
{
    QStringList lines{happening, m_trip ? FishingText::progress(*m_trip) : QString(),
                      FishingText::name(water())};
    for (const fishing::Catch &line : catchTable(water()))
        lines.append(FishingText::name(line.species) + ", " + FishingText::percent(line.percent) + ", " +
                     FishingText::points(line.points));
    setAccessibleDescription(FishingText::joined(lines));
}

QTransform FishingScene::world() const
{
    const qreal scale = std::max(width() / scenerySize.width(), height() / scenerySize.height());
    const QSizeF margins = (size() - scale * scenerySize) / 2;
    return {scale, 0, 0, scale, margins.width(), margins.height()};
}

QRectF FishingScene::oddsBox() const
{
    const qreal wide = std::min(width() - unit() * 1.4, unit() * 52);
    return {(width() - wide) / 2, height() - unit() * 6.4, wide, unit() * 5.7};
}

QRectF FishingScene::oddsCell(const fishing::Catch &line) const
{
    const auto table = catchTable(water());
    QRectF cell = oddsBox().adjusted(unit() * 0.3, unit() * 0.3, -unit() * 0.3, -unit() * 0.3);
    cell.setWidth(cell.width() / static_cast<qreal>(table.size()));
    return cell.translated(cell.width() * static_cast<qreal>(std::ranges::find(table, line) - table.begin()),
                           0);
}

QRectF FishingScene::boatBox() const
{
    return world().mapRect(boatPlace);
}

qreal FishingScene::part(qreal from, qreal to, QEasingCurve::Type easing) const
{
    return phaseBetween(from * m_commonShare, std::min(1.0, to * m_commonShare), easing);
}

void FishingScene::paintBackdrop(QPainter &painter)
{
    art::paintCovering(painter, art::scenery(art::place(water())), rect());
    panels::paintGlass(painter, oddsBox(), unit());
    for (const fishing::Catch &line : catchTable(water())) {
        const QRectF cell = oddsCell(line).adjusted(2, 0, -2, 0);
        const QRectF text(cell.left(), cell.bottom() - unit() * 2.4, cell.width(), unit() * 1.15);
        const QString odds = FishingText::percent(line.percent) + " · " + formatNumber(line.points);
        art::paint(painter, art::picture(line.species), cell.adjusted(0, unit() * 0.15, 0, -unit() * 2.45));
        paintFitted(painter, text, FishingText::name(line.species), sceneFont(unit() * 0.92), theme().text);
        paintFitted(painter, text.translated(0, text.height()), odds, sceneFont(unit() * 0.86, QFont::Normal),
                    theme().muted);
    }
}

void FishingScene::paintForeground(QPainter &painter)
{
    paintBoat(painter, m_fisher);
    paintTackle(painter);
    const QRectF card = cardBox(height() * 0.27 - unit() * 7);
    if (m_cast && part(0, catchLeaps) == 1) {
        painter.setClipRect(QRectF(0, 0, width(), oddsBox().top()));
        m_card.paint(painter, card, unit(), world().map(fishingSpot),
                     {part(catchLeaps, catchLands, QEasingCurve::OutQuad),
                      part(catchLeaps + 0.06, catchLands), part(catchLands, 1),
                      phaseBetween((catchLands - 0.1) * m_commonShare, 1, QEasingCurve::OutCubic)});
        painter.setClipping(false);
    }
    if (m_cast && m_cast->record.water == water() && !isMoving())
        paintBox(painter, oddsCell(m_cast->record.caught), unit() * 0.6, {}, theme().accent, 2);
    if (m_cast && m_cast->endsTrip() && !isMoving())
        panels::HaulCard{m_trip->score, m_cast->tripFeat, m_cast->haul}.paint(painter, card, unit());
    else if (m_fisher)
        paintStanding(painter);
}

void FishingScene::paintStanding(QPainter &painter) const
{
    // The figures wait for the catch, so as not to give it away.
    const int awaited = isMoving() ? m_cast->record.caught.points : 0;
    paintScore(painter, *m_fisher, m_total - awaited);
    if (!m_trip)
        return;
    const fishing::Trip shown{m_trip->casts - (isMoving() ? 1 : 0), m_trip->score - awaited};
    QRectF box = fisherBox().adjusted(0, unit() * 4.3, 0, unit() * 3.3);
    panels::paintGlass(painter, box, unit());
    box.adjust(unit() * 0.6, unit() * 0.35, -unit() * 0.6, -unit() * 0.55);
    paintFitted(painter, box.adjusted(0, 0, 0, -unit() * 0.7), FishingText::progress(shown),
                sceneFont(unit() * 0.92), theme().text, Qt::AlignLeft);
    const qreal step = box.width() / fishing::castsPerTrip;
    for (int number = 0; number < fishing::castsPerTrip; ++number) {
        const QRectF pip(box.left() + number * step, box.bottom() - unit() * 0.45, step * 0.72,
                         unit() * 0.45);
        paintBox(painter, pip, unit() * 0.2, number < shown.casts ? theme().accent : theme().line);
    }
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
    const qreal bite = m_cast && m_cast->record.caught.points > 0 ? 1 : 0.25;
    const qreal dip = bite * std::abs(arch(2 * part(bobberLands, catchLeaps)));
    const qreal angle = 38 + 70 * swing - 7 * dip + 22 * arch(part(catchLeaps, catchLands));
    const qreal flight = part(lineFlies, bobberLands);
    const QPointF bobber =
        alongArc(rodTip(angle, 0), spot, 130 * scale, flight) + QPointF(0, 16 * dip * scale);
    const QPointF sag = flight < 1 ? QPointF(0, -60 * arch(flight)) : QPointF(-35, 60) * (1 - dip);
    paintRod(painter, angle, 0, bobber - QPointF(0, 18 * scale), sag * scale + QPointF(0, 9 * scale));
    paintBobber(painter, bobber);
}

} // namespace parlour
