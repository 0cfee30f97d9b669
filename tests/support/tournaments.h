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
                             const QStringList &keys = {"derby", "daredevil", "nim"})
{
    TournamentPlan plan{model.attendees()};
    for (const StageGame &game : model.games()) {
        if (keys.contains(game.key))
            plan.stages.push_back(TournamentPlan::usual(game));
    }
    return plan;
}

/// One action, as a person might take it. It depends on the state alone, so a resumed tournament goes the
/// same way.
inline void playOn(TournamentModel &model)
{
    if (model.phase() != tournament::Phase::Playing) {
        must(model.goOn());
        return;
    }
    const StageTurn turn = model.openTurns().front();
    Random whim = Random::seeded(QJsonDocument(turn.state.json.toObject()).toJson().size() + turn.turnsLeft);
    must(model.move({turn.id, turn.mover, model.game().rules->computerMove(turn, whim)}));
}

inline void playToThePodium(TournamentModel &model)
{
    while (model.phase() != tournament::Phase::Podium)
        playOn(model);
}

} // namespace parlour::test
