#pragma once

#include "games/studio/studio_game.h"
#include "games/studio/ui/race_layout.h"

#include <QCoreApplication>

class QPainter;

namespace parlour {

/// Paints what stands above the lanes, beside the die.
class RaceStage {
    Q_DECLARE_TR_FUNCTIONS(RaceStage)

public:
    /// The empty board, and the six treasures with their values.
    static void paintEmptyBoard(QPainter &painter, const RaceLayout &layout);
    /// Paints a step, or the prompt for the first. `reveal`, from 0 to 1, brings the outcome in.
    static void paintStep(QPainter &painter, const QRectF &board, const std::optional<LoggedStep> &logged,
                          qreal reveal);
    static void paintPrompt(QPainter &painter, const QRectF &board, const Player &player, int haul);
    /// Whose turn it is.
    static QString prompt(const Player &player, int haul);

private:
    static QString gains(const LoggedStep &logged);
};

} // namespace parlour
