#include "app/launch.h"
#include "killed_player.h"

using namespace parlour;
using namespace parlour::test;

namespace {

constexpr int killsPerDatabase = 25;

/// What happens in a child's life, in turn.
enum class Life {
    Export,       ///< An export runs beside the play, and ends before the kill.
    Import,       ///< An import comes between two actions.
    SecondLaunch, ///< Another launch hands it the database as a file to preview.
    LateExport,   ///< An export starts just before the kill.
    Short,        ///< It is killed as it recovers from the last kill.
};
constexpr int kindsOfLife = static_cast<int>(Life::Short) + 1;

/// Every row of a plain copy of that one file, such as a teacher would put on a stick.
QStringList everythingInCopyOf(const QString &path)
{
    const QTemporaryDir stick;
    if (!QFile::copy(path, stick.filePath("copy.db")))
        qFatal("Cannot copy %s", qPrintable(path));
    return everythingIn(stick.filePath("copy.db"));
}

} // namespace

class CrashTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_temporary;

private slots:
    /// Killed children leave their sockets and copies in the temporary folder.
    void initTestCase() { qputenv(temporaryVariable, QFile::encodeName(m_temporary.path())); }

    void killsLoseNothing_data()
    {
        QTest::addColumn<int>("seed");
        QTest::addColumn<int>("kills");
        const int kills = qEnvironmentVariable("PARLOUR_KILLS", "30").toInt();
        for (int done = 0; done < kills; done += killsPerDatabase)
            QTest::addRow("from kill %d", done + 1) << done << std::min(killsPerDatabase, kills - done);
    }

    /// A twin that is never killed takes the same actions. It must show the same, and store the same.
    void killsLoseNothing()
    {
        QFETCH(int, seed);
        QFETCH(int, kills);
        const Sandbox killed(seed);
        const Sandbox spared(seed);
        const QString path = killed.folder().databasePath();
        Autoplayer twin(spared.folder());
        QStringList expected;
        int step = 0;
        twin.show = [&](const QString &text) { expected.append(QString::number(step) + ' ' + text); };
        Random dice = Random::seeded(seed);
        for (int kill = 0; kill < kills; ++kill) {
            expected.clear();
            KilledPlayer child(killed.folder(), seed, step);
            const auto playInStep = [&](int steps) {
                for (const int end = step + steps; step < end; ++step) {
                    child.tell(Order::Step);
                    twin.step(seed, step);
                }
                child.awaitShown(expected.size());
            };
            std::optional<Launch> other;
            const auto launch = [&](const QStringList &arguments) {
                other.emplace(killed, QStringList{"--data-dir", "data"} + arguments, Platform::Offscreen);
            };
            const auto life = static_cast<Life>(kill % kindsOfLife);
            if (life != Life::Short) {
                child.awaitReady();
                playInStep(dice.below(4));
                if (life == Life::Import) {
                    const Member pupil{QString("Pupil %1").arg(kill), 70};
                    launch({"--import", written(killed.file("class.csv"), pupil.name.toUtf8() + ",70\n")});
                    other->status();
                    child.tell(Order::Reload);
                    spared.import("class", {pupil});
                    twin.session.notePlayersChanged();
                } else {
                    launch(life == Life::SecondLaunch ? QStringList{path}
                                                      : QStringList{"--export", "roster"});
                }
                playInStep(dice.below(12));
                QCOMPARE(everythingInCopyOf(path), everythingIn(spared.folder().databasePath()));
                if (life != Life::LateExport)
                    other->status();
                child.tell(Order::PlayOn);
                child.awaitShown(expected.size() + dice.below(15));
            }
            const QStringList shown = child.killAfter(dice.below(8000));
            // Where a journal is left, the kill fell in a transaction, and SQLite needs both files.
            const bool isInMidWrite = QFile::exists(path + "-journal");
            m_inMidWrite += isInMidWrite ? 1 : 0;
            const QStringList copied = isInMidWrite ? QStringList() : everythingInCopyOf(path);
            if (other) {
                const int status = other->status();
                QVERIFY2(status == 0, qPrintable(other->errors));
            }
            for (; expected.size() < shown.size(); ++step)
                twin.step(seed, step);
            QCOMPARE(shown, expected.first(shown.size()));

            // The kill may fall between a commit and its showing: then one more action is there, whole.
            const QStringList stored = everythingIn(path);
            if (stored != everythingIn(spared.folder().databasePath())) {
                const auto usual = std::exchange(twin.isKilledInMidCast, [&] {
                    return stored == everythingIn(spared.folder().databasePath());
                });
                twin.step(seed, step);
                twin.isKilledInMidCast = usual;
                ++step;
                ++m_unshown;
                QCOMPARE(stored, everythingIn(spared.folder().databasePath()));
            }
            if (!isInMidWrite)
                QCOMPARE(copied, stored);
            QCOMPARE(column(path, "PRAGMA integrity_check"), QStringList{"ok"});
            QCOMPARE(wrongTotals(path), QStringList());
            VERIFY_DONE(test::verify(path));
        }
        QCOMPARE(Autoplayer(killed.folder()).view(), twin.view());
        m_kills += kills;
        m_actions += step;
    }

    void autoplayerPlaysEverything()
    {
        const Sandbox sandbox(0);
        Autoplayer player(sandbox.folder());
        bool hasSomeoneLeft = false;
        bool hasMarked = false;
        for (int step = 0; step < 900; ++step) {
            player.step(0, step);
            hasMarked |= player.view().contains('*');
            if (player.tournaments.phase() == tournament::Phase::Playing)
                hasSomeoneLeft |= std::ranges::count(player.tournaments.held()->state.stage().scores, true,
                                                     &tournament::StageScore::isAway) > 0;
        }
        QVERIFY(hasSomeoneLeft && hasMarked);
        const QStringList kinds =
            column(sandbox.folder().databasePath(), "SELECT DISTINCT kind FROM entries");
        for (const char *kind : {"cast", "landing", "studio", "daredevil", "nim", "ladder", "tournament"})
            QVERIFY2(kinds.contains(kind), kind);
    }

    void killDuringFirstStartBlocksNothing()
    {
        const Sandbox sandbox;
        for (int kill = 0; kill < 12; ++kill) {
            const storage::DataFolder folder = folderAt(sandbox.file(QString::number(kill)));
            KilledPlayer(folder, 1, 0).killAfter(500 * kill * kill);
            VERIFY_DONE(folder.prepare());
            VERIFY_DONE(test::verify(folder.databasePath()));
        }
    }

    void restartsChangeNothing_data()
    {
        QTest::addColumn<int>("seed");
        for (const int seed : {101, 102, 103})
            QTest::addRow("seed %d", seed) << seed;
    }

    void restartsChangeNothing()
    {
        QFETCH(int, seed);
        const Sandbox steady(seed);
        const Sandbox restarted(seed);
        Autoplayer first(steady.folder());
        std::optional<Autoplayer> second;
        QStringList firstSaw;
        QStringList secondSaw;
        first.show = [&](const QString &text) { firstSaw.append(text); };
        Random dice = Random::seeded(seed);
        for (int step = 0; step < 500; ++step) {
            if (step == 0 || dice.below(5) == 0) {
                second.reset();
                VERIFY_DONE(restarted.folder().prepare());
                second.emplace(restarted.folder()).show = [&](const QString &text) {
                    secondSaw.append(text);
                };
                QCOMPARE(second->view(), first.view());
            }
            first.step(seed, step);
            second->step(seed, step);
        }
        QCOMPARE(secondSaw, firstSaw);
        const QString path = restarted.folder().databasePath();
        QCOMPARE(everythingIn(path), everythingIn(steady.folder().databasePath()));
        QCOMPARE(wrongTotals(path), QStringList());

        tamper(path, "UPDATE totals SET total = total + 1 WHERE kind = 'cast';"
                     "DELETE FROM entries WHERE kind IN ('studio', 'nim');"
                     "DELETE FROM variant_totals WHERE kind = 'landing'");
        QCOMPARE(wrongTotals(path),
                 QStringList({"cast", "landing by variant", "nim", "nim by variant", "studio",
                              "studio by variant", "nim games", "studio games"}));
    }

    void commitsAreSynced()
    {
        const Sandbox sandbox;
        const auto settings = OpenSession(sandbox.folder()).readOrReport([](storage::Transaction &tx) {
            return column(tx, "PRAGMA journal_mode") + column(tx, "PRAGMA synchronous") +
                   column(tx, "PRAGMA foreign_keys");
        });
        QCOMPARE(settings, QStringList({"delete", "3", "1"}));
    }

    void cleanupTestCase() const
    {
        qInfo("%d kills in %d actions; %d left a journal, and %d fell between a commit and its showing",
              m_kills, m_actions, m_inMidWrite, m_unshown);
    }

private:
    int m_kills = 0;
    int m_actions = 0;
    int m_inMidWrite = 0;
    int m_unshown = 0;
};

int main(int argc, char *argv[])
{
    const QCoreApplication application(argc, argv);
    if (const QStringList words = QCoreApplication::arguments(); words.value(1) == "--child")
        playUntilKilled(folderAt(words.at(2)), words.at(3).toULongLong(), words.at(4).toInt());
    CrashTest test;
    return QTest::qExec(&test, argc, argv);
}

#include "crash_test.moc"
