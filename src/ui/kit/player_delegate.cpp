#include "ui/kit/player_delegate.h"

#include "models/player_list_model.h"
#include "ui/kit/art.h"

namespace parlour {

void PlayerDelegate::initStyleOption(QStyleOptionViewItem *option, const QModelIndex &index) const
{
    QStyledItemDelegate::initStyleOption(option, index);
    if (const QVariant id = index.data(playerIdRole); id.isValid()) {
        const int side = option->fontMetrics.height() + 6;
        option->features |= QStyleOptionViewItem::HasDecoration;
        option->icon = art::pictureIcon(art::avatar(id.value<PlayerId>()));
        option->decorationSize = {side + 6, side};
    }
}

} // namespace parlour
