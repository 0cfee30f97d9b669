#pragma once

#include "games/nim/climber.h"

#include <QCoreApplication>

namespace parlour {

/// The sentences of the Ladder, in words that a child knows. All are plain text.
class LadderText {
    Q_DECLARE_TR_FUNCTIONS(LadderText)

public:
    static QString level(int level);
    static QString stars(int count);
    static QString chapterTitle(int chapter);
    /// Two sentences, which go with the picture.
    static QString chapterIdea(int chapter);

    /// What there is to gain on an open level.
    static QString goal(const Climber &climber, int level);
    /// Why a level above those that are open cannot be played.
    static QString closed(const nim::LadderStars &stars);
    /// What the finished match at the open table has brought, and what to do next.
    static QString outcome(const Climber &climber);
    /// For those who cannot see the map.
    static QString map(const Climber &climber);
};

} // namespace parlour
