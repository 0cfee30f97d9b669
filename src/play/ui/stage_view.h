#pragma once

#include "base/odds_text.h"
#include "kit/scene.h"
#include "play/model/stage.h"

class QAbstractButton;

namespace parlour {

/// A stage as it stands while a turn is awaited.
struct StagePosition {
    StageTurn turn;
    // In rounds only.
    int round = 0;
    std::vector<StageTurn> field; ///< Each table, in the order of play, under its entrant's own name.
    int place = 0;                ///< Of the one who is up.
};

/// A game's row of controls in a tournament. It makes and drives the game's scene, which the page lays out
/// and then owns.
class StageView : public QWidget {
    Q_OBJECT

public:
    using QWidget::QWidget;

    virtual Scene &scene() const = 0;
    virtual QAbstractButton *primaryButton() const = 0;

    /// Shows a turn that is awaited, with nothing moving.
    virtual void showPosition(const StagePosition &position) = 0;
    /// Acts out moves on the scene. There is no next position after the end of the stage,
    /// or of a duel.
    virtual void showSteps(const std::vector<StageStep> &steps, const std::optional<StagePosition> &next) = 0;

    /// What the mover needs or has to decide and, in rounds, the chances.
    virtual OddsText oddsText(const StageTurn & /*turn*/) const { return {}; }
    /// Returns whether the key was one of the game's.
    virtual bool takeKey(const QKeyEvent & /*event*/) { return false; }

signals:
    /// An answer to the turn that is on show.
    void chosen(const parlour::GameValue &choice);
};

/// For Game::stages. A stage that can be played together also has a RoomScene.
template <typename Stage, typename View, typename Together = void, auto lookBack = nullptr>
StageGame stageOf()
{
    StageGame game = Stage::game();
    game.rules = std::make_shared<StageOf<Stage>>();
    game.lookBack = lookBack;
    game.makeView = []([[maybe_unused]] const Context &context,
                       [[maybe_unused]] Banner &banner) -> StageView * {
        if constexpr (std::is_default_constructible_v<View>)
            return new View;
        else
            return new View(context, banner);
    };
    if constexpr (!std::is_void_v<Together>)
        game.together->makeScene = []() -> RoomScene * { return new Together; };
    return game;
}

} // namespace parlour
