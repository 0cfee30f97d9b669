#include "db/backups.h"
#include "games/fishing/store/fishing_store.h"
#include "games/nim/model/nim_model.h"
#include "games/studio/model/studio_model.h"
#include "players/model/importer.h"
#include "players/model/member_table_model.h"
#include "players/model/player_tasks.h"
#include "players/model/roster_list_model.h"
#include "players/reader/reader.h"
#include "players/store/player_store.h"
#include "players/store/removal.h"
#include "scores/model/table_export.h"
#include "support/data_files.h"
#include "support/players.h"

#include <QAbstractItemModelTester>
#include <QSignalSpy>
#include <QTest>

using namespace parlour;
using namespace parlour::test;
using storage::Transaction;
using Fate = ImportTableModel::Fate;

namespace {

/// Edits the cell as a view does, and gives the model's reason for refusing.
template <typename Model>
Result<> edit(Model &model, const QModelIndex &cell, const QVariant &value)
{
    const QSignalSpy refused(&model, &Model::editRefused);
    if (model.setData(cell, value))
        return {};
    return refused.value(0).value(0).value<Error>();
}

/// The class of Ann, Bob and Zoë as the current roster, beside the bundled one.
struct School {
    School()
    {
        sandbox.import("Class", {{"Ann", 90}, {"Bob", 80}, {"Zoë", 70}});
        session.notePlayersChanged();
        members.setFilter({rosters.currentRoster()});
    }

    PlayerId id(const QString &name)
    {
        return must(session.read([&](Transaction &tx) { return storage::findPlayer(tx, name); })).value().id;
    }

    Roster current() { return must(session.read(storage::currentRoster)); }
    int count(const char *sql)
    {
        return must(session.read([&](Transaction &tx) { return tx.count(sql); }));
    }

    void run(const char *sql, PlayerId player)
    {
        must(session.write([&](Transaction &tx) { tx.run(sql, player); }));
    }

    void seatInStudio(PlayerId player, bool isFinished)
    {
        must(session.write([&](Transaction &tx) {
            const qint64 game =
                tx.insert("INSERT INTO studio_games VALUES (NULL, 0, NULL, 'Class', ?, 3, 1, 0, x'', ?)",
                          rosterRevision(tx), isFinished ? std::optional(1) : std::nullopt);
            tx.run("INSERT INTO studio_seats (game_id, seat, player_id, by_computer, health, half_score) "
                   "VALUES (?, 0, ?, 0, 100, 200)",
                   game, player);
        }));
    }

    void playNim(PlayerId player, bool isFinished)
    {
        const auto end = isFinished ? std::optional(1) : std::nullopt;
        must(session.write([&](Transaction &tx) {
            tx.run("INSERT INTO nim_games (away_id, opponent, ending, take_limit, first_side, "
                   "is_replay, gave_up, winner, finished_at) VALUES (?, 0, 0, 3, 0, 0, ?, ?, ?)",
                   player, isFinished ? std::optional(0) : std::nullopt, end, end);
            tx.run("INSERT INTO nim_heaps VALUES (last_insert_rowid(), 0, 9)");
        }));
    }

    void giveScores(PlayerId player)
    {
        must(session.write([&](Transaction &tx) {
            for (int cast = 0; cast < 12; ++cast)
                recordResult(tx, fishing::castKind, {{player}});
            recordResult(tx, nim::rankedKind, {{player}});
            recordResult(tx, kindOf(studio::Mode::Classic), {{player}});
        }));
        run("INSERT INTO achievements VALUES (?, 'first-bite', 1, 1)", player);
        seatInStudio(player, true);
        playNim(player, true);
    }

    qint64 casts(PlayerId player)
    {
        return must(session.read([&](Transaction &tx) { return loadFisher(tx, player).casts; }));
    }

    /// How many kinds of score, and how many places in rosters.
    std::pair<int, int> holdings(PlayerId player)
    {
        return must(session.read([&](Transaction &tx) {
            return std::pair<int, int>(scoresToLose(tx, session.playerRecords(), {&player, 1}).size(),
                                       static_cast<int>(placesByRoster(tx, {&player, 1}).size()));
        }));
    }

    Result<> rename(RosterId roster, const QString &name)
    {
        return edit(rosters, rosters.index(rosters.rowOf(roster)), name);
    }

    Result<> editFirstMember(MemberTableModel::Column column, const QVariant &value)
    {
        return edit(members, members.index(0, column), value);
    }

    bool finishes() { return QSignalSpy(&tasks.job(), &Job::runningChanged).wait(patience); }

