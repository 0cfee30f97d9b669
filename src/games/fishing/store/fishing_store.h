#pragma once

#include "games/fishing/cast_record.h"
#include "play/store/action.h"
#include "play/store/game_option.h"

namespace parlour::storage {

inline constexpr GeneratorId fishingGenerator{0};

inline constexpr GameOption<fishing::Mode> fishingMode{"fishing.mode", fishing::Mode::Angler};
inline constexpr GameOption<fishing::Water> fishingWater{"fishing.water", fishing::Water::Sea};

/// A player who has never fished has an empty record.
fishing::Fisher loadFisher(Transaction &tx, PlayerId player);
/// One that is over is dropped.
void saveTrip(Transaction &tx, PlayerId player, const fishing::Trip &trip);

/// What a score or a weight that is yet to be recorded compares with.
struct ScoresToBeat {
    qint64 own = 0;
    qint64 record = 0;

    fishing::Feat featOf(qint64 value) const
    {
        return value > record ? fishing::Feat::Record
               : value > own  ? fishing::Feat::OwnBest
                              : fishing::Feat::None;
    }
};
ScoresToBeat scoresToBeat(Transaction &tx, ResultKind kind, PlayerId player);

/// Oldest first.
std::vector<CastRecord> latestCasts(Transaction &tx, PlayerId player, int count);
JournalEntries loadJournal(Transaction &tx, PlayerId player);

/// Each part that is given narrows it down.
struct CastFilter {
    std::optional<PlayerId> player;
    std::optional<RosterId> roster;
    Period period;
};

using CastVisitor =
    std::function<void(const QDateTime &at, const QString &player, fishing::Water, const fishing::Catch &)>;
/// The oldest first.
void forEachCast(Transaction &tx, const CastFilter &filter, const CastVisitor &visit);
fishing::Tally tallyOf(Transaction &tx, const CastFilter &filter, fishing::Water water);

/// For both modes.
GameStore fishingStore();

} // namespace parlour::storage
