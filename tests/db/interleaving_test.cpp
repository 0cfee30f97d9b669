// Interleaves every feature on three computers, and checks after each step that the data is sound and that
// everyone has the results that they are owed.
//
// To add a step, write a function and list it in `steps`. One that moves or removes results tells the oracle.
// One that makes results needs the Driver to note what was shown.
//
// PARLOUR_STEPS is the number of steps in all, and PARLOUR_SEED the first seed. Each seed is a new school.

#include "db/school.h"

using namespace parlour;
using namespace parlour::test;

namespace {

constexpr int stepsPerSeed = 250;
constexpr int defaultSteps = 750;

const Error nothingToDo{"Nothing to do."};

fishing::Water anyWater(School &s)
{
    return static_cast<fishing::Water>(s.upTo(3) - 1);
}

Result<> playStudio(School &s, studio::Mode mode)
{
    if (Result<> chosen = s.driver().chooseStudioMode(mode); !chosen)
        return chosen;
    const QString action = s.pick({"roll", "roll", "bank", "rounds"});
    if (action == "rounds")
        return s.driver().playRounds(s.upTo(10));
    const Result<> rolled = s.driver().roll();
    return rolled && action == "bank" && mode == studio::Mode::Daredevil ? s.driver().bank() : rolled;
}

Result<> finishStudio(School &s, studio::Mode mode)
{
    const Result<> chosen = s.driver().chooseStudioMode(mode);
    return chosen ? s.driver().finishStudioGame() : chosen;
}

Result<> startTournament(School &s, int teams)
{
    const QString stages = s.pick({"derby", "nim", "derby,nim", "daredevil,nim", "derby,daredevil,nim"});
    return s.driver().startTournament(stages.split(','), teams, s.upTo(3) - 1,
                                      s.upTo(2) == 1 ? tournament::Pace::InTurn : tournament::Pace::Together);
}

Result<> moveInTournament(School &s)
{
    if (!s.driver().isInTournament())
        return nothingToDo;
    for (int moves = s.upTo(25); moves > 0 && s.driver().isInTournament(); --moves)
        s.driver().moveInTournament();
    return {};
}

Result<> takeAttendance(School &s)
{
    const QString name = s.pick(s.driver().query(
        "SELECT DISTINCT name FROM players JOIN tournament_people ON player_id = id ORDER BY name"));
    return s.driver().setPresent(name, s.pick({"goes", "goes", "comes"}) == "comes");
}

Result<> import(School &s)
{
    const QString roster = s.pick({"Class0", "Class1", "Class2"});
    const QStringList before = s.driver().members(roster);
    QStringList names = before.mid(s.below(2), 5);
    names << s.pick(s.pupils()) << s.newName();
    names.removeDuplicates();
    s.note(names.join(','));
    const Result<> imported = s.driver().import(roster, names);
    if (imported)
        s.oracle().changeRoster(roster, before, names);
    // Only one that replaces members must offer Undo.
    s.here().mayLackUndo = before.isEmpty();
    return imported;
}

Result<> removeFromRoster(School &s)
{
    const QString roster = s.pick(s.rosters());
    const QString name = s.pick(s.driver().members(roster));
    const Result<> removed = name.isEmpty() ? nothingToDo : s.driver().removeFromRoster(roster, name);
    if (removed)
        s.oracle().changeRoster(roster, {name}, {});
    return removed;
}

Result<> deleteRoster(School &s)
{
    const QString roster = s.pick(s.rosters());
    const Result<> deleted = s.driver().deleteRoster(roster);
    if (deleted)
        s.oracle().deleteRoster(roster);
    return deleted;
}

Result<> registerPlayer(School &s)
{
    const QString name = s.pick({s.newName(), "Guest1", "Guest2"});
    const Result<> registered = s.driver().registerPlayer(name);
    return registered ? s.driver().choosePlayer(name) : registered;
}

Result<> renamePlayer(School &s)
{
    const QString name = s.pick(s.pupils());
    return s.driver().rename(name, s.pick({s.newName(childCalled(name) + '-')}));
}

Result<> join(School &s)
{
    const Player leaver = s.driver().player(s.pick(s.pupils()));
    const Player heir = s.driver().player(s.pick(s.pupils()));
    const Result<> joined = leaver == heir ? nothingToDo : s.driver().join(leaver.name, heir.name);
    if (joined)
        s.oracle().join(leaver, heir);
    return joined;
}

Result<> reset(School &s)
{
    const Player player = s.driver().player(s.pick(s.players()));
    const Result<> done = s.driver().reset(player.name);
    if (done)
        s.oracle().reset(player.id, player.name);
    return done;
}

Result<> deletePlayer(School &s)
{
    const Player player = s.driver().player(s.pick(s.pupils()));
    const Result<> done = s.pupils().size() < 5 ? nothingToDo : s.driver().deletePlayer(player.name);
    if (done)
        s.oracle().deletePlayer(player.id, player.name);
    return done;
}

Result<> erase(School &s)
{
    const QString roster = s.oneIn(2) ? s.pick(s.rosters()) : QString();
    const QStringList names =
        roster.isEmpty()
            ? QStringList(s.pick(s.pupils()))
            : s.driver().query(
                  "SELECT p.name FROM players p JOIN roster_members ON player_id = p.id JOIN rosters r ON r.id = roster_id "
                  "GROUP BY p.id HAVING group_concat(r.name) = '" +
                  roster + "'");
    if (s.pupils().size() - names.size() < 4 || s.rosters().size() < 2 || !names.filter("Guest").isEmpty())
        return nothingToDo;
    std::vector<Player> players;
    for (const QString &name : names)
        players.push_back(s.driver().player(name));
    const Result<> erased =
        roster.isEmpty() ? s.driver().erasePlayer(names[0]) : s.driver().eraseRoster(roster);
    if (!erased)
        return erased;
    s.oracle().deleteRoster(roster);
    for (const Player &player : players)
        s.oracle().deletePlayer(player.id, player.name);
    for (const storage::Backup &backup : storage::listBackups(s.driver().folder())) {
        s.require(verify(backup.path), "The check of a backup");
        for (const QString &name : column(backup.path, "SELECT name FROM players")) {
            if (names.contains(name))
                s.fail(name + " is still in a backup.");
        }
    }
    return erased;
}

Result<> strikeOut(School &s)
{
    const QString kind = s.pick(s.driver().query("SELECT DISTINCT kind FROM totals ORDER BY 1"));
    const QString name = s.pick(s.driver().query(
        "SELECT name FROM players JOIN totals ON player_id = id WHERE kind = '" + kind + "' ORDER BY 1"));
    const Result<QString> struck = name.isEmpty() ? nothingToDo : s.driver().strikeOut(name, kind);
    if (struck)
        s.oracle().strikeOut(*struck);
    return struck ? Result<>() : struck.error();
}

Result<> undo(School &s)
{
    const std::optional<School::UndoPoint> point = std::exchange(s.here().undo, std::nullopt);
    const Result<> undone = s.driver().undo();
    const QStringList rows = s.driver().rows();
    if (!undone) {
        if (point && point->isPromised)
            s.fail("Undo was refused straight after its step.");
        if (rows != s.here().rows)
            s.fail("A refused Undo changed the data.");
    } else if (!point || point->rowsAfter != s.here().rows) {
        s.fail("Undo was carried out after something else had been saved.");
    } else {
        if (rows != point->rowsBefore)
            s.fail("Undo did not restore every row.");
        s.oracle() = point->oracle;
    }
    return undone;
}

Result<> merge(School &s)
{
    School::Computer &other = s.anyComputer();
    const bool isOld = !other.backups.empty() && s.pick({"backup", "folder"}) == "backup";
    const School::Snapshot source = isOld
                                        ? other.backups.at(s.upTo(static_cast<int>(other.backups.size())) - 1)
                                        : School::Snapshot{other.driver.folder().path(), other.oracle};
    const Result<QString> report = s.driver().merge(source.path);
    if (!report) {
        s.fail("A merge was refused: " + report.error().message);
        return report.error();
    }
    s.checkWording(QString(*report).remove(source.path));
    s.fail(s.oracle().merge(source.oracle, Ledger(s.driver().path())));
    for (const QString &roster : s.rosters()) {
        for (const QString &name : s.driver().members(roster)) {
            if (s.oracle().wasTakenOff(roster, name))
                s.fail(QString("%1 is back in %2.").arg(name, roster));
        }
    }
    return {};
}

Result<> backUp(School &s)
{
    s.here().backups.push_back({s.driver().backUp(), s.oracle()});
    return {};
}

Result<> restore(School &s)
{
    const std::vector<School::Snapshot> &backups = s.anyComputer().backups;
    if (backups.empty())
        return nothingToDo;
    const School::Snapshot &backup = backups.at(s.upTo(static_cast<int>(backups.size())) - 1);
    const Result<> restored = s.driver().restore(backup.path);
    s.require(restored, "A restore");
    s.driver().reseed(s.below(1'000'000));
    s.oracle() = backup.oracle;
    return restored;
}

Result<> startSeason(School &s)
{
    const QString name = s.newName("Season");
    const Result<> started = s.driver().startSeason(name);
    if (started)
        s.oracle().startSeason(name);
    return started;
}

Result<> removeSeason(School &s)
{
    const QString name = s.pick(s.oracle().seasons());
    const Result<> removed = name.isEmpty() ? nothingToDo : s.driver().removeSeason(name);
    if (removed)
        s.oracle().removeSeason(name);
    return removed;
}

Result<> lookAtBoards(School &s)
{
    QStringList periods = s.oracle().seasons();
    periods = periods.mid(std::max<qsizetype>(0, periods.size() - 3)) << "All time";
    for (const QString &period : periods) {
        const auto [least, most] =
            s.oracle().castsIn(period == "All time" ? std::nullopt : std::optional(period));
        if (const qint64 casts = s.driver().castsOnBoard(period); casts < least || casts > most)
            s.fail(QString("%1 has %2 casts, and not %3 to %4.").arg(period).arg(casts).arg(least).arg(most));
    }
    return {};
}

Result<> changeClock(School &s)
{
    s.here().clockError = s.pick({"0", "0", "0", "1", "-1", "40", "731", "-731"}).toInt();
    return {};
}

constexpr bool offersUndo = true;

const std::vector<School::Step> steps{
    {"choose player", 8, [](School &s) { return s.driver().choosePlayer(s.pick(s.players())); }},
    {"choose roster", 2, [](School &s) { return s.driver().chooseRoster(s.pick(s.rosters())); }},
    {"cast", 6, [](School &s) { return s.driver().cast(); }},
    {"trip", 2,
     [](School &s) {
         const auto water = anyWater(s);
         return s.driver().playTrip(water, s.upTo(25));
     }},
    {"Angler", 2,
     [](School &s) {
         const auto water = anyWater(s);
         return s.driver().playOuting(water, s.upTo(14));
     }},
    {"studio", 4, [](School &s) { return playStudio(s, studio::Mode::Classic); }},
    {"finish studio", 3, [](School &s) { return finishStudio(s, studio::Mode::Classic); }},
    {"Daredevil", 4, [](School &s) { return playStudio(s, studio::Mode::Daredevil); }},
    {"finish Daredevil", 3, [](School &s) { return finishStudio(s, studio::Mode::Daredevil); }},
    {"discard studio game", 2, [](School &s) { return s.driver().discardStudioGame(); }},
    {"NIM", 2, [](School &s) { return s.driver().playNim(s.upTo(5)); }},
    {"NIM for two", 3,
     [](School &s) {
         const QString second = s.pick(s.players());
         return s.driver().playNim(s.upTo(8), false, second);
     }},
    {"NIM championship", 2, [](School &s) { return s.driver().playNim(s.upTo(8), true); }},
    {"NIM hint", 2, [](School &s) { return s.driver().askNimHint(); }},
    {"give up NIM", 2, [](School &s) { return s.driver().giveUpNim(); }},
    {"Ladder", 3, [](School &s) { return s.driver().playLadder(s.upTo(12)); }},
    {"tournament", 3, [](School &s) { return startTournament(s, 0); }},
    {"team tournament", 3, [](School &s) { return startTournament(s, 2); }},
    {"tournament moves", 5, moveInTournament},
    {"rest of round", 2, [](School &s) { return s.driver().playRestOfRound(); }},
    {"skip stage", 3, [](School &s) { return s.driver().skipInTournament(); }},
    {"finish tournament", 2, [](School &s) { return s.driver().finishTournament(); }},
    {"take back", 5, [](School &s) { return s.driver().takeBackInTournament(); }},
    {"end now", 2, [](School &s) { return s.driver().endTournamentNow(); }},
    {"abandon tournament", 1, [](School &s) { return s.driver().abandonTournament(); }},
    {"attendance", 5, takeAttendance},
    {"register", 3, registerPlayer},
    {"rename", 2, renamePlayer},
    {"import", 3, import, offersUndo},
    {"remove from group", 2, removeFromRoster, offersUndo},
    {"delete roster", 1, deleteRoster, offersUndo},
    {"join", 5, join, offersUndo},
    {"reset", 3, reset, offersUndo},
    {"delete", 3, deletePlayer, offersUndo},
    {"strike out", 4, strikeOut, offersUndo},
    {"remove season", 1, removeSeason, offersUndo},
    {"erase", 1, erase},
    {"undo", 3, undo},
    {"merge", 7, merge},
    {"back up", 2, backUp},
    {"restore", 2, restore},
    {"season", 2, startSeason},
    {"boards", 3, lookAtBoards},
    {"clock", 2, changeClock},
    {"restart", 2, [](School &s) { return s.driver().restart(); }},
};

class InterleavingTest : public QObject {
    Q_OBJECT

