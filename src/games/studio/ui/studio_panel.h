#pragma once

#include "games/studio/model/studio_model.h"

#include <QWidget>

namespace Ui {
class StudioPanel;
}

namespace parlour {

/// Beside the race: Daredevil's choices and odds, the standings and the log of turns.
class StudioPanel : public QWidget {
    Q_OBJECT

public:
    explicit StudioPanel(QWidget *parent = nullptr);
    ~StudioPanel() override;

    /// Shows the model's game as it stands. The model must outlive this.
    void showGame(const StudioModel &model, std::span<const LoggedStep> log);
    void showReport(const StudioReport &report);
    /// What the player who is up needs. After a report, it waits until the race has shown the roll.
    void showOddsText();

signals:
    void computersRequested();

protected:
    void resizeEvent(QResizeEvent *event) override;

private:
    void addToLog(std::span<const LoggedStep> steps);
    void showStandings();

    std::unique_ptr<Ui::StudioPanel> m_ui;
    const StudioModel *m_model = nullptr;
};

} // namespace parlour
