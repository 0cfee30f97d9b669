#pragma once

#include "play/ui/context.h"
#include "tournament/ui/panel.h"

namespace Ui {
class TournamentPage;
}

namespace parlour {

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
        const TournamentPanel *panel = nullptr; ///< The end of a stage and its table are in one phase.
        tournament::Phase phase{};
        int round = 0;
        int mover = tournament::nobody; ///< An entrant; together, the id of the room's latest turn.

        bool operator==(const Up &) const = default;
    };

    Up whoIsUp() const;
    template <typename Panel>
    TournamentPanel *panel();
    void follow(const std::vector<StageStep> &steps);
    void present();
    void showHeader();
    void askWhoIsHere();
    void askToFinishStage();
    void askToEnd();
    /// The only way to TournamentModel::abandon().
    void askToAbandon();

    std::unique_ptr<Ui::TournamentPage> m_ui;
    TournamentModel &m_model;
    Context m_context;
    Up m_upAtClick;
    TournamentPanel *m_panel = nullptr; ///< The one in view.
};

} // namespace parlour
