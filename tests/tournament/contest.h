#pragma once

#include "games/fishing/model/derby.h"
#include "games/nim/model/nim_stage.h"
#include "games/studio/model/daredevil_stage.h"
#include "support/tournaments.h"
#include "tournament/store/tournament_store.h"

namespace parlour::test {

/// A tournament that has just started, with no window.
struct Contest {
    struct Options {
        int pupils = 4;
        tournament::Pace pace = tournament::Pace::InTurn;
        int robots = 0;
        bool isRoundRobin = false;
        quint64 seed = 1;
        int teams = 0;
    };

    Contest(const QStringList &stages, const Options &options) : sandbox(options.seed)
    {
        sandbox.import("Class", classOf(options.pupils));
        restart();
        TournamentPlan plan = planOf(model(), stages, options.pace);
        plan.computers = options.robots;
        plan.teams = options.teams;
        must(model().dealTeams(plan.attendees, plan.teams));
        for (tournament::Stage &stage : plan.stages) {
            if (options.isRoundRobin && stage.format == tournament::Format::Knockout)
                stage.format = tournament::Format::RoundRobin;
        }
        must(model().start(plan));
    }

    void restart() { session.emplace(sandbox.folder()); }
    TournamentModel &model() { return session->host().match<TournamentModel>(); }
    const Tournament &held() { return *model().held(); }
    StageTurn turn() { return model().openTurns().at(0); }

    template <typename Move>
    Result<> move(const StageTurn &turn, const Move &move)
    {
        return model().move({turn.id, turn.mover, GameValue::of(move)});
    }

    /// What the file holds: the tournament, who is away, the generator and the ledger.
    QStringList saved()
    {
        return must(session->read([](storage::Transaction &tx) {
            QStringList lines;
            for (
                storage::Rows rows = tx.select(
                    "SELECT state FROM tournaments UNION ALL SELECT group_concat(is_away) FROM tournament_people "
                    "UNION ALL SELECT 'generator ' || state FROM generators "
                    "UNION ALL SELECT * FROM (SELECT format('%d %s %d %d', player_id, kind, score, variant) "
                    "FROM entries ORDER BY 1)");
                rows.next();)
                lines += QString::fromUtf8(rows.bytes(0));
            return lines;
        }));
    }

    Random generator()
    {
        return must(session->read([](storage::Transaction &tx) {
            return storage::loadGenerator(tx, storage::tournamentGenerator);
        }));
    }

    Sandbox sandbox;
    std::optional<OpenSession> session;
};

inline constexpr Rolling::Move rollMove{Rolling::Move::Kind::Roll};
inline constexpr Rolling::Move bankMove{Rolling::Move::Kind::Bank};
inline const Taking::Move takeOne = Taking::Move::of({0, 1});

} // namespace parlour::test
