#pragma once

#include "games/fishing/cast_record.h"

#include <QPointF>
#include <QSizeF>

namespace parlour {

/// The fish in an aquarium and their movement. It is only for show: it is not stored, and draws from no
/// game's generator. Places are in a box of 1600 by 900.
class Tank {
public:
    static constexpr QSizeF size{1600, 900};

    struct Specimen {
        fishing::Species species{};
        qreal length = 0;
        QPointF at;
        QPointF velocity;
        QPointF goal;
        qreal facing = 1;
        qreal stroke = 0;
    };

    /// The largest first, so that it hides none.
    void stock(const JournalEntries &journal);
    void feed();
    void advance(qreal seconds);

    const std::vector<Specimen> &specimens() const { return m_specimens; }
    const std::vector<QPointF> &flakes() const { return m_flakes; }
    qreal age() const { return m_age; }

private:
    QPointF randomGoal(const Specimen &fish);
    void swim(Specimen &fish, qreal seconds);

    Random m_random = Random::seeded(1);
    std::vector<Specimen> m_specimens;
    std::vector<QPointF> m_flakes;
    qreal m_age = 0;
};

} // namespace parlour
