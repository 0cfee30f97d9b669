#pragma once

#include "db/backups.h"
#include "games/fishing/model/derby.h"
#include "games/fishing/model/fishing_model.h"
#include "games/fishing/on_the_water.h"
#include "games/nim/model/ladder_model.h"
#include "games/nim/model/nim_model.h"
#include "games/studio/model/studio_model.h"
#include "players/model/importer.h"
#include "players/model/player_tasks.h"
#include "players/store/player_store.h"
#include "scores/model/boards.h"
#include "scores/model/corrections.h"
#include "scores/model/merger.h"
#include "scores/model/scoreboard_model.h"
#include "scores/model/table_export.h"
#include "support/data_files.h"
#include "support/tournaments.h"

namespace parlour::test {

/// Results that the models have shown: from `least` to `most` entries of one kind, among these players.
struct ShownResults {
    std::vector<PlayerId> players;
    QString kind;
    std::optional<qint64> totalScore;
    int least = 1;
    int most = 1;
};

/// One computer with Parlour open, worked through the public models. Players and rosters go by name, and
/// each call returns once its job has ended.
class Driver {
public:
    /// Starts with a copy of that database file, if one is given.
    explicit Driver(const QString &database = {}, quint64 seed = 1)
    {
        must(folder().create());
        if (!database.isEmpty())
            written(path(), contentOf(database));
        must(open());
        if (database.isEmpty())
            reseed(seed);
    }

    // The data

    storage::DataFolder folder() const { return folderAt(m_directory.filePath("data")); }
    QString path() const { return folder().databasePath(); }
    /// A path outside the data folder.
    QString file(const QString &name) const { return m_directory.filePath(name); }
    QStringList query(const QString &sql) const { return column(path(), sql); }
    Result<> fullCheck() const { return folder().verify(); }

    /// Every row of every table, exactly.
    QStringList rows() const
    {
        storage::Database database(path(), storage::Database::Access::Inspect);
        return must(database.read([](storage::Transaction &tx) {
            QStringList all;
            for (const QString &select :
                 column(tx, "SELECT format('SELECT ''%s '' || %s FROM %s ORDER BY 1', t.name, "
                            "group_concat(format('quote(\"%w\")', c.name), ' || '' '' || '), t.name) "
                            "FROM sqlite_schema t, pragma_table_info(t.name) c "
                            "WHERE t.type = 'table' GROUP BY t.name"))
                all += column(tx, select);
            return all;
        }));
    }

    /// Such as "Ada 3, Bo 1".
    QString entries(const QString &kind) const
    {
        return query("SELECT name || ' ' || count(*) FROM entries JOIN players ON id = player_id "
                     "WHERE kind = '" +
                     kind + "' GROUP BY name ORDER BY name")
            .join(", ");
    }

    QStringList members(const QString &roster) const
    {
        return query("SELECT p.name FROM rosters r JOIN roster_members ON roster_id = r.id "
                     "JOIN players p ON p.id = player_id WHERE r.name = '" +
                     roster + "' ORDER BY position");
    }

    QString exported(const QString &table) const
    {
        storage::Database database(path());
        return must(exportTable(database, games(), table)).replace('\r', "");
    }

    // Opening and closing

    Result<> open()
    {
        const Result<> prepared = folder().prepare();
        if (prepared)
            listen(m_models.emplace(folder()));
        return prepared;
    }

    void close() { m_models.reset(); }

    Result<> restart()
    {
        close();
        return open();
    }

    void reseed(quint64 seed)
    {
        must(session().write([&](storage::Transaction &tx) { storage::seedGenerators(tx, seed); }));
    }

    /// Makes every game's model anew, as a page does. Fails with the first fault that the session has
    /// reported since the last call.
    Result<> loadGames()
    {
        MatchHost &host = session().host();
        FishingModel(host).journal();
        const AnglerModel angler(host);
        const NimModel nim(host);
        const LadderModel ladder(host);
        TournamentModel(host).attendees();
        const StudioModel studio(host);
        studio.lineUp(0, studio.table().seatCount);
        studio.log();
        studio.gameForSummary();
        return std::exchange(m_fault, {});
    }

