#pragma once

#include "games/fishing/angler_state.h"
#include "play/store/action.h"

namespace parlour::storage {

/// Its own, so that an outing changes none of the classic catches.
inline constexpr GeneratorId anglerGenerator{4};

bool takesTime(Transaction &tx, PlayerId player);
void setTakesTime(Transaction &tx, PlayerId player, bool takes);

std::optional<fishing::Outing> outingUnderWay(Transaction &tx, PlayerId player);
void saveOuting(Transaction &tx, PlayerId player, const fishing::Outing &outing);
/// These two add to the ledger.
fishing::Feat recordLanding(Action &action, PlayerId player, fishing::Water water, const fishing::Fish &fish);
fishing::Feat recordOuting(Action &action, PlayerId player, const fishing::Outing &outing);
WeightRecords weightRecords(Transaction &tx);

GameStore anglerStore();

} // namespace parlour::storage
