#pragma once

#include "games/fishing/model/fishing_model.h"
#include "games/fishing/on_the_water.h"
#include "games/nim/model/ladder_model.h"
#include "games/nim/model/nim_model.h"
#include "games/studio/model/studio_model.h"
#include "players/store/player_store.h"
#include "support/tournaments.h"

namespace parlour::test {

/// Plays every mode of the games, and tournaments, through the real models. Making another on the same folder
/// is a restart.
class Autoplayer {
public:
    explicit Autoplayer(const storage::DataFolder &folder)
        : session(folder),
          fishing(session.host()),
          studio(session.host()),
          nim(session.host()),
          ladder(session.host()),
          tournaments(session.host())
    {
        QObject::connect(&fishing, &FishingModel::castMade, [this](const CastReport &report) {
            show(QString("cast %1 by %2 makes %3")
                     .arg(report.record.number)
                     .arg(report.fisher.name)
                     .arg(report.record.total));
        });
        restartAngler();
        QObject::connect(&studio, &StudioModel::played, [this](const StudioReport &report) {
            QString text = report.finishedGame ? "last rolls" : "rolls";
            for (const LoggedStep &step : report.steps)
                text += QString(" %1:%2").arg(step.step.roll).arg(step.after.health);
            show(text);
        });
        // A match's last turn is played in the background, so its refusal comes this way.
        QObject::connect(&studio, &StudioModel::failed, [this](const Error &error) {
            if (error.kind != Error::Kind::Refused)
                qFatal("%s", qPrintable(error.message));
            show(error.message);
        });
        QObject::connect(&nim, &NimModel::changed, [this] { show(nimTable()); });
        QObject::connect(&ladder, &LadderModel::changed, [this] { show(ladderTable()); });
        QObject::connect(&tournaments, &TournamentModel::changed, [this] { show(tournamentTable()); });
        QObject::connect(&session, &Session::failed,
                         [](const Error &error) { qFatal("%s", qPrintable(error.message)); });
    }

    /// Takes one action, which depends only on the seed, the number and what the models hold.
    void step(quint64 seed, int number)
    {
        Random dice = Random::seeded(seed, static_cast<quint64>(number));
        const int game = dice.below(12);
        const Result<> outcome = game < 4    ? fish(dice)
                                 : game < 6  ? playStudio(dice)
                                 : game < 9  ? playNim(dice)
                                 : game < 11 ? compete(dice)
                                             : managePlayers(dice);
        studio.job().finishBy(QDeadlineTimer::Forever);
        if (!outcome && outcome.error().kind != Error::Kind::Refused)
            qFatal("%s", qPrintable(outcome.error().message));
        show(outcome ? view() : outcome.error().message);
    }

    /// Puts a trip, an outing, both kinds of studio game, a NIM championship and a level of the Ladder in
    /// mid-play.
    void beginEverything()
    {
        must(session.registerPlayer("Ada", Session::Then::MakeCurrent));
        must(fishing.startTrip());
        must(fishing.cast());
        if (!angler->state().outing)
            must(angler->start(fishing::Water::River));
        must(angler->setUnhurried(true));
        throwAtLargest(*angler);
        bringIn(*angler);
        for (const studio::Mode mode : {studio::Mode::Daredevil, studio::Mode::Classic}) {
            must(studio.chooseMode(mode));
            must(studio.roll());
        }
        must(nim.leaveChampionship());
        must(nim.start({.start = {{9, 12}, 3}, .opponent = nim::Opponent::Easy, .championship = true}));
        must(nim.take({0, 2}));
        must(ladder.open(1));
    }

    /// What the pages would show.
    QString view() const
    {
        return QStringList{classicView(), outing(), ladderTable(), tournamentTable()}.join("; ");
    }

    /// The part of that which every format has.
    QString classicView() const
    {
        const fishing::Fisher &fisher = fishing.fisher();
        const studio::Table &table = studio.table();
        return QString("%1 has %2 from %3 casts, trip at %4; studio turn %5, haul %6; %7")
            .arg(session.currentPlayer().value_or(Player{}).name)
            .arg(fisher.score)
            .arg(fisher.casts)
            .arg(fisher.trip ? fisher.trip->casts : -1)
            .arg(table.turnsDone())
            .arg(table.haulPoints())
            .arg(nimTable());
    }

    /// Called at the moment when a page would learn of a result.
    std::function<void(const QString &)> show = [](const QString &) {};
    /// A cast of Angler is written twice. This is asked in between.
    std::function<bool()> isKilledInMidCast = [] { return false; };
    OpenSession session;
    FishingModel fishing;
    std::optional<AnglerModel> angler;
    StudioModel studio;
    NimModel nim;
    LadderModel ladder;
    TournamentModel tournaments;

private:
    template <typename T>
    static Result<> outcomeOf(const Result<T> &result)
    {
        return result ? Result<>() : result.error();
    }

    void restartAngler()
    {
        QObject::connect(&angler.emplace(session.host()), &AnglerModel::castEnded,
                         [this] { show(outing()); });
    }

    QString outing() const
    {
        const fishing::Outing outing = angler->state().outing.value_or(fishing::Outing());
        return QString("outing has %1 from %2 casts").arg(outing.score()).arg(outing.casts());
    }

    QString nimTable() const
    {
        if (!nim.game())
            return "no NIM game";
        const nim::Match &match = nim.game()->match;
        return QString("NIM game %1, %2 moves, %3 left, %4 in the championship")
            .arg(nim.game()->id)
            .arg(match.moveCount())
            .arg(match.position().piecesLeft())
            .arg(match.championship() ? match.championship()->played() : -1);
    }

