#pragma once

#include "base/text_format.h"
#include "games/nim/nim_game.h"

#include <QCoreApplication>

namespace parlour {

/// The sentences of the Ladder, in words that a child knows. All are plain text.
class LadderText {
    Q_DECLARE_TR_FUNCTIONS(LadderText)

public:
    struct Chapter {
        QString title;
        QString idea; ///< Two sentences, which go with the picture.
    };

    static QString level(int level) { return tr("Level %1").arg(formatNumber(level)); }
    static QString stars(int count) { return tr("%n star(s)", nullptr, count); }
    static Chapter chapterOf(int level);

    /// What there is to gain on an open level.
    static QString goal(const Climber &climber, int level);
    /// Why a level above those that are open cannot be played.
    static QString closed(const nim::LadderStars &stars);
    /// What the finished match at the open table has brought, and what to do next.
    static QString outcome(const Climber &climber);
};

} // namespace parlour
