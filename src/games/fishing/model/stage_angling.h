#pragma once

#include "games/fishing/model/angler_stage.h"
#include "games/fishing/model/angling.h"

namespace parlour {

/// Angler for whoever is up in a tournament. The tournament saves, and answers each choice at once with its
/// step.
class StageAngling : public Angling {
    Q_OBJECT

public:
    using Angling::Angling;

    /// A cast under way goes on, if it is that turn's.
    void showTurn(const StageTurn &turn);
    /// A report stays until it is dismissed, or a robot has a new one.
    void showStep(const StageStep &step, const std::optional<StageTurn> &next);

    /// For the one who is up, and not the one whose report is still in view.
    Result<> setUnhurried(bool isUnhurried) override;

signals:
    void chosen(const parlour::GameValue &choice);

protected:
    Result<> saveThrow(fishing::Outing outing, const Thrown &then) override;
    Result<> saveEnding(AnglerReport report) override;
    Result<> goOn() override;

private:
    void begin(const StageTurn &turn);

    std::optional<StageTurn> m_up;
    Thrown m_thrown;                      ///< While a throw is being saved.
    std::optional<AnglerReport> m_ending; ///< While an ending is.
};

} // namespace parlour
