#include "tournament/ui/bracket_chart.h"

#include "base/text_format.h"
#include "kit/art.h"
#include "kit/painting.h"
#include "play/ui/entrant_art.h"

#include <QPainter>

namespace parlour {
namespace {

using namespace tournament;

/// The index of the first that is still to be played.
int nextGame(const Stage &stage)
{
    return stage.isOver() ? nobody
                          : static_cast<int>(std::ranges::find(stage.pairings, nobody, &Pairing::winner) -
                                             stage.pairings.begin());
}

// In ems.
constexpr qreal named = 7;
constexpr qreal avatarOnly = 1.4;
constexpr qreal link = 0.4;
constexpr qreal pitch = 1.36;

} // namespace

std::unique_ptr<BracketChart> BracketChart::of(const Tournament &held)
{
    for (int index = held.state.current; index >= 0; --index) {
        if (const Stage &stage = held.state.stages[index];
            stage.format == Format::Knockout && stage.rounds > 0)
            return std::make_unique<BracketChart>(held, stage);
    }
    return nullptr;
}

BracketChart::BracketChart(const Tournament &held, const Stage &stage)
    : m_stage(stage), m_slots(1 << stage.rounds)
{
    for (int entrant = 0; entrant < std::ssize(held.state.entrants); ++entrant)
        m_entrants.push_back(entrantOf(held, entrant));
}

qreal BracketChart::arrange(const QSizeF &room, Type type)
{
    const auto laterColumns = [&](int wings) { return wings * (m_stage.rounds - 1) + 1; };
    const auto emWith = [&](int wings, qreal later) {
        return std::min({type.most, room.height() * wings / m_slots / pitch,
                         room.width() / (wings * named + laterColumns(wings) * later)});
    };
    m_wings = m_slots > 8 && emWith(2, avatarOnly) > emWith(1, avatarOnly) ? 2 : 1;
    const bool namesAll = emWith(m_wings, named) >= type.least;
    const qreal widest = room.width() / (m_wings * named * 0.7 + laterColumns(m_wings) * avatarOnly);
    m_em = std::floor(std::max(emWith(m_wings, namesAll ? named : avatarOnly), std::min(type.least, widest)));
    if (namesAll) // Longer names are worth more than larger ones.
        m_em = std::max(type.least, std::floor(m_em * 0.8));
    const qreal rows = static_cast<qreal>(m_slots) / m_wings;
    m_size = {room.width(), std::clamp(room.height(), rows * pitch * m_em, rows * 7 * m_em)};
    const qreal spare = room.width() - m_wings * named * 1.3 * m_em;
    m_laterWidth = namesAll ? room.width() / (m_wings + laterColumns(m_wings))
                            : std::max(avatarOnly * m_em, spare / laterColumns(m_wings));
    m_firstWidth = (room.width() - laterColumns(m_wings) * m_laterWidth) / m_wings;
    return m_size.height();
}

QRectF BracketChart::slot(int round, int index) const
{
    const int inWing = std::max(1, (m_slots >> round) / m_wings);
    const qreal y = (index % inWing + 0.5) * m_size.height() / inWing;
    const qreal left = round == 0 ? 0 : m_firstWidth + (round - 1) * m_laterWidth;
    const qreal width = round == 0 ? m_firstWidth : m_laterWidth;
    const qreal height = m_em * (m_size.height() * m_wings / m_slots > 2.2 * m_em ? 1.8 : 1.32);
    const QRectF box(index >= inWing ? m_size.width() - left - width : left, y - height / 2, width, height);
    return box.adjusted(m_em * link / 2, 0, -m_em * link / 2, 0);
}

void BracketChart::paint(QPainter &painter, const Theme &colours) const
{
    // Round by round, so that each link lies under both of its ends.
    for (int number = 0; const Pairing &game : m_stage.pairings) {
        const bool isUp = number == nextGame(m_stage);
        int index = 2 * (number++ - m_slots + (m_slots >> game.round));
        for (const int entrant : game.isBye() ? Seats{game.home} : Seats{game.home, game.away}) {
            const QRectF box = slot(game.round, index);
            const QPointF to = slot(game.round + 1, index++ / 2).center();
            const bool hasWon = entrant != nobody && game.winner == entrant;
            painter.setPen(QPen(hasWon ? colours.accent : withAlpha(colours.outline, 0.55),
                                std::max(1.5, m_em / (hasWon ? 7 : 10)), Qt::SolidLine, Qt::RoundCap,
                                Qt::RoundJoin));
            painter.drawPolyline(QPolygonF{box.center(), {to.x(), box.center().y()}, to});
            paintEntrant(painter, colours, box, entrant, game.winner != nobody && !hasWon, isUp);
        }
    }
    const QRectF champion = slot(m_stage.rounds, 0);
    const int winner = m_stage.pairings.back().winner;
    paintEntrant(painter, colours, champion, winner, false, winner != nobody);
    const qreal side = std::min(m_em * 3, champion.width() * 1.6);
    art::paint(painter, "trophy", squareAt({champion.center().x(), champion.top() - side * 0.55}, side));
}

void BracketChart::paintEntrant(QPainter &painter, const Theme &colours, const QRectF &box, int entrant,
                                bool isOut, bool isUp) const
{
    const bool hasName = box.width() > m_em * 4.8;
    const QRectF plate = hasName ? box : squareAt(box.center(), std::min(box.width(), box.height()));
    paintBox(painter, plate, plate.height() / 2, isUp ? colours.goldSoft : colours.sunken,
             isUp ? colours.gold : colours.line, isUp ? std::max(2.0, m_em / 12) : 1);
    if (entrant == nobody)
        return;
    const qreal side = plate.height();
    painter.setOpacity(isOut ? 0.45 : 1);
    paintAvatar(painter, squareAt({plate.left() + side / 2, plate.center().y()}, side * 0.84),
                m_entrants[entrant]);
    painter.setOpacity(1);
    if (!hasName)
        return;
    QFont font = sceneFont(m_em, isOut ? QFont::Normal : QFont::Bold);
    font.setStrikeOut(isOut);
    paintName(painter, plate.adjusted(side + m_em * 0.1, 0, -m_em * 0.3, 0), m_entrants[entrant], font,
              isOut ? colours.muted : colours.text);
}

std::optional<qreal> BracketChart::focus() const
{
    if (m_stage.isOver())
        return std::nullopt;
    return slot(m_stage.round + 1, nextGame(m_stage) - m_slots + (m_slots >> m_stage.round)).center().y();
}

QString BracketChart::text() const
{
    const auto name = [&](int entrant) { return isolated(m_entrants[entrant].name); };
    QStringList lines;
    for (const Pairing &game : m_stage.pairings) {
        if (game.isBye())
            lines += tr("%1 has a bye.").arg(name(game.home));
        else if (game.winner != nobody)
            lines += tr("%1 beat %2.").arg(name(game.winner), name(game.home + game.away - game.winner));
        else if (game.home != nobody && game.away != nobody)
            lines += tr("%1 meets %2.").arg(name(game.home), name(game.away));
    }
    return lines.join('\n');
}

} // namespace parlour
