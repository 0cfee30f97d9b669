#include "games/studio/ui/race_scene.h"

#include "base/text_format.h"
#include "games/studio/model/studio_text.h"
#include "games/studio/ui/race_stage.h"
#include "games/studio/ui/studio_art.h"
#include "kit/art.h"
#include "kit/card.h"
#include "kit/finger_scrolling.h"
#include "kit/painting.h"
#include "kit/plain_text.h"
#include "kit/theme.h"

#include <QHelpEvent>
#include <QScrollBar>
#include <QStyle>
#include <QToolTip>

#include <numbers>

namespace parlour {
namespace {

// The phases at which the die comes to rest, and the treasure lands.
constexpr qreal dieRests = 0.38;
constexpr qreal treasureLands = 0.74;

QString lineOf(const Contestant &contestant)
{
    return isolated(contestant.player.name) + ": " + StudioText::figures(contestant.seat);
}

} // namespace

qreal RaceState::positionOf(double score) const
{
    // The track grows in steps, so that most turns move one runner and not all of them.
    double goal = 600;
    while (goal < topScore)
        goal *= 1.3;
    return std::clamp(score / goal, 0.0, 1.0);
}

RaceScene::RaceScene(QWidget *parent) : Scene(parent), m_scrollBar(new QScrollBar(this))
{
    m_scrollBar->setAccessibleName(tr("Lanes"));
    m_scrollBar->setAttribute(Qt::WA_OpaquePaintEvent, false);
    scrollByFinger(*this, *m_scrollBar);
    connect(m_scrollBar, &QScrollBar::valueChanged, this, [this] {
        m_plates.clear();
        loadLanes();
    });
    connect(this, &Scene::settled, this, [this] { bringIntoView(m_state.up); });
}

void RaceScene::showGame(const RaceState &state, const std::optional<LoggedStep> &last)
{
    settle();
    m_state = state;
    m_last = last;
    m_roll = last && !last->step.isBank() ? last->step : studio::Step{.roll = 5};
    arrange();
    dropBackdrop();
}

void RaceScene::showReport(const RaceState &state, const StudioReport &report)
{
    settle();
    const bool isForOneSeat = report.request.isForOneSeat();
    m_before = std::exchange(m_state, state);
    m_lanesBefore = m_lanes;
    if (isForOneSeat && m_before.up)
        m_lanesBefore.push_back(*m_before.up); // It may have been out of view.
    else
        m_before.up.reset();
    m_tumbles = false;
    for (const LoggedStep &logged : report.steps) {
        m_last = logged;
        if (!logged.step.isBank()) {
            m_roll = logged.step;
            m_tumbles = true;
        }
    }
    bringIntoView(m_before.up);
    loadLanes();
    if (!m_tumbles)
        return play(450, {{0, Sound::Coins}});
    QList<Cue> cues{{0, Sound::Rattle}};
    if (isForOneSeat && m_last->step.outcome != studio::Outcome::Skipped && !m_last->step.isBank())
        cues += Cue{dieRests, m_last->step.outcome == studio::Outcome::Blammed ? Sound::Thud : Sound::Whoop};
    if (!isForOneSeat || !m_last->step.isBust())
        cues += Cue{treasureLands, isForOneSeat && m_last->step.isBank() ? Sound::Coins : Sound::Chime};
    play(1000, cues);
}

void RaceScene::arrange()
{
    const int seatCount = m_state.table.seatCount;
    if (seatCount == 0)
        return;
    const int barWidth = m_scrollBar->sizeHint().width();
    const QSizeF room(width(), height() - (showsRules() ? rulesBox().height() + 4 : 0));
    m_layout = RaceLayout(room, seatCount, barWidth, window()->isFullScreen() ? fontInfo().pixelSize() : 0);
    const QRect lanes = m_layout.lanes.toRect();
    m_scrollBar->setGeometry(QStyle::visualRect(
        layoutDirection(), rect(), {lanes.right() + 5, lanes.top(), barWidth, lanes.height() - 2}));
    m_scrollBar->setRange(0, seatCount - m_layout.lanesInView);
    m_scrollBar->setPageStep(m_layout.lanesInView);
    m_scrollBar->setVisible(m_scrollBar->maximum() > 0);
    bringIntoView(m_state.up);
    loadLanes();
}

void RaceScene::bringIntoView(const std::optional<Contestant> &contestant)
{
    // The lane before stays in view too, since it holds the latest result.
    if (contestant && laneOf(contestant->place).isNull())
        m_scrollBar->setValue(contestant->place - (m_layout.lanesInView > 1 ? 1 : 0));
}

void RaceScene::loadLanes()
{
    m_lanes = m_lineUp(m_scrollBar->value(), m_layout.lanesInView);
    QStringList lines;
    if (m_last)
        lines.append(StudioText::event(*m_last) + u' ' + StudioText::sequel(*m_last));
    if (m_state.up)
        lines.append(RaceStage::prompt(m_state.up->player, m_state.table.haulPoints()));
    for (const Contestant &contestant : m_lanes)
        lines.append(lineOf(contestant));
    for (const studio::Treasure treasure : studio::allTreasures)
        lines.append(tr("The %1 is worth %2.")
                         .arg(StudioText::name(treasure), formatNumber(studio::treasureValues[treasure])));
    setAccessibleDescription(lines.join('\n'));
    update();
}

QRectF RaceScene::laneOf(int place) const
{
    const int slot = place - m_scrollBar->value();
    return slot >= 0 && slot < m_layout.lanesInView ? m_layout.lane(slot) : QRectF();
}

bool RaceScene::hasLanded() const
{
    return !m_tumbles || phase() >= treasureLands;
}

void RaceScene::paintFlyingTreasure(QPainter &painter) const
{
    const QRectF lane = m_roll.treasure && m_before.up ? laneOf(m_before.up->place) : QRectF();
    if (lane.isNull() || phase() < dieRests || hasLanded())
        return;
    const qreal way = phaseBetween(dieRests, treasureLands, QEasingCurve::InOutSine);
    const QRectF from = m_layout.shelfPicture(*m_roll.treasure);
    const QRectF to =
        RaceLane(lane, m_layout.minType).runner(m_before.positionOf(m_before.up->seat.score().value()));
    const QPointF centre(std::lerp(from.center().x(), to.center().x(), way),
                         std::lerp(from.center().y(), to.center().y(), way * way));
    const qreal side =
        std::lerp(from.width(), to.width(), way) + from.width() * std::sin(way * std::numbers::pi);
    const QPixmap picture =
        art::pixmap(art::treasure(*m_roll.treasure), (from.size() * 2.5).toSize(), devicePixelRatio());
    painter.drawPixmap(squareAt(centre, side), picture, picture.rect());
}

void RaceScene::paintBackdrop(QPainter &painter)
{
    m_plates.clear(); // They go stale for the same reasons as the backdrop.
    art::paintCovering(painter, art::scenery("studio"), rect());
    mirrorWithLanguage(painter, rect());
    RaceStage::paintEmptyBoard(painter, m_layout);
}

void RaceScene::paintForeground(QPainter &painter)
{
    if (m_state.table.seatCount == 0)
        return;
    mirrorWithLanguage(painter, rect());
    paintLanes(painter);
    const qreal reveal = m_tumbles ? phaseBetween(dieRests, dieRests + 0.12) : 1;
    if (m_last && m_last->step.treasure && reveal > 0) {
        paintBox(painter, m_layout.shelfCell(*m_last->step.treasure), m_layout.shelf.height() * 0.08, {},
                 QColor(0xE9A820), 2);
    }
    RaceStage::paintStep(painter, m_layout.board, m_last, reveal);
    if (m_state.up && hasLanded())
        RaceStage::paintPrompt(painter, m_layout.board, m_state.up->player, m_state.table.haulPoints());
    art::paintDie(painter, m_layout.die, m_roll.roll, m_tumbles ? phaseBetween(0, dieRests) : 1);
    paintFlyingTreasure(painter);
    if (hasFocus())
        paintBox(painter, rect(), Card::radius, {}, theme().text, 3);
}

void RaceScene::paintLanes(QPainter &painter)
{
    const qreal run = phaseBetween(!m_tumbles    ? 0
                                   : m_before.up ? treasureLands
                                                 : dieRests,
                                   1, QEasingCurve::OutCubic);
    const bool isAwaited = m_before.up && !hasLanded();
    const studio::Table &table = isAwaited ? m_before.table : m_state.table;
    for (const Contestant &now : m_lanes) {
        const auto earlier = std::ranges::find(m_lanesBefore, now.place, &Contestant::place);
        const Contestant &before = earlier == m_lanesBefore.end() ? now : *earlier;
        const Contestant &shown = isAwaited ? before : now;
        const int haul = now.place == table.nextSeat ? table.haulPoints() : 0;
        const RaceLane::Look look{.isUp = now.place == table.nextSeat,
                                  .isComputer =
                                      shown.seat.byComputer && table.mode == studio::Mode::Daredevil,
                                  .position = std::lerp(m_before.positionOf(before.seat.score().value()),
                                                        m_state.positionOf(now.seat.score().value()), run),
                                  .haul = haul,
                                  .reach = m_state.positionOf(shown.seat.score().value() + haul),
                                  .colour = m_state.teamColours.value(now.place, art::laneColour(now.place))};
        RaceLane(laneOf(now.place), m_layout.minType).paint(painter, m_plates[now.place], shown, look);
    }
}

QString RaceScene::toolTipAt(const QPointF &point) const
{
    if (m_layout.die.contains(point))
        return tr("1 or 2: blammed, health −10. 3 or 4: steady, same health. 5 or 6: w00ted, health +15.");
    for (const Contestant &contestant : m_lanes) {
        if (!laneOf(contestant.place).contains(point))
            continue;
        const EnumArray<studio::Role::Berserker, QString> notes{{
            QString(),
            tr("Klutz gets half of each treasure."),
            tr("After five w00ts, each of Berserker’s blams is a w00t too."),
        }};
        return lineOf(contestant) + u' ' + notes[contestant.seat.role];
    }
    return {};
}

bool RaceScene::event(QEvent *event)
{
    if (event->type() != QEvent::ToolTip)
        return Scene::event(event);
    const auto *help = static_cast<QHelpEvent *>(event);
    const QString text = toolTipAt(QStyle::visualPos(layoutDirection(), rect(), help->pos()));
    QToolTip::showText(help->globalPos(), text.isEmpty() ? text : plainToolTip(text), this);
    return true;
}

QRectF RaceScene::rulesBox() const
{
    const qreal margin = RaceLayout::marginOf(size());
    const qreal high = std::min(height() * 0.22, width() * 0.17);
    return {margin, height() - margin - high, width() - 2 * margin, high};
}

void RaceScene::wheelEvent(QWheelEvent *event)
{
    // Not sendEvent(): an event that the bar ignores would come back up to here.
    static_cast<QObject *>(m_scrollBar)->event(event);
}

void RaceScene::keyPressEvent(QKeyEvent *event)
{
    static_cast<QObject *>(m_scrollBar)->event(event);
}

} // namespace parlour
