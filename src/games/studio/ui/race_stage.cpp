#include "games/studio/ui/race_stage.h"

#include "base/text_format.h"
#include "games/studio/model/studio_text.h"
#include "games/studio/ui/studio_art.h"
#include "kit/painting.h"
#include "kit/theme.h"
#include "players/ui/avatar.h"

namespace parlour {
namespace {

/// A line of the board, between two fractions of its height.
QRectF band(const QRectF &board, qreal from, qreal to)
{
    const qreal inset = board.height() * 0.06;
    return {board.left() + inset, board.top() + board.height() * from, board.width() - 2 * inset,
            board.height() * (to - from)};
}

QFont lineFont(const QRectF &board, QFont::Weight weight)
{
    return sceneFont(std::max(12.0, board.height() * 0.105), weight);
}

/// A sentence about a player, in which a long name gives way and the other words stay.
QString fitted(const std::function<QString(const QString &)> &sentence, const QString &name,
               const QFont &font, qreal width)
{
    const QFontMetricsF metrics(font);
    const qreal room = std::max(width - metrics.horizontalAdvance(sentence({})), width / 4);
    return sentence(metrics.elidedText(name, Qt::ElideRight, room));
}

} // namespace

void RaceStage::paintEmptyBoard(QPainter &painter, const RaceLayout &layout)
{
    const Theme &colours = theme();
    const qreal radius = layout.board.height() * 0.11;
    for (const QRectF &box : {layout.board, layout.shelf}) {
        paintBox(painter, box.translated(0, 2), radius, QColor(30, 15, 30, 28));
        paintBox(painter, box, radius, colours.card, colours.line);
    }
    for (const studio::Treasure treasure : studio::allTreasures) {
        const QRectF cell = layout.shelfCell(treasure);
        const QRectF picture = layout.shelfPicture(treasure);
        art::paint(painter, art::treasure(treasure), picture);
        paintFitted(painter, {picture.topRight() + QPointF(2, 0), QPointF(cell.right(), picture.bottom())},
                    formatNumber(studio::treasureValues[treasure]),
                    sceneFont(cell.height() * 0.25, QFont::Black), colours.text, Qt::AlignLeft);
        paintFitted(painter, {QPointF(cell.left(), picture.bottom()), cell.bottomRight() - QPointF(0, 2)},
                    StudioText::name(treasure),
                    sceneFont(std::max(11.0, cell.height() * 0.18), QFont::Normal), colours.muted);
    }
}

void RaceStage::paintStep(QPainter &painter, const QRectF &board, const std::optional<LoggedStep> &logged,
                          qreal reveal)
{
    const Theme &colours = theme();
    const QFont plain = lineFont(board, QFont::Normal);
    const QFont loud = sceneFont(board.height() * 0.24, QFont::Black);
    if (!logged) {
        paintFitted(painter, band(board, 0.1, 0.44), tr("Ready to roll"), loud, colours.text);
        paintFitted(painter, band(board, 0.44, 0.62), tr("Score = health + treasure"), plain, colours.muted);
        return;
    }
    const QRectF top = band(board, 0.06, 0.22);
    const auto sentence = [&](const QString &name) {
        if (reveal <= 0)
            return tr("%1 rolls…").arg(isolated(name));
        return logged->step.isBank()
                   ? name
                   : tr("%1 rolled %2").arg(isolated(name), formatNumber(logged->step.roll));
    };
    paintText(painter, top, fitted(sentence, logged->player.name, plain, top.width()), plain, colours.muted,
              Qt::AlignHCenter);
    using Shout = std::pair<QString, QColor>;
    const EnumArray<studio::Outcome::W00ted, Shout> shouts{
        {Shout(logged->step.isBust() ? tr("Bust!") : tr("Blammed!"), colours.danger),
         Shout(tr("Steady!"), colours.muted), Shout(tr("W00ted!"), colours.accent)}};
    const auto [shout, ink] =
        logged->step.isBank() ? Shout(tr("Banked!"), colours.accent) : shouts[logged->step.outcome];
    painter.save();
    painter.setOpacity(reveal);
    painter.translate(0, (1 - reveal) * board.height() * 0.06);
    paintFitted(painter, band(board, 0.22, 0.5), shout, loud, ink);
    paintFitted(painter, band(board, 0.5, 0.68), gains(*logged), plain, colours.text);
    painter.restore();
}

void RaceStage::paintPrompt(QPainter &painter, const QRectF &board, const Player &player, int haul)
{
    const QRectF box = band(board, 0.72, 0.94);
    const qreal side = std::round(box.height() - 4);
    const QFont font = lineFont(board, QFont::Bold);
    const qreal room = box.width() - side - 16;
    const auto sentence = [&](const QString &name) { return prompt({player.id, name}, haul); };
    // Where a choice is asked for, the avatar can stand in for a name that does not fit.
    const bool dropsName = haul > 0 && QFontMetricsF(font).horizontalAdvance(sentence(player.name)) > room;
    const QString text = dropsName ? tr("Roll, or bank %1?").arg(formatNumber(haul))
                                   : fitted(sentence, player.name, font, room);
    const qreal width = std::min(room, QFontMetricsF(font).horizontalAdvance(text));
    const qreal left = box.center().x() - (side + 6 + width) / 2;
    paintBox(painter, box, box.height() / 2, theme().goldSoft);
    art::paint(painter, art::avatar(player), {left, box.top() + 2, side, side});
    paintFitted(painter, {left + side + 6, box.top(), width, box.height()}, text, font, theme().text);
}

QString RaceStage::prompt(const Player &player, int haul)
{
    return haul > 0 ? tr("%1: roll, or bank %2?").arg(isolated(player.name), formatNumber(haul))
                    : tr("%1 is up").arg(isolated(player.name));
}

QString RaceStage::gains(const LoggedStep &logged)
{
    const studio::Step &step = logged.step;
    if (step.isBank())
        return tr("%1 points are safe").arg(formatNumber(step.haul));
    const QString health = formatGain(studio::healthChanges[step.outcome]);
    if (step.isBust())
        return tr("health %1 · treasure %2").arg(health, formatGain(-step.haul));
    const QString find =
        StudioText::name(*step.treasure) + u' ' + formatGain(logged.after.worthOf(*step.treasure).value());
    return step.outcome == studio::Outcome::Skipped ? tr("same health · %1").arg(find)
                                                    : tr("health %1 · %2").arg(health, find);
}

} // namespace parlour