    bool carriesOut(const Result<PlayerTasks::Proposal> &proposal)
    {
        const QSignalSpy succeeded(&tasks, &PlayerTasks::succeeded);
        tasks.carryOut(must(proposal));
        return finishes() && succeeded.size() == 1;
    }

    Sandbox sandbox;
    test::OpenSession session{sandbox.folder()};
    RosterListModel rosters{session};
    MemberTableModel members{session, {}};
    PlayerTasks tasks{session};
    QAbstractItemModelTester rostersTester{&rosters};
    QAbstractItemModelTester membersTester{&members};
};

bool settles(Importer &importer)
{
    return QSignalSpy(&importer.job(), &Job::runningChanged).wait(patience);
}

QList<Member> crowd(int size, int step = 1)
{
    QList<Member> members;
    for (int number = 0; number < size; ++number)
        members.append({QString("Pupil %1").arg(number * step), number});
    return members;
}

} // namespace

class PlayersModelsTest : public QObject {
    Q_OBJECT

private slots:
    void createsRenamesAndChoosesRosters()
    {
        School school;
        const RosterId first = must(school.rosters.create());
        const RosterId second = must(school.rosters.create());
        QCOMPARE(school.rosters.rosterAt(school.rosters.rowOf(second))->name, "New group 2");
        QVERIFY(school.rename(first, "CLASS").error().message.contains("already"));
        QVERIFY(!school.rename(first, "  "));
        QVERIFY(school.rename(first, " Art  club "));
        QVERIFY(school.rosters.makeCurrent(first));
        QCOMPARE(school.current(), (Roster{first, "Art club", 0}));
        QCOMPARE(school.rosters.rowOf(first), 1);
    }

    void deletesRostersButNotTheLast()
    {
        School school;
        const auto proposal = school.tasks.proposeRosterDeletion(school.current());
        QVERIFY(proposal->consequences.contains("“Knuckleheads” will become"));
        QVERIFY(school.carriesOut(proposal));
        QCOMPARE(school.current().name, "Knuckleheads");
        QCOMPARE(school.rosters.index(0).data(RosterListModel::SizeTextRole).toString().left(2), "6 ");
        QVERIFY(school.tasks.proposeRosterDeletion(school.current()).error().message.contains("last group"));
    }

    void rosterWithMembersSucceedsTheDeletedOne()
    {
        School school;
        QVERIFY(school.rename(must(school.rosters.create()), "Art club"));
        QVERIFY(school.carriesOut(school.tasks.proposeRosterDeletion(school.current())));
        QCOMPARE(school.current().name, "Knuckleheads");
    }

    void editsMembersAndKeepsTheSizeTrue()
    {
        School school;
        school.seatInStudio(school.id("Ann"), false);
        QCOMPARE(must(school.members.add("Mary Ann", -5)), "Added “Mary Ann”.");
        QVERIFY(must(school.members.add("BOBA", 7)).contains("already a player"));
        QVERIFY(school.members.add("ann", 1).error().message.contains("already in this group"));
        QVERIFY(school.members.add("klutz", 1).error().message.contains("reserved"));
        QVERIFY(school.members.setData(school.members.index(0, MemberTableModel::HealthColumn), 55));
        QVERIFY(!school.editFirstMember(MemberTableModel::HealthColumn, healthLimit + 1));
        QVERIFY(school.carriesOut(school.tasks.proposeLeavingRoster(school.current(), {school.id("Bob")})));
        school.tasks.addToRoster(school.current(), {school.id("Zoë"), school.id("Bob")});
        QVERIFY(school.finishes());

        const QList<Member> expected{{"Ann", 55}, {"Zoë", 70}, {"Mary Ann", -5}, {"Boba", 7}, {"Bob", 100}};
        QCOMPARE(currentMembers(school.session), expected);
        QCOMPARE(school.current().size, 5);
        QCOMPARE(school.members.rowCount(), 5);
        QCOMPARE(
            school.count(
                "SELECT count(*) FROM studio_games g, choices c WHERE g.roster_revision <> c.roster_revision"),
            1);
    }

    void searchesLiterallyWithoutCaseOrAccents()
    {
        School school;
        QVERIFY(school.members.add("100%_", 1));
        for (const auto roster : {std::optional(school.current().id), std::optional<RosterId>()}) {
            for (const auto &[search, name] : {std::pair("ZOE", "Zoë"), std::pair("%_", "100%_")}) {
                school.members.setFilter({roster, search});
                QCOMPARE(school.members.rowCount(), 1);
                QCOMPARE(school.members.index(0, 0).data().toString(), QString(name));
            }
        }
    }

