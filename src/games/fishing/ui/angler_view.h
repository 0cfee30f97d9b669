#pragma once

#include "games/fishing/model/angler_model.h"
#include "games/fishing/model/fishing_model.h"
#include "play/ui/context.h"

#include <QBasicTimer>
#include <QElapsedTimer>

namespace Ui {
class AnglerView;
}

namespace parlour {

class Banner;
class Scene;

/// Angler's scene and controls, and the clock that drives its model.
class AnglerView : public QWidget {
    Q_OBJECT

public:
    /// For the current player's outings.
    AnglerView(const Context &context, Banner &banner);
    AnglerView(Angling &model, const Preferences &preferences, Banner &banner);
    ~AnglerView() override;

    const AnglerState &state() const { return m_model.state(); }
    QAbstractButton *primaryButton() const;
    Scene &scene() const;

signals:
    /// Once the scene has shown it.
    void reportShown(const parlour::AnglerReport &report);
    /// What the page's header shows may have changed.
    void progressed();

protected:
    void timerEvent(QTimerEvent *event) override;
    bool event(QEvent *event) override;
    void showEvent(QShowEvent *event) override;
    void hideEvent(QHideEvent *event) override;

private:
    /// The state for which sounds were last played.
    struct SoundState {
        std::optional<fishing::Line::Phase> phase;
        int nibbles = 0;
        fishing::Signs signs;
        int reeledAt = 0;
    };

    void press();
    void report(const Result<> &result);
    void showState();
    void showControls();
    void updateTimer();
    void playSounds();
    void announceReport();

    std::unique_ptr<Ui::AnglerView> m_ui;
    Angling &m_model;
    std::function<Result<>()> m_start; ///< Where a press begins a new outing.
    fishing::Water m_water{};          ///< That of a new one.
    Banner &m_banner;
    QBasicTimer m_ticker;
    QElapsedTimer m_clock;
    qint64 m_stepsTaken = 0; ///< Since the clock started.
    SoundState m_soundState;
    std::optional<AnglerState::Phase> m_phase;
    std::optional<AnglerReport> m_pendingReport;
};

} // namespace parlour