    /// Returns the path of a new backup.
    QString backUp()
    {
        const QString target = file(QString("backup-%1.db").arg(++m_backups));
        must(storage::backUpTo(folder(), target));
        return target;
    }

    Result<> restore(const QString &backup)
    {
        close();
        const Result<> restored = outcomeOf(storage::restore(folder(), backup));
        const Result<> opened = open();
        return opened ? restored : opened;
    }

    /// Gives the line that the user reads.
    Result<QString> merge(const QString &source)
    {
        Merger merger(session());
        Merger::Reports reports;
        QObject::connect(&merger, &Merger::merged, [&](const Merger::Reports &all) { reports = all; });
        merger.startMerge({source});
        wait(merger.job());
        const MergeReport &report = reports.at(0);
        return report.gains ? Result<QString>(Merger::describe(report)) : report.gains.error();
    }

    // Players and rosters

    Player player(const QString &name)
    {
        const auto found = findPlayer(name);
        if (!found)
            qFatal("Nobody is called %s", qPrintable(name));
        return *found;
    }

    QString currentPlayer() { return session().currentPlayer().value_or(Player()).name; }
    Result<> choosePlayer(const QString &name) { return session().choosePlayer(player(name)); }

    Result<> registerPlayer(const QString &name)
    {
        return outcomeOf(session().registerPlayer(name, Session::Then::Stay));
    }

    /// As a second launch would, and the window is not told.
    Result<> registerByAnotherConnection(const QString &name) const
    {
        return storage::Database(path()).write(
            [&](storage::Transaction &tx) { storage::addPlayer(tx, name); });
    }

    Result<> rename(const QString &from, const QString &to)
    {
        return session().changePlayers(
            [&, id = player(from).id](storage::Transaction &tx) { storage::renamePlayer(tx, id, to); });
    }

    Result<> import(const QString &roster, const QStringList &names)
    {
        Importer importer(session(), Importer::Pasted{"name,health\n" + names.join(",100\n") + ",100\n"});
        QObject::connect(&importer, &Importer::failed, [this](const Error &error) { m_outcome = error; });
        importer.read();
        if (Result<> read = outcomeOf(importer.job()); !read)
            return read;
        importer.import(roster);
        return outcomeOf(importer.job());
    }

    Result<> chooseRoster(const QString &name)
    {
        return session().changePlayers(
            [id = roster(name).id](storage::Transaction &tx) { storage::setCurrentRoster(tx, id); });
    }

    Result<> removeFromRoster(const QString &from, const QString &name)
    {
        return carryOut(tasks().proposeLeavingRoster(roster(from), {player(name).id}));
    }

    Result<> deleteRoster(const QString &name)
    {
        return carryOut(tasks().proposeRosterDeletion(roster(name)));
    }
    Result<> eraseRoster(const QString &name) { return carryOut(tasks().proposeErasure(roster(name))); }
    Result<> erasePlayer(const QString &name)
    {
        return carryOut(tasks().proposeErasure(std::vector{player(name).id}));
    }
    Result<> reset(const QString &name) { return carryOut(tasks().proposeReset({player(name).id})); }
    Result<> deletePlayer(const QString &name)
    {
        return carryOut(tasks().proposeDeletion({player(name).id}));
    }

    Result<> join(const QString &leaver, const QString &heir)
    {
        return carryOut(tasks().proposeJoin(player(leaver).id, player(heir).id));
    }

    Result<> undo()
    {
        if (!tasks().canUndo())
            return Error{"Undo is not offered."};
        tasks().undo();
        return outcomeOf(tasks().job());
    }

    // Boards

    Result<> startSeason(const QString &name) { return outcomeOf(session().startSeason(name)); }

    Result<> removeSeason(const QString &name)
    {
        const std::vector<Season> seasons = session().seasons();
        return carryOut(Corrections::removeSeason(*std::ranges::find(seasons, name, &Season::name)));
    }

    /// The player's latest result of that kind, as their record lists it. Gives its identity.
    Result<QString> strikeOut(const QString &name, const QString &kind)
    {
        for (const Board &board : allBoards(games())) {
            if (board.ranking.kind.name != kind.toStdString() || !board.record.cells)
                continue;
            for (const PastResult &latest : playerRecord(session(), board, player(name).id).recent) {
                const Result<> struck = carryOut(Corrections::strikeOut(board, latest));
                return struck
                           ? Result(query(QString("SELECT origin || '/' || serial FROM results WHERE id = %1")
                                              .arg(latest.id))
                                        .at(0))
                           : struck.error();
            }
        }
        return Error{"The record does not list one."};
    }

