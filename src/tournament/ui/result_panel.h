#pragma once

#include "tournament/ui/panel.h"

namespace Ui {
class ResultPanel;
}

namespace parlour {

class Printout;

/// A stage's own table, with the totals apart; and the podium after the last.
class ResultPanel : public TournamentPanel {
    Q_OBJECT

public:
    explicit ResultPanel(const Setting &setting);
    ~ResultPanel() override;

    QAbstractButton *primaryButton() const override;
    void present() override;

private:
    enum class View { Podium, Stage, Totals, Bracket };

    Printout printout() const;
    void showView();
    void print();
    void saveAsPdf();

    std::unique_ptr<Ui::ResultPanel> m_ui;
    std::vector<View> m_views; ///< One for each tab.
};

} // namespace parlour
