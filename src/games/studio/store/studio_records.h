#pragma once

#include "play/store/action.h"

namespace parlour::storage {

/// What the rest of the program must know of the studio's tables and results.
GameStore studioStore();

} // namespace parlour::storage
