#include "tournament/model/view_models.h"

#include "base/languages.h"
#include "base/name_order.h"
#include "base/player_name.h"
#include "base/text_format.h"
#include "tabular/csv_writer.h"
#include "tournament/model/tournament_text.h"
#include "tournament/rules/points.h"

#include <QTextBoundaryFinder>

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

QString shortNameOf(const Tournament &held, const QString &name)
{
    const auto startsAnother = [&](QStringView start) {
        return std::ranges::any_of(held.players, [&](const Player &other) {
            return other.name != name && other.name.startsWith(start);
        });
    };
    QTextBoundaryFinder letters(QTextBoundaryFinder::Grapheme, name);
    letters.setPosition(name.indexOf(u' ') + 1);
    while (letters.position() > 0 && letters.toNextBoundary() > 0 && letters.position() + 1 < name.size()) {
        if (const QString start = name.left(letters.position()); !startsAnother(start))
            return start + u'.';
    }
    return name;
}

/// Nobody gets a medal without a point or a win, or while all are level.
bool hasScored(const Stage &stage, const StageScore &score)
{
    return score.score > (stage.format == Format::Knockout ? 1 : 0) &&
           (score.turns > 0 || stage.format != Format::Rounds);
}

} // namespace

EntrantViewModel entrantOf(const Tournament &held, int entrant)
{
    if (entrant == host)
        return {TournamentText::tr("Host")};
    const Entrant &shown = held.state.entrants[entrant];
    EntrantViewModel result{TournamentText::name(held, entrant)};
    if (shown.kind == Kind::Computer)
        result.players.push_back({computerEntrant, result.name});
    QStringList members;
    for (const Person &person : shown.people) {
        if (const auto player = held.playerOf(person)) {
            result.players.push_back(*player);
            members += isolated(player->name);
        }
    }
    if (shown.kind == Kind::Team) {
        result.team = entrant;
        result.members = members.join(", ");
    } else if (!members.isEmpty()) {
        result.shortName = shortNameOf(held, result.name);
    }
    return result;
}

Room roomOf(const Tournament &held, const StageGame &game, bool isGentle)
{
    constexpr int numberKeys = 9;
    const Stage &stage = held.state.stage();
    const std::vector<Rank> ranks = ranksIn(stage);
    const auto seatOf = [&](int entrant) {
        RoomSeat seat{entrantOf(held, entrant), entrant};
        if (const StageScore *score = stage.find(entrant)) {
            const Rank &rank = *std::ranges::find(ranks, entrant, &Rank::entrant);
            // A medal that half the room shares marks only those who lack it.
            const bool isFew =
                rank.beaten > 0 && rank.rank + rank.tied <= std::max<qsizetype>(3, std::ssize(ranks) / 3);
            seat.key = std::ssize(held.state.entrants) <= numberKeys ? entrant + 1 : 0;
            seat.isAway = score->isAway;
            seat.medal = rank.rank <= 3 && isFew && hasScored(stage, *score) ? rank.rank : 0;
            if (!isGentle || seat.medal > 0)
                seat.score = score->score;
        }
        return seat;
    };
    Room room{.isOver = stage.isOver()};
    if (stage.format == Format::Desks) {
        room.table = held.tableOf({}).state;
        std::vector<Pairing> games;
        std::ranges::copy_if(stage.pairings, std::back_inserter(games),
                             [&](const Pairing &each) { return each.round == stage.round; });
        std::ranges::sort(games, {}, &Pairing::home); // They were paired by wins, which this must not show.
        for (const Pairing &pair : games) {
            for (const int entrant : {pair.home, pair.away}) {
                RoomSeat &seat = room.seats.emplace_back(seatOf(entrant));
                seat.isOpen = pair.winner == nobody;
                seat.isMarked = pair.winner == entrant;
            }
        }
        return room;
    }
    for (const StageScore &score : stage.scores) {
        const StageTable &table = held.tableOf({score.entrant});
        RoomSeat &seat = room.seats.emplace_back(seatOf(score.entrant));
        Random unused;
        seat.turn = turnAt(held, game, table);
        seat.isOpen = !room.isOver && !score.isAway && score.turns <= stage.round;
        seat.isMarked = table.mark.has_value();
        seat.choice = table.mark ? table.mark
                      : seat.turn.seats.front().isComputer && seat.isOpen
                          ? game.rules->computerMove(seat.turn, unused)
                          : game.rules->habit(seat.turn);
        if (score.turns >= std::max(1, stage.round))
            seat.gain = score.gain;
    }
    std::ranges::sort(room.seats, {}, &RoomSeat::number);
    return room;
}

