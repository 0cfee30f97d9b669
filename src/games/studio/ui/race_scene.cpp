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

/// The track grows in steps, so that most turns move one runner and not all of them.
double goalFor(double topScore)
{
    double goal = 600;
    while (goal < topScore)
        goal *= 1.3;
    return goal;
}

QString lineOf(const Contestant &contestant)
{
    return isolated(contestant.player.name) + ": " + StudioText::figures(contestant.seat) + u' ' +
           StudioText::holdings(contestant.seat);
}

} // namespace

RaceScene::RaceScene(QWidget *parent) : Scene(parent), m_scrollBar(new QScrollBar(this))
{
    m_scrollBar->setAccessibleName(tr("Lanes"));
    m_scrollBar->setAttribute(Qt::WA_OpaquePaintEvent, false);
    scrollByFinger(*this, *m_scrollBar);
    connect(m_scrollBar, &QScrollBar::valueChanged, this, [this] {
        m_positions.clear();
        m_plates.clear();
        askForLanes();
    });
    connect(this, &Scene::settled, this, [this] {
        if (m_current)
            bringIntoView(m_current->place);
    });
}

void RaceScene::showGame(const RaceState &state, const std::optional<LoggedStep> &last)
{
    settle();
    m_last = last;
    m_dieFace = last && !last->step.isBank() ? last->step.roll : 5;
    m_positions.clear();
    adopt(state);
    arrange();
    dropBackdrop();
}

void RaceScene::showReport(const RaceState &state, const StudioReport &report)
{
    settle();
    const bool isForOneSeat = report.request.isForOneSeat();
    m_shown = {.before = isForOneSeat ? m_current : std::nullopt,
               .haulBefore = m_table.haulPoints(),
               .starts = m_positions};
    for (const LoggedStep &logged : report.steps) {
        m_last = logged;
        if (logged.step.isBank())
            continue;
        m_dieFace = logged.step.roll;
        m_shown.tumbles = true;
        m_shown.flyingTreasure = isForOneSeat ? logged.step.treasure : std::nullopt;
    }
    adopt(state);
    if (m_shown.before)
        bringIntoView(m_shown.before->place);
    askForLanes();
    if (!m_shown.tumbles)
        return play(450, {{0, Sound::Coins}});
    QList<Cue> cues{{0, Sound::Rattle}};
    if (isForOneSeat && m_last->step.outcome != studio::Outcome::Skipped && !m_last->step.isBank())
        cues += Cue{dieRests, m_last->step.outcome == studio::Outcome::Blammed ? Sound::Thud : Sound::Whoop};
    if (!isForOneSeat || !m_last->step.isBust())
        cues += Cue{treasureLands, isForOneSeat && m_last->step.isBank() ? Sound::Coins : Sound::Chime};
    play(1000, cues);
}

void RaceScene::setLanes(std::vector<Contestant> lanes)
{
    m_lanes = std::move(lanes);
    describe();
    update();
}

void RaceScene::adopt(const RaceState &state)
{
    m_table = state.table;
    m_current = state.up;
    m_goal = goalFor(state.topScore);
}

void RaceScene::askForLanes()
{
    emit lanesWanted(m_scrollBar->value(), m_layout.lanesInView);
}

void RaceScene::arrange()
{
    if (m_table.seatCount == 0)
        return;
    const int seatCount = m_table.seatCount;
    const int barWidth = m_scrollBar->sizeHint().width();
    const QSizeF room(width(), height() - (showsRules() ? rulesBox().height() + 4 : 0));
    m_layout = RaceLayout(room, seatCount, barWidth, window()->isFullScreen() ? fontInfo().pixelSize() : 0);
    const QRect lanes = m_layout.lanes.toRect();
    m_scrollBar->setGeometry(QStyle::visualRect(
        layoutDirection(), rect(), {lanes.right() + 5, lanes.top(), barWidth, lanes.height() - 2}));
    m_scrollBar->setRange(0, seatCount - m_layout.lanesInView);
    m_scrollBar->setPageStep(m_layout.lanesInView);
    m_scrollBar->setVisible(m_scrollBar->maximum() > 0);
    if (m_current)
        bringIntoView(m_current->place);
    askForLanes();
}

void RaceScene::bringIntoView(int place)
{
    // The lane before stays in view too, since it holds the latest result.
    if (!laneOf(place))
        m_scrollBar->setValue(place - (m_layout.lanesInView > 1 ? 1 : 0));
}

