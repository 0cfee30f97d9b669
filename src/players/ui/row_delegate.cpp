#include "players/ui/row_delegate.h"

#include "kit/painting.h"
#include "kit/plain_text.h"
#include "kit/theme.h"
#include "players/member.h"

#include <QAbstractItemView>
#include <QHelpEvent>
#include <QPainter>
#include <QSpinBox>
#include <QToolTip>

namespace parlour {

void RowDelegate::paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const
{
    if (option.state.testFlag(QStyle::State_Selected))
        painter->fillRect(option.rect, theme().accentSoft);
    painter->fillRect(option.rect.adjusted(0, option.rect.height() - 1, 0, 0), withAlpha(theme().line, 0.6));
    QStyleOptionViewItem content = option;
    content.state &= ~(QStyle::State_Selected | QStyle::State_HasFocus);
    content.rect.adjust(4, 0, -4, 0);
    painter->save();
    paintContent(*painter, content, index);
    if (option.state.testFlag(QStyle::State_HasFocus))
        paintBox(*painter, option.rect, 5, {}, theme().accent, 1.5);
    painter->restore();
}

void RowDelegate::paintContent(QPainter &painter, const QStyleOptionViewItem &option,
                               const QModelIndex &index) const
{
    PlayerDelegate::paint(&painter, option, index);
}

QWidget *RowDelegate::createEditor(QWidget *parent, const QStyleOptionViewItem &option,
                                   const QModelIndex &index) const
{
    QWidget *editor = PlayerDelegate::createEditor(parent, option, index);
    editor->setAccessibleName(index.model()->headerData(index.column(), Qt::Horizontal).toString());
    editor->setProperty("frame", true);
    if (auto *health = qobject_cast<QSpinBox *>(editor))
        health->setRange(-healthLimit, healthLimit);
    return editor;
}

bool RowDelegate::helpEvent(QHelpEvent *event, QAbstractItemView *view, const QStyleOptionViewItem &option,
                            const QModelIndex &index)
{
    const bool isCutShort = index.isValid() && sizeHint(option, index).width() + 8 > option.rect.width();
    if (event->type() != QEvent::ToolTip || !isCutShort)
        return PlayerDelegate::helpEvent(event, view, option, index);
    QToolTip::showText(event->globalPos(), plainToolTip(index.data().toString()), view);
    return true;
}

} // namespace parlour
