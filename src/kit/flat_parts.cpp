#include "kit/flat_parts.h"

#include "kit/painting.h"
#include "kit/primary_button.h"
#include "kit/theme.h"

#include <QPainter>

namespace parlour::flat {
namespace {

bool has(const QStyleOption &option, QStyle::StateFlag flag)
{
    return option.state.testFlag(flag);
}

bool showsFocus(const QStyleOption &option)
{
    return has(option, QStyle::State_HasFocus) && has(option, QStyle::State_KeyboardFocusChange);
}

bool hasFeature(const QStyleOption &option, QStyleOptionButton::ButtonFeature feature)
{
    const auto *button = qstyleoption_cast<const QStyleOptionButton *>(&option);
    return button && button->features.testFlag(feature);
}

/// Two rings, so that it stands out on any fill, and looks like no other state.
void paintFocus(QPainter &painter, const QRectF &box, qreal corner)
{
    paintBox(painter, box.adjusted(2, 2, -2, -2), corner - 2, {}, theme().card, 2.5);
    paintBox(painter, box, corner, {}, theme().text, 2.5);
}

void paintStroke(QPainter &painter, const QPolygonF &points, const QColor &colour, qreal width)
{
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(colour, width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.drawPolyline(points);
    painter.restore();
}

} // namespace

QColor filledButtonInk(const QStyleOption &option, const QWidget *widget)
{
    if (!has(option, QStyle::State_Enabled))
        return {};
    if (qobject_cast<const PrimaryButton *>(widget))
        return theme().onPrimary;
    return hasFeature(option, QStyleOptionButton::DefaultButton) ? theme().onAccent : QColor();
}

void paintButton(QPainter &painter, const QStyleOption &option, const QWidget *widget)
{
    const Theme &colours = theme();
    const bool isPrimary = qobject_cast<const PrimaryButton *>(widget) != nullptr;
    const bool pressed = has(option, QStyle::State_Sunken);
    const bool hovered = has(option, QStyle::State_MouseOver);
    const bool quiet = hasFeature(option, QStyleOptionButton::Flat) || has(option, QStyle::State_AutoRaise);
    const qreal corner = isPrimary ? 14 : radius;
    const QRectF box = option.rect;

    if (filledButtonInk(option, widget).isValid()) {
        const QColor fill = isPrimary ? colours.primary : colours.accent;
        const qreal lip = isPrimary && !pressed ? 3 : 0;
        paintBox(painter, box, corner, fill.darker(128));
        paintBox(painter, box.adjusted(0, 0, 0, -lip), corner,
                 fill.darker(pressed   ? 114
                             : hovered ? 106
                                       : 100));
    } else if (!has(option, QStyle::State_Enabled)) {
        if (!quiet)
            paintBox(painter, box, corner, withAlpha(colours.line, 0.45));
    } else {
        const bool on = has(option, QStyle::State_On);
        const QColor fill = on || pressed || hovered ? colours.accentSoft : quiet ? QColor() : colours.card;
        const QColor line = on ? colours.accent : quiet ? QColor() : withAlpha(colours.outline, 0.55);
        paintBox(painter, box, corner, fill, line);
    }
    if (showsFocus(option) && has(option, QStyle::State_Enabled))
        paintFocus(painter, box, corner);
}

void paintField(QPainter &painter, const QStyleOption &option)
{
    const Theme &colours = theme();
    if (!has(option, QStyle::State_Enabled))
        paintBox(painter, option.rect, radius, colours.sunken, colours.line);
    else if (has(option, QStyle::State_HasFocus))
        paintBox(painter, option.rect, radius, colours.card, colours.text, 2.5);
    else
        paintBox(painter, option.rect, radius, colours.card, withAlpha(colours.outline, 0.7));
}

void paintChevron(QPainter &painter, const QRectF &box, Qt::ArrowType direction, bool enabled)
{
    const QPointF centre = box.center();
    const qreal half = zoomed(4);
    const qreal tip = direction == Qt::UpArrow ? -half / 2 : half / 2;
    paintStroke(painter,
                {centre + QPointF(-half, -tip), centre + QPointF(0, tip), centre + QPointF(half, -tip)},
                enabled ? theme().muted : theme().line, half * 0.42);
}

void paintTick(QPainter &painter, const QStyleOption &option, bool round)
{
    const Theme &colours = theme();
    const QRectF box = QRectF(option.rect).adjusted(1, 1, -1, -1);
    const qreal corner = box.width() / (round ? 2 : 4);
    const bool enabled = has(option, QStyle::State_Enabled);
    if (!has(option, QStyle::State_On)) {
        paintBox(painter, box, corner, colours.card, enabled ? colours.outline : colours.line, 1.5);
        return;
    }
    paintBox(painter, box, corner, enabled ? colours.accent : colours.outline, colours.card, 0.5);
    const auto at = [&](qreal x, qreal y) { return box.topLeft() + QPointF(x, y) * box.width(); };
    if (round)
        paintBox(painter, {at(0.3, 0.3), at(0.7, 0.7)}, corner, colours.onAccent);
    else
        paintStroke(painter, {at(0.26, 0.52), at(0.43, 0.69), at(0.74, 0.33)}, colours.onAccent,
                    box.width() / 8);
}

void paintTab(QPainter &painter, const QStyleOption &option)
{
    const QRectF box = QRectF(option.rect).adjusted(2, 1, -2, -1);
    if (has(option, QStyle::State_Selected))
        paintBox(painter, box, box.height() / 2, theme().accentSoft, theme().accent);
    else if (has(option, QStyle::State_MouseOver))
        paintBox(painter, box, box.height() / 2, withAlpha(theme().line, 0.6));
    if (has(option, QStyle::State_Selected) && showsFocus(option))
        paintFocus(painter, box, box.height() / 2);
}

void paintProgress(QPainter &painter, const QStyleOptionProgressBar &bar)
{
    QRectF track(bar.rect.left(), QRectF(bar.rect).center().y() - 4, bar.rect.width(), 8);
    paintBox(painter, track, 4, theme().line);
    if (bar.maximum <= bar.minimum || bar.progress <= bar.minimum)
        return;
    track.setWidth(std::max(8.0, track.width() * (bar.progress - bar.minimum) / (bar.maximum - bar.minimum)));
    paintBox(painter, track, 4, theme().accent);
}

} // namespace parlour::flat
