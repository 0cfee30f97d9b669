#pragma once

#include "kit/elided_combo_box.h"
#include "play/model/session.h"

namespace parlour {

/// Offers all time, today, and each season.
class PeriodBox : public ElidedComboBox {
    Q_OBJECT

public:
    explicit PeriodBox(QWidget *parent = nullptr);

    void follow(Session &session);
    Period period() const { return m_periods.at(std::max(currentIndex(), 0)); }
    void choose(const Period &period);

private:
    void list(const std::vector<Season> &seasons);

    std::vector<Period> m_periods{Period()};
};

} // namespace parlour
