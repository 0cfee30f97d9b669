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
/// What the end of a cast adds to the ledger, the journal and achievements, wherever it was played. The
/// report learns what was a feat, here as below.
void recordEnding(Action &action, AnglerReport &report);
/// For the cast that ends an outing.
void recordOuting(Action &action, AnglerReport &report);
WeightRecords weightRecords(Transaction &tx);

} // namespace parlour::storage
