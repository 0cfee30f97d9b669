#include "games/fishing/ui/angler_scene.h"

#include "games/fishing/model/angler_text.h"
#include "games/fishing/model/fishing_text.h"
#include "games/fishing/ui/angler_prompt.h"
#include "games/fishing/ui/fishing_art.h"
#include "kit/art.h"
#include "kit/painting.h"
#include "kit/theme.h"

#include <QMouseEvent>
#include <QPainter>
#include <QPainterPath>

namespace parlour {
namespace {

using namespace fishing;
using Phase = AnglerState::Phase;

/// Where the scenery's drawing is cut, a little before the far shore.
constexpr qreal sceneryWaterline = 424;
constexpr qreal baitDepth = 0.3;
constexpr std::array laneDepths{0.36, 0.68, 0.4, 0.64};

panels::CatchCard cardFor(const AnglerReport &report)
{
    if (report.isLanded())
        return panels::CatchCard::of(*findCatch(report.outing.water, report.fish->species),
                                     AnglerText::remark(report), report.isFirstCatch);
    const QString lost = report.fish
                             ? AnglerScene::tr("Got away: %1").arg(FishingText::name(report.fish->species))
                             : QString();
    return {Species::Nothing, Rarity::Empty, AnglerText::headline(report), lost, AnglerText::remark(report)};
}

} // namespace

void AnglerScene::showState(const AnglerState &state)
{
    const bool isNews = state.phase == Phase::Told && m_state.phase != Phase::Told;
    const bool isBeat = state.isUnhurried && state.phase == Phase::Fishing;
    settle();
    m_state = state;
    setWater(state.report   ? state.report->outing.water
             : state.outing ? state.outing->water
                            : state.nextWater);
    ++m_frames;
    const AnglerPose wanted = AnglerPose::of(state);
    if (state.phase != Phase::Told || isNews)
        m_before = std::exchange(m_pose, state.isRunning() ? m_pose.easedTowards(wanted) : wanted);
    if (isNews) {
        playEnding();
    } else if (isBeat) {
        m_before.distance = m_before.flight == 0 ? m_pose.distance : m_before.distance;
        play(m_before.flight == 0 ? 800 : 350);
    } else {
        update();
    }
}

void AnglerScene::playEnding()
{
    const AnglerReport &report = *m_state.report;
    const Rarity rarity = report.isLanded() ? cardFor(report).rarity : Rarity::Empty;
    QList<Cue> cues;
    if (report.ending)
        cues = {{0, report.ending == Ending::Snapped ? Sound::Snap : Sound::Splash}, {0.4, soundOf(rarity)}};
    if (report.outing.isSpent())
        cues.append({1, Sound::Win});
    play(rarity == Rarity::Legendary ? 1600 : 900, cues);
}

void AnglerScene::mousePressEvent(QMouseEvent *event)
{
    if (event->button() == Qt::LeftButton)
        emit pressed();
}

void AnglerScene::mouseReleaseEvent(QMouseEvent *event)
{
    if (event->button() == Qt::LeftButton)
        emit released();
}

qreal AnglerScene::scale() const
{
    return std::min(width() / 1200.0, height() / 800.0);
}

qreal AnglerScene::surface() const
{
    return std::round(std::max(height() * 0.4, unit() * 4.8 + 190 * scale()));
}

QPointF AnglerScene::at(qreal distance, qreal depth) const
{
    const qreal left = boatBox().right() - 50 * scale();
    return {std::lerp(left, width() - 110 * scale(), distance / longestThrow),
            std::lerp(surface(), height() - unit() * 6.5, depth)};
}

QRectF AnglerScene::boatBox() const
{
    return {20 * scale(), surface() - 190 * scale(), 286 * scale(), 220 * scale()};
}

QRectF AnglerScene::rulesBox() const
{
    // Under the boat.
    QRectF box = BoatScene::rulesBox();
    box.moveTop((surface() + height() - unit() * 3 - box.height()) / 2);
    return box;
}

AnglerPose AnglerScene::pose() const
{
    return m_state.phase == Phase::Fishing
               ? m_before.towards(m_pose, phaseBetween(0, 1, QEasingCurve::OutQuad))
               : m_pose;
}

Swimmer AnglerScene::shadow(int lane) const
{
    const Shadow &shadow = m_state.shoal[lane];
    const int pace = shadow.distanceAt(m_state.clock + 8) - shadow.distanceAt(m_state.clock + shadow.lap - 8);
    const qreal facing = m_state.isUnhurried ? -1 : std::clamp(pace / 7.0, -1.0, 1.0);
    return {.picture = "angler/shadow",
            .centre = at(shadow.distanceAt(m_state.clock), laneDepths.at(lane)),
            .length = (46 + 1.7 * shadow.size) * scale(),
            .facing = facing,
            .stroke = m_frames * 0.16 + lane,
            .shade = theme().isDark ? QColor(0xBF, 0xDD, 0xF2, 190) : QColor(0x08, 0x1E, 0x33, 200)};
}

void AnglerScene::paintBackdrop(QPainter &painter)
{
    const qreal zoom = std::max(width() / 1200.0, surface() / sceneryWaterline);
    painter.setClipRect(QRectF(0, 0, width(), surface()));
    art::paintCovering(
        painter, art::scenery(art::place(water())),
        {(width() - 1200 * zoom) / 2, surface() - sceneryWaterline * zoom, 1200 * zoom, 800 * zoom});
    const QRectF depths(0, surface(), width(), height() - surface());
    const qreal wide = std::max(depths.width(), depths.height() * 2.5);
    painter.setClipRect(depths);
    art::paintCovering(painter, art::scenery("under-" + art::place(water())),
                       {(width() - wide) / 2, height() - wide / 2.5, wide, wide / 2.5});
    painter.setClipping(false);
    QPainterPath crests({0, surface()});
    const qreal crest = 30 * scale();
    for (int wave = 0; wave * crest < width(); ++wave)
        crests.quadTo((wave + 0.5) * crest, surface() + (wave % 2 == 0 ? 4 : -4) * scale(),
                      (wave + 1) * crest, surface());
    painter.strokePath(crests, QPen(QColor(theme().isDark ? 0x8FA9DC : 0xEFFBFA), 6 * scale()));
}

void AnglerScene::paintForeground(QPainter &painter)
{
    paintBoat(painter, m_state.fisher);
    if (m_state.fight()) {
        paintFight(painter);
    } else if (m_state.phase == Phase::Fishing) {
        paintBite(painter);
    } else {
        if (m_state.phase == Phase::Aiming) {
            paintAim(painter);
            paintShoal(painter);
        }
        const QPointF dangling = rodTip(m_pose.rod, 0) + QPointF(0, 56 * scale());
        paintLine(painter, dangling, 0);
        paintBobber(painter, dangling);
    }
    if (m_state.report)
        paintReport(painter);
    else if (m_state.phase != Phase::Ashore)
        panels::paintPrompt(painter, rect(), unit(), m_state, pose().tension);
    paintStanding(painter);
}

void AnglerScene::paintShoal(QPainter &painter) const
{
    const AnglerPose now = pose();
    for (int lane = 0; lane < std::ssize(m_state.shoal); ++lane) {
        Swimmer fish = shadow(lane);
        if (lane != m_state.target) {
            painter.setOpacity(1 - now.approach);
        } else if (m_state.line) {
            const QPointF bait = at(now.distance, baitDepth + 0.16 * now.dip);
            const qreal shyness = 0.56 - 0.1 * std::min(1.0, now.dip * 5);
            fish.centre += (bait + QPointF(fish.length * shyness, 0) - fish.centre) *
                           QEasingCurve(QEasingCurve::InOutQuad).valueForProgress(now.approach);
            fish.facing = std::lerp(fish.facing, -1, std::min(1.0, now.approach * 4));
        } else {
            const qreal radius = fish.length * 0.6;
            painter.setPen(QPen(Qt::white, 4 * scale()));
            painter.setBrush(withAlpha(Qt::white, 0.3));
            painter.drawEllipse(fish.centre, radius, radius * 0.62);
        }
        if (painter.opacity() > 0)
            fish.paint(painter);
        painter.setOpacity(1);
    }
}

void AnglerScene::paintAim(QPainter &painter) const
{
    if (!m_state.heldFor && !m_state.target)
        return;
    const int reach = m_state.heldFor ? reachAfter(*m_state.heldFor)
                                      : m_state.shoal[*m_state.target].distanceAt(m_state.clock);
    const QPointF spot = at(reach, 0);
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme().isDark ? darkTheme().text : lightTheme().primary);
    for (int dot = 1; dot < 14; ++dot)
        painter.drawEllipse(alongArc(rodTip(m_pose.rod, 0), spot, 90 * scale(), dot / 14.0), 4.5 * scale(),
                            4.5 * scale());
    const qreal halfWidth = 14 * scale();
    painter.fillRect(QRectF(spot - QPointF(halfWidth, 0), at(reach, 0.9) + QPointF(halfWidth, 0)).toRect(),
                     withAlpha(Qt::white, 0.28));
    art::paint(painter, "angler/target", squareAt(spot - QPointF(0, 12 * scale()), 64 * scale()));
}

