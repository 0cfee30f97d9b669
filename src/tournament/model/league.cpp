#include "tournament/model/league.h"

#include "tournament/tournament.h"

namespace parlour {
namespace {

/// 100 × (beaten + ½ × tied + 1) ÷ (met + 2), to one decimal.
BoardColumn::Value ratingOf(const Standing &standing)
{
    const Totals &t = standing.totals;
    return t.results == 0 ? std::nullopt
                          : quotient((1000 * (t.details + 2) + t.variants + 2) / (2 * (t.variants + 2)), 10);
}

} // namespace

Board League::board()
{
    using enum BoardColumn::Role;
    const BoardColumn rating{.title = tr("Rating"),
                             .value = ratingOf,
                             .role = Decisive,
                             .exportName = "rating",
                             .note = tr("100 × (beaten + ½ × tied + 1) ÷ (met + 2)"),
                             .keepsDecimal = true};
    const auto cells = [](const PastResult &past) {
        return QStringList{tr("%1 of %2").arg(formatNumber(past.rank), formatNumber(past.seats)),
                           formatNumber(*quotient(past.score, 2))};
    };
    return {.ranking = {tournament::resultKind, Ranking::By::DetailShare},
            .name = tr("League"),
            .heading = tr("The League"),
            .rule = tr("Ranked by rating: 100 × (opponents beaten + ½ × tied + 1) ÷ (opponents met + 2)."),
            .icon = "tournament",
            .emblem = "trophy",
            .invitation = tr("The League begins with the first finished tournament."),
            .callToPlay = tr("Hold a tournament"),
            .columns = {rating,
                        {tr("Tournaments"), valueOf(&Totals::results), Figure, "tournaments"},
                        {tr("Wins"), valueOf(&Totals::wins), Figure, "wins"}},
            .feat =
                [rating](const Standing &s) {
                    return Board::Feat{rating.text(s),
                                       tr("from %Ln tournament(s)", nullptr, pluralCount(s.totals.results))};
                },
            .record = {tr("Opponents not ahead, in percent"),
                       tr("Recent tournaments"),
                       tr("Nothing here yet. The record begins with the first finished tournament."),
                       {tr("Place"), tr("Points")},
                       cells,
                       [](const PastResult &past) {
                           const qint64 opponents = past.variant;
                           return quotient(100 * (opponents + 1 - past.rank), opponents).value_or(0);
                       }},
            .exportName = "league"};
}

storage::KindRule League::kind(qint64 stages)
{
    const auto isPossible = [stages](const storage::Entry &entry, int seats) {
        return seats >= tournament::minEntrants && seats <= tournament::maxEntrants &&
               entry.variant == seats - 1 && entry.detail >= 0 && entry.detail <= 2 * entry.variant &&
               entry.score >= 0 && entry.score <= 2 * stages * seats;
    };
    return {tournament::resultKind, tr("Tournament"), isPossible, true};
}

} // namespace parlour
