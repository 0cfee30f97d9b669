#pragma once

#include "players/model/player_session.h"

#include <QButtonGroup>
#include <QDialog>

namespace Ui {
class AvatarDialog;
}

namespace parlour {

/// Lets a player choose a figure and a colour. It deletes itself when it closes.
class AvatarDialog : public QDialog {
    Q_OBJECT

public:
    AvatarDialog(PlayerSession &session, const Player &player, QWidget *parent);
    ~AvatarDialog() override;

    static QString figureName(int figure);
    static QString colourName(int colour);

private:
    Avatar chosen() const { return {m_figures.checkedId(), m_colours.checkedId()}; }
    void showChosen();

    std::unique_ptr<Ui::AvatarDialog> m_ui;
    PlayerSession &m_session;
    PlayerId m_player;
    QButtonGroup m_figures;
    QButtonGroup m_colours;
};

} // namespace parlour
