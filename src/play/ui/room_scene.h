#pragma once

#include "kit/scene.h"
#include "play/ui/seat_list.h"

namespace parlour {

/// A stage that everyone plays at once, with a place for each entrant. It is painted from left to right, and
/// mirrored with the language.
class RoomScene : public Scene {
    Q_OBJECT

public:
    RoomScene();

    SeatList &seats() const { return *m_seats; }
    const Room &room() const { return m_room; }
    /// With nothing moving.
    void showRoom(Room room);
    /// Acts out the moves that led there.
    void showSteps(const std::vector<StageStep> &steps, Room after);
    /// Which of the game's marks a tap gives.
    void setChosenMark(int index);
    /// What the latest moves did, in a sentence or two.
    virtual QString report() const { return {}; }

signals:
    /// By a click in the scene.
    void markChosen(int index);

protected:
    /// The label of a seat. With members, they take its lower part.
    struct Plate {
        QColor fill;
        QColor ink;
        QString status;
        QString picture; ///< Held in front of the avatar.
        bool hasAvatar = true;
    };

    static constexpr QRgb night = 0x1F2A40;
    static constexpr QRgb cream = 0xFFF6E5;
    static constexpr QRgb gold = 0xFFD66B;

    /// Equal cells, row by row, as large as they can be while about that many times as wide as high.
    static std::vector<QRectF> grid(const QRectF &area, int count, qreal aspect, qreal highest);
    bool hasTeams() const;
    int chosenMark() const { return m_chosenMark; }
    /// The room as it was, until the moves have been acted out.
    const Room &shown() const { return isMoving() ? m_before : m_room; }
    const QRectF &cell(int index) const { return m_cells.at(index); }

    /// One for each seat.
    virtual std::vector<QRectF> cells() const = 0;
    virtual Plate plateOf(const RoomSeat &seat) const = 0;
    /// Notes what the steps did, and calls play().
    virtual void act(const std::vector<StageStep> & /*steps*/) {}
    /// Must be called with the same key for the same picture. Sixty plates a frame are too many to paint
    /// anew.
    void paintCached(QPainter &painter, const QRectF &box, const QString &key,
                     const std::function<void(QPainter &, const QRectF &)> &paint) const;
    void paintPlate(QPainter &painter, const QRectF &box, const RoomSeat &seat, const Plate &plate) const;

    void arrange() override;

private:
    SeatList *m_seats;
    Room m_room;
    Room m_before;
    std::vector<QRectF> m_cells;
    int m_chosenMark = 0;
};

} // namespace parlour