void AnglerScene::paintBite(QPainter &painter) const
{
    const AnglerPose now = pose();
    paintShoal(painter);
    const QPointF spot = at(now.distance, 0);
    const QPointF bobber =
        alongArc(rodTip(now.rod, 0), spot, 90 * scale(), now.flight) + QPointF(0, 58 * scale() * now.dip);
    paintLine(painter, bobber - QPointF(0, 18 * scale()), now.flight < 1 ? -arch(now.flight) : 1 - now.dip);
    if (now.flight == 1) {
        const QPointF bait = at(now.distance, std::min(1.0, now.approach * 3) * baitDepth + 0.16 * now.dip);
        painter.setPen(QPen(withAlpha(Qt::white, 0.8), 1));
        painter.drawLine(bobber, bait);
        art::paint(painter, "angler/bait", squareAt(bait, 40 * scale()));
        const bool isRinging = m_state.line->phase() != Line::Phase::Still || m_state.line->nibbles() == 0;
        paintRipple(painter, spot, isRinging ? m_state.line->progress() / 1000.0 : 0);
    }
    paintBobber(painter, bobber);
    if (m_state.line->phase() == Line::Phase::Dive)
        art::paint(painter, "angler/strike", squareAt(spot - QPointF(0, 52 * scale()), 120 * scale()));
}

