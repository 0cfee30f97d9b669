#include "app/instance.h"
#include "kit/model/preferences.h"
#include "launch.h"

#include <list>

#ifdef Q_OS_UNIX
#include <unistd.h>
#endif

using namespace parlour;
using namespace parlour::test;

/// The program as a script or a desktop starts it.
class ProgramTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_temporary;
    std::optional<Sandbox> m_sandbox;
    QString m_path;

    Launch launch(const QString &line, Platform platform = Platform::None) const
    {
        return {*m_sandbox, QProcess::splitCommand(line), platform};
    }

    QString exported(const QString &table) const
    {
        Launch run = launch("--data-dir data --export " + table);
        return run.status() == 0 ? run.output : run.errors;
    }

    bool hasWindow(const QString &folder = "data") const
    {
        return Instance(test::folderAt(m_sandbox->file(folder))).send({Instance::Request::Reload});
    }

private slots:
    /// Killed windows leave their sockets in the temporary folder.
    void initTestCase() { qputenv("TMPDIR", QFile::encodeName(m_temporary.path())); }

    void init()
    {
        m_path = m_sandbox.emplace().folder().databasePath();
        written(m_sandbox->file("class.csv"), "name,health\nZoë,120\nAnn,70\n");
    }

    void importListsTheFirstProblemsAndCountsTheRest()
    {
        const Sandbox sandbox;
        QByteArray file = "Name,Health\n";
        for (int row = 0; row < 5000; ++row)
            file += "Pupil " + QByteArray::number(row) + ",lots\n";
        Launch run(sandbox, {"--import", written(sandbox.file("bad.csv"), file)});
        QCOMPARE(run.status(), 1);
        QCOMPARE(run.errors.count("lots"), 100);
        QVERIFY2(run.errors.contains("4900 more problem"), qPrintable(run.errors.right(300)));
    }

    void helpAndVersionNeedNothing()
    {
        Launch help = launch("--help");
        QCOMPARE(help.status(), 0);
        for (const char *option :
             {"data-dir", "page", "seed", "lang", "import", "columns", "encoding", "export", "version"})
            QVERIFY2(help.output.contains(QString("--") + option), option);
        Launch version = launch("--version");
        QCOMPARE(version.status(), 0);
        QVERIFY(version.output.contains(QRegularExpression(R"(^Parlour \d+\.\d+\.\d+\n$)")));
        QCOMPARE(namesIn(m_sandbox->file(".")), QStringList({"class.csv", "data"}));
    }

    void wrongUsageExitsWithTwo_data()
    {
        QTest::addColumn<QString>("culprit");
        QTest::newRow("--nonsense") << "nonsense";
        QTest::newRow("--page attic") << "attic";
        QTest::newRow("--seed many") << "many";
        QTest::newRow("--seed -1") << "-1";
        QTest::newRow("--lang xx") << "xx";
        QTest::newRow("--export everything") << "everything";
        QTest::newRow("--export") << "export";
        QTest::newRow("--export nim --export studio") << "export";
        QTest::newRow("--import class.csv --encoding morse") << "morse";
        QTest::newRow("--encoding utf-8") << "--import";
        QTest::newRow("--columns name") << "--import";
        QTest::newRow("--import class.csv --columns name,age") << "name,age";
        QTest::newRow("--export nim class.csv") << "class.csv";
        QTest::newRow("one.csv two.csv") << "two.csv";
    }

    void wrongUsageExitsWithTwo()
    {
        QFETCH(QString, culprit);
        Launch run = launch(QString("--data-dir new ") + QTest::currentDataTag());
        QCOMPARE(run.status(), 2);
        QVERIFY2(run.errors.contains(culprit), qPrintable(run.errors));
        QCOMPARE(run.output, "");
        QVERIFY(!QFile::exists(m_sandbox->file("new")));
    }

    void windowWithoutDisplayExitsWithOne()
    {
#ifndef Q_OS_LINUX
        QSKIP("There is always a display here.");
#endif
        Launch run = launch("--data-dir data");
        QCOMPARE(run.status(), 1);
        QVERIFY2(run.errors.contains("no display"), qPrintable(run.errors));
    }

    void firstRunMakesItsFolder()
    {
        Launch run = launch("--data-dir new/deep --export roster");
        QCOMPARE(run.status(), 0);
        QCOMPARE(run.output, "name,health\nBoba,100\nJango,90\nDin,80\n");
        QCOMPARE(namesIn(m_sandbox->file("new/deep")), QStringList{"parlour.db"});
#ifdef Q_OS_LINUX
        QCOMPARE(launch("--export roster").status(), 0);
        QVERIFY(QFile::exists(m_sandbox->file(".local/share/parlour/parlour.db")));
#endif
        Launch blocked = launch("--data-dir class.csv --export roster");
        QCOMPARE(blocked.status(), 1);
        QVERIFY(blocked.errors.contains("class.csv"));
    }

    void exportsKeepTheirHeadersInAnyLanguage()
    {
        QVERIFY(exported("fishing --lang de").startsWith("rank,player,score,casts,best_trip\n1,Boba,0,0,\n"));
        QCOMPARE(exported("studio --lang fr"), "rank,player,best_score,rounds,games,wins\n");
        QCOMPARE(exported("nim --lang pt_BR"), "rank,player,wins,losses\n");
    }

    void importComesBeforeExport()
    {
        QCOMPARE(exported("roster --import class.csv"), "name,health\nZoë,120\nAnn,70\n");
        written(m_sandbox->file("old.csv"), "Ren\xC3\xA9,5\n");
        QCOMPARE(exported("roster --import old.csv --encoding windows-1252"), "name,health\nRenÃ©,5\n");
    }

    void importNamesTheOptionThatAFileNeeds()
    {
        written(m_sandbox->file("excel.csv"), "Ren\xE9,5\n");
        written(m_sandbox->file("form.csv"), "Your name,Child's name\nRui Lima,Ana Lima\n");
        for (const auto &[file, advice] :
             {std::pair("excel.csv", "--encoding windows-1252"), {"form.csv", "--columns -,name"}}) {
            Launch run = launch(QString("--data-dir data --import ") + file);
            QCOMPARE(run.status(), 1);
            QVERIFY2(run.errors.contains(advice), qPrintable(run.errors));
        }
        QCOMPARE(exported("roster --import excel.csv --encoding windows-1252"), "name,health\nRené,5\n");
        Launch run = launch("--data-dir data --export roster --import form.csv --columns -,name");
        QCOMPARE(run.status(), 0);
        QVERIFY(run.output.contains("Ana Lima,100"));
    }

    void importNamesTheClassOfANamesake()
    {
        written(m_sandbox->file("8A.csv"), "Sam,5\nAna Gil,7\n");
        written(m_sandbox->file("8B.csv"), "Sam,6\nAna Gil,8\n");
        for (const auto &[file, isNoted] :
             {std::pair("8A.csv", false), {"8B.csv", true}, {"8B.csv", false}}) {
            Launch run = launch(QString("--data-dir data --import ") + file);
            QCOMPARE(run.status(), 0);
            QCOMPARE(run.errors.contains("class: Sam in “8A”."), isNoted);
        }
    }

    void refusedImportChangesNothing()
    {
        const QByteArray before = contentOf(m_path);
        written(m_sandbox->file("bad.csv"), "name,health\nAnn,70\nBob,plenty\n");
        for (const QString &file : QStringList{"bad.csv", "missing.csv"}) {
            Launch run = launch("--data-dir data --export roster --import " + file);
            QCOMPARE(run.status(), 1);
            QVERIFY2(run.errors.contains(file), qPrintable(run.errors));
            QCOMPARE(run.output, "");
        }
        QVERIFY(contentOf(m_path) == before);
    }

    void seedReseedsTheGames()
    {
        QCOMPARE(launch("--data-dir data --seed 42 --export nim").status(), 0);
        QCOMPARE(everythingIn(m_path), everythingIn(Sandbox(42).folder().databasePath()));
    }

    void fullOutputExitsWithOne()
    {
        if (!QFile::exists("/dev/full"))
            QSKIP("There is no full device here.");
        Launch run = launch("--data-dir data --export roster");
        QCOMPARE(run.status(), 0);
        run.process.setStandardOutputFile("/dev/full");
        run.process.start();
        QCOMPARE(run.status(), 1);
        QVERIFY(run.errors.contains("standard output"));
    }

    void unusableFileIsRefused_data() { addSpoiltFiles(); }

    void unusableFileIsRefused()
    {
        const QByteArray content = spoil(m_path, QTest::currentDataTag());
        Launch run = launch("--data-dir data --import class.csv --export roster");
        QCOMPARE(run.status(), 1);
        QVERIFY(run.errors.contains("parlour.db"));
        QCOMPARE(run.output, "");
        QVERIFY(contentOf(m_path) == content);
    }

    void heldDatabaseExportsButRefusesImport()
    {
        // By another program, which takes only SQLite's lock.
        storage::Database other(m_path);
        must(other.maintain([](storage::Transaction &tx) { tx.run("BEGIN IMMEDIATE"); }));
        QVERIFY(exported("roster").contains("Boba"));
        Launch run = launch("--data-dir data --import class.csv");
        QCOMPARE(run.status(), 1);
        QVERIFY(run.errors.contains("busy"));
    }

    void exportWaitsForAnotherParloursWrite()
    {
        std::optional<Launch> run;
        must(storage::Database(m_path).write([&](storage::Transaction &tx) {
            storage::importRoster(tx, "Late", {{"Yuri", 90}});
            run.emplace(*m_sandbox, QStringList{"--data-dir", "data", "--export", "roster"});
            run->process.waitForFinished(500);
        }));
        QCOMPARE(run->status(), 0);
        QCOMPARE(run->output, "name,health\nYuri,90\n");
    }

    void oneWindowForEachFolder()
    {
        Launch first = launch("--data-dir data --page nim", Platform::Offscreen);
        Launch beside = launch("--data-dir other", Platform::Offscreen);
        QTRY_VERIFY_WITH_TIMEOUT(hasWindow() && hasWindow("other"), patience);
        QCOMPARE(launch("--data-dir other/../data/ class.csv", Platform::Offscreen).status(), 0);
        QCOMPARE(exported("roster --import class.csv"), "name,health\nZoë,120\nAnn,70\n");
        QTRY_COMPARE_WITH_TIMEOUT(namesIn(m_sandbox->folder().backupFolder(), "*-daily.db").size(), 1,
                                  patience);
        QVERIFY(first.isRunning() && beside.isRunning());
    }

    void launchWithAnotherTemporaryFolderFindsTheWindow()
    {
        const Launch first = launch("--data-dir data", Platform::Offscreen);
        QTRY_VERIFY_WITH_TIMEOUT(hasWindow(), patience);
        qputenv("TMPDIR", QFile::encodeName(m_sandbox->file(".")));
        Launch second = launch("--data-dir data --page nim", Platform::Offscreen);
        initTestCase();
        QCOMPARE(second.status(), 0);
        QTRY_COMPARE_WITH_TIMEOUT(Preferences(m_sandbox->file("data/settings.ini")).page(), PageId{"nim"},
                                  patience);
    }

    void anotherUserIsToldWhyThereIsNoWindow()
    {
#ifdef Q_OS_UNIX
        if (geteuid() != 0)
            QSKIP("Only root can act as another user.");
        for (const QString &folder : {m_sandbox->file("."), m_sandbox->file("data"), m_temporary.path()})
            QVERIFY(QFile::setPermissions(folder, QFile::Permissions(0x7777)));
        const Launch first = launch("--data-dir data", Platform::Offscreen);
        QTRY_VERIFY_WITH_TIMEOUT(hasWindow(), patience);

        Launch second = launch("--version", Platform::Offscreen);
        QCOMPARE(second.status(), 0);
        second.process.setChildProcessModifier([] {
            constexpr int nobody = 65534;
            if (setgid(nobody) != 0 || setuid(nobody) != 0)
                _exit(1);
        });
        second.process.start(PARLOUR_PROGRAM, {"--data-dir", "data"});
        if (!second.process.waitForStarted(patience))
            QSKIP("Other users cannot run the program from this folder.");
        const auto hasAnswered = [&] {
            return second.errors.append(second.process.readAllStandardError()).contains("Another ");
        };
        QVERIFY(QTest::qWaitFor(hasAnswered, patience));
        QVERIFY2(second.errors.contains("Another user"), qPrintable(second.errors));
#else
        QSKIP("This needs setuid().");
#endif
    }

    void terminationClosesCleanly()
    {
#ifndef Q_OS_UNIX
        QSKIP("There is no SIGTERM here.");
#endif
        Launch run = launch("--data-dir data class.csv", Platform::Offscreen);
        QTRY_VERIFY_WITH_TIMEOUT(hasWindow(), patience);
        run.process.terminate();
        QCOMPARE(run.status(), 0);
        QVERIFY(!Preferences(m_sandbox->file("data/settings.ini")).windowGeometry().isEmpty());
        QCOMPARE(namesIn(m_sandbox->file("data"), "parlour.*"), QStringList{"parlour.db"});
    }

    /// Several at once, so that their start-up threads run in many orders.
    void startUpThreadsLeaveTheMainOneInCharge()
    {
        std::list<Launch> runs;
        for (int number = 0; number < 24; ++number)
            runs.emplace_back(*m_sandbox, QStringList{"--data-dir", QString::number(number)},
                              Platform::Offscreen);
        for (int number = 0; Launch & run : runs) {
            const QString folder = QString::number(number++);
            QTRY_VERIFY_WITH_TIMEOUT(hasWindow(folder), patience);
            const QByteArray errors = run.process.readAllStandardError();
            QVERIFY2(!errors.contains("thread"), errors);
        }
    }

    void qtsOwnOptionsWork_data()
    {
        QTest::addColumn<QString>("option");
        for (const char *option : {"-style fusion", "--style=windows", "-reverse", "-qwindowtitle Class",
                                   "-geometry 950x550", "-session id_key"})
            QTest::newRow(option) << option;
    }

    void qtsOwnOptionsWork()
    {
        QFETCH(QString, option);
        QCOMPARE(launch(option + " --data-dir data --export nim").status(), 0);
        const Launch run = launch(option + " --data-dir data", Platform::Offscreen);
        QTRY_VERIFY_WITH_TIMEOUT(hasWindow(), patience);
    }

    void staleLockBlocksNothing_data()
    {
        QTest::addColumn<QByteArray>("content");
        QTest::newRow("as the crash left it") << QByteArray();
        QTest::newRow("emptied by a power cut") << QByteArray("");
        QTest::newRow("junk") << QByteArray(40, '\0');
        QTest::newRow("from another computer") << QByteArray("1\nparlour\nelsewhere\n");
    }

    void staleLockBlocksNothing()
    {
        QFETCH(QByteArray, content);
        const QString lock = m_sandbox->file("data/parlour.lock");
        {
            const Launch crashed = launch("--data-dir data", Platform::Offscreen);
            QTRY_VERIFY_WITH_TIMEOUT(hasWindow(), patience);
        }
        QVERIFY(QFile::exists(lock) && !hasWindow());
        if (!content.isNull())
            written(lock, content);
        const Launch next = launch("--data-dir data", Platform::Offscreen);
        QTRY_VERIFY_WITH_TIMEOUT(hasWindow() || !next.isRunning(), patience);
        QVERIFY(contentOf(lock).startsWith(QByteArray::number(next.process.processId()) + '\n'));
    }
};

QTEST_GUILESS_MAIN(ProgramTest)
#include "program_test.moc"
