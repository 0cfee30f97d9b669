#pragma once

#include "play/store/ledger.h"

namespace parlour {

/// Ranks people over finished tournaments. An entry's variant is the number of entrants met, and its detail
/// is twice those beaten plus those tied.
class League {
    Q_DECLARE_TR_FUNCTIONS(League)

public:
    static Board board();
    /// For a program whose games offer that many stages.
    static storage::KindRule kind(qint64 stages);
};

} // namespace parlour