    /// The number of casts on the fishing board for "All time", "Today" or the season of that name.
    qint64 castsOnBoard(const QString &period)
    {
        ScoreboardModel board(session());
        const auto isOfCasts = [](const Board &each) { return each.ranking.kind == fishing::castKind; };
        board.setBoard(
            static_cast<int>(std::ranges::find_if(board.boards(), isOfCasts) - board.boards().begin()));
        if (period == "Today") {
            board.setPeriod(Period::today());
        } else if (period != "All time") {
            const std::vector<Season> seasons = session().seasons();
            board.setPeriod(Period::of(
                seasons.at(std::ranges::find(seasons, period, &Season::name) - seasons.begin()).id));
        }
        board.setInView(true);
        if (!QTest::qWaitFor([&] { return board.isSettled(); }, patience))
            qFatal("The board did not settle");
        qint64 casts = 0;
        for (int row = 0; row < board.rowCount(); ++row)
            casts += board.rowAt(row)->totals.results;
        return casts;
    }

    /// What has been shown since the last call.
    std::vector<ShownResults> takeShown() { return std::exchange(m_shown, {}); }

    // Fishing, as the current player

    Result<> cast() { return m_models->fishing.cast(); }
    qint64 castsShown() const { return m_models->fishing.fisher().casts; }

    /// Registers them if they are new, and makes them the current player.
    void castAs(const QString &name, int times = 1)
    {
        if (!findPlayer(name))
            must(registerPlayer(name));
        must(choosePlayer(name));
        while (times-- > 0)
            must(cast());
    }

    /// Starts a trip if none is under way, and stops when it ends.
    Result<> playTrip(fishing::Water water, int casts)
    {
        FishingModel &fishing = m_models->fishing;
        Result<> done = fishing.chooseWater(water);
        if (done && !fishing.fisher().trip)
            done = fishing.startTrip();
        while (done && fishing.fisher().trip && casts-- > 0)
            done = fishing.cast();
        return done;
    }

    /// The same for an outing of Angler.
    Result<> playOuting(fishing::Water water, int casts)
    {
        AnglerModel &angler = m_models->angler;
        Result<> done = angler.setUnhurried(true);
        if (done && !angler.state().outing)
            done = angler.start(water);
        while (done && angler.state().outing && casts-- > 0) {
            throwAtLargest(angler);
            bringIn(angler);
        }
        return done;
    }

    // Studio

    Result<> chooseStudioMode(studio::Mode mode) { return m_models->studio.chooseMode(mode); }
    Result<> roll() { return askStudio(&StudioModel::roll); }
    Result<> bank() { return askStudio(&StudioModel::bank); }
    Result<> finishStudioGame() { return askStudio(&StudioModel::finish); }
    Result<> discardStudioGame() { return m_models->studio.discard(); }

    Result<> playRounds(int rounds)
    {
        return askStudio([rounds](StudioModel &studio) { return studio.playRounds(rounds); });
    }

    // NIM

    /// Starts a game if none is under way, against the second player if one is named. Stops when it ends.
    Result<> playNim(int moves, bool isChampionship = false, const QString &secondPlayer = {})
    {
        NimModel &model = m_models->nim;
        Result<> done;
        if (!model.isPlaying()) {
            done =
                model.start({.start = {{9}, 3},
                             .opponent = secondPlayer.isEmpty() ? nim::Opponent::Easy : nim::Opponent::Person,
                             .secondPlayer = findPlayer(secondPlayer),
                             .championship = isChampionship});
        }
        while (done && model.isPlaying() && moves-- > 0)
            done = noteNimResult(model.take(nim::bestMove(model.game()->match.position())));
        return done;
    }

    Result<> askNimHint() { return outcomeOf(m_models->nim.hint()); }
    Result<> giveUpNim() { return noteNimResult(m_models->nim.giveUp()); }

