#include "app/launch.h"
#include "db/backups.h"
#include "db/system.h"

#include <QtEndian>

using namespace parlour;
using namespace parlour::test;
using storage::Transaction;

/// What counts as a damaged file, and what happens to a missing one.
class WholeFileTest : public QObject {
    Q_OBJECT

    std::optional<Sandbox> m_sandbox;
    QString m_path;

    storage::DataFolder folder() const { return m_sandbox->folder(); }

    Launch launch(const QString &line) const
    {
        return {*m_sandbox, QProcess::splitCommand("--data-dir data " + line)};
    }

private slots:
    void init()
    {
        m_path = m_sandbox.emplace().folder().databasePath();
        written(m_sandbox->file("class.csv"), "Zelda,120\n");
    }

    void largeFileWithADamagedFreeListIsLeftAsItIs_data()
    {
        QTest::addColumn<bool>("isListLost");
        QTest::newRow("a page in use is listed") << false;
        QTest::newRow("the list is lost") << true;
    }

    void largeFileWithADamagedFreeListIsLeftAsItIs()
    {
        QFETCH(bool, isListLost);
        tamper(m_path, "CREATE TABLE filler AS SELECT zeroblob(2000000); DROP TABLE filler");
        VERIFY_DONE(test::verify(m_path));
        const qint32 pageInUse =
            column(m_path, "SELECT rootpage FROM sqlite_schema WHERE name = 'players'").constFirst().toInt();
        QByteArray content = contentOf(m_path);
        char *listHead = content.data() + 32;
        if (isListLost)
            qToBigEndian<qint64>(0, listHead);
        else
            qToBigEndian(pageInUse, content.data() + (qFromBigEndian<qint32>(listHead) - 1) * 4096LL + 8);
        overwrite(m_path, content);

        Launch import = launch("--import class.csv");
        QCOMPARE(import.status(), 1);
        QVERIFY2(import.errors.contains(native(m_path) + " is damaged"), qPrintable(import.errors));

        QVERIFY(failsAs(m_sandbox->laterFolder({"CREATE TABLE notes (text TEXT);\n"}).prepare(),
                        Error::Kind::Damaged));
        QVERIFY(contentOf(m_path) == content);
    }

    void sqlErrorIsNotDamage()
    {
        const auto outcome =
            storage::Database(m_path).read([](Transaction &tx) { tx.select("SELECT nothing_such"); });
        QVERIFY2(failsAs(outcome, Error::Kind::Failed), qPrintable(messageOf(outcome)));
        QVERIFY(messageOf(outcome).contains("nothing_such"));
    }

    void missingPartOfTheSchemaIsDamage_data()
    {
        QTest::addColumn<QString>("statement");
        QTest::newRow("achievements") << "DROP TABLE achievements";
        QTest::newRow("players.name_key") << "ALTER TABLE players RENAME COLUMN name_key TO other";
    }

    void missingPartOfTheSchemaIsDamage()
    {
        QFETCH(QString, statement);
        tamper(m_path, statement);
        QVERIFY(failsAs(test::verify(m_path), Error::Kind::Damaged));
        const Result<> sound = folder().verify();
        QCOMPARE(messageOf(sound),
                 native(m_path) + " is damaged (" + QTest::currentDataTag() + " is missing).");
        QVERIFY(failsAs(sound, Error::Kind::Damaged));
    }

    /// Linux takes //tmp for /tmp, so a path in the form of a UNC one can be tried here.
    void uncPathOpens()
    {
        SKIP_ON_WINDOWS("This would need a server.");
        VERIFY_DONE(test::verify('/' + m_path));
    }

    void commandLineSaysThatTheFileIsMissing()
    {
        must(backUpDaily(folder()));
        QVERIFY(QFile::remove(m_path));
        Launch exported = launch("--export roster");
        QCOMPARE(exported.status(), 0);
        QVERIFY(exported.output.contains("Boba"));
        QVERIFY2(exported.errors.contains(native(m_path) + " is missing"), qPrintable(exported.errors));
        QVERIFY(!QFile::exists(m_path));

        Launch import = launch("--import class.csv");
        QCOMPARE(import.status(), 0);
        QVERIFY2(import.errors.contains(native(m_path) + " is missing"), qPrintable(import.errors));
        QVERIFY(column(m_path, "SELECT name FROM players").contains("Zelda"));
    }

    void logOfAMissingFileIsKept()
    {
        QVERIFY(QFile::remove(m_path));
        written(m_path + "-wal", "the latest scores");
        VERIFY_DONE(folder().prepare());
        QCOMPARE(contentOf(folder().path() + '/' + namesIn(folder().path(), "*set-aside*-wal").value(0)),
                 "the latest scores");
    }
};

QTEST_GUILESS_MAIN(WholeFileTest)
#include "whole_file_test.moc"
