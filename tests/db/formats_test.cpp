#include "db/backups.h"
#include "players/model/player_tasks.h"
#include "scores/model/table_export.h"
#include "support/autoplayer.h"
#include "support/old_data.h"

#include <QJsonArray>
#include <QJsonObject>

using namespace parlour;
using namespace parlour::test;
using storage::BackupReason;

namespace {

constexpr std::string_view family = R"(
    CREATE TABLE parents (id INTEGER PRIMARY KEY);
    CREATE TABLE children (parent_id INTEGER REFERENCES parents ON DELETE CASCADE);
    INSERT INTO parents VALUES (1);
    INSERT INTO children VALUES (1);
)";

/// Each as SQLite keeps it, but for line breaks, spaces around brackets, and the quotes that a rename adds.
QStringList definitionsIn(const QString &path)
{
    QStringList all = column(path, "SELECT format('%s %s on %s: %s', type, name, tbl_name, sql) "
                                   "FROM sqlite_schema ORDER BY name");
    for (QString &definition : all)
        definition = definition.simplified().remove('"').replace(QRegularExpression(" ?([(),]) ?"), "\\1");
    return all;
}

/// To the podium, by the moves that the fixtures' texts were made with. Only NIM's draw on the whim.
void playAsRecorded(TournamentModel &model)
{
    while (model.phase() != tournament::Phase::Podium) {
        if (model.openTurns().empty()) {
            must(model.goOn());
            continue;
        }
        const StageTurn turn = model.openTurns().front();
        const QJsonObject state = turn.state.json.toObject();
        Random whim = Random::seeded(4 + state["heaps"].toArray().size() +
                                     2 * state["moves"].toArray().size() + turn.turnsLeft);
        must(model.move({turn.id, turn.mover, model.game().rules->computerMove(turn, whim)}));
    }
}

/// What the program finds in a folder, and how each unfinished game then goes on.
QStringList findings(const storage::DataFolder &folder)
{
    QString text;
    storage::Database database(folder.databasePath());
    for (const char *table : {"roster", "fishing", "studio", "nim"})
        text += must(exportTable(database, games(), table)).replace('\r', "") + '\n';
    must(database.read([&](storage::Transaction &tx) {
        for (const Roster &roster : storage::listRosters(tx))
            text += QString("%1 has %2 members\n").arg(roster.name).arg(roster.size);
        for (const Player &player : storage::listPlayers(tx)) {
            const int earned =
                tx.count("SELECT count(earned_at) FROM achievements WHERE player_id = ?", player.id);
            text += QString("%1 has %2 achievements\n").arg(player.name).arg(earned);
        }
    }));
    Autoplayer player(folder);
    text += '\n' + player.classicView() + '\n';
    player.show = [&](const QString &shown) { text += shown + '\n'; };
    must(player.fishing.cast());
    must(player.nim.take({1, 1}));
    for (const studio::Mode mode : {studio::Mode::Classic, studio::Mode::Daredevil}) {
        must(player.studio.chooseMode(mode));
        text += QString("a game with %1 logged steps\n").arg(player.studio.log().size());
        must(player.studio.roll());
    }
    if (player.angler->state().outing) {
        finishOuting(*player.angler);
        text += must(exportTable(database, games(), "angler")).replace('\r', "");
    }
    if (player.ladder.isPlaying()) {
        must(player.ladder.take({0, 1}));
        text += must(exportTable(database, games(), "ladder")).replace('\r', "");
    }
    if (player.tournaments.held()) {
        player.show = [](const QString &) {};
        playAsRecorded(player.tournaments);
        for (const char *table : {"tournament", "league"})
            text += asInRelease2(must(exportTable(database, games(), table)).replace('\r', ""));
    }
    return text.split('\n');
}

