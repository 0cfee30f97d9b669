#include "games/studio/ui/results_delegate.h"

#include "base/text_format.h"
#include "games/studio/model/studio_results_table.h"
#include "games/studio/ui/studio_art.h"
#include "kit/art.h"
#include "kit/painting.h"
#include "kit/plain_text.h"
#include "kit/theme.h"

#include <QAbstractItemView>
#include <QHelpEvent>
#include <QToolTip>

namespace parlour {
namespace {

void paintFinds(QPainter &painter, const QRectF &box, const studio::Seat &seat, const QColor &ink)
{
    QRectF cell(box.topLeft(), QSizeF(box.width() / std::ssize(studio::allTreasures), box.height()));
    const qreal side = std::round(box.height() * 0.48);
    for (const studio::Treasure treasure : seat.foundOrder) {
        art::paint(painter, art::treasure(treasure),
                   squareAt({cell.center().x(), cell.top() + 4 + side / 2}, side));
        paintFitted(painter, cell.adjusted(1, side + 4, -1, -2),
                    formatNumber(seat.pointsFrom(treasure).value()), scaledFont(0.85), ink);
        cell.translate(cell.width(), 0);
    }
}

} // namespace

void ResultsDelegate::paint(QPainter *painter, const QStyleOptionViewItem &option,
                            const QModelIndex &index) const
{
    using Column = StudioResultsTable::Column;
    const auto *table = static_cast<const StudioResultsTable *>(index.model());
    const Column column = table->columnAt(index.column());
    const Contestant *contestant = table->contestant(index.row());
    const bool isMedal = contestant && column == Column::Rank && contestant->rank <= 3;
    if (!contestant || (!isMedal && column != Column::Finds))
        return PlayerDelegate::paint(painter, option, index);

    painter->save();
    option.widget->style()->drawPrimitive(QStyle::PE_PanelItemViewItem, &option, painter, option.widget);
    const bool isSelected = option.state.testFlag(QStyle::State_Selected);
    mirrorWithLanguage(*painter, option.rect);
    if (isMedal)
        art::paint(*painter, art::medal(contestant->rank), option.rect.adjusted(0, 5, 0, -5));
    else
        paintFinds(*painter, option.rect, contestant->seat, isSelected ? theme().onAccent : theme().text);
    painter->restore();
}

bool ResultsDelegate::helpEvent(QHelpEvent *event, QAbstractItemView *view,
                                const QStyleOptionViewItem & /*option*/, const QModelIndex &index)
{
    if (!index.isValid() || event->type() != QEvent::ToolTip)
        return false;
    QToolTip::showText(event->globalPos(), plainToolTip(index.data().toString()), view);
    return true;
}

} // namespace parlour
