#pragma once

#include "games/nim/nim_game.h"

#include <QWidget>

namespace parlour {

/// The picture of a Ladder chapter's idea. Its groups are one larger than the level's limit.
class IdeaPicture : public QWidget {
    Q_OBJECT

public:
    using QWidget::QWidget;

    /// Uses the limit of the climber's game on that level or, without one, a limit that the level can deal.
    void setLevel(int level, const Climber &climber);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    int m_chapter = 0;
    int m_groupSize = 0; ///< 0 in the chapters that have no limit.
};

} // namespace parlour
