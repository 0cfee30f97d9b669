#pragma once

#include "scores/model/merge_preview_model.h"

#include <QStyledItemDelegate>

namespace parlour {

/// Marks each file of a MergePreviewModel as taken or refused, and draws each choice as a drop-down list.
class MergeDelegate : public QStyledItemDelegate {
    Q_OBJECT

public:
    explicit MergeDelegate(const MergePreviewModel &model) : m_model(model) {}

    /// Otherwise the choices are only text.
    void setOffersChoices(bool offers) { m_offersChoices = offers; }

    void paint(QPainter *painter, const QStyleOptionViewItem &option,
               const QModelIndex &index) const override;
    QSize sizeHint(const QStyleOptionViewItem &option, const QModelIndex &index) const override;
    bool helpEvent(QHelpEvent *event, QAbstractItemView *view, const QStyleOptionViewItem &option,
                   const QModelIndex &index) override;

signals:
    /// By a click on it, or by Space or F2 in its row.
    void choiceOpened(const QModelIndex &index);

protected:
    void initStyleOption(QStyleOptionViewItem *option, const QModelIndex &index) const override;
    bool editorEvent(QEvent *event, QAbstractItemModel *model, const QStyleOptionViewItem &option,
                     const QModelIndex &index) override;

private:
    bool isChoice(const QModelIndex &index) const;

    const MergePreviewModel &m_model;
    bool m_offersChoices = false;
};

} // namespace parlour
