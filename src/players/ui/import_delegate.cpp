#include "players/ui/import_delegate.h"

#include "kit/painting.h"
#include "kit/theme.h"
#include "players/model/import_table_model.h"

#include <QPainter>

namespace parlour {
namespace {

using Fate = ImportDraft::Fate;

constexpr int noteFlags = int{Qt::AlignVCenter} | Qt::TextWordWrap;
constexpr int inset = 4;

QFont badgeFont()
{
    return scaledFont(0.85, QFont::Bold);
}

QFont noteFont()
{
    return scaledFont(0.92);
}

int badgeWidth(const QString &text)
{
    return QFontMetrics(badgeFont()).horizontalAdvance(text) + 20;
}

Fate fateAt(const QModelIndex &index)
{
    return index.data(ImportTableModel::fateRole).value<Fate>();
}

/// The background and text colours.
std::pair<QColor, QColor> coloursOf(Fate fate)
{
    switch (fate) {
    case Fate::New: return {theme().accentSoft, theme().accent};
    case Fate::Known: return {theme().goldSoft, theme().gold};
    case Fate::Problem: return {theme().dangerSoft, theme().danger};
    default: return {theme().sunken, theme().muted};
    }
}

void paintBadge(QPainter &painter, const QRectF &cell, const QModelIndex &index)
{
    const QString text = index.data().toString();
    const auto [ground, ink] = coloursOf(fateAt(index));
    const qreal height = QFontMetrics(badgeFont()).height() + 6;
    const QRectF badge(cell.left() + inset, cell.center().y() - height / 2, badgeWidth(text), height);
    painter.save();
    mirrorWithLanguage(painter, cell);
    paintBox(painter, badge, height / 2, ground, withAlpha(ink, 0.35));
    paintText(painter, badge, text, badgeFont(), ink, Qt::AlignHCenter);
    painter.restore();
}

} // namespace

int ImportDelegate::statusWidth()
{
    int width = 0;
    for (const Fate fate : {Fate::New, Fate::Known, Fate::Problem, Fate::LeftOut, Fate::PassedOver})
        width = std::max(width, badgeWidth(ImportTableModel::statusText(fate)));
    return width + 3 * inset;
}

int ImportDelegate::noteHeight(const QString &note, int width)
{
    const QRect room(0, 0, width - 4 * inset, 0);
    return QFontMetrics(noteFont()).boundingRect(room, noteFlags, note).height() + rowPadding / 2;
}

void ImportDelegate::initStyleOption(QStyleOptionViewItem *option, const QModelIndex &index) const
{
    RowDelegate::initStyleOption(option, index);
    const Fate fate = fateAt(index);
    const bool isOut = fate == Fate::LeftOut || fate == Fate::PassedOver;
    const bool isLine = index.column() == ImportTableModel::LineColumn;
    option->features &= ~QStyleOptionViewItem::WrapText;
    option->font.setStrikeOut(isOut && !isLine);
    if (isOut || isLine)
        option->palette.setColor(QPalette::Text, theme().muted);
}

void ImportDelegate::paintContent(QPainter &painter, const QStyleOptionViewItem &option,
                                  const QModelIndex &index) const
{
    const bool isProblem = fateAt(index) == Fate::Problem;
    if (index.column() == ImportTableModel::StatusColumn) {
        paintBadge(painter, option.rect, index);
    } else if (index.column() == ImportTableModel::NoteColumn) {
        painter.setFont(noteFont());
        painter.setPen(isProblem ? theme().danger : theme().muted);
        painter.drawText(option.rect.adjusted(inset, 0, -inset, 0), noteFlags, index.data().toString());
    } else {
        if (isProblem &&
            index == static_cast<const ImportTableModel *>(index.model())->cellToMend(index.row()))
            paintBox(painter, option.rect.adjusted(-2, 3, 2, -4), 5, theme().dangerSoft,
                     withAlpha(theme().danger, 0.6));
        RowDelegate::paintContent(painter, option, index);
    }
}

} // namespace parlour
