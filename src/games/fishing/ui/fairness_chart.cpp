#include "games/fishing/ui/fairness_chart.h"

#include "base/text_format.h"
#include "games/fishing/model/fishing_text.h"
#include "games/fishing/ui/fishing_art.h"
#include "kit/art.h"
#include "kit/painting.h"
#include "kit/theme.h"

#include <QPainter>

namespace parlour {
namespace {

void paintRange(QPainter &painter, const QRectF &box)
{
    paintBox(painter, box, 4, theme().goldSoft, withAlpha(theme().gold, 0.5));
}

void paintMark(QPainter &painter, qreal x, const QRectF &row)
{
    paintBox(painter, {x - 1.25, row.top(), 2.5, row.height()}, 1, theme().text);
}

QRectF middle(const QRectF &box, qreal height)
{
    return {box.left(), box.center().y() - height / 2, box.width(), height};
}

} // namespace

void FairnessChart::setFairness(const fishing::Fairness &fairness)
{
    m_fairness = fairness;
    setAccessibleDescription(FishingText::shares(fairness));
    update();
}

void FairnessChart::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(this);
    qreal widestPercent = 1;
    for (const fishing::CatchCheck &check : m_fairness.checks)
        widestPercent = std::max({widestPercent, m_fairness.percentOf(std::max(check.count, check.most)),
                                  1.05 * check.line.percent});
    const qreal legendHeight = fontMetrics().height() + 10;
    QRectF row(0, 0, width(),
               (height() - legendHeight) / static_cast<qreal>(std::max<size_t>(1, m_fairness.checks.size())));
    for (const fishing::CatchCheck &check : m_fairness.checks) {
        paintRow(painter, row, check, widestPercent);
        row.translate(0, row.height());
    }
    paintLegend(painter, {0, row.top() + 6, row.width(), legendHeight - 6});
}

void FairnessChart::paintRow(QPainter &painter, const QRectF &row, const fishing::CatchCheck &check,
                             qreal widestPercent) const
{
    const Theme &colours = theme();
    const qreal line = fontMetrics().lineSpacing();
    const qreal labelWidth = 52 + 6.5 * line;
    const qreal figuresWidth = 9 * line;
    art::paint(painter, art::picture(check.line.species), {0, row.top() + 2, 46, row.height() - 4});
    paintText(painter, {52, row.top(), labelWidth - 58, row.height()}, FishingText::name(check.line.species),
              scaledFont(1, QFont::Bold), colours.text);

    const QRectF plot = middle(row.adjusted(labelWidth, 0, -figuresWidth, 0), row.height() * 0.62);
    const auto x = [&](qreal percent) { return plot.left() + plot.width() * percent / widestPercent; };
    const QColor ink = check.isInRange() ? colours.accent : colours.danger;
    paintBox(painter, plot, 4, colours.sunken);
    if (m_fairness.casts > 0)
        paintRange(painter, {QPointF(x(m_fairness.percentOf(check.fewest)) - 2, plot.top()),
                             QPointF(x(m_fairness.percentOf(check.most)) + 2, plot.bottom())});
    const qreal share = m_fairness.percentOf(check.count);
    paintBox(painter, middle({plot.topLeft(), QPointF(x(share), plot.bottom())}, 10), 3, ink);
    paintMark(painter, x(check.line.percent), plot);

    const QRectF figures(plot.right() + 8, row.center().y() - line, figuresWidth - 8, line);
    const QString shown = FishingText::percent(share, 2) + " (" + formatNumber(check.count) + ')';
    paintText(painter, figures, check.isInRange() ? shown : "! " + shown, scaledFont(1, QFont::Bold), ink,
              Qt::AlignRight);
    paintText(painter, figures.translated(0, line),
              tr("True chance: %1").arg(FishingText::percent(check.line.percent)), scaledFont(0.9),
              colours.muted, Qt::AlignRight);
}

void FairnessChart::paintLegend(QPainter &painter, QRectF row) const
{
    const auto entry = [&](const QString &label) {
        const QRectF key = middle({row.topLeft(), QSizeF(22, row.height())}, 14);
        paintText(painter, row.adjusted(28, 0, 0, 0), label, font(), theme().muted);
        row.setLeft(row.left() + 48 + fontMetrics().horizontalAdvance(label));
        return key;
    };
    paintBox(painter, middle(entry(tr("Caught")), 10), 3, theme().accent);
    paintRange(painter, entry(tr("What chance allows")));
    const QRectF key = entry(tr("True chance"));
    paintMark(painter, key.center().x() + 6, key);
}

} // namespace parlour
