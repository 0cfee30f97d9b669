#pragma once

#include "play/model/room.h"

#include <QWidget>

class QAbstractButton;

namespace parlour {

/// The entrants of a RoomScene, for the mouse, the keyboard and screen readers. It lies over the scene, and
/// paints only what has been typed, and where the pointer and the keys are.
class SeatList : public QWidget {
    Q_OBJECT

public:
    struct Item {
        QString name;
        QString status;
        QRect place;
    };

    explicit SeatList(QWidget *parent);

    void setItems(const std::vector<Item> &items);
    QString statusOf(int index) const;
    /// Letters find a name, the arrows move, and Enter taps. Returns whether the key was one of those.
    bool takeKey(const QKeyEvent &event);
    /// Forgets where the keys were.
    void leave();

signals:
    void tapped(int index);

protected:
    void paintEvent(QPaintEvent *event) override;
    void focusInEvent(QFocusEvent *event) override;

private:
    void type(const QString &text);
    std::optional<int> find(const QString &start) const;
    void step(QPoint direction);
    void moveTo(int index);

    std::vector<QAbstractButton *> m_seats;
    std::optional<int> m_current;
    QString m_typed; ///< Until the one whom it finds is tapped.
};

} // namespace parlour
