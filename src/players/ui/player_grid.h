#pragma once

#include <QListView>

class QLineEdit;

namespace parlour {

class PlayerTiles;

/// "Who's playing?": a large avatar for each player on offer, and "Someone new" last. It works with a field
/// for a name, which narrows it down, takes what is typed in the grid, and passes the arrows on. Enter and
/// Space emit clicked().
class PlayerGrid : public QListView {
public:
    using QListView::QListView;

    /// To be called once, before it is shown.
    void attach(PlayerTiles &tiles, QLineEdit &field);

    /// Room for everyone, up to a class.
    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return tileSize(); }
    void keyboardSearch(const QString &search) override;

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    QModelIndex moveCursor(CursorAction action, Qt::KeyboardModifiers modifiers) override;

private:
    QSize tileSize() const;
    int columnCount() const;
    /// Widens the tiles to fill each row.
    void fitTiles();
    /// The nearest one, where the number is out of range.
    QModelIndex tile(int number) const;
    /// Marks the best match.
    void search(const QString &text);

    PlayerTiles *m_tiles = nullptr;
    QLineEdit *m_field = nullptr;
    int m_tilesUnsearched = 1;
};

} // namespace parlour