    void scoresFollowARename()
    {
        School school;
        const PlayerId ann = school.id("Ann");
        school.giveScores(ann);
        QVERIFY(school.session.choosePlayer(Player{ann, "Ann"}));
        QVERIFY(
            school.editFirstMember(MemberTableModel::NameColumn, "bob").error().message.contains("taken"));
        QVERIFY(school.editFirstMember(MemberTableModel::NameColumn, "ANN"));
        QVERIFY(school.editFirstMember(MemberTableModel::NameColumn, "Anna Lee"));
        QCOMPARE(school.casts(school.id("anna lee")), 12);
        QCOMPARE(school.session.currentPlayer()->name, "Anna Lee");
    }

    void resetBacksUpAndSparesUnfinishedGames()
    {
        School school;
        const PlayerId ann = school.id("Ann");
        QVERIFY(school.tasks.proposeReset({ann}).error().message.contains("no scores"));
        school.giveScores(ann);
        school.giveScores(school.id("Bob"));
        school.seatInStudio(ann, false);
        school.playNim(ann, false);

        const auto proposal = school.tasks.proposeReset({ann});
        for (const char *loss : {"12 cast", "1 studio game", "1 NIM game", "1 achievement"})
            QVERIFY2(proposal->consequences.contains(loss), loss);
        QVERIFY(school.carriesOut(proposal));
        QCOMPARE(school.holdings(ann), std::pair(0, 1));
        QCOMPARE(school.casts(school.id("Bob")), 12);
        QCOMPARE(school.count("SELECT count(*) FROM totals WHERE kind = 'nim'"), 1);
        QCOMPARE(school.count("SELECT count(*) FROM studio_seats"), 2);
        QCOMPARE(school.count("SELECT count(away_id) FROM nim_games"), 2);
        QCOMPARE(storage::listBackups(school.sandbox.folder()).size(), 1);
    }

    void resetTakesAPlayerOffTheBoardsOfRealGames()
    {
        School school;
        const PlayerId ann = school.id("Ann");
        must(school.session.choosePlayer(Player{ann, "Ann"}));
        StudioModel studio(school.session.host());
        must(studio.playRounds(1));
        studio.job().finishBy(QDeadlineTimer::Forever);
        must(studio.finish());
        studio.job().finishBy(QDeadlineTimer::Forever);
        NimModel nim(school.session.host());
        must(nim.start({{{3}, 2}}));
        must(nim.take({0, 2}));
        must(nim.start({{{8}, 3}}));
        const auto isListed = [&](const char *table, const char *name) {
            storage::Database database(school.sandbox.folder().databasePath());
            return must(exportTable(database, games(), table)).contains(name);
        };
        QVERIFY(isListed("studio", "Ann") && isListed("nim", "Ann"));

        QVERIFY(school.carriesOut(school.tasks.proposeReset({ann})));
        QVERIFY(!isListed("studio", "Ann"));
        QVERIFY(!isListed("nim", "Ann"));
        QVERIFY(isListed("studio", "Bob"));
        QVERIFY(!school.tasks.proposeReset({ann})); // Nothing is left to reset.
        QCOMPARE(nim.game()->home.value().id, ann);

        // A game in which nobody is left has nothing to show.
        const QString path = school.sandbox.folder().databasePath();
        std::vector<PlayerId> others;
        for (const QString &id : column(path, "SELECT player_id FROM studio_seats"))
            others.push_back(PlayerId{id.toLongLong()});
        QVERIFY(school.carriesOut(school.tasks.proposeReset(others)));
        QCOMPARE(column(path, "SELECT id FROM studio_games"), QStringList());
    }

    void deletionWaitsForUnfinishedGames()
    {
        School school;
        const PlayerId zoe = school.id("Zoë");
        school.giveScores(zoe);
        school.seatInStudio(school.id("Ann"), false);
        school.playNim(school.id("Bob"), false);
        QVERIFY(
            school.tasks.proposeDeletion({zoe, school.id("Ann")}).error().message.contains("studio game"));
        QVERIFY(school.tasks.proposeDeletion({school.id("Bob")}).error().message.contains("NIM"));

        QVERIFY(school.session.choosePlayer(Player{zoe, "Zoë"}));
        QVERIFY(school.carriesOut(school.tasks.proposeDeletion({zoe})));
        QCOMPARE(school.holdings(zoe), std::pair(0, 0));
        QCOMPARE(school.current().size, 2);
        QVERIFY(!school.session.currentPlayer());
    }

