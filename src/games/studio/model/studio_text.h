#pragma once

#include "base/odds_text.h"
#include "games/studio/studio_game.h"

#include <QCoreApplication>

namespace parlour {

/// The studio game in words. All of it is plain text.
class StudioText {
    Q_DECLARE_TR_FUNCTIONS(StudioText)

public:
    static QString name(studio::Treasure treasure);
    /// In two sentences.
    static QString rules(studio::Mode mode);
    /// Who did what in one step.
    static QString event(const LoggedStep &logged);
    /// What the step found, and where it left its player.
    static QString sequel(const LoggedStep &logged);
    /// A seat's health, points and score, and how many of each treasure it holds.
    static QString figures(const studio::Seat &seat);
    /// The points from each kind of treasure, in the order first found.
    static QString treasurePoints(const studio::Seat &seat);
    /// For the Daredevil player who is up: what passes `rival`, the best score of the others, and its chance.
    static OddsText oddsText(const studio::Table &table, const Contestant &up, studio::Points rival);
    /// The line-up and the rounds of a game.
    static QString caption(const StudioGame &game);
};

} // namespace parlour