/// Leaves rows in every table, and everything in mid-play.
void playForFixture(const storage::DataFolder &folder)
{
    Autoplayer player(folder);
    Session &session = player.session;
    for (int step = 0; step < 500; ++step)
        player.step(1, step);
    std::ignore = player.angler->start(fishing::Water::Sea); // Unless one is under way.
    finishOuting(*player.angler);
    must(session.startSeason("Spring"));
    must(session.pin().set("2468"));

    must(session.changePlayers([](storage::Transaction &tx) {
        storage::importRoster(tx, "Finalists", {{"Boba", 90}, {"Din", 110}, {"Zoë", 120}, {"Mover"}});
    }));
    PlayerTasks tasks(session);
    const auto carryOut = [&](const Result<PlayerTasks::Proposal> &proposal) {
        tasks.carryOut(must(proposal));
        tasks.job().finishBy(QDeadlineTimer::Forever);
    };
    const auto idNamed = [&](const QString &name) {
        return must(session.read([&](storage::Transaction &tx) { return storage::findPlayer(tx, name); }))
            .value()
            .id;
    };
    must(player.fishing.cast());
    must(session.changePlayers([](storage::Transaction &tx) {
        storage::strikeOut(tx, tx.count("SELECT max(id) FROM results WHERE kind = 'cast'"));
    }));
    carryOut(tasks.proposeLeavingRoster(player.tournaments.roster(), {idNamed("Mover")}));
    carryOut(tasks.proposeDeletion({must(session.registerPlayer("Leaver", Session::Then::Stay)).id}));
    carryOut(tasks.proposeJoin(must(session.registerPlayer("Dinn", Session::Then::Stay)).id, idNamed("Din")));

    TournamentModel &tournaments = player.tournaments;
    must(tournaments.start(planOf(tournaments)));
    playToThePodium(tournaments);
    playOn(tournaments);
    must(tournaments.start(planOf(tournaments)));
    playOn(tournaments);
    player.beginEverything();
}

} // namespace

/// Migrations, and the files of each released format.
class FormatsTest : public QObject {
    Q_OBJECT

    std::optional<Sandbox> m_sandbox;
    QString m_path;
    const int m_format = games().schema().format();

    storage::DataFolder folder() const { return m_sandbox->folder(); }
    QStringList backups(const QString &pattern = "*") const
    {
        return namesIn(folder().backupFolder(), pattern);
    }

private slots:
    /// With PARLOUR_WRITE_FIXTURE set, makes the fixture of the current format.
    void initTestCase() const
    {
        if (!qEnvironmentVariableIsSet("PARLOUR_WRITE_FIXTURE"))
            return;
        const Sandbox sandbox;
        playForFixture(sandbox.folder());
        must(saveCopy(sandbox.folder().databasePath(), formatFixture(m_format)));
        must(saveFile(formatFixture(m_format, "txt"), findings(sandbox.folder()).join('\n').toUtf8()));
    }

    void init()
    {
        m_path = m_sandbox.emplace().folder().databasePath();
        Autoplayer(folder()).beginEverything();
    }

    void everyFormatOpensWhole_data() const
    {
        QTest::addColumn<int>("format");
        for (int format = 1; format <= m_format; ++format)
            QTest::addRow("format %d", format) << format;
    }

    void everyFormatOpensWhole()
    {
        QFETCH(int, format);
        const QStringList choreTables{"removals", "studio_unrecorded"}; // Of format 2; see spoilt_data_test.
        const storage::DataFolder old = folderOfFormat(m_sandbox->file("old"), format);
        const QString path = old.databasePath();
        QCOMPARE(formatOf(path), format);
        for (const QString &table : column(path, "SELECT name FROM sqlite_schema WHERE type = 'table'"))
            QVERIFY2(column(path, "SELECT 1 FROM " + table).isEmpty() == choreTables.contains(table),
                     qPrintable(table));
        VERIFY_DONE(old.prepare());
        VERIFY_DONE(test::verify(path));
        QCOMPARE(definitionsIn(path), definitionsIn(m_path));
        QCOMPARE(wrongTotals(path), QStringList());
        QCOMPARE(findings(old), QString(contentOf(formatFixture(format, "txt"))).split('\n'));
    }

