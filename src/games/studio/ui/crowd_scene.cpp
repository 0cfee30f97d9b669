#include "games/studio/ui/crowd_scene.h"

#include "base/text_format.h"
#include "games/studio/model/daredevil_stage.h"
#include "games/studio/model/studio_text.h"
#include "games/studio/ui/studio_art.h"
#include "kit/art.h"
#include "kit/theme.h"
#include "play/ui/entrant_art.h"

#include <numbers>

namespace parlour {
namespace {

constexpr qreal dieLands = 0.42;
constexpr QRgb blamColour = 0xB3261E;

bool isStanding(const RoomSeat &seat)
{
    return seat.isOpen && seat.choice == GameValue::of(Rolling::Move{Rolling::Move::Kind::Roll});
}

/// Those who stand all have the same. It is empty once the stage is over.
studio::Table sharedTable(const Room &room)
{
    const auto seat = std::ranges::find(room.seats, true, &RoomSeat::isOpen);
    return seat == room.seats.end() ? studio::Table() : StageOf<DaredevilStage>::stateOf(seat->turn).table;
}

void paintBurst(QPainter &painter, const QPointF &centre, qreal reach)
{
    for (const auto &[share, colour] : {std::pair(1.0, 0xEE4B2BU), {0.68, 0xFFD66BU}}) {
        QPolygonF star;
        for (int point = 0; point < 20; ++point)
            star += centre + QLineF::fromPolar(reach * share * (point % 2 == 0 ? 1 : 0.6), point * 18).p2();
        painter.setPen(Qt::NoPen);
        painter.setBrush(QColor(colour));
        painter.drawPolygon(star);
    }
}

} // namespace

QString CrowdScene::report() const
{
    if (!m_roll)
        return {};
    if (m_roll->isBust())
        return tr("Blam! A %1, and %Ln still standing lost %2.", nullptr, m_rollers)
                   .arg(formatNumber(m_roll->roll), formatNumber(m_roll->haul)) +
               (room().isOver ? QString() : u' ' + tr("Everyone stands again."));
    return tr("A %1, and another treasure: %2. Sit down now to bank %3.")
        .arg(formatNumber(m_roll->roll), StudioText::name(*m_roll->treasure), formatNumber(m_roll->haul));
}

qreal CrowdScene::band() const
{
    return std::round(std::min(height() * (room().seats.size() > 40 ? 0.2 : 0.25), width() / 7.5));
}

std::vector<QRectF> CrowdScene::cells() const
{
    return grid(QRectF(rect()).adjusted(6, band() + 6, -6, -4), static_cast<int>(room().seats.size()),
                hasTeams() ? 1.7 : 1.05, height() * 0.5);
}

QRectF CrowdScene::plateBox(int index) const
{
    const QRectF &box = cell(index);
    return box.adjusted(0,
                        box.height() - std::min(box.height() * (hasTeams() ? 0.68 : 0.42),
                                                box.width() * (hasTeams() ? 1 : 0.42)),
                        0, 0);
}

RoomScene::Plate CrowdScene::plateOf(const RoomSeat &seat) const
{
    const studio::Table table = StageOf<DaredevilStage>::stateOf(seat.turn).table;
    if (seat.isOpen && !isStanding(seat))
        return {gold, night, formatGain(table.haulPoints()), {}, false};
    if (!seat.isOpen && !shown().isOver)
        return {gold, night, tr("banked"), {}, false};
    return {cream, night, {}, {}, false};
}

void CrowdScene::act(const std::vector<StageStep> &steps)
{
    m_roll.reset();
    m_rollers = 0;
    for (const StageStep &step : steps) {
        if (const studio::Step event = StageOf<DaredevilStage>::eventOf(step); !event.isBank()) {
            m_roll = event;
            ++m_rollers;
        }
    }
    if (!m_roll)
        play(500, {{0, Sound::Coins}});
    else if (m_roll->isBust())
        play(3200, {{0, Sound::Rattle}, {dieLands, Sound::Thud}, {0.55, Sound::Miss}});
    else
        play(2000, {{0, Sound::Rattle},
                    {dieLands, m_roll->roll >= 5 ? Sound::Whoop : Sound::Chime},
                    {0.8, Sound::Coins}});
}

void CrowdScene::paintBackdrop(QPainter &painter)
{
    art::paintCovering(painter, art::scenery("studio"), rect());
    mirrorWithLanguage(painter, rect());
    const qreal unit = band();
    const QRectF rules(width() * 0.62, unit * 0.07, width() * 0.38 - unit * 0.07, unit * 0.9);
    paintBox(painter, rules, unit * 0.12, withAlpha(night, 0.92));
    const auto explain = [&](qreal top, int lowest, int highest, const QString &text, const QColor &colour) {
        const qreal side = unit * 0.36;
        const QRectF line(rules.left() + unit * 0.08, top, rules.width() - unit * 0.16, rules.height() / 2);
        for (int face = lowest; face <= highest; ++face)
            art::paintDie(
                painter,
                squareAt({line.left() + side * (0.5 + (face - lowest) * 0.85), line.center().y()}, side),
                face, 1);
        paintParagraph(painter, line.adjusted(side * (0.35 + (highest - lowest + 1) * 0.85), 2, 0, -2), text,
                       sceneFont(unit * 0.22), colour, Qt::AlignLeft | Qt::AlignVCenter);
    };
    explain(rules.top(), 1, 2, tr("Blam! The treasures are lost, and 10 points"), QColor(0xFFA58F));
    explain(rules.center().y(), 3, 6, tr("One more treasure; 5 and 6 also score 15"), cream);
    for (int index = 0; index < std::ssize(room().seats); ++index) {
        const QRectF plate = plateBox(index);
        if (index > 0 && qFuzzyCompare(plate.top(), plateBox(index - 1).top()))
            continue;
        const qreal seat = (cell(index).height() - plate.height()) * 0.3;
        paintBox(painter, {-10, plate.top() - seat, width() + 20.0, seat + plate.height() * 0.6}, 0,
                 QColor(0x9C2F45));
        painter.fillRect(QRectF(0, plate.top() - seat, width(), seat * 0.2), QColor(0xC9506A));
    }
}

void CrowdScene::paintForeground(QPainter &painter)
{
    mirrorWithLanguage(painter, rect());
    const qreal unit = band();
    if (isMoving() && m_roll && m_roll->isBust() && phase() >= dieLands)
        painter.fillRect(rect(), withAlpha(blamColour, 0.55 * (1 - phaseBetween(dieLands, 0.9))));
    art::paintDie(painter, squareAt({unit * 0.62, unit * 0.54}, unit * 1.1), m_roll ? m_roll->roll : 6,
                  m_roll ? phaseBetween(0, dieLands) : 1);
    paintHaul(painter, {unit * 1.22, unit * 0.07, width() * 0.62 - unit * 1.29, unit * 0.9});
    for (int index = 0; index < std::ssize(shown().seats); ++index)
        paintEntrant(painter, index);
}

void CrowdScene::paintHaul(QPainter &painter, const QRectF &board) const
{
    const qreal unit = band();
    const bool hasLanded = phase() >= dieLands;
    const bool isBlam = m_roll && m_roll->isBust() && (isMoving() ? hasLanded : room().isOver);
    paintBox(painter, board, unit * 0.12, isBlam ? QColor(blamColour) : withAlpha(night, 0.92));
    if (isBlam || (room().isOver && !isMoving())) {
        paintParagraph(painter, board, isBlam ? tr("Blam!") : tr("Everyone banked"), sceneFont(unit * 0.6),
                       Qt::white, Qt::AlignCenter);
        return;
    }
    const bool hasGrown = m_roll && !m_roll->isBust() && hasLanded;
    const studio::Table table = sharedTable(hasGrown ? room() : shown());
    const QRectF total(board.left() + unit * 0.05, board.top() + unit * 0.04, unit * 1.45, unit * 0.26);
    paintParagraph(painter, total, tr("At stake"), sceneFont(unit * 0.19, QFont::Normal), cream,
                   Qt::AlignCenter);
    paintParagraph(painter, {total.bottomLeft(), QSizeF(total.width(), unit * 0.58)},
                   formatNumber(table.haulPoints()), sceneFont(unit * 0.52), gold, Qt::AlignCenter);
    const qreal side = std::round(unit * 0.66);
    const qreal pitch = std::min(side, (board.right() - total.right() - side - unit * 0.1) /
                                           std::max<qreal>(1, qreal(table.haul.size()) - 1));
    for (int index = 0; const studio::Treasure treasure : table.haul) {
        QPointF place(total.right() + side / 2 + pitch * index, board.center().y());
        if (++index == std::ssize(table.haul) && hasGrown)
            place.ry() -= unit * (1 - phaseBetween(dieLands, 0.85, QEasingCurve::OutBounce));
        art::paint(painter, art::treasure(treasure), squareAt(place, side));
    }
}

void CrowdScene::paintEntrant(QPainter &painter, int index) const
{
    const RoomSeat &seat = shown().seats[index];
    const QRectF plate = plateBox(index);
    const bool stands = isStanding(seat);
    const qreal news = m_roll && stands && isMoving() ? phaseBetween(dieLands, 1) : 0;
    const bool isBlammed = news > 0 && m_roll->isBust();
    const std::vector<Figure> figures = seat.isAway ? std::vector<Figure>() : Figure::allOf(seat.entrant);
    const auto count = static_cast<qreal>(figures.size());
    const qreal tall =
        std::round(std::min((plate.top() - cell(index).top()) * 1.02, plate.width() / (0.6 + count * 0.3)));
    const qreal pitch = std::min(tall * 0.7, (plate.width() - tall) / std::max(1.0, count - 1));
    const auto pose = stands ? Figure::Pose::Cheering : Figure::Pose::Sitting;
    if (isBlammed)
        paintBurst(painter, {plate.center().x(), plate.top() - tall * 0.5},
                   tall * 0.75 * std::min(1.0, news * 6));
    for (int place = 0; const Figure &figure : figures) {
        const qreal hop =
            isBlammed ? 0 : std::abs(std::sin(news * (2 + index % 2) * std::numbers::pi)) * tall * 0.14;
        painter.save();
        painter.translate(
            QPointF(plate.center().x() + (place++ - (count - 1) / 2) * pitch, plate.top() + tall * 0.06 - hop)
                .toPoint());
        if (isBlammed)
            painter.rotate((index % 2 == 0 ? 70 : -70) *
                           phaseBetween(dieLands, 0.7, QEasingCurve::OutBounce));
        paintCached(painter, {QPointF(-0.55, -1.1) * tall, QSizeF(1.1, 1.1) * tall}, figure.key(pose),
                    [&](QPainter &on, const QRectF &box) {
                        figure.paint(on, {box.center().x(), box.bottom()}, tall, pose);
                    });
        painter.restore();
    }
    Plate label = plateOf(seat);
    if (isBlammed)
        label = {
            blamColour, Qt::white, formatGain(studio::healthChanges[studio::Outcome::Blammed]), {}, false};
    paintPlate(painter, plate, seat, label);
}

} // namespace parlour
