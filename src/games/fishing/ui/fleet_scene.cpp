#include "games/fishing/ui/fleet_scene.h"

#include "base/text_format.h"
#include "games/fishing/model/derby.h"
#include "games/fishing/model/fishing_text.h"
#include "games/fishing/ui/fishing_art.h"
#include "games/fishing/ui/fishing_panels.h"
#include "kit/art.h"
#include "kit/painting.h"
#include "kit/theme.h"
#include "play/ui/entrant_art.h"

#include <QMouseEvent>
#include <QPainter>
#include <QStyle>

namespace parlour {
namespace {

using fishing::Water;

constexpr EnumArray<Water::Sea, QRgb> boatColours{{0x0F766E, 0xB0500F, 0x2E55C0}};

// Phases of the animation.
constexpr qreal firstCatchLeaps = 0.18;
constexpr qreal bestCatchLeaps = 0.62;
constexpr qreal flightLength = 0.13;

Water boatOf(const RoomSeat &seat)
{
    return seat.choice->to<Derby::Move>()->water;
}

} // namespace

qreal FleetScene::quay() const
{
    const std::size_t count = room().seats.size();
    return std::round(height() * (hasTeams()    ? 0.42
                                  : count <= 9  ? 0.66
                                  : count <= 18 ? 0.56
                                  : count <= 40 ? 0.48
                                                : 0.38));
}

QRectF FleetScene::waterBox(Water water) const
{
    return {width() * static_cast<int>(water) / 3.0, 0, width() / 3.0, quay()};
}

QRectF FleetScene::hullBox(Water water) const
{
    const QRectF box = waterBox(water);
    const qreal wide = std::min(box.width() * 0.94, box.height() * 1.65);
    return {box.center().x() - wide / 2, box.bottom() - wide * 0.235, wide, wide * 0.22};
}

std::vector<QRectF> FleetScene::cells() const
{
    return grid(QRectF(rect()).adjusted(6, quay() + 10, -6, -5), static_cast<int>(room().seats.size()),
                hasTeams() ? 2.6 : 3, height() * (hasTeams() ? 0.3 : 0.17));
}

RoomScene::Plate FleetScene::plateOf(const RoomSeat &seat) const
{
    const Water water = boatOf(seat);
    Plate plate{boatColours[water], Qt::white, FishingText::name(water)};
    if (seat.gain && !seat.isMarked) {
        const auto table = catchTable(StageOf<Derby>::stateOf(seat.turn).water);
        if (const auto caught = std::ranges::find(table, *seat.gain, &fishing::Catch::points);
            caught != table.end())
            plate = {plate.fill, plate.ink, formatGain(caught->points), art::picture(caught->species)};
    }
    return plate;
}

void FleetScene::act(const std::vector<StageStep> &steps)
{
    m_landings.clear();
    for (const StageStep &step : steps) {
        const fishing::Cast cast = StageOf<Derby>::eventOf(step);
        const auto seat = std::ranges::find(room().seats, step.turn.seats.front().entrant, &RoomSeat::number);
        m_landings.push_back({static_cast<int>(seat - room().seats.begin()), cast.water, cast.caught});
    }
    std::ranges::stable_sort(m_landings, {}, [](const Landing &each) {
        return std::tuple(each.caught.points > 0, -each.caught.percent, each.caught.points);
    });
    const Landing &best = m_landings.back();
    QStringList names;
    for (const Landing &landing : m_landings) {
        if (landing.caught == best.caught)
            names += isolated(room().seats[landing.seat].entrant.name);
    }
    if (const qsizetype others = names.size() - 2; others > 1)
        names = names.first(2) << tr("%Ln other(s)", nullptr, static_cast<int>(others));
    m_luckiest = listOf(names);
    m_report = best.caught.points == 0 ? tr("Nobody caught anything.")
                                       : tr("Rarest catch: %1 (%2), by %3.")
                                             .arg(FishingText::name(best.caught.species),
                                                  FishingText::points(best.caught.points), m_luckiest);
    play(m_landings.size() > 9 ? 6000 : 4000, {{0, Sound::Whoosh},
                                               {0.08, Sound::Splash},
                                               {firstCatchLeaps, Sound::Ratchet},
                                               {0.35, Sound::Coins},
                                               {0.5, Sound::Ratchet},
                                               {bestCatchLeaps + 0.06, soundOf(rarityOf(best.caught))}});
}

qreal FleetScene::flight(int place) const
{
    if (place + 1 == std::ssize(m_landings))
        return phaseBetween(bestCatchLeaps, bestCatchLeaps + 0.08);
    const qreal start =
        std::lerp(firstCatchLeaps, bestCatchLeaps - flightLength, place / qreal(m_landings.size()));
    return phaseBetween(start, start + flightLength);
}

void FleetScene::paintBackdrop(QPainter &painter)
{
    mirrorWithLanguage(painter, rect());
    const qreal plank = height() / 11.0;
    for (int row = 0; quay() + row * plank < height(); ++row) {
        const QColor wood(theme().isDark ? 0x4A3630 : 0xD9A066);
        painter.fillRect(QRectF(0, quay() + row * plank, width(), plank), wood.darker(100 + row % 2 * 6));
        painter.fillRect(QRectF(0, quay() + row * plank, width(), 2), wood.darker(135));
    }
    for (const Water water : fishing::allWaters) {
        const QRectF box = waterBox(water);
        art::paintCovering(painter, art::scenery(art::place(water)), box);
        painter.fillRect(QRectF(box.left() - 2, 0, water == Water::Lake ? 0 : 4, box.height()),
                         QColor(cream));
        const auto table = catchTable(water);
        const qreal em = std::min(box.width() / 19, box.height() / 12);
        const qreal wide = std::min(box.width() - em * 1.4, em * 22);
        const QRectF sign(box.center().x() - wide / 2, em * 0.5, wide, em * 1.6);
        paintBox(painter, sign, em * 0.8, withAlpha(night, 0.85));
        art::paint(painter, art::picture(table.back().species),
                   {sign.right() - em * 2.6, sign.top() - em * 0.1, em * 2.2, em * 1.8});
        paintParagraph(
            painter, sign.adjusted(em * 0.6, 0, -em * 2.6, 0),
            tr("%1 catch something · top prize %2")
                .arg(FishingText::percent(100 - table.front().percent), formatNumber(table.back().points)),
            sceneFont(em * 0.9), Qt::white, Qt::AlignCenter);
    }
    painter.fillRect(QRectF(0, quay() - 1, width(), 8), QColor(0x8E5834));
}

void FleetScene::paintForeground(QPainter &painter)
{
    mirrorWithLanguage(painter, rect());
    std::vector<const RoomSeat *> seats;
    EnumArray<Water::Sea, std::vector<const RoomSeat *>> crews;
    for (const RoomSeat &seat : shown().seats) {
        seats.push_back(&seat);
        if (!seat.isAway)
            crews[boatOf(seat)].push_back(&seat);
    }
    for (const Water water : fishing::allWaters)
        paintBoat(painter, water, crews[water]);
    if (!isMoving() && !room().isOver) {
        const qreal line = std::max(4.0, height() / 90.0);
        paintBox(painter, waterBox(fishing::allWaters.at(chosenMark())), line * 2, {}, gold, line);
    }
    const int landings = isMoving() ? static_cast<int>(m_landings.size()) : 0;
    for (int place = 0; place < landings; ++place) {
        if (flight(place) >= 1)
            seats[m_landings[place].seat] = &room().seats[m_landings[place].seat];
    }
    for (int index = 0; index < std::ssize(seats); ++index) {
        RoomSeat seat = *seats[index];
        seat.medal = shown().seats[index].medal;
        if (seats[index] != &room().seats[index] && phase() > firstCatchLeaps / 2)
            seat.gain.reset();
        paintPlate(painter, cell(index), seat, plateOf(seat));
    }
    for (int place = 0; place + 1 < landings; ++place) {
        const Landing &landing = m_landings[place];
        const QRectF hull = hullBox(landing.water);
        const QPointF from(hull.left() + hull.width() * std::fmod(place * 0.618, 1.0), hull.bottom());
        if (const qreal flown = flight(place); flown > 0 && flown < 1 && landing.caught.points > 0)
            art::paint(painter, art::picture(landing.caught.species),
                       squareAt(alongArc(from, cell(landing.seat).center(), quay() * 0.8, flown),
                                std::round(quay() * 0.36)));
    }
    if (landings > 0 && m_landings.back().caught.points > 0)
        paintBestCatch(painter);
}

void FleetScene::paintBoat(QPainter &painter, Water water, const std::vector<const RoomSeat *> &crew) const
{
    const qreal rocking = std::sin(phase() * 28 + static_cast<int>(water)) * arch(phaseBetween(0, 0.75));
    const QRectF hull = hullBox(water).translated(0, std::round(rocking * quay() / 60));
    std::vector<Figure> figures;
    for (const RoomSeat *seat : crew)
        std::ranges::copy(Figure::allOf(seat->entrant), std::back_inserter(figures));
    const int count = static_cast<int>(figures.size());
    const int tiers = count <= 6 ? 1 : count <= 16 ? 2 : count <= 36 ? 3 : 4;
    const int across = std::max(1, (count + tiers - 1) / tiers);
    const qreal deck = hull.top() + hull.height() * 0.48;
    const qreal pitch = hull.width() * 0.8 / std::max(across, 3);
    const qreal tall = std::round(std::min(pitch * 1.5, (deck - quay() * 0.2) / (0.62 + tiers * 0.45)));
    const qreal thrown = phaseBetween(0, 0.08) * (1 - phaseBetween(bestCatchLeaps - 0.1, bestCatchLeaps));
    for (int index = count - 1; index >= 0; --index) {
        const auto [tier, place] = std::div(index, across);
        const qreal along = place - (std::min(across, count - tier * across) - 1) / 2.0 + (tier % 2) * 0.3;
        const QPointF feet(hull.center().x() + along * pitch, deck - tier * tall * 0.45);
        const Figure &figure = figures[index];
        paintCached(painter, {feet - QPointF(0.55, 1.1) * tall, QSizeF(1.1, 1.1) * tall}, figure.key(),
                    [&](QPainter &on, const QRectF &box) {
                        figure.paint(on, {box.center().x(), box.bottom()}, tall);
                    });
    }
    art::paint(painter, "hull", hull);
    for (int line = 0; line < std::min(count, 12) && thrown > 0; ++line) {
        const qreal x = hull.left() + hull.width() * (line + 0.5) / std::min(count, 12);
        const QPointF hand(std::lerp(hull.center().x(), x, 0.7), hull.top());
        const QPointF bobber =
            alongArc(hand, {x, hull.bottom() + rocking * (line % 2 * 6 - 3)}, tall, thrown);
        painter.setPen(QPen(Qt::white, 1.5));
        painter.drawLine(hand, bobber);
        art::paint(painter, "bobber", squareAt(bobber, std::round(hull.height() * 0.3)));
    }
    const QRectF board(hull.center().x() - hull.width() * 0.24, hull.top() + hull.height() * 0.37,
                       hull.width() * 0.48, hull.height() * 0.46);
    paintBox(painter, board, board.height() / 2, boatColours[water], QColor(cream), board.height() / 14);
    paintParagraph(painter, board, FishingText::name(water) + " · " + formatNumber(crew.size()),
                   sceneFont(board.height() * 0.68), Qt::white, Qt::AlignCenter);
}

void FleetScene::paintBestCatch(QPainter &painter) const
{
    const Landing &best = m_landings.back();
    const qreal grown = phaseBetween(bestCatchLeaps, bestCatchLeaps + 0.08, QEasingCurve::OutBack);
    if (grown <= 0)
        return;
    const qreal em = std::min(height() / 17.0, width() / 26.0);
    const QRectF card(-em * 6, -em * 4.4, em * 12, em * 8.8);
    painter.translate(
        alongArc(hullBox(best.water).center(), {width() / 2.0, em * 5.2}, em, std::min(grown, 1.0))
            .toPoint());
    painter.scale(grown, grown);
    panels::paintCelebration(painter, card, rarityOf(best.caught),
                             phaseBetween(bestCatchLeaps + 0.04, 0.9, QEasingCurve::OutCubic));
    paintBox(painter, card, em * 0.7, QColor(cream), QColor(gold), em * 0.25);
    art::paint(painter, art::picture(best.caught.species), {-em * 4, -em * 4, em * 8, em * 4.8});
    paintParagraph(painter, {-em * 5.5, em * 0.6, em * 11, em * 2.2}, m_luckiest, sceneFont(em * 1.5), night,
                   Qt::AlignCenter);
    paintParagraph(painter, {-em * 5.5, em * 2.6, em * 11, em * 1.4},
                   FishingText::name(best.caught.species) + " · " + FishingText::points(best.caught.points),
                   sceneFont(em, QFont::Normal), night, Qt::AlignCenter);
}

void FleetScene::mousePressEvent(QMouseEvent *event)
{
    const QPoint point = QStyle::visualPos(layoutDirection(), rect(), event->position().toPoint());
    for (const Water water : fishing::allWaters) {
        if (waterBox(water).contains(point))
            emit markChosen(static_cast<int>(water));
    }
}

} // namespace parlour
