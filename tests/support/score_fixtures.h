#pragma once

#include "games/fishing/cast_record.h"
#include "games/nim/nim_game.h"
#include "games/studio/studio_game.h"
#include "players/store/player_store.h"
#include "scores/model/boards.h"
#include "support/sandbox.h"

namespace parlour::test {

/// The place of a board among all, by its English name.
inline int boardIndex(const QString &name)
{
    const std::vector<Board> boards = allBoards(games());
    return static_cast<int>(std::ranges::find(boards, name, &Board::name) - boards.begin());
}

inline Board boardCalled(const QString &name)
{
    return allBoards(games()).at(boardIndex(name));
}

/// Writes totals straight into the tables, for tests that need exact standings. Unknown names are added. The
/// full check would refuse them.
class ScoreFixtures {
public:
    explicit ScoreFixtures(Session &session) : m_session(session) {}

    Player player(const QString &name)
    {
        return must(m_session.write([&](storage::Transaction &tx) {
            const auto known = storage::findPlayer(tx, name);
            return known ? *known : storage::addPlayer(tx, name);
        }));
    }

    template <typename... Values>
    void run(std::string_view sql, const Values &...values)
    {
        must(m_session.write([&](storage::Transaction &tx) { tx.run(sql, values...); }));
    }

    void totals(const QString &name, ResultKind kind, const Totals &sums)
    {
        run("REPLACE INTO totals VALUES (?, ?, ?, ?, ?, ?, ?, 0, 0)", player(name).id, kind.name,
            sums.results, sums.total, sums.best, sums.bestVariant, sums.wins);
    }

    void fisher(const QString &name, int score, int casts, std::optional<int> bestTrip = {})
    {
        totals(name, fishing::castKind, {casts, score});
        run("REPLACE INTO variant_totals VALUES (?, 'cast', 0, ?, 0, 0, 0)", player(name).id, casts);
        if (bestTrip)
            totals(name, fishing::tripKind, {1, *bestTrip, *bestTrip});
    }

    void studio(const QString &name, int halfScore, int rounds, studio::Mode mode = studio::Mode::Classic)
    {
        totals(name, kindOf(mode), {2, halfScore, halfScore, rounds, 1});
    }

    void nim(const QString &name, nim::Opponent strongest, int wins, int losses)
    {
        totals(
            name, nim::rankedKind,
            {.results = wins + losses, .best = wins > 0 ? 1 + static_cast<int>(strongest) : 0, .wins = wins});
    }

    /// Adds players p0001, p0002 and so on, with many ties in every ranking and many without a result.
    void crowd(int count)
    {
        run("WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < ?) "
            "INSERT INTO players (name, name_key, search_key) "
            "SELECT s, s, s FROM (SELECT printf('p%04d', i) AS s FROM n ORDER BY i * 7919 % 1009)",
            count);
        for (
            const char *values :
            {"'cast', 20, id * 31 % 17 * 10, 0, 0, 0 FROM players WHERE id > 5 AND id % 3",
             "'trip', 1, 0, id % 7, 0, 0 FROM players WHERE id > 5 AND id % 3 AND id % 5 = 0",
             "iif(id % 2, 'daredevil', 'studio'), 1, 0, id * 13 % 29 - 5, 1 + id % 4, 0 FROM players WHERE id % 7",
             "'nim', 1 + id % 3 + id % 5, 0, id % 4, 0, id % 3 FROM players WHERE id > 5 AND id % 11"})
            run(QString("INSERT INTO totals SELECT id, %1")
                    .arg(values)
                    .replace(" FROM", ", 0, 0 FROM")
                    .toStdString());
    }

private:
    Session &m_session;
};

} // namespace parlour::test
