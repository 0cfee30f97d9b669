#pragma once

#include "games/studio/model/studio_results_table.h"
#include "play/ui/context.h"

namespace Ui {
class StudioResults;
}

namespace parlour {

/// The results of a finished game: its podium, chart and tables.
class StudioResults : public QWidget {
    Q_OBJECT

public:
    explicit StudioResults(QWidget *parent = nullptr);
    ~StudioResults() override;

    /// To be called once, before anything is shown.
    void attach(const Context &context);
    void showGame(const StudioGame &game);
    /// Raises the podium, and announces who has won.
    void celebrate();

protected:
    void resizeEvent(QResizeEvent *event) override;

private:
    void showChart(const studio::Table &table, std::span<const Contestant> best);
    void fitTables();

    std::unique_ptr<Ui::StudioResults> m_ui;
    StudioResultsTable *m_everyone = nullptr;
    StudioResultsTable *m_strong = nullptr;
    StudioResultsTable *m_wimpy = nullptr;
    bool m_isGentle = false;
};

} // namespace parlour
