#pragma once

#include "players/model/player_session.h"

#include <QListView>

class QLineEdit;

namespace parlour {

class PlayerTiles;

/// "Who's playing?": a large avatar for each player on offer, and "Someone new" last. It works with a field
/// for a name, which narrows it down, takes what is typed in the grid, and passes the arrows on.
class PlayerGrid : public QListView {
    Q_OBJECT

public:
    explicit PlayerGrid(QWidget *parent = nullptr);

    /// To be called once, before it is shown.
    void attach(PlayerSession &session, QLineEdit &field);
    /// Does what a click on the marked tile would. A search marks the best match.
    void activateCurrent();
    bool hasPlayers() const;
    /// The player whose whole name is in the field.
    std::optional<Player> exactMatch() const;

    /// Room for everyone, up to a class.
    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return tileSize(); }
    void keyboardSearch(const QString &search) override;

signals:
    void picked(const parlour::Player &player);

    void newcomerWanted();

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
    std::optional<int> rowOfTypedName() const;
    void search(const QString &text);
    void activate(const QModelIndex &index);

    PlayerTiles *m_tiles = nullptr;
    QLineEdit *m_field = nullptr;
    int m_tilesUnsearched = 1;
};

} // namespace parlour