    /// Opens the highest level if none is under way, and stops when it ends.
    Result<> playLadder(int moves)
    {
        LadderModel &ladder = m_models->ladder;
        Result<> done = ladder.isPlaying() ? Result<>() : ladder.open(ladder.climber().stars.highestOpen());
        while (done && ladder.isPlaying() && moves-- > 0) {
            done = ladder.take(nim::bestMove(ladder.game()->match.position()));
            if (done && ladder.game()->stars > 0)
                m_shown.push_back({{ladder.game()->home->id}, "ladder", ladder.game()->stars});
        }
        return done;
    }

    // The current roster's tournament

    bool isInTournament() const { return held() && !held()->finishedAt; }

    /// Everyone in the roster, in stages with these keys. Members are put into the teams in turn.
    Result<> startTournament(const QStringList &stages, int teams = 0, int robots = 0,
                             tournament::Pace pace = tournament::Pace::InTurn)
    {
        TournamentPlan plan = planOf(tournament(), stages, pace);
        plan.teams = teams;
        plan.computers = robots;
        for (int index = 0; teams > 0 && index < std::ssize(plan.attendees); ++index)
            plan.attendees[index].team = index % teams;
        return tournament().start(plan);
    }

    Result<> setPresent(const QString &name, bool isHere)
    {
        std::vector<Attendee> attendees = tournament().attendees();
        for (Attendee &attendee : attendees)
            attendee.isHere = attendee.player.name == name ? isHere : attendee.isHere;
        return askTournament([&](TournamentModel &model) { return model.takeAttendance(attendees); });
    }

    /// One move, or the step to the next stage. It must succeed.
    void moveInTournament()
    {
        must(askTournament([](TournamentModel &model) {
            playOn(model);
            return Result<>();
        }));
    }

    Result<> playRestOfRound() { return askTournament(&TournamentModel::playRestOfRound); }
    Result<> takeBackInTournament() { return askTournament(&TournamentModel::takeBack); }
    Result<> endTournamentNow() { return askTournament(&TournamentModel::endNow); }
    Result<> abandonTournament() { return tournament().abandon(); }

    /// Lets the computer finish the stage, or goes on to the next.
    Result<> skipInTournament()
    {
        return askTournament(tournament().phase() == tournament::Phase::Playing
                                 ? &TournamentModel::finishStage
                                 : &TournamentModel::goOn);
    }

    Result<> finishTournament()
    {
        Result<> done;
        while (done && isInTournament())
            done = skipInTournament();
        return done;
    }

private:
    struct Models {
        explicit Models(const storage::DataFolder &folder) : session(folder) {}

        OpenSession session;
        PlayerTasks tasks{session};
        FishingModel fishing{session.host()};
        AnglerModel angler{session.host()};
        StudioModel studio{session.host()};
        NimModel nim{session.host()};
        LadderModel ladder{session.host()};
        TournamentModel tournament{session.host()};
    };

    Session &session() { return m_models->session; }
    PlayerTasks &tasks() { return m_models->tasks; }
    TournamentModel &tournament() { return m_models->tournament; }
    const std::optional<Tournament> &held() const { return m_models->tournament.held(); }

    void listen(Models &models)
    {
        const auto fail = [this](const Error &error) { m_outcome = error; };
        QObject::connect(&models.tasks, &PlayerTasks::failed, fail);
        QObject::connect(&models.studio, &StudioModel::failed, fail);
        QObject::connect(&models.session, &Session::failed,
                         [this](const Error &error) { m_fault = m_fault ? error : m_fault; });
        QObject::connect(&models.studio, &StudioModel::played,
                         [this](const StudioReport &report) { m_hasStudioGameEnded |= report.finishedGame; });
        QObject::connect(&models.fishing, &FishingModel::castMade, [this](const CastReport &report) {
            m_shown.push_back({{report.fisher.id}, "cast", report.record.caught.points});
            if (report.trip && report.trip->isOver())
                m_shown.push_back({{report.fisher.id}, "trip", report.trip->score});
        });
        QObject::connect(&models.angler, &AnglerModel::castEnded, [this](const AnglerReport &report) {
            if (report.isLanded())
                m_shown.push_back({{report.fisher.id}, "landing"});
            if (report.outing.isSpent())
                m_shown.push_back({{report.fisher.id}, "outing", report.outing.score()});
        });
    }