    void migrationsGiveExactlyTheDefinitionsOfTheSchema()
    {
        const auto madeBy = [&](const QString &name, const std::vector<QByteArray> &scripts) {
            const QString path = m_sandbox->file(name);
            must(storage::Database(path, storage::Database::Access::Scratch)
                     .write([&](storage::Transaction &tx) {
                         for (const QByteArray &script : scripts)
                             storage::runScript(tx, script);
                     }));
            return definitionsIn(path);
        };
        const storage::Schema schema = storage::Schema::bundled();
        const QStringList expected = madeBy("new.db", {schema.tables});
        QVERIFY(expected.size() > 30);
        QCOMPARE(madeBy("migrated.db", schema.migrations), expected);
    }

    void migrationRunsOnceAfterABackup()
    {
        const QStringList before = everythingIn(m_path);
        for (int start = 0; start < 2; ++start)
            VERIFY_DONE(
                m_sandbox
                    ->laterFolder({"CREATE TABLE notes (text TEXT);\n", "INSERT INTO notes VALUES ('a');\n"})
                    .prepare());
        QCOMPARE(formatOf(m_path), m_format + 2);
        QCOMPARE(everythingIn(m_path), before + QStringList{"notes 'a'"});
        QCOMPARE(backups("*-before-upgrade.db").size(), 1);
        QCOMPARE(everythingIn(listBackups(folder()).constFirst().path), before);
        QVERIFY(failsAs(folder().prepare(), Error::Kind::TooNew));
    }

    void failedMigrationIsRolledBack()
    {
        const QStringList before = everythingIn(m_path);
        QVERIFY(!m_sandbox
                     ->laterFolder({"CREATE TABLE notes (text TEXT);\n",
                                    "DELETE FROM achievements;\nUPDATE totals SET results = -1;\n"})
                     .prepare());
        QCOMPARE(formatOf(m_path), m_format);
        QCOMPARE(everythingIn(m_path), before);
    }

    void rebuildingATableKeepsItsChildren()
    {
        VERIFY_DONE(m_sandbox
                        ->laterFolder({family, R"(
            CREATE TABLE rebuilt (id INTEGER PRIMARY KEY, age INTEGER);
            INSERT INTO rebuilt SELECT id, 40 FROM parents;
            DROP TABLE parents;
            ALTER TABLE rebuilt RENAME TO parents;
)"})
                        .prepare());
        QCOMPARE(column(m_path, "SELECT age FROM children JOIN parents ON id = parent_id"),
                 QStringList{"40"});
    }

    void migrationThatLeavesOrphansIsRolledBack()
    {
        VERIFY_DONE(m_sandbox->laterFolder({family}).prepare());
        QVERIFY(failsAs(m_sandbox->laterFolder({family, "DELETE FROM parents;\n"}).prepare(),
                        Error::Kind::Failed));
        QCOMPARE(formatOf(m_path), m_format + 1);
        QCOMPARE(column(m_path, "SELECT id FROM parents"), QStringList{"1"});
    }

    void noMigrationWithoutABackup()
    {
        written(folder().backupFolder(), "in the way");
        QVERIFY(
            failsAs(m_sandbox->laterFolder({"DELETE FROM achievements;\n"}).prepare(), Error::Kind::Failed));
        QCOMPARE(formatOf(m_path), m_format);
    }

    void newFileGetsEveryScript()
    {
#ifdef Q_OS_WIN
        const QString name = "a b#%20é/new"; // No name there may have a question mark.
#else
        const QString name = "a b?#%20é/new";
#endif
        const storage::DataFolder fresh = m_sandbox->laterFolder({"CREATE TABLE notes (text TEXT);\n"}, name);
        VERIFY_DONE(fresh.prepare());
        QCOMPARE(formatOf(fresh.databasePath()), m_format + 1);
        QCOMPARE(column(fresh.databasePath(), "PRAGMA application_id"), QStringList{"1347570770"});
        QCOMPARE(namesIn(fresh.path()), QStringList{"parlour.db"});
        VERIFY_DONE(backUp(fresh, BackupReason::Daily));
    }
};

QTEST_GUILESS_MAIN(FormatsTest)
#include "formats_test.moc"