    void nothingIsDeletedWithoutABackup()
    {
        School school;
        const PlayerId ann = school.id("Ann");
        school.giveScores(ann);
        written(school.sandbox.folder().backupFolder(), "a file in the folder's place");
        const QSignalSpy failed(&school.tasks, &PlayerTasks::failed);
        QVERIFY(!school.carriesOut(school.tasks.proposeDeletion({ann})));
        QVERIFY(!school.carriesOut(school.tasks.proposeReset({ann})));
        QCOMPARE(failed.size(), 2);
        QCOMPARE(school.casts(ann), 12);
    }

    void exportReadsBack()
    {
        School school;
        QVERIFY(school.members.add("=1+1, \"R&D\"", -3));
        QFile file(school.sandbox.file("out.csv"));
        school.tasks.exportRoster(school.current(), file.fileName());
        QVERIFY(school.finishes());
        QVERIFY(file.open(QIODevice::ReadOnly));
        QCOMPARE(file.read(3), "\xEF\xBB\xBF");
        QCOMPARE(must(roster::readFile(file.fileName())).members(), currentMembers(school.session));
    }

    void importsLongRostersOfNewAndKnownPlayers()
    {
        School school;
        for (const QList<Member> &members : {crowd(1024), crowd(20'000, 2), crowd(3)}) {
            school.sandbox.import("School", members);
            QCOMPARE(currentMembers(school.session), members);
            QCOMPARE(school.current().size, members.size());
        }
        QCOMPARE(school.count("SELECT count(*) FROM players WHERE name LIKE 'Pupil %'"), 1024 + 20'000 - 512);
    }

    void importKeepsNamesAndComputerPlayers()
    {
        School school;
        school.run("UPDATE roster_members SET by_computer = 1 WHERE player_id = ?", school.id("Bob"));
        const QList<Member> members{
            {"a\\n\"],[\"b\\", -healthLimit}, {"007", 0}, {"null", 1}, {"𝒜 李", 2}, {"Bob", 3}};
        school.sandbox.import("Class", members);
        QCOMPARE(currentMembers(school.session), members);
        QCOMPARE(school.count("SELECT sum(health) FROM roster_members WHERE by_computer"), 3);
    }

    void cancelledImportChangesNothing()
    {
        School school;
        const QList<Member> before = currentMembers(school.session);
        const auto result = school.session.write([](Transaction &tx) {
            storage::importRoster(tx, "Class", crowd(20'000), [](qint64 done, qint64) { return done < 500; });
        });
        QCOMPARE(result.error().kind, Error::Kind::Cancelled);
        QCOMPARE(currentMembers(school.session), before);
        QCOMPARE(school.count("SELECT count(*) FROM players"), 8);
    }

    void previewMarksMendsAndImports()
    {
        School school;
        school.giveScores(school.id("Ann"));
        school.seatInStudio(school.id("Bob"), false);
        Importer importer(school.session, written(school.sandbox.file("class.csv"),
                                                  "ann,1\nBob,2\nEmma,lots\nEmma,4\nKlutz,5\nDee\nEd,x\n"));
        ImportTableModel &table = importer.table();
        const QAbstractItemModelTester tester(&table);
        importer.read();
        QVERIFY(settles(importer));
        QCOMPARE(table.fate(0), Fate::Known);
        QCOMPARE(table.fate(1), Fate::Known);
        QCOMPARE(table.draft().problemCount(), 3);
        QCOMPARE(table.fate(4), Fate::LeftOut);
        QCOMPARE(table.problemFrom(4), 6);
        QCOMPARE(table.problemFrom(7), 2);
        QCOMPARE(importer.rosterCalled("class")->size, 3);
        QVERIFY(!importer.check("class"));

        QVERIFY(table.setData(table.index(1, 0), "Bob B"));
        QCOMPARE(table.fate(1), Fate::New);
        QVERIFY(table.setData(table.cellToMend(6), "7"));
        table.change(&ImportDraft::leaveOutProblems);
        QVERIFY(!importer.check(" "));

        const QSignalSpy imported(&importer, &Importer::imported);
        importer.import("class");
        QVERIFY(settles(importer));
        QVERIFY(imported.at(0).at(0).toString().contains("Studio page"));
        const QList<Member> expected{{"Ann", 1}, {"Bob B", 2}, {"Emma", 4}, {"Dee", 100}, {"Ed", 7}};
        QCOMPARE(currentMembers(school.session), expected);
        QCOMPARE(school.members.rowCount(), 5);
        QCOMPARE(school.casts(school.id("Ann")), 12);
    }
};

QTEST_GUILESS_MAIN(PlayersModelsTest)
#include "players_models_test.moc"
