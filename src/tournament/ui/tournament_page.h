#pragma once

#include "play/ui/context.h"
#include "tournament/ui/panel.h"

namespace Ui {
class TournamentPage;
}

namespace parlour {

class ResultPanel;
class RoomPanel;
class SetupPanel;
class StagePanel;

/// Shows the panel for the phase that the tournament is in. Each is built when it is first needed.
class TournamentPage : public Page {
    Q_OBJECT

public:
    explicit TournamentPage(const Context &context, QWidget *parent = nullptr);
    ~TournamentPage() override;

    QAbstractButton *primaryButton() const override { return m_panel->primaryButton(); }

signals:
    void projectorRequested();

protected:
    void keyPressEvent(QKeyEvent *event) override;

    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    /// Whose decision a click would make.
    struct Up {
        tournament::Phase phase{};
        int stage = 0;
        int round = 0;
        int entrant = tournament::nobody;
        int turn = 0; ///< Together, where each is the whole room's.

        bool operator==(const Up &) const = default;
    };

    Up whoIsUp() const;
    TournamentPanel &panelNow();
    void follow(const std::vector<StageStep> &steps);
    void present();
    void showHeader();
    void askWhoIsHere();
    void askToEnd();
    /// The only way to TournamentModel::abandon().
    void askToAbandon();

    std::unique_ptr<Ui::TournamentPage> m_ui;
    TournamentModel &m_model;
    Context m_context;
    Up m_upAtClick;
    SetupPanel *m_setup = nullptr;
    StagePanel *m_stage = nullptr;
    RoomPanel *m_room = nullptr;
    ResultPanel *m_result = nullptr;
    TournamentPanel *m_panel = nullptr; ///< The one in view.
};

} // namespace parlour
