#pragma once

#include "base/odds_text.h"
#include "tournament/model/view_models.h"

#include <QWidget>

namespace parlour {

/// In large type: whose turn it is, what they need, who is next, who leads.
class TurnBanner : public QWidget {
public:
    struct Content {
        EntrantViewModel entrant;
        QString picture; ///< In place of the entrant's.
        QString headline;
        OddsText odds;
        QString next;
        QString leader;
    };

    using QWidget::QWidget;

    void setContent(Content content);
    bool hasHeightForWidth() const override { return true; }
    int heightForWidth(int width) const override { return qRound(emAt(width) * 4.4); }
    QSize sizeHint() const override { return {0, heightForWidth(0)}; }

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    qreal emAt(int width) const;
    /// From the right. Returns where they begin.
    qreal paintChances(QPainter &painter, const QRectF &line) const;

    Content m_content;
};

} // namespace parlour