    static void wait(const Job &job)
    {
        if (job.isRunning() && !QTest::qWaitFor([&] { return !job.isRunning(); }, patience))
            qFatal("The job did not end");
    }

    template <typename T>
    static Result<> outcomeOf(const Result<T> &result)
    {
        return result ? Result<>() : result.error();
    }

    Result<> outcomeOf(const Job &job)
    {
        wait(job);
        return std::exchange(m_outcome, {});
    }

    std::optional<Player> findPlayer(const QString &name)
    {
        return must(session().read([&](storage::Transaction &tx) { return storage::findPlayer(tx, name); }));
    }

    Roster roster(const QString &name)
    {
        return must(session().read([&](storage::Transaction &tx) { return storage::findRoster(tx, name); }))
            .value();
    }

    Result<> carryOut(const Result<PlayerTasks::Proposal> &proposal)
    {
        if (!proposal)
            return proposal.error();
        tasks().carryOut(*proposal);
        return outcomeOf(tasks().job());
    }

    Result<> askStudio(const std::function<Result<>(StudioModel &)> &request)
    {
        StudioModel &model = m_models->studio;
        const std::vector<Contestant> lineUp = model.lineUp(0, model.table().seatCount);
        const Result<> asked = request(model);
        const Result<> played = outcomeOf(model.job());
        if (std::exchange(m_hasStudioGameEnded, false)) {
            const QString kind = model.table().mode == studio::Mode::Classic ? "studio" : "daredevil";
            for (const Contestant &each :
                 model.bestOf(*model.lastFinished(), static_cast<int>(lineUp.size())))
                m_shown.push_back({{lineUp.at(each.place).player.id}, kind, each.seat.score().halves});
        }
        return asked ? played : asked;
    }

    Result<> noteNimResult(const Result<> &move)
    {
        if (!move || m_models->nim.isPlaying())
            return move;
        const NimGame &game = *m_models->nim.game();
        for (const nim::Side side : {nim::Side::Home, nim::Side::Away}) {
            if (const auto &who = game.player(side)) {
                m_shown.push_back(
                    {{who->id},
                     game.match.isPractice() ? "nim-practice" : "nim",
                     game.match.winner() == side ? 1 + static_cast<int>(game.match.opponent) : 0});
            }
        }
        return move;
    }

    /// An entrant's casts and points, while the Derby's tables are there.
    static std::optional<Derby::State> derbyOf(const Tournament &held, int entrant)
    {
        const auto table = std::ranges::find(held.tables, tournament::Seats{entrant}, &StageTable::entrants);
        return table == held.tables.end() || held.state.stage().key != "derby"
                   ? std::nullopt
                   : table->state.to<Derby::State>();
    }

    Result<> askTournament(const std::function<Result<>(TournamentModel &)> &request)
    {
        if (!isInTournament())
            return Error{"No tournament is under way."};
        const Tournament before = *held();
        const Result<> done = request(tournament());
        const tournament::State &after = held()->state;
        for (int entrant = 0; entrant < std::ssize(after.entrants); ++entrant) {
            std::vector<PlayerId> people;
            for (const tournament::Person &person : after.entrants[entrant].people) {
                if (!person.player)
                    continue;
                people.push_back(PlayerId{*person.player});
                if (after.isFinished())
                    m_shown.push_back({{people.back()}, "tournament", {}, person.isAway ? 0 : 1, 1});
            }
            if (people.empty())
                continue;
            const Derby::State earlier = derbyOf(before, entrant).value_or(Derby::State());
            const Derby::State now = derbyOf(*held(), entrant).value_or(earlier);
            const auto casts = static_cast<int>(now.casts - earlier.casts);
            m_shown.push_back({people, "cast", now.score - earlier.score, casts, casts});
            m_shown.push_back(
                {people,
                 "nim",
                 {},
                 0,
                 before.state.stage().key == "nim" && after.stage().pace == tournament::Pace::InTurn ? 1
                                                                                                     : 0});
        }
        return done;
    }

    QTemporaryDir m_directory;
    int m_backups = 0;
    Result<> m_outcome;
    Result<> m_fault;
    bool m_hasStudioGameEnded = false;
    std::vector<ShownResults> m_shown;
    std::optional<Models> m_models;
};

} // namespace parlour::test
