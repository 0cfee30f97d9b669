#pragma once

#include "games/studio/model/studio_results_table.h"
#include "play/ui/context.h"

class QTableView;

namespace Ui {
class StudioResults;
}

namespace parlour {

/// The results of a finished game: its podium, chart and tables.
class StudioResults : public QWidget {
    Q_OBJECT

public:
    static constexpr int maxCharted = 5;

    explicit StudioResults(QWidget *parent = nullptr);
    ~StudioResults() override;

    /// To be called once, before anything is shown.
    void attach(const Context &context);
    /// `best` is the head of its ranking.
    void showGame(const StudioGame &game, std::vector<Contestant> best);
    /// Raises the podium, and announces who has won.
    void celebrate();

protected:
    void resizeEvent(QResizeEvent *event) override;

private:
    void showChart(const studio::Table &table, std::span<const Contestant> best);
    void fitTables();
    void fitCells(QTableView &view);

    std::unique_ptr<Ui::StudioResults> m_ui;
    bool m_isGentle = false;
};

} // namespace parlour
