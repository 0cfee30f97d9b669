#include "tournament/ui/victory_scene.h"

#include "base/text_format.h"
#include "kit/art.h"
#include "kit/painting.h"
#include "kit/theme.h"

#include <QPainter>
#include <QPainterPath>

#include <numbers>

namespace parlour {
namespace {

constexpr qreal ground = 79;
constexpr qreal stepWidth = 35;
constexpr std::array stepX{0.0, -stepWidth, stepWidth};
constexpr std::array stepHeights{33.0, 27.5, 23.5};
constexpr std::array<QRgb, 3> metals{0xFFCB47, 0xD5DEEC, 0xF0AE7C};
constexpr std::array<QRgb, 6> party{0xEE6A4D, 0xF6B93B, 0x5AD1C3, 0xFFF6E5, 0xF78FB3, 0x6FB1F2};
constexpr QRgb ink = 0x2A2145;

} // namespace

void VictoryScene::setResult(const RankingViewModel &points, const QString &headline)
{
    settle();
    m_points = points.gentle();
    m_headline = headline;
    const auto crowd = std::ranges::find(m_points.rows, 0, &RankingViewModel::Row::rank);
    setAccessibleDescription(headline + '\n' +
                             RankingViewModel{m_points.titles, {m_points.rows.begin(), crowd}}.text());
    update();
}

QRectF VictoryScene::box(qreal centreX, qreal top, qreal width, qreal height) const
{
    return {at(centreX - width / 2, top), QSizeF(width, height) * unit()};
}

void VictoryScene::paintBackdrop(QPainter &painter)
{
    art::paintCovering(painter, "scenery/fairground", QRectF(0, 0, width(), at(0, ground - 5).y()));
    const QPointF heart = at(0, 33);
    const qreal reach = 85 * unit();
    QRadialGradient glow(heart, reach);
    glow.setStops(
        {{0, QColor(255, 226, 143, 150)}, {0.35, QColor(255, 205, 120, 50)}, {1, QColor(255, 205, 120, 0)}});
    painter.setPen(Qt::NoPen);
    painter.setBrush(glow);
    for (int ray = 0; ray < 18; ++ray)
        painter.drawPie(squareAt(heart, 2 * reach), (ray * 20 + 5) * 16, 10 * 16);
    glow.setRadius(reach * 0.55);
    painter.setBrush(glow);
    painter.drawEllipse(heart, reach, reach);

    const QRectF floor(QPointF(0, at(0, ground - 5.2).y()), QPointF(width(), height()));
    QRadialGradient pool(at(0, ground), 95 * unit());
    pool.setStops({{0, QColor(0x8C5A96)}, {1, QColor(0x3A2A63)}});
    painter.fillRect(floor, pool);
    painter.setBrush(QColor(20, 10, 50, 70));
    painter.drawEllipse(box(0, ground - 2.5, 122, 6));
    paintBunting(painter);
}

void VictoryScene::paintBunting(QPainter &painter) const
{
    for (const qreal side : {-1, 1}) {
        const qreal middle = width() / 2.0;
        QPainterPath rope({middle * (1 + side), 7 * unit()});
        rope.quadTo(middle * (1 + side * 0.6), 17 * unit(), middle * (1 + side * 0.15), 0);
        const int flags = qRound(rope.length() / unit() / 6);
        for (int flag = 0; flag < flags; ++flag) {
            const QLineF edge(rope.pointAtPercent((flag + 0.1) / flags),
                              rope.pointAtPercent((flag + 0.9) / flags));
            painter.setBrush(QColor(party.at(flag % party.size())));
            painter.drawPolygon(QPolygonF{edge.p1(), edge.p2(), edge.center() + QPointF(0, 5.5 * unit())});
        }
        painter.strokePath(rope, QPen(QColor(0xFFF6E5), unit() * 0.3));
    }
}

std::vector<Figure> VictoryScene::figuresOf(Rows rows)
{
    std::vector<Figure> figures;
    for (const RankingViewModel::Row &row : rows)
        std::ranges::copy(Figure::allOf(row.entrant), std::back_inserter(figures));
    return figures;
}

void VictoryScene::paintForeground(QPainter &painter)
{
    Rows rest = m_points.rows;
    std::vector<Rows> steps;
    while (!rest.empty() && rest.front().rank > 0) {
        steps.push_back(
            rest.first(std::ranges::count(rest, rest.front().rank, &RankingViewModel::Row::rank)));
        rest = rest.subspan(steps.back().size());
    }
    for (int step = static_cast<int>(steps.size()) - 1; step >= 0; --step)
        paintStep(painter, steps[step], step);
    paintCrowd(painter, rest);
    paintConfetti(painter);
    painter.setOpacity(phaseBetween(0.58, 0.72));
    paintRibbon(painter);
}

void VictoryScene::paintStep(QPainter &painter, Rows rows, int step) const
{
    const qreal start = (2 - step) * 0.17;
    const qreal rise = phaseBetween(start, start + 0.18, QEasingCurve::OutCubic);
    const qreal landing = phaseBetween(start + 0.12, start + 0.36, QEasingCurve::OutBounce);
    const qreal x = stepX.at(step);
    const qreal top = ground - stepHeights.at(step) * rise;
    const QColor metal(metals.at(rows.front().rank - 1));
    painter.save();
    painter.setClipRect(QRectF(0, 0, width(), at(0, ground).y()), Qt::IntersectClip);
    const QRectF front = box(x, top, stepWidth - 0.6, stepHeights.at(step) + 3);
    QLinearGradient shade(front.topLeft(), front.bottomLeft());
    shade.setStops({{0, metal}, {1, metal.darker(116)}});
    painter.fillRect(front, shade);
    painter.fillRect(box(x - stepWidth / 2 + 1.6, top, 1, 40), QColor(255, 255, 255, 70));
    painter.fillRect(box(x, top + 2, stepWidth - 0.6, 0.8), QColor(60, 30, 20, 45));
    paintBox(painter, box(x, top, stepWidth + 1.4, 2.2), unit(), metal.lighter(122));
    paintPlaque(painter, rows, step, top);
    if (landing > 0) {
        painter.setOpacity(std::min(1.0, landing * 3));
        paintWinners(painter, rows, x, top + 0.3 - 14 * (1 - landing), step == 0 ? 28 : 23);
    }
    painter.restore();
}

void VictoryScene::paintPlaque(QPainter &painter, Rows rows, int step, qreal top) const
{
    const qreal x = stepX.at(step);
    const EntrantViewModel &first = rows.front().entrant;
    const bool isAlone = rows.size() == 1;
    const bool isChampion = rows.front().rank == 1;
    const qreal medal = !isAlone || first.team ? 4.8 : isChampion ? 12 : 8.5;
    art::paint(painter, art::medal(rows.front().rank), box(x, top + 2.4, medal, medal));
    const qreal foot = top + stepHeights.at(step) - 4.6;
    qreal y = top + 2.6 + medal;
    QStringList names{first.members};
    if (isAlone) {
        const qreal type = isChampion && !first.team ? 6.6 : first.team ? 4.2 : 5.2;
        paintName(painter, box(x, y, stepWidth - 4, type * 1.17), first, sceneFont(type * unit()), ink,
                  Qt::AlignHCenter);
        y += type * 1.17;
    } else {
        names.clear();
        for (const RankingViewModel::Row &row : rows)
            names += isolated(QFontMetricsF(sceneFont(3 * unit()))
                                  .elidedText(row.entrant.name, Qt::ElideRight, (stepWidth - 4) * unit()));
    }
    paintParagraph(painter, box(x, y, stepWidth - 3, foot - y), names.join(names.size() > 3 ? ", " : "\n"),
                   isAlone ? sceneFont(3 * unit(), QFont::Normal) : sceneFont(5.2 * unit()), ink,
                   Qt::AlignCenter);
    paintFitted(painter, box(x, foot, stepWidth - 4, 4), tr("Points: %1").arg(rows.front().cells.back()),
                sceneFont(3.4 * unit(), QFont::Normal), ink);
}

void VictoryScene::paintWinners(QPainter &painter, Rows rows, qreal x, qreal floor, qreal height) const
{
    const std::vector<Figure> figures = figuresOf(rows);
    const int count = static_cast<int>(figures.size());
    const int across = std::min(count, std::max(3, static_cast<int>(std::ceil(std::sqrt(count * 1.6)))));
    const qreal pitch = (stepWidth - 3) / across;
    const qreal tall = std::min(height, pitch * 1.55);
    for (int index = count - 1; index >= 0; --index) {
        const auto [tier, place] = std::div(index, across);
        const int inTier = std::min(across, count - tier * across);
        figures[index].paint(
            painter, at(x + (place - (inTier - 1) / 2.0) * pitch, floor - tier * tall * 0.52), tall * unit());
    }
    if (rows.front().rank != 1)
        return;
    const int tiers = (count + across - 1) / across;
    if (count == 1) {
        art::paint(painter, "crown", box(x, floor - tall - 4.6, 11, 9));
        art::paint(painter, "trophy", box(x + 13, floor - tall * 0.5 - 13.5, 15, 15));
    } else {
        const qreal heads = floor - tall * (1 + 0.52 * (tiers - 1));
        const qreal side = std::clamp(heads - 13, 6.0, 15.0);
        art::paint(painter, "trophy", box(x, heads - side + 1, side, side));
    }
}

void VictoryScene::paintCrowd(QPainter &painter, Rows rows) const
{
    const std::vector<Figure> figures = figuresOf(rows);
    const int count = static_cast<int>(figures.size());
    const qreal room = width() / unit() - 6;
    const bool standsBeside = count <= 2 * static_cast<int>((room / 2 - 54) / 13);
    const qreal pitch = standsBeside ? 13 : std::min(9.0, room / count);
    for (const int tier : {0, 1}) {
        for (int index = tier; index < count; index += 2) {
            const qreal hop =
                std::abs(std::sin(phaseBetween(0.55, 1) * (2 + index % 3) * std::numbers::pi)) * 2;
            const int pair = index / 2;
            if (standsBeside)
                figures[index].paint(
                    painter, at((tier == 0 ? 1 : -1) * (62 + pair * pitch), ground + 2 - hop), 17 * unit());
            else
                figures[index].paint(painter, at((index - (count - 1) / 2.0) * pitch, 88.5 + tier * 3 - hop),
                                     11 * unit());
        }
    }
}

void VictoryScene::paintRibbon(QPainter &painter) const
{
    const qreal natural = QFontMetricsF(sceneFont(6.5 * unit())).horizontalAdvance(m_headline) / unit();
    const qreal width = std::clamp(natural + 14, 50.0, 122.0);
    const QRectF band = box(0, 2.2, width, 10);
    painter.setPen(Qt::NoPen);
    for (const qreal side : {-1, 1}) {
        const auto point = [&](qreal x, qreal y) { return at(side * (width / 2 + x), y); };
        painter.setBrush(QColor(0xA8321C));
        painter.drawPolygon(
            QPolygonF{point(-4, 4.4), point(9, 4.4), point(5, 9.4), point(9, 14.4), point(-4, 14.4)});
        painter.setBrush(QColor(0x6E1D10));
        painter.drawPolygon(QPolygonF{point(0, 12), point(-4, 12), point(-4, 14.4)});
    }
    paintBox(painter, band, unit() * 0.6, QColor(0xCB4528));
    paintBox(painter, band.adjusted(unit() * 0.7, unit() * 0.7, -unit() * 0.7, -unit() * 0.7), unit() * 0.4,
             {}, QColor(0xFFE08F), unit() * 0.22);
    paintParagraph(painter, band.adjusted(3 * unit(), unit(), -3 * unit(), -unit()), m_headline,
                   sceneFont(6.5 * unit()), Qt::white, Qt::AlignCenter);
}

void VictoryScene::paintConfetti(QPainter &painter) const
{
    const qreal fall = phaseBetween(0.55, 1, QEasingCurve::OutQuad);
    Random scatter = Random::seeded(5);
    const auto upTo = [&](qreal most) { return scatter.below(1000) * most / 1000; };
    for (int piece = 0; fall > 0 && piece < 150; ++piece) {
        const qreal x = upTo(width());
        const qreal y = upTo(height() * 0.8);
        const qreal turn = upTo(360);
        const qreal length = (0.9 + upTo(1)) * unit();
        const qreal aside = std::abs(x - width() / 2.0) / unit();
        if (aside < 53 && y > at(0, aside < 18 ? 12 : 28).y())
            continue; // Where it would come to rest on a face or a name.
        painter.save();
        painter.translate(x + std::sin(turn + fall * 6) * unit(), y - (1 - fall) * height() * 0.82);
        painter.rotate(turn + fall * 300);
        painter.fillRect(QRectF(0, 0, length, unit() * 0.7), QColor(party.at(piece % party.size())));
        painter.restore();
    }
}

} // namespace parlour
