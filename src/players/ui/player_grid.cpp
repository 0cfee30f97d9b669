#include "players/ui/player_grid.h"

#include "base/text_format.h"
#include "kit/announce.h"
#include "kit/painting.h"
#include "kit/plain_text.h"
#include "kit/theme.h"
#include "players/model/player_tiles.h"
#include "players/ui/avatar.h"

#include <QKeyEvent>
#include <QLineEdit>
#include <QPainter>
#include <QScrollBar>
#include <QStyledItemDelegate>
#include <QToolTip>

namespace parlour {
namespace {

int portraitSide()
{
    return zoomed(58);
}

class TileDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem & /*option*/, const QModelIndex & /*index*/) const override
    {
        return static_cast<const QListView *>(parent())->gridSize();
    }

    void paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const override
    {
        const QRectF tile = option.rect.adjusted(2, 2, -2, -2);
        if (option.state.testFlag(QStyle::State_Selected)) {
            paintBox(*painter, tile, 12, theme().accentSoft, theme().accent,
                     option.state.testFlag(QStyle::State_HasFocus) ? 3 : 1);
        } else if (option.state.testFlag(QStyle::State_MouseOver)) {
            paintBox(*painter, tile, 12, theme().sunken);
        }
        const qreal side = portraitSide();
        const QRectF portrait = squareAt({tile.center().x(), tile.top() + 5 + side / 2}, side);
        if (const QVariant player = index.data(playerRole); player.isValid()) {
            art::paint(*painter, art::avatar(player.value<Player>()), portrait);
        } else {
            paintBox(*painter, portrait, side / 2, theme().accentSoft, theme().accent, 2);
            art::paintSilhouette(*painter, "icons/add", squareAt(portrait.center(), side / 2),
                                 theme().accent);
        }
        // Two lines, since classmates who share a first name differ only in what follows it.
        const QRectF label = tile.adjusted(3, side + 5, -3, 0);
        const QString name = index.data().toString();
        const QString shown = option.fontMetrics.elidedText(
            name, Qt::ElideRight, qRound(label.width() * (name.contains(u' ') ? 1.9 : 1.2)));
        paintParagraph(*painter, label, isolated(shown),
                       sceneFont(QFontInfo(option.font).pixelSize(), QFont::Normal), theme().text,
                       Qt::AlignHCenter);
    }

    bool helpEvent(QHelpEvent *event, QAbstractItemView *view, const QStyleOptionViewItem &option,
                   const QModelIndex &index) override
    {
        const QString name = index.data().toString();
        const bool isLong = option.fontMetrics.horizontalAdvance(name) > option.rect.width() - 10;
        QToolTip::showText(event->globalPos(), isLong ? plainToolTip(name) : QString(), view);
        return true;
    }
};

} // namespace

void PlayerGrid::attach(PlayerTiles &tiles, QLineEdit &field)
{
    m_tiles = &tiles;
    m_field = &field;
    setModel(m_tiles);
    setItemDelegate(new TileDelegate(this));
    viewport()->setAttribute(Qt::WA_Hover);
    const auto measure = [this] {
        if (m_field->text().isEmpty())
            m_tilesUnsearched = m_tiles->rowCount();
        updateGeometry();
        fitTiles();
    };
    measure();
    connect(m_tiles, &QAbstractItemModel::modelReset, this, measure);
    connect(&field, &QLineEdit::textChanged, this, &PlayerGrid::search);
    field.installEventFilter(this);
}

QSize PlayerGrid::sizeHint() const
{
    const int squarish = qCeil(std::sqrt(m_tilesUnsearched * 1.7));
    const int columns = std::clamp(squarish, 6, 8);
    const int rows = std::min((m_tilesUnsearched + columns - 1) / columns, 5);
    return {columns * tileSize().width() + verticalScrollBar()->sizeHint().width(),
            std::max(rows * tileSize().height(), zoomed(112))};
}

void PlayerGrid::keyboardSearch(const QString &search)
{
    if (search.isEmpty() || !search.front().isPrint())
        return;
    m_field->setFocus();
    m_field->insert(search);
}

bool PlayerGrid::eventFilter(QObject *watched, QEvent *event)
{
    if (watched != m_field || event->type() != QEvent::KeyPress || isHidden())
        return QListView::eventFilter(watched, event);
    const int key = static_cast<QKeyEvent *>(event)->key();
    const bool isSideways = m_field->text().isEmpty() && (key == Qt::Key_Left || key == Qt::Key_Right);
    if (key != Qt::Key_Down && key != Qt::Key_Up && !isSideways)
        return false;
    const int step = key == Qt::Key_Up || key == Qt::Key_Left ? -1 : 1;
    setCurrentIndex(tile(currentIndex().row() + step));
    setFocus(Qt::TabFocusReason);
    return true;
}

void PlayerGrid::keyPressEvent(QKeyEvent *event)
{
    switch (event->key()) {
    case Qt::Key_Return:
    case Qt::Key_Enter:
    case Qt::Key_Space: emit clicked(currentIndex()); break;
    case Qt::Key_Backspace: m_field->setFocus(); return m_field->backspace();
    default: QListView::keyPressEvent(event);
    }
}

void PlayerGrid::resizeEvent(QResizeEvent *event)
{
    fitTiles();
    QListView::resizeEvent(event);
}

QModelIndex PlayerGrid::moveCursor(CursorAction action, Qt::KeyboardModifiers modifiers)
{
    const int current = currentIndex().row();
    const int rightwards = isRightToLeft() ? -1 : 1;
    if (current < 0)
        return tile(0);
    // Qt would stop at the end of a row, and above a short last row.
    switch (action) {
    case MoveLeft: return tile(current - rightwards);
    case MoveRight: return tile(current + rightwards);
    case MoveDown: return tile(current + columnCount());
    default: return QListView::moveCursor(action, modifiers);
    }
}

QSize PlayerGrid::tileSize() const
{
    return {portraitSide() * 7 / 5, portraitSide() + 8 + 2 * fontMetrics().height()};
}

int PlayerGrid::columnCount() const
{
    // By the whole width, so that the scroll bar's coming and going changes nothing.
    return std::max(1, (width() - verticalScrollBar()->sizeHint().width()) / tileSize().width());
}

void PlayerGrid::fitTiles()
{
    // Qt keeps room for a bar that is shown as needed, and wraps a tile that touches the edge.
    const bool scrolls = m_tiles && m_tiles->rowCount() > height() / tileSize().height() * columnCount();
    setVerticalScrollBarPolicy(scrolls ? Qt::ScrollBarAlwaysOn : Qt::ScrollBarAlwaysOff);
    setGridSize({(maximumViewportSize().width() - 1) / columnCount(), tileSize().height()});
}

QModelIndex PlayerGrid::tile(int number) const
{
    return m_tiles->index(std::clamp(number, 0, m_tiles->playerCount()));
}

void PlayerGrid::search(const QString &text)
{
    m_tiles->setSearch(text);
    if (text.trimmed().isEmpty())
        return;
    setCurrentIndex(tile(m_tiles->exactRow()));
    announce(this, currentIndex().data().toString());
}

} // namespace parlour
