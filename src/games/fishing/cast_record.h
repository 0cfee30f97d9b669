#pragma once

#include "games/fishing/rules/fisher.h"
#include "play/standing.h"

namespace parlour {

/// A cast, as Look back counts it.
struct CastNote {
    fishing::Water water{};
    fishing::Species species{};
};

void describe(auto &field, CastNote &note)
{
    field("water", note.water, fishing::Water::Sea);
    field("species", note.species, fishing::lastSpecies);
}

namespace fishing {

/// Its score is its points, and its variant is variantOf() its catch.
inline constexpr ResultKind castKind{"cast"};
inline constexpr ResultKind tripKind{"trip"};

constexpr qint64 variantOf(Water water, Species species)
{
    return 100 * static_cast<int>(water) + static_cast<int>(species);
}

enum class Mode { Classic, Angler };

/// How a score or a weight compares with those before it.
enum class Feat { None, OwnBest, Record };

} // namespace fishing

/// One cast in a fisher's history.
struct CastRecord {
    qint64 number = 0; ///< From 1.
    fishing::Water water{};
    fishing::Catch caught;
    qint64 total = 0; ///< The fisher's score after it.
};

/// A cast that is on disk.
struct CastReport {
    Player fisher;
    CastRecord record;
    std::optional<fishing::Trip> trip;  ///< The trip that it was part of, this cast included.
    fishing::Feat tripFeat{};           ///< Once that is over.
    bool isFirstCatch = false;          ///< Of its species, for this fisher.
    std::vector<fishing::Species> haul; ///< Of a trip that is over, unless a Derby's casts came between.

    bool endsTrip() const { return trip && trip->isOver(); }
};

/// One fisher's catches of one species, in any mode.
struct JournalEntry {
    qint64 count = 0;
    qint64 firstAt = 0; ///< In seconds since 1970.
    int heaviest = 0;   ///< In grams. Only Angler weighs its fish.
};

using JournalEntries = EnumArray<fishing::lastSpecies, JournalEntry>;

inline qint64 speciesIn(const JournalEntries &journal)
{
    const auto isCaught = [&](fishing::Species species) { return journal[species].count > 0; };
    return std::ranges::count_if(fishing::everySpecies(), isCaught);
}

struct WeightRecord {
    QString holder;
    int grams = 0; ///< 0 until someone has landed one.
};

using WeightRecords = EnumArray<fishing::lastSpecies, WeightRecord>;

} // namespace parlour
