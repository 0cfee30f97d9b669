#pragma once

#include "play/period.h"
#include "players/player.h"

#include <QDateTime>
#include <QVarLengthArray>

#include <string>
#include <vector>

namespace parlour {

namespace storage {
class Transaction;
}

/// A sort of result in the ledger, such as a cast. The name is stored, so it never changes.
struct ResultKind {
    std::string_view name;

    bool operator==(const ResultKind &) const = default;
};

/// One player's part in a finished result.
struct PastResult {
    QDateTime at;
    qint64 score = 0;
    qint64 variant = 0; ///< What was played, as its game counts it: a catch, a length, an opponent.
    int rank = 0;
    int seats = 0;
    bool isPractice = false;
    qint64 id = 0; ///< In the ledger.
};

/// One player's results of one kind, summed up.
struct Totals {
    qint64 results = 0;
    qint64 total = 0;
    qint64 best = 0;
    qint64 bestVariant = 0; ///< The lowest in which the best score was made.
    qint64 wins = 0;        ///< Results with rank 1.
    qint64 variants = 0;    ///< Their sum, as is the next.
    qint64 details = 0;
};

/// A seat in a game in progress.
struct LiveSeat {
    PlayerId player{};
    qint64 score = 0;
    qint64 rounds = 0;
};

/// Which results a board ranks, and by what.
struct Ranking {
    enum class By {
        Total,
        Best,
        BestThenWins, ///< And then the fewest results.
        DetailShare,  ///< (details + 2) ÷ (variants + 2).
        /// The sum of each variant's best, which Totals::best then holds; its bestVariant is the highest.
        SumOfBests,
    };

    using Variants = std::pair<qint64, qint64>; ///< The first and the last.

    ResultKind kind;
    By by = By::Best;
    bool ranksEveryone = false; ///< Those without a point are listed too, and share the last rank.
    ResultKind companion;       ///< A second kind, whose totals the board shows beside its own.
    ResultKind practice;        ///< A kind that is listed in a player's record, and not ranked.
    /// Where a game in progress is shown: its seats, the leader first.
    std::function<std::vector<LiveSeat>(storage::Transaction &)> liveSeats;
    Period period;
    std::optional<Variants> variants; ///< Ranks only the results of these.
    qint64 detailWeight = 0;          ///< With variants: each score counts less this many times its detail.
};

/// One player's line on a board.
struct Standing {
    Player player;
    int rank = 0;           ///< 0 for a player who is only in the game in progress.
    bool hasScored = false; ///< Nobody gets a medal without a point or a win.
    Totals totals;
    Totals companion;
    std::optional<LiveSeat> live;
    int rankSum = 0;                   ///< On a board that adds others up.
    QVarLengthArray<int, 4> partRanks; ///< The rank on each of those, or 0.

    /// 1 to 3, or 0 for none.
    int medal() const { return hasScored && rank <= 3 ? rank : 0; }
};

} // namespace parlour
