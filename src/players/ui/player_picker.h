#pragma once

#include "kit/card.h"
#include "players/model/player_session.h"

#include <memory>

namespace Ui {
class PlayerPicker;
}

namespace parlour {

class PlayerTiles;

/// "Who's playing?", on a page or as a pop-up. Someone new types a name and clicks an avatar, and has then
/// joined the current roster.
class PlayerPicker : public Card {
    Q_OBJECT

public:
    /// Opens beside the anchor, and deletes itself when it closes.
    static PlayerPicker *popUp(PlayerSession &session, QWidget *anchor);

    explicit PlayerPicker(QWidget *parent = nullptr);
    ~PlayerPicker() override;

    /// To be called once, before it is shown.
    void attach(PlayerSession &session);
    /// As a click on "Someone new".
    void askForNewcomer();
    bool hasTypedName() const;
    /// Picks the player of just the typed name, or else registers it.
    void takeTypedName();

signals:
    /// Empty for a guest.
    void picked(const std::optional<parlour::Player> &player);

protected:
    void paintEvent(QPaintEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    void activate(const QModelIndex &tile);
    void showStep();
    void listAvatars();
    void registerTyped();
    void changeAvatar();
    void pick(const std::optional<Player> &player);

    std::unique_ptr<Ui::PlayerPicker> m_ui;
    PlayerSession *m_session = nullptr;
    PlayerTiles *m_tiles = nullptr;
    std::vector<Avatar> m_avatars;
    bool m_isNewcomer = false; ///< Then Ann is not taken for the beginning of Anna.
};

} // namespace parlour
