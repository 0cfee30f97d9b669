#pragma once

#include "tournament/ui/panel.h"
#include "tournament/ui/printout.h"

namespace Ui {
class ResultPanel;
}

namespace parlour {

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

    /// The stages that Look back asks about: the one that has just ended or, on the podium, all.
    std::vector<int> stagesToLookBackOn() const;
    void lookBack();
    void showView();
    void print(Printout::Pages pages);
    void saveAsPdf(Printout::Pages pages);

    std::unique_ptr<Ui::ResultPanel> m_ui;
};

} // namespace parlour
