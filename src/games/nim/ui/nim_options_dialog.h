#pragma once

#include "games/nim/model/nim_model.h"

#include <QDialog>

class QSpinBox;

namespace Ui {
class NimOptionsDialog;
}

namespace parlour {

/// The choices for a new game that go beyond the classic one.
class NimOptionsDialog : public QDialog {
    Q_OBJECT

public:
    NimOptionsDialog(PlayerSession &session, NimSetup setup, QWidget *parent);
    ~NimOptionsDialog() override;

    /// For a championship under way, whose opponent and players stay.
    void lockPlayers();
    NimSetup setup() const;
    void accept() override;

private:
    void chooseSecondPlayer();
    void refresh();

    std::unique_ptr<Ui::NimOptionsDialog> m_ui;
    PlayerSession &m_session;
    NimSetup m_setup;
    std::array<QSpinBox *, nim::maxHeaps> m_sizes{};
};

} // namespace parlour
