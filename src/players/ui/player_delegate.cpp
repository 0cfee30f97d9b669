#include "players/ui/player_delegate.h"

#include "base/text_format.h"
#include "players/model/player_role.h"
#include "players/ui/avatar.h"

namespace parlour {

void PlayerDelegate::initStyleOption(QStyleOptionViewItem *option, const QModelIndex &index) const
{
    QStyledItemDelegate::initStyleOption(option, index);
    option->text = isolated(option->text);
    if (const QVariant player = index.data(playerRole); player.isValid()) {
        const int side = option->fontMetrics.height() + 6;
        option->features |= QStyleOptionViewItem::HasDecoration;
        option->icon = art::pictureIcon(art::avatar(player.value<Player>()));
        option->decorationSize = {side + 6, side};
    }
}

} // namespace parlour
