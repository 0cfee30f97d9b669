#pragma once

#include "games/fishing/model/angling.h"
#include "games/fishing/ui/boat_scene.h"

#include <QBasicTimer>
#include <QElapsedTimer>

class QAbstractButton;

namespace Ui {
class AnglerView;
}

namespace parlour {

class Banner;

/// Angler's scene and controls, and the clock that drives its model.
class AnglerView : public QWidget {
    Q_OBJECT

public:
    AnglerView(Angling &model, const Preferences &preferences, Banner &banner);
    ~AnglerView() override;

    const AnglerState &state() const { return m_model.state(); }
    QAbstractButton *primaryButton() const;
    BoatScene &scene() const;

signals:
    /// Once the scene has shown it.
    void reportShown(const parlour::AnglerReport &report);

protected:
    void timerEvent(QTimerEvent *event) override;
    bool event(QEvent *event) override;

private:
    void press();
    void report(const Result<> &result);
    void showState();
    void showControls();
    void updateTimer();
    void announceReport();

    std::unique_ptr<Ui::AnglerView> m_ui;
    Angling &m_model;
    Banner &m_banner;
    QBasicTimer m_ticker;
    QElapsedTimer m_clock;
    qint64 m_stepsTaken = 0; ///< Since the clock started.
    AnglerState m_shown;
    std::optional<AnglerReport> m_pendingReport;
};

} // namespace parlour
