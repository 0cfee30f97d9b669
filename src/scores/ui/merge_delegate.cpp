#include "scores/ui/merge_delegate.h"

#include "kit/art.h"
#include "kit/plain_text.h"

#include <QAbstractItemView>
#include <QHelpEvent>
#include <QPainter>
#include <QToolTip>

namespace parlour {

bool MergeDelegate::isChoice(const QModelIndex &index) const
{
    return m_offersChoices && index.column() == MergePreviewModel::ChoiceColumn && m_model.matchAt(index);
}

void MergeDelegate::initStyleOption(QStyleOptionViewItem *option, const QModelIndex &index) const
{
    QStyledItemDelegate::initStyleOption(option, index);
    if (isChoice(index))
        option->text.clear();
    if (!index.parent().isValid() && index.column() == MergePreviewModel::NameColumn) {
        option->features |= QStyleOptionViewItem::HasDecoration;
        option->icon = art::icon(m_model.reports()[index.row()].gains ? "check" : "warning");
    }
}

void MergeDelegate::paint(QPainter *painter, const QStyleOptionViewItem &option,
                          const QModelIndex &index) const
{
    QStyledItemDelegate::paint(painter, option, index);
    if (!isChoice(index))
        return;
    QStyleOptionComboBox box;
    box.initFrom(option.widget);
    box.state &= QStyle::State_Enabled;
    box.rect = option.rect.adjusted(2, 2, -2, -2);
    box.currentText = index.data().toString();
    painter->save();
    painter->setPen(box.palette.color(QPalette::ButtonText));
    option.widget->style()->drawComplexControl(QStyle::CC_ComboBox, &box, painter);
    option.widget->style()->drawControl(QStyle::CE_ComboBoxLabel, &box, painter);
    painter->restore();
}

QSize MergeDelegate::sizeHint(const QStyleOptionViewItem &option, const QModelIndex &index) const
{
    return {QStyledItemDelegate::sizeHint(option, index).width(), 2 * option.fontMetrics.height()};
}

bool MergeDelegate::helpEvent(QHelpEvent *event, QAbstractItemView *view, const QStyleOptionViewItem &option,
                              const QModelIndex &index)
{
    if (event->type() != QEvent::ToolTip || !index.isValid())
        return QStyledItemDelegate::helpEvent(event, view, option, index);
    const QString text =
        index.parent().isValid() ? index.data().toString() : Merger::describe(m_model.reports()[index.row()]);
    QToolTip::showText(event->globalPos(), text.isEmpty() ? text : plainToolTip(text), view);
    return true;
}

bool MergeDelegate::editorEvent(QEvent *event, QAbstractItemModel * /*model*/,
                                const QStyleOptionViewItem & /*option*/, const QModelIndex &index)
{
    const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent *>(event)->key() : 0;
    const QModelIndex choice = index.siblingAtColumn(MergePreviewModel::ChoiceColumn);
    const bool isClicked = event->type() == QEvent::MouseButtonRelease && index == choice;
    if (!isChoice(choice) || (!isClicked && key != Qt::Key_Space && key != Qt::Key_F2))
        return false;
    emit choiceOpened(choice);
    return true;
}

} // namespace parlour
