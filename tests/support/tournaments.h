#pragma once

#include "support/players.h"
#include "tournament/model/tournament_model.h"

#include <QJsonDocument>

namespace parlour::test {

/// Answers the first of the open turns with a move of the stage's game.
template <typename Move>
Result<> answer(TournamentModel &model, const Move &move)
{
    const std::vector<StageTurn> open = model.openTurns();
    return model.move(open.empty() ? StageMove()
                                   : StageMove{open.front().id, open.front().mover, GameValue::of(move)});
}

/// Their names sort by number.
inline QList<Member> classOf(int count)
{
    QList<Member> members;
    for (int number = 1; number <= count; ++number)
        members.append({QString("Pupil %1").arg(number, 2, 10, QChar('0'))});
    return members;
}

/// Everyone in the current roster, in the stages with these keys as they are first offered.
inline TournamentPlan planOf(const TournamentModel &model,
                             const QStringList &keys = {"derby", "daredevil", "nim"},
                             tournament::Pace pace = tournament::Pace::InTurn)
{
    TournamentPlan plan{model.attendees()};
    for (const StageGame &game : model.games()) {
        if (keys.contains(game.key))
            plan.stages.push_back(TournamentPlan::usual(game, pace));
    }
    return plan;
}

/// One action, as a person might take it. It depends on the state alone, so a resumed tournament goes the
/// same way.
inline void playOn(TournamentModel &model)
{
    const tournament::State &state = model.held()->state;
    const std::vector<tournament::Pairing> &games = state.stage().pairings;
    const auto desk = std::ranges::find_if(games, [&](const auto &game) { return needsWinner(state, game); });
    if (model.phase() == tournament::Phase::Playing && state.stage().format == tournament::Format::Desks &&
        desk != games.end()) {
        const bool homeWins = (desk->home + desk->round) % 2 == 0;
        must(model.markWinners({{desk->round, desk->home, desk->away, homeWins ? desk->home : desk->away}}));
        return;
    }
    const std::vector<StageTurn> open = model.openTurns();
    const auto turn = std::ranges::find_if(open, [&](const StageTurn &each) {
        return state.stage().pace == tournament::Pace::InTurn ||
               (!each.seats[0].isComputer && !model.held()->tableOf({each.seats[0].entrant}).mark);
    });
    if (turn == open.end()) {
        must(open.empty() ? model.goOn() : model.playOpenTurns());
        return;
    }
    Random whim =
        Random::seeded(QJsonDocument(turn->state.json.toObject()).toJson().size() + turn->turnsLeft);
    must(model.move({turn->id, turn->mover, model.game().rules->computerMove(*turn, whim)}));
}

/// The table `tournament` without the columns that have been added since release 2.
inline QString asInRelease2(QString exported)
{
    if (exported.startsWith("rank,entrant,"))
        exported.replace(",finished,angler\n", ",finished\n").replace(",\n", "\n");
    return exported;
}

inline void playToThePodium(TournamentModel &model)
{
    while (model.phase() != tournament::Phase::Podium)
        playOn(model);
}

} // namespace parlour::test
