#include "tournament/ui/chart_view.h"

#include "kit/card.h"
#include "kit/painting.h"
#include "tournament/ui/list_chart.h"

#include <QPainter>
#include <QScrollBar>

namespace parlour {
namespace {

constexpr int padding = 8;

} // namespace

ChartView::ChartView(QWidget *parent) : QAbstractScrollArea(parent)
{
    setFrameShape(QFrame::NoFrame);
    setFocusPolicy(Qt::TabFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Expanding);
    viewport()->setBackgroundRole(QPalette::Window);
}

void ChartView::showRanking(const RankingViewModel &ranking, bool isGentle)
{
    showChart(std::make_unique<ListChart>(isGentle ? ranking.gentle() : ranking));
}

void ChartView::showChart(std::unique_ptr<Chart> chart)
{
    m_chart = std::move(chart);
    setAccessibleDescription(m_chart->text());
    arrange();
}

void ChartView::arrange()
{
    if (!m_chart)
        return;
    const QSizeF room =
        viewport()->size().shrunkBy({padding, padding, padding, padding}).expandedTo({60, 60});
    const qreal least = fontInfo().pixelSize();
    const qreal height = m_chart->arrange(room, {least, std::max(least * 1.3, window()->height() / 20.0)});
    // A short list on a card of its own stands in the middle.
    m_top = padding + (room.width() > room.height() * 1.5 ? std::max(0.0, room.height() - height) / 2 : 0);
    QScrollBar &bar = *verticalScrollBar();
    bar.setRange(0, std::max(0, qRound(height - room.height())));
    bar.setPageStep(qRound(room.height()));
    bar.setSingleStep(qRound(least * 1.4));
    if (const auto focus = m_chart->focus())
        bar.setValue(qRound(*focus - room.height() / 2));
    viewport()->update();
}

void ChartView::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(viewport());
    paintBox(painter, viewport()->rect(), Card::radius, theme().card,
             hasFocus() ? theme().accent : theme().line, hasFocus() ? 2 : 1);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    painter.setClipRect(viewport()->rect().adjusted(2, 2, -2, -2));
    mirrorWithLanguage(painter, viewport()->rect());
    painter.translate(padding, std::round(m_top) - verticalScrollBar()->value());
    if (m_chart)
        m_chart->paint(painter, theme());
}

bool ChartView::viewportEvent(QEvent *event)
{
    if (event->type() == QEvent::Resize || event->type() == QEvent::FontChange)
        arrange();
    return QAbstractScrollArea::viewportEvent(event);
}

} // namespace parlour
