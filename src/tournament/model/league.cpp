#include "tournament/model/league.h"

#include "tournament/tournament.h"

namespace parlour {
namespace {

/// The rating in whole numbers, so fine that only equal fractions tie.
constexpr Ranking::Key byRating{
    [](const Totals &t) { return (t.details + 2) * 1'000'000'000'000 / (t.variants + 2); },
    "(details + 2) * 1000000000000 / (variants + 2)", -1};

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
    return {.ranking = {tournament::resultKind, {byRating}},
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

storage::KindRule League::kind()
{
    return {tournament::resultKind, tr("Tournament"), [](const storage::Entry &entry, int seats) {
                constexpr int maxSeats = 64;
                constexpr qint64 maxStages = 3;
                return seats >= 2 && seats <= maxSeats && entry.variant == seats - 1 && entry.detail >= 0 &&
                       entry.detail <= 2 * entry.variant && entry.score >= 0 &&
                       entry.score <= 2 * maxStages * seats;
            }};
}

} // namespace parlour