    QSet<QString> m_succeeded;

private slots:
    void everyoneKeepsTheirResults_data()
    {
        QTest::addColumn<int>("seed");
        const int wanted = qEnvironmentVariableIntValue("PARLOUR_STEPS");
        const int first = std::max(1, qEnvironmentVariableIntValue("PARLOUR_SEED"));
        for (int index = 0; index * stepsPerSeed < (wanted > 0 ? wanted : defaultSteps); ++index)
            QTest::addRow("seed %d", first + index) << first + index;
    }

    void everyoneKeepsTheirResults()
    {
        QFETCH(const int, seed);
        School school(static_cast<quint64>(seed));
        QString fault;
        for (int step = 0; step < stepsPerSeed && fault.isEmpty(); ++step)
            fault = school.takeStep(steps);
        m_succeeded += school.succeeded();
        QVERIFY2(fault.isEmpty(), qPrintable(fault));
    }

    void everyKindOfStepHasSucceeded()
    {
        QStringList missing;
        for (const School::Step &step : steps) {
            if (!m_succeeded.contains(step.name))
                missing += step.name;
        }
        QCOMPARE(missing.join(", "), "");
    }
};

} // namespace

QTEST_GUILESS_MAIN(InterleavingTest)

#include "interleaving_test.moc"
