#include "tournament/model/view_models.h"

#include "base/languages.h"
#include "base/name_order.h"
#include "base/player_name.h"
#include "base/text_format.h"
#include "tabular/csv_writer.h"
#include "tournament/model/tournament_text.h"
#include "tournament/rules/points.h"

namespace parlour {
namespace {

using namespace tournament;

/// Equals are listed by name: as the language sorts them, or in one order everywhere for scripts.
std::vector<PointsRow> listedPoints(const Tournament &held, const std::optional<NameOrder> &collator)
{
    std::vector<PointsRow> table = pointsTable(held.state);
    std::ranges::stable_sort(table, [&](const PointsRow &a, const PointsRow &b) {
        if (a.halves != b.halves)
            return a.halves > b.halves;
        const QString one = TournamentText::name(held, a.overall.entrant);
        const QString other = TournamentText::name(held, b.overall.entrant);
        return collator ? (*collator)(one, other) : PlayerName::searchKey(one) < PlayerName::searchKey(other);
    });
    return table;
}

} // namespace

EntrantViewModel EntrantViewModel::of(const Tournament &held, int entrant)
{
    const Entrant &shown = held.state.entrants[entrant];
    EntrantViewModel result{
        TournamentText::name(held, entrant), {}, shown.kind == Kind::Team ? entrant : nobody};
    if (shown.kind == Kind::Computer)
        result.players.push_back({computerEntrant, result.name});
    for (const Person &person : shown.people) {
        if (const auto player = held.playerOf(person))
            result.players.push_back(*player);
    }
    return result;
}

RankingViewModel RankingViewModel::ofStage(const Tournament &held)
{
    const Stage &stage = held.state.stage();
    const bool isInRounds = stage.format == Format::Rounds;
    Seats up;
    for (const Seats &seats : stage.openTurns())
        up.insert(up.end(), seats.begin(), seats.end());
    const Seats after = stage.entrantsAfter();
    const std::vector<Rank> ranks = ranksIn(stage);
    RankingViewModel ranking{.titles =
                                 isInRounds ? QStringList{tr("Last"), tr("Score")} : QStringList{tr("Wins")}};
    for (const Rank &rank : ranks) {
        const StageScore &score = *stage.find(rank.entrant);
        Row row{ranks.back().rank == 1 ? 0 : rank.rank,
                EntrantViewModel::of(held, rank.entrant),
                {formatNumber(score.score)}};
        row.hasScored = score.score > 0 && (score.turns > 0 || !isInRounds);
        if (isInRounds)
            row.cells.prepend(score.turns == 0
                                  ? QString()
                                  : (score.gain < 0 ? u'−' : u'+') + formatNumber(std::abs(score.gain)));
        if (score.hasLeft)
            row.mark = Mark::Gone;
        else if (std::ranges::count(up, rank.entrant) > 0)
            row.mark = Mark::Up;
        else if (std::ranges::count(after, rank.entrant) > 0)
            row.mark = Mark::Next;
        ranking.rows.push_back(std::move(row));
    }
    return ranking;
}

RankingViewModel RankingViewModel::ofPoints(const Tournament &held, const StageGames &games, Detail detail)
{
    const State &state = held.state;
    const bool withScore = detail == Detail::WithScore && state.stage().format == Format::Rounds;
    RankingViewModel ranking;
    if (withScore)
        ranking.titles += tr("Score");
    for (const Stage &stage : state.stages) {
        if (stage.isOver())
            ranking.titles += gameOf(games, stage)->title;
    }
    ranking.titles += tr("Points");
    for (const PointsRow &points : listedPoints(held, NameOrder(languageLocale()))) {
        const int entrant = points.overall.entrant;
        Row row{points.overall.rank, EntrantViewModel::of(held, entrant)};
        if (const StageScore *score = state.stage().find(entrant); withScore)
            row.cells += score ? formatNumber(score->score) : "–";
        for (const auto halves : points.stages) {
            if (halves)
                row.cells += *halves > 0 ? formatNumber(*halves / 2.0) : "–";
        }
        row.cells += formatNumber(points.halves / 2.0);
        row.mark = state.entrants[entrant].playsIn(state.current + 1) ? Mark::None : Mark::Gone;
        ranking.rows.push_back(std::move(row));
    }
    return ranking;
}

QString RankingViewModel::text() const
{
    QStringList lines;
    for (const Row &row : rows) {
        QStringList parts{(row.rank > 0 ? formatNumber(row.rank) + ". " : QString()) +
                          isolated(row.entrant.name)};
        for (qsizetype column = 0; column < titles.size(); ++column) {
            if (!row.cells[column].isEmpty())
                parts += titles[column] + ' ' + row.cells[column];
        }
        if (row.mark == Mark::Gone)
            parts += tr("has left");
        lines += parts.join(", ");
    }
    return lines.join('\n');
}

QByteArray tournamentCsv(const std::optional<Tournament> &held, const StageGames &games)
{
    using tabular::Cell;
    QStringList headers{"rank", "entrant", "points"};
    for (const StageGame &game : games)
        headers += game.key;
    tabular::CsvWriter writer;
    writer.addHeader(headers << "finished");
    for (const PointsRow &points : held ? listedPoints(*held, std::nullopt) : std::vector<PointsRow>()) {
        QList<Cell> cells{Cell::number(points.overall.rank),
                          Cell::text(TournamentText::name(*held, points.overall.entrant)),
                          Cell::decimal(points.halves / 2.0)};
        const std::vector<Stage> &stages = held->state.stages;
        for (const StageGame &game : games) {
            const auto stage = std::ranges::find(stages, std::string(game.key), &Stage::key);
            const auto halves = stage == stages.end() ? std::nullopt : points.stages[stage - stages.begin()];
            cells += halves ? Cell::decimal(*halves / 2.0) : Cell();
        }
        writer.addRow(cells << Cell::number(held->finishedAt ? 1 : 0));
    }
    return writer.bytes();
}

} // namespace parlour
