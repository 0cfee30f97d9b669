#include "players/ui/roster_delegate.h"

#include "kit/art.h"
#include "kit/painting.h"
#include "kit/theme.h"
#include "players/model/roster_list_model.h"

#include <QLineEdit>
#include <QPainter>

namespace parlour {
namespace {

constexpr int padding = 8;
int emblemSide()
{
    return zoomed(34);
}

int textLeft()
{
    return 2 * padding + emblemSide();
}

void paintEmblem(QPainter &painter, const QRectF &box, const QModelIndex &index)
{
    const bool isCurrent = index.data(RosterListModel::IsCurrentRole).toBool();
    const char *icon = index.row() == 0 ? "icons/players" : isCurrent ? "icons/studio" : "icons/journal";
    paintBox(painter, box, box.width() / 2, isCurrent ? theme().accent : theme().sunken);
    art::paintSilhouette(painter, icon, squareAt(box.center(), box.width() * 0.6),
                         isCurrent ? theme().onAccent : theme().muted);
}

} // namespace

void RosterDelegate::paint(QPainter *painter, const QStyleOptionViewItem &option,
                           const QModelIndex &index) const
{
    const QRectF box = option.rect.adjusted(0, 1, 0, -1);
    painter->save();
    mirrorWithLanguage(*painter, box);
    if (option.state.testFlag(QStyle::State_Selected)) {
        const bool hasFocus = option.state.testFlag(QStyle::State_HasFocus);
        paintBox(*painter, box, 10, theme().accentSoft, withAlpha(theme().accent, hasFocus ? 1 : 0.3),
                 hasFocus ? 1.5 : 1);
    }
    paintEmblem(*painter, squareAt({box.left() + textLeft() / 2.0, box.center().y()}, emblemSide()), index);

    const qreal line = option.fontMetrics.height();
    const QRectF title(box.left() + textLeft(), box.center().y() - line, box.width() - textLeft() - padding,
                       line);
    const QString size = index.data(RosterListModel::SizeTextRole).toString();
    const bool isCurrent = index.data(RosterListModel::IsCurrentRole).toBool();
    paintText(*painter, title, index.data().toString(), scaledFont(1, QFont::DemiBold), theme().text);
    //: Under the name of the current roster. %1 is its size, such as "3 players".
    const QString detail = isCurrent ? tr("Playing · %1").arg(size) : size;
    paintText(*painter, title.translated(0, line), detail, scaledFont(0.9),
              isCurrent ? theme().accent : theme().muted);
    painter->restore();
}

QSize RosterDelegate::sizeHint(const QStyleOptionViewItem &option, const QModelIndex & /*index*/) const
{
    return {textLeft(), std::max(emblemSide(), 2 * option.fontMetrics.height()) + 2 * padding + 2};
}

void RosterDelegate::updateEditorGeometry(QWidget *editor, const QStyleOptionViewItem &option,
                                          const QModelIndex & /*index*/) const
{
    editor->setGeometry(
        QStyle::visualRect(option.direction, option.rect,
                           option.rect.adjusted(textLeft() - 4, padding - 2, -padding + 2, -padding + 2)));
}

QWidget *RosterDelegate::createEditor(QWidget *parent, const QStyleOptionViewItem & /*option*/,
                                      const QModelIndex & /*index*/) const
{
    auto *editor = new QLineEdit(parent);
    editor->setAccessibleName(tr("Group name"));
    return editor;
}

} // namespace parlour