void AnglerScene::paintFight(QPainter &painter) const
{
    const AnglerPose now = pose();
    const Signs signs = m_state.fight()->signs();
    const bool isWild = signs.move != Move::Rest && signs.move != Move::Sulk;
    Swimmer fish{.picture = art::picture(m_state.line->fish()->species),
                 .centre = at(now.distance, now.depth),
                 .length = shadow(*m_state.target).length * 1.1 + 24 * scale(),
                 .facing = now.facing,
                 .stroke = m_frames * (isWild ? 0.7 : 0.2),
                 .tilt = now.tilt};
    fish.centre.rx() += fish.length * 0.45 * (1 - now.hooked);
    fish.centre.ry() +=
        (signs.isComing ? 4 * std::sin(m_frames * 1.3) : 5 * std::sin(m_frames * 0.09)) * scale();
    paintLine(painter, fish.nose(), std::max(0.0, 1 - now.tension * 2.5) * 1.6);

    const bool isLeaping = signs.move == Move::Leap && !signs.isComing;
    if (isLeaping)
        paintRipple(painter, {fish.centre.x(), surface()}, m_state.fight()->progress() / 1000.0);
    painter.setPen(Qt::NoPen);
    painter.setBrush(withAlpha(Qt::white, 0.55));
    for (int bubble = 0; signs.move != Move::Rest && !signs.isComing && bubble < 7; ++bubble) {
        const qreal age = std::fmod(m_frames * 0.035 + bubble / 7.0, 1);
        const QPointF drift(-fish.facing * (fish.length * 0.4 + unit() * 4 * age),
                            unit() * (std::sin(bubble * 2.4) - 2 * age));
        const qreal radius = unit() * 0.4 * (1.1 - age);
        painter.drawEllipse(fish.centre + drift, radius, radius);
    }
    fish.paint(painter);

    // What it does or is about to do, as a shape.
    static constexpr EnumArray<Move::Charge, const char *> shapes{{"", "run", "leap", "sulk", "charge"}};
    const QPointF above = fish.centre - QPointF(0, fish.length * 0.34 + unit() * 2);
    if (signs.move != Move::Rest && !isLeaping)
        art::paint(painter, QString("angler/") + shapes[signs.move],
                   squareAt(above, unit() * (signs.isComing ? 4 : 2.8)));
}

void AnglerScene::paintLine(QPainter &painter, const QPointF &end, qreal sag) const
{
    const AnglerPose now = pose();
    const bool isTight = m_state.fight() && m_state.fight()->signs().strain == Strain::Tight;
    const qreal hum = isTight ? 0.14 * std::sin(m_frames * 2.1) : 0;
    paintRod(painter, now.rod, now.tension, end, {0, 50 * scale() * (sag + hum)}, isTight);
}

void AnglerScene::paintStanding(QPainter &painter) const
{
    if (!m_state.fisher)
        return;
    Outing outing = m_state.report ? m_state.report->outing : m_state.outing.value_or(Outing());
    // The latest cast is shown only once its end has been.
    if (m_state.isLineOut() || (m_state.report && isMoving()))
        outing.haul.pop_back();
    paintScore(painter, *m_state.fisher, outing.score());
    QRectF box = fisherBox();
    box.moveLeft(std::max(box.right() + unit() * 0.6, width() - unit() * 30.7));
    box.setRight(width() - unit() * 0.7);
    panels::paintGlass(painter, box, unit());
    panels::paintHaul(painter, box.adjusted(unit() * 0.5, unit() * 0.5, -unit() * 0.5, -unit() * 0.5),
                      outing.haul, outing.length, outing.length);
}

void AnglerScene::paintReport(QPainter &painter) const
{
    const AnglerReport &report = *m_state.report;
    const QRectF card = cardBox(std::max(unit() * 5.4, height() * 0.45 - unit() * 7));
    if (report.ending) {
        cardFor(report).paint(painter, card, unit(), at(m_before.distance, 0),
                              {phaseBetween(0, 0.45, QEasingCurve::OutQuad), phaseBetween(0.1, 0.45),
                               phaseBetween(0.45, 0.7), phaseBetween(0.35, 1, QEasingCurve::OutCubic)});
    }
    if (const Outing &outing = report.outing; outing.isSpent() && !isMoving()) {
        const QString setting = AnglerText::setting(variantOf(outing));
        panels::HaulCard{outing.score(), report.outingFeat, outing.haul, setting}.paint(painter, card,
                                                                                        unit());
    }
}

} // namespace parlour