    QString ladderTable() const
    {
        const NimGame game = ladder.game().value_or(NimGame());
        return QString("%1 stars, level %2 has %3 left")
            .arg(ladder.climber().stars.total())
            .arg(game.level)
            .arg(game.match.position().piecesLeft());
    }

    QString tournamentTable() const
    {
        if (!tournaments.held())
            return "no tournament";
        const Tournament &held = *tournaments.held();
        QString text = QString("tournament %1, stage %2, phase %3, turn %4, scores")
                           .arg(held.id)
                           .arg(held.state.current)
                           .arg(static_cast<int>(held.state.phase))
                           .arg(held.lastTurn);
        for (const tournament::StageScore &score : held.state.stage().scores)
            text += QString(" %1").arg(score.score);
        for (const StageTable &table : held.tables)
            text += table.mark ? '*' : '.';
        for (const tournament::Pairing &game : held.state.stage().pairings)
            text += QString(" %1").arg(game.winner);
        return text;
    }

    std::optional<Player> someone(Random &dice)
    {
        const auto players =
            session.readOrReport([](storage::Transaction &tx) { return storage::listPlayers(tx); });
        return players.at(dice.below(3));
    }

    Result<> fish(Random &dice)
    {
        switch (dice.below(10)) {
        case 0: return fishing.chooseWater(static_cast<fishing::Water>(dice.below(3)));
        case 1: return fishing.startTrip();
        case 2:
        case 3: return angle(dice);
        default: return fishing.cast();
        }
    }

    Result<> angle(Random &dice)
    {
        if (!angler->state().outing)
            return angler->start(static_cast<fishing::Water>(dice.below(3)));
        if (angler->state().phase == AnglerState::Phase::Unsaved)
            return angler->press();
        throwAtLargest(*angler);
        if (isKilledInMidCast())
            restartAngler();
        else
            bringIn(*angler);
        return {};
    }

    Result<> playStudio(Random &dice)
    {
        switch (dice.below(10)) {
        case 0: return studio.chooseMode(static_cast<studio::Mode>(dice.below(2)));
        case 1: return studio.setPlayedByComputer(someone(dice)->id, dice.below(2) == 1);
        case 2: return studio.playRounds(1 + dice.below(4));
        case 3: return studio.finish();
        case 4: return studio.bank();
        default: return studio.roll();
        }
    }

    Result<> climb(Random &dice)
    {
        if (!ladder.isPlaying())
            return ladder.open(1 + dice.below(ladder.climber().stars.highestOpen()));
        switch (dice.below(12)) {
        case 0: return ladder.giveUp();
        case 1: return outcomeOf(ladder.hint());
        case 2: return ladder.leave();
        default: return ladder.take(nim::bestMove(ladder.game()->match.position()));
        }
    }

    Result<> playNim(Random &dice)
    {
        const int choice = dice.below(32);
        if (choice >= 24)
            return climb(dice);
        if (choice == 0)
            return nim.isPlaying() ? nim.undo() : nim.replayFromMistake();
        if (choice == 1)
            return nim.giveUp();
        if (choice == 2)
            return outcomeOf(nim.hint());
        if (nim.isPlaying() && choice > 3) {
            const std::vector<nim::Move> moves = nim.game()->match.position().moves();
            return nim.take(moves.at(dice.below(static_cast<int>(moves.size()))));
        }
        return nim.start({{{1 + dice.below(9), 1 + dice.below(5)},
                           2 + dice.below(3),
                           static_cast<nim::Ending>(dice.below(2))},
                          static_cast<nim::Opponent>(dice.below(5)),
                          static_cast<nim::Side>(dice.below(2)),
                          someone(dice),
                          dice.below(3) == 0});
    }

    Result<> compete(Random &dice)
    {
        if (tournaments.phase() == tournament::Phase::Closed) {
            TournamentPlan plan =
                planOf(tournaments, {"derby", "daredevil", "nim"},
                       dice.below(2) == 0 ? tournament::Pace::InTurn : tournament::Pace::Together);
            plan.computers = dice.below(2);
            std::rotate(plan.stages.begin(), plan.stages.begin() + dice.below(3), plan.stages.end());
            return tournaments.start(plan);
        }
        const int choice = dice.below(10);
        if (choice == 0) {
            std::vector<Attendee> attendees = tournaments.attendees();
            Attendee &mover = attendees.at(dice.below(static_cast<int>(attendees.size())));
            mover.isHere = !mover.isHere;
            return tournaments.takeAttendance(attendees);
        }
        if (choice < 4 && tournaments.phase() == tournament::Phase::Playing)
            return choice == 1 ? tournaments.playRestOfRound() : tournaments.finishStage();
        playOn(tournaments);
        return {};
    }

    Result<> managePlayers(Random &dice)
    {
        const int number = dice.below(20);
        const QString name = "Player" + QString::number(number);
        switch (dice.below(6)) {
        case 0: return outcomeOf(session.registerPlayer(name, Session::Then::Stay));
        case 1:
            return session.changePlayers([&](storage::Transaction &tx) {
                storage::importRoster(tx, "Class " + QString::number(number % 3),
                                      {{name, 60 + number}, {"Zoë", 120}});
            });
        default: return session.choosePlayer(someone(dice));
        }
    }
};

} // namespace parlour::test
