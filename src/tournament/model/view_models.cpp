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
    std::vector<PointsRow> totals = pointsTable(held.state);
    std::ranges::stable_sort(totals, [&](const PointsRow &a, const PointsRow &b) {
        if (a.halves != b.halves)
            return a.halves > b.halves;
        const QString one = TournamentText::name(held, a.place.entrant);
        const QString other = TournamentText::name(held, b.place.entrant);
        return collator ? (*collator)(one, other) : PlayerName::searchKey(one) < PlayerName::searchKey(other);
    });
    return totals;
}

} // namespace

EntrantViewModel EntrantViewModel::of(const Tournament &held, int entrant)
{
    const Entrant &shown = held.state.entrants[entrant];
    EntrantViewModel face{
        TournamentText::name(held, entrant), {}, shown.kind == Kind::Team ? entrant : nobody};
    if (shown.kind == Kind::Computer)
        face.players.push_back({computerEntrant, face.name});
    for (const Person &person : shown.people) {
        if (const auto player = held.playerOf(person))
            face.players.push_back(*player);
    }
    return face;
}

RankingViewModel RankingViewModel::ofStage(const Tournament &held)
{
    const Stage &stage = held.state.stage();
    const bool isInRounds = stage.format == Format::Rounds;
    Seats up;
    for (const Seats &seats : stage.openTurns())
        up.insert(up.end(), seats.begin(), seats.end());
    const Seats after = stage.entrantsAfter();
    const std::vector<Rank> places = ranksIn(stage);
    RankingViewModel sheet{.titles =
                               isInRounds ? QStringList{tr("Last"), tr("Score")} : QStringList{tr("Wins")}};
    for (const Rank &place : places) {
        const StageScore &line = *stage.find(place.entrant);
        Row row{places.back().rank == 1 ? 0 : place.rank,
                EntrantViewModel::of(held, place.entrant),
                {formatNumber(line.score)}};
        row.hasScored = line.score > 0 && (line.turns > 0 || !isInRounds);
        if (isInRounds)
            row.cells.prepend(line.turns == 0
                                  ? QString()
                                  : (line.gain < 0 ? u'−' : u'+') + formatNumber(std::abs(line.gain)));
        if (line.hasLeft)
            row.mark = Mark::Gone;
        else if (std::ranges::count(up, place.entrant) > 0)
            row.mark = Mark::Up;
        else if (std::ranges::count(after, place.entrant) > 0)
            row.mark = Mark::Next;
        sheet.rows.push_back(std::move(row));
    }
    return sheet;
}

RankingViewModel RankingViewModel::ofPoints(const Tournament &held, const StageGames &games, Detail detail)
{
    const State &state = held.state;
    const bool withScore = detail == Detail::WithScore && state.stage().format == Format::Rounds;
    RankingViewModel sheet;
    if (withScore)
        sheet.titles += tr("Score");
    for (const Stage &stage : state.stages) {
        if (stage.isOver())
            sheet.titles += gameOf(games, stage)->title;
    }
    sheet.titles += tr("Points");
    for (const PointsRow &total : listedPoints(held, NameOrder(languageLocale()))) {
        const int entrant = total.place.entrant;
        Row row{total.place.rank, EntrantViewModel::of(held, entrant)};
        if (const StageScore *line = state.stage().find(entrant); withScore)
            row.cells += line ? formatNumber(line->score) : "–";
        for (const auto halves : total.stages) {
            if (halves)
                row.cells += *halves > 0 ? formatNumber(*halves / 2.0) : "–";
        }
        row.cells += formatNumber(total.halves / 2.0);
        row.mark = state.entrants[entrant].playsIn(state.current + 1) ? Mark::None : Mark::Gone;
        sheet.rows.push_back(std::move(row));
    }
    return sheet;
}

QString RankingViewModel::text() const
{
    QStringList lines;
    for (const Row &row : rows) {
        QStringList parts{(row.rank > 0 ? formatNumber(row.rank) + ". " : QString()) +
                          isolated(row.face.name)};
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
    for (const PointsRow &total : held ? listedPoints(*held, std::nullopt) : std::vector<PointsRow>()) {
        QList<Cell> cells{Cell::number(total.place.rank),
                          Cell::text(TournamentText::name(*held, total.place.entrant)),
                          Cell::decimal(total.halves / 2.0)};
        const std::vector<Stage> &stages = held->state.stages;
        for (const StageGame &game : games) {
            const auto stage = std::ranges::find(stages, std::string(game.key), &Stage::key);
            const auto halves = stage == stages.end() ? std::nullopt : total.stages[stage - stages.begin()];
            cells += halves ? Cell::decimal(*halves / 2.0) : Cell();
        }
        writer.addRow(cells << Cell::number(held->finishedAt ? 1 : 0));
    }
    return writer.bytes();
}

} // namespace parlour
