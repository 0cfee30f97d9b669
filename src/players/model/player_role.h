#pragma once

#include <Qt>

namespace parlour {

/// The role under which item models give a row's Player, for the avatar.
inline constexpr int playerRole = Qt::UserRole;

} // namespace parlour
