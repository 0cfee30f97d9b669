#include "games/fishing/ui/angler_prompt.h"

#include "games/fishing/model/angler_text.h"
#include "games/fishing/ui/fishing_panels.h"
#include "kit/painting.h"
#include "kit/theme.h"

#include <QPainter>

namespace parlour::panels {
namespace {

using namespace fishing;

constexpr qreal slackShare = qreal{slackTension} / breakingTension;
constexpr qreal tightShare = qreal{tightTension} / breakingTension;

void paintGauge(QPainter &painter, const QRectF &gauge, qreal unit, qreal tension)
{
    const auto zone = [&](qreal from, qreal to, const QString &name, const QColor &fill, const QColor &ink) {
        const QRectF box(gauge.left() + gauge.width() * from + 1, gauge.top(),
                         gauge.width() * (to - from) - 2, gauge.height());
        paintBox(painter, box, unit * 0.4, fill, ink, 1.5);
        paintFitted(painter, box, name, sceneFont(unit * 0.9), ink);
    };
    zone(0, slackShare, AnglerText::tr("Slack", "of a fishing line"), theme().goldSoft, theme().gold);
    zone(slackShare, tightShare, AnglerText::tr("Good", "of a fishing line"), theme().accentSoft,
         theme().accent);
    zone(tightShare, 1, AnglerText::tr("Tight", "of a fishing line"), theme().dangerSoft, theme().danger);
    const QRectF needle(gauge.left() + gauge.width() * tension - unit * 0.32, gauge.top() - unit * 0.3,
                        unit * 0.64, gauge.height() + unit * 0.6);
    paintBox(painter, needle, unit * 0.32, theme().text, theme().card, unit * 0.12);
}

bool isUrgent(const AnglerState &state)
{
    if (state.phase != AnglerState::Phase::Fishing || state.isPaused)
        return false;
    return state.fight() ? !state.fight()->signs().callForReeling()
                         : state.line->phase() == Line::Phase::Dive;
}

} // namespace

void paintPrompt(QPainter &painter, const QRectF &scene, qreal unit, const AnglerState &state, qreal tension)
{
    const QString note = AnglerText::note(state);
    // A fight keeps the room for a note, so that the gauge stays put.
    const qreal high = unit * (state.fight() ? 6 : note.isEmpty() ? 2.8 : 4.1);
    const qreal wide = std::min(scene.width() - unit * 1.4, unit * 34);
    const QRectF box(scene.center().x() - wide / 2, scene.bottom() - unit * 0.6 - high, wide, high);
    paintGlass(painter, box, unit);
    if (isUrgent(state))
        paintBox(painter, box, unit * 0.85, {}, theme().danger, unit * 0.25);
    const QRectF line(box.left() + unit * 0.7, box.top() + unit * 0.4, box.width() - unit * 1.4, unit * 2);
    paintFitted(painter, line, AnglerText::prompt(state), sceneFont(unit * 1.35),
                isUrgent(state) ? theme().danger : theme().text);
    paintFitted(painter, {line.left(), box.bottom() - unit * 1.65, line.width(), unit * 1.3}, note,
                sceneFont(unit, QFont::Normal), theme().muted);
    if (state.fight())
        paintGauge(painter, {box.left() + unit, box.top() + unit * 2.7, box.width() - 2 * unit, unit * 1.5},
                   unit, tension);
}

} // namespace parlour::panels