RankingViewModel RankingViewModel::ofStage(const Tournament &held)
{
    const Stage &stage = held.state.stage();
    const bool isInRounds = stage.format == Format::Rounds;
    const std::vector<Seats> open = stage.openTurns();
    const Seats after = stage.entrantsAfter();
    const std::vector<Rank> ranks = ranksIn(stage);
    RankingViewModel ranking{{isInRounds                         ? tr("Score")
                              : stage.format == Format::Knockout ? tr("Round reached")
                                                                 : tr("Wins")}};
    if (stage.isOver())
        ranking.titles += tr("Points");
    else if (isInRounds)
        ranking.titles.prepend(tr("Last"));
    for (const Rank &rank : ranks) {
        const StageScore &score = *stage.find(rank.entrant);
        Row row{ranks.back().rank == 1 ? 0 : rank.rank,
                entrantOf(held, rank.entrant),
                {formatNumber(score.score)}};
        row.hasScored = hasScored(stage, score);
        if (stage.isOver())
            row.cells += formatNumber(rank.halves() / 2.0);
        else if (isInRounds)
            row.cells.prepend(score.turns == 0 ? QString() : formatGain(static_cast<double>(score.gain)));
        if (score.isAway)
            row.mark = Mark::Away;
        else if (!open.empty() && std::ranges::count(open.front(), rank.entrant) > 0)
            row.mark = Mark::Up;
        else if (std::ranges::count(after, rank.entrant) > 0)
            row.mark = Mark::Next;
        ranking.rows.push_back(std::move(row));
    }
    return ranking;
}

RankingViewModel RankingViewModel::ofPoints(const Tournament &held, const StageGames &games)
{
    const State &state = held.state;
    RankingViewModel ranking;
    for (const Stage &stage : state.stages) {
        if (stage.isOver())
            ranking.titles += gameOf(games, stage)->title;
    }
    ranking.titles += tr("Total");
    for (const PointsRow &points : listedPoints(held, NameOrder(languageLocale()))) {
        const int entrant = points.overall.entrant;
        Row row{points.overall.rank, entrantOf(held, entrant)};
        for (const auto halves : points.stages) {
            if (halves)
                row.cells += *halves > 0 ? formatNumber(*halves / 2.0) : "–";
        }
        row.cells += formatNumber(points.halves / 2.0);
        row.mark = state.entrants[entrant].isHere() || state.isFinished() ? Mark::None : Mark::Away;
        ranking.rows.push_back(std::move(row));
    }
    return ranking;
}

RankingViewModel RankingViewModel::gentle() const
{
    RankingViewModel shown = *this;
    const auto rest = std::ranges::stable_partition(
        shown.rows, [](const Row &row) { return row.rank >= 1 && row.rank <= 3 && row.hasScored; });
    std::ranges::sort(rest, NameOrder(languageLocale()), [](const Row &row) { return row.entrant.name; });
    for (Row &row : rest) {
        row.rank = 0;
        row.cells.fill({});
    }
    return shown;
}

QString RankingViewModel::text() const
{
    QStringList lines;
    for (const Row &row : rows) {
        QStringList parts{(row.rank > 0 ? formatNumber(row.rank) + ". " : QString()) +
                          isolated(row.entrant.name)};
        if (!row.entrant.members.isEmpty())
            parts += row.entrant.members;
        for (qsizetype column = 0; column < titles.size(); ++column) {
            if (!row.cells[column].isEmpty())
                parts += titles[column] + ' ' + row.cells[column];
        }
        if (row.mark == Mark::Away)
            parts += tr("away");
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
    // Scripts read it in that place, so later stages follow it.
    const qsizetype finishedColumn = std::min<qsizetype>(6, headers.size());
    headers.insert(finishedColumn, "finished");
    tabular::CsvWriter writer;
    writer.addHeader(headers);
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
        cells.insert(finishedColumn, Cell::number(held->finishedAt ? 1 : 0));
        writer.addRow(cells);
    }
    return writer.bytes();
}

} // namespace parlour
