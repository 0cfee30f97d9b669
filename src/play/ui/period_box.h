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
    Period period() const { return currentData().value<Period>(); }
    void choose(const Period &period) { setCurrentIndex(std::max(0, findData(QVariant::fromValue(period)))); }

private:
    void list(const std::vector<Season> &seasons);
};

} // namespace parlour
