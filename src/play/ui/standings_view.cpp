#include "play/ui/standings_view.h"

#include "base/text_format.h"
#include "kit/gentle.h"
#include "kit/painting.h"
#include "kit/theme.h"
#include "players/ui/avatar.h"

#include <QPainter>

namespace parlour {

StandingsView::StandingsView(QWidget *parent) : QWidget(parent)
{
    QSizePolicy policy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    policy.setHeightForWidth(true);
    setSizePolicy(policy);
}

void StandingsView::setRows(std::vector<Row> rows, std::optional<PlayerId> marked)
{
    m_rows = std::move(rows);
    m_marked = marked;
    QStringList lines;
    for (const Row &row : m_rows)
        lines.append(
            tr("Rank %1: %2, %3.").arg(formatNumber(row.rank), isolated(row.player.name), row.figure));
    setAccessibleDescription(lines.isEmpty() ? m_emptyText : lines.join('\n'));
    updateGeometry();
    update();
}

void StandingsView::setEmptyText(const QString &text)
{
    m_emptyText = text;
    if (m_rows.empty())
        setAccessibleDescription(text);
    updateGeometry();
    update();
}

QSize StandingsView::sizeHint() const
{
    return {200, rowHeight() * (m_rows.empty() ? 2 : static_cast<int>(m_rows.size()))};
}

int StandingsView::heightForWidth(int width) const
{
    const QRect text = fontMetrics().boundingRect({0, 0, width, 0}, Qt::TextWordWrap, m_emptyText);
    return std::max(sizeHint().height(), m_rows.empty() ? text.height() : 0);
}

void StandingsView::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(this);
    const Theme &colours = theme();
    if (m_rows.empty()) {
        painter.setPen(colours.muted);
        painter.drawText(rect(), Qt::TextWordWrap, m_emptyText);
    }
    mirrorWithLanguage(painter, rect());
    const QFont bold = scaledFont(1, QFont::Bold);
    const qreal side = rowHeight() - 5;
    QRectF line(0, 0, width(), rowHeight());
    for (const Row &row : m_rows) {
        if (row.rank > gentleRanks && hidesLowRanks(*this))
            break;
        const bool isMarked = row.player.id == m_marked;
        if (isMarked)
            paintBox(painter, line, 8, colours.accentSoft);
        const QRectF place(3, line.top() + 2.5, side, side);
        if (row.rank <= 3 && row.hasScored)
            art::paint(painter, art::medal(row.rank), place);
        else
            paintText(painter, place, formatNumber(row.rank), font(), colours.muted, Qt::AlignHCenter);
        art::paint(painter, art::avatar(row.player), place.translated(side + 3, 0));
        const QRectF text = line.adjusted(2 * side + 13, 0, -6, 0);
        const qreal figureWidth =
            std::min(QFontMetricsF(bold).horizontalAdvance(row.figure), text.width() * 0.7);
        paintText(painter, text.adjusted(0, 0, -figureWidth - 8, 0), row.player.name,
                  isMarked ? bold : font(), colours.text);
        paintText(painter, text.adjusted(text.width() - figureWidth, 0, 0, 0), row.figure, bold, colours.text,
                  Qt::AlignRight);
        line.translate(0, rowHeight());
    }
}

} // namespace parlour