void RaceScene::describe()
{
    QStringList lines;
    if (m_last)
        lines.append(StudioText::event(*m_last) + u' ' + StudioText::sequel(*m_last));
    if (m_current)
        lines.append(RaceStage::prompt(m_current->player, m_table.haulPoints()));
    for (const Contestant &contestant : m_lanes)
        lines.append(lineOf(contestant));
    for (const studio::Treasure treasure : studio::allTreasures)
        lines.append(tr("The %1 is worth %2.")
                         .arg(StudioText::name(treasure), formatNumber(studio::treasureValues[treasure])));
    setAccessibleDescription(lines.join('\n'));
}

std::optional<QRectF> RaceScene::laneOf(int place) const
{
    const int slot = place - m_scrollBar->value();
    return slot >= 0 && slot < m_layout.lanesInView ? std::optional(m_layout.lane(slot)) : std::nullopt;
}

qreal RaceScene::positionOf(double score) const
{
    return std::clamp(score / m_goal, 0.0, 1.0);
}

bool RaceScene::hasLanded() const
{
    return !m_shown.tumbles || phase() >= treasureLands;
}

void RaceScene::paintFlyingTreasure(QPainter &painter) const
{
    const auto lane = m_shown.flyingTreasure && m_shown.before ? laneOf(m_shown.before->place) : std::nullopt;
    if (!lane || phase() < dieRests || hasLanded())
        return;
    const qreal way = phaseBetween(dieRests, treasureLands, QEasingCurve::InOutSine);
    const QRectF from = m_layout.shelfPicture(*m_shown.flyingTreasure);
    const QRectF to =
        RaceLane(*lane, m_layout.minType).runner(positionOf(m_shown.before->seat.score().value()));
    const QPointF centre(std::lerp(from.center().x(), to.center().x(), way),
                         std::lerp(from.center().y(), to.center().y(), way * way));
    const qreal side =
        std::lerp(from.width(), to.width(), way) + from.width() * std::sin(way * std::numbers::pi);
    const QPixmap picture =
        art::pixmap(art::treasure(*m_shown.flyingTreasure), (from.size() * 2.5).toSize(), devicePixelRatio());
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
    if (m_table.seatCount == 0)
        return;
    mirrorWithLanguage(painter, rect());
    paintLanes(painter);
    const qreal reveal = m_shown.tumbles ? phaseBetween(dieRests, dieRests + 0.12) : 1;
    if (m_last && m_last->step.treasure && reveal > 0) {
        paintBox(painter, m_layout.shelfCell(*m_last->step.treasure), m_layout.shelf.height() * 0.08, {},
                 QColor(0xE9A820), 2);
    }
    RaceStage::paintStep(painter, m_layout.board, m_last, reveal);
    if (m_current && hasLanded())
        RaceStage::paintPrompt(painter, m_layout.board, m_current->player, m_table.haulPoints());
    art::paintDie(painter, m_layout.die, m_dieFace, m_shown.tumbles ? phaseBetween(0, dieRests) : 1);
    paintFlyingTreasure(painter);
    if (hasFocus())
        paintBox(painter, rect(), Card::radius, {}, theme().text, 3);
}

void RaceScene::paintLanes(QPainter &painter)
{
    const qreal run = phaseBetween(m_shown.tumbles ? (m_shown.before ? treasureLands : dieRests) : 0, 1,
                                   QEasingCurve::OutCubic);
    const bool isAwaited = m_shown.before && !hasLanded();
    const int up = isAwaited ? m_shown.before->place : m_table.nextSeat;
    for (const Contestant &now : m_lanes) {
        const int place = now.place;
        const auto box = laneOf(place);
        if (!box)
            continue;
        const qreal position = m_positions[place] = positionOf(now.seat.score().value());
        const Contestant &shown = isAwaited && place == up ? *m_shown.before : now;
        const int haul = place != up ? 0 : isAwaited ? m_shown.haulBefore : m_table.haulPoints();
        const qreal start = m_shown.starts.value(place, positionOf(shown.seat.score().value()));
        RaceLane(*box, m_layout.minType)
            .paint(painter, m_plates[place], shown,
                   {.isUp = place == up,
                    .isComputer = shown.seat.byComputer && m_table.mode == studio::Mode::Daredevil,
                    .position = std::lerp(start, position, run),
                    .haul = haul,
                    .reach = positionOf(shown.seat.score().value() + haul)});
    }
}

QString RaceScene::toolTipAt(const QPointF &point) const
{
    if (m_layout.die.contains(point))
        return tr("1 or 2: blammed, health −10. 3 or 4: steady, same health. 5 or 6: w00ted, health +15.");
    for (const Contestant &contestant : m_lanes) {
        if (!laneOf(contestant.place).value_or(QRectF()).contains(point))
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
