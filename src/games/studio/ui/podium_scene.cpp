#include "games/studio/ui/podium_scene.h"

#include "base/text_format.h"
#include "games/studio/ui/studio_art.h"
#include "kit/painting.h"
#include "kit/theme.h"
#include "players/ui/avatar.h"

namespace parlour {

void PodiumScene::setRanking(std::vector<Contestant> best)
{
    settle();
    m_best = std::move(best);
    m_best.resize(std::min<std::size_t>(m_best.size(), steps));
    const auto winners = std::ranges::count(m_best, 1, &Contestant::rank);
    m_headline = winners == 1   ? tr("%1 wins!").arg(isolated(m_best.front().player.name))
                 : winners == 0 ? tr("That’s a wrap!")
                                : tr("A tie for first place!");
    QStringList lines{m_headline};
    for (const Contestant &contestant : m_best) {
        lines.append(tr("Rank %1: %2, with a score of %3.")
                         .arg(formatNumber(contestant.rank), isolated(contestant.player.name),
                              formatNumber(contestant.seat.score().value())));
    }
    setAccessibleDescription(lines.join('\n'));
    update();
}

void PodiumScene::paintBackdrop(QPainter &painter)
{
    art::paintCovering(painter, art::scenery("studio"), rect());
}

void PodiumScene::paintForeground(QPainter &painter)
{
    paintConfetti(painter);
    const qreal unit = std::min(height() / 100.0, width() / 135.0);
    const qreal columnWidth = std::round(std::min(unit * 58, width() / 3.2));
    constexpr std::array<qreal, steps> offsets{-0.5, -1.5, 0.5};
    for (int index = 0; index < std::ssize(m_best); ++index) {
        const QRectF column(width() / 2.0 + offsets[index] * columnWidth, height() - unit * 100, columnWidth,
                            unit * 100);
        const qreal start = 0.15 * (steps - 1 - index);
        paintStep(painter, m_best[index], column.adjusted(2, 0, -2, 0),
                  phaseBetween(start, start + 0.5, QEasingCurve::OutBack));
    }

    const QFont font = sceneFont(unit * 8.5, QFont::Black);
    const QFontMetricsF metrics(font);
    const QString text = metrics.elidedText(m_headline, Qt::ElideMiddle, width() - unit * 26);
    QRectF sign(0, 0, metrics.horizontalAdvance(text) + unit * 12, unit * 14);
    sign.moveCenter({width() / 2.0, (height() - unit * 78) / 2});
    paintBox(painter, sign, sign.height() / 2, theme().card);
    paintText(painter, sign, text, font, theme().text, Qt::AlignHCenter);
}

void PodiumScene::paintStep(QPainter &painter, const Contestant &contestant, const QRectF &column,
                            qreal rise) const
{
    constexpr std::array<QRgb, steps> metals{0xF6B93B, 0xB8C2D3, 0xD99562};
    const int level = std::min(contestant.rank, steps) - 1;
    const qreal unit = column.height() / 100;
    const qreal tall = unit * (50 - 8 * level);
    const QRectF block(column.left(), column.bottom() - tall * rise, column.width(), tall + unit * 20);
    paintBox(painter, block, unit * 3.5, QColor(metals[level]));
    paintBox(painter, block.adjusted(0, unit * 3, 0, 0), unit * 1.5, theme().card, theme().line);

    const qreal side = std::round(unit * (level == 0 ? 27 : 23));
    art::paint(painter, art::avatar(contestant.player),
               squareAt({block.center().x(), block.top() - side / 2 - 1}, side));
    const auto line = [&](qreal top, qreal height) {
        return QRectF(block.left() + unit * 2, block.top() + unit * top, block.width() - unit * 4,
                      unit * height);
    };
    const qreal medal = 16 - 2.5 * level;
    if (contestant.rank <= steps)
        art::paint(painter, art::medal(contestant.rank), line(4.5, medal));
    else
        paintText(painter, line(4.5, medal), formatNumber(contestant.rank), sceneFont(unit * 7),
                  theme().muted, Qt::AlignHCenter);
    paintText(painter, line(5 + medal, 8), contestant.player.name, sceneFont(unit * 6), theme().text,
              Qt::AlignHCenter);
    paintFitted(painter, line(13 + medal, 8), formatNumber(contestant.seat.score().value()),
                sceneFont(unit * (level == 0 ? 8 : 6.5), QFont::Black), theme().accent);
}

void PodiumScene::paintConfetti(QPainter &painter) const
{
    Random scatter = Random::seeded(1);
    const qreal fall = phaseBetween(0, 1, QEasingCurve::OutCubic);
    const qreal side = height() / 48.0;
    for (int piece = 0; piece < 44; ++piece) {
        const qreal across = scatter.below(1000) / 1000.0;
        const qreal down = scatter.below(620) / 1000.0;
        painter.save();
        painter.translate(across * width(), std::lerp(-side, down * height(), fall));
        painter.rotate(scatter.below(720) * fall);
        painter.fillRect(QRectF(-side / 2, -side / 4, side, side / 2), art::laneColour(piece));
        painter.restore();
    }
}

} // namespace parlour
