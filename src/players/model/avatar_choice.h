#pragma once

#include "players/model/player_session.h"

namespace parlour {

/// One player's choice of an avatar, which must differ from those of the current roster.
class AvatarChoice {
    Q_DECLARE_TR_FUNCTIONS(AvatarChoice)

public:
    AvatarChoice(PlayerSession &session, PlayerId player) : m_session(session), m_player(player) {}

    static QString figureName(int figure);
    static QString colourName(int colour);

    /// For someone new: each figure, in a colour that no member of the current roster has it in.
    static std::vector<Avatar> onOffer(PlayerSession &session);

    /// Fails as save() would, naming who has it.
    Result<> check(Avatar avatar) const;
    Result<> save(Avatar avatar);

private:
    PlayerSession &m_session;
    PlayerId m_player;
};

} // namespace parlour
