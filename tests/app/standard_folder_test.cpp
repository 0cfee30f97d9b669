#include "app/standard_folder.h"
#include "support/data_files.h"

#include <QDirIterator>
#include <QLockFile>
#include <QProcess>
#include <QTest>
#include <QThread>

using namespace parlour;
using namespace parlour::test;

namespace {

using Files = QMap<QString, QByteArray>;

Files filesIn(const QString &folder)
{
    Files files;
    for (QDirIterator entries(folder, QDir::Files, QDirIterator::Subdirectories); entries.hasNext();) {
        const QString path = entries.next();
        files[path.mid(folder.size() + 1)] = contentOf(path);
    }
    return files;
}

void fill(const QString &folder, const Files &files)
{
    for (const auto &[name, content] : files.asKeyValueRange()) {
        QDir().mkpath(QFileInfo(folder + '/' + name).path());
        overwrite(folder + '/' + name, content);
    }
}

/// As release 2 leaves it after a kill: the latest scores are in the log.
Files someData()
{
    Files files{{"parlour.db", "SQLite format 3, and scores"},
                {"parlour.db-wal", "the latest"},
                {"settings.ini", ""}};
    for (int day = 0; day < 7; ++day)
        files[QString("backups/%1-daily.db").arg(day)] = QByteArray(100'000, static_cast<char>(day));
    return files;
}

/// The move from Windows' local folder to its roaming one.
class StandardFolderTest : public QObject {
    Q_OBJECT

    std::optional<QTemporaryDir> m_profile;
    QString m_from;
    QString m_to;

    QStringList folders() const
    {
        return namesIn(m_profile->filePath("Local")) + QStringList("|") +
               namesIn(m_profile->filePath("Roaming"));
    }

private slots:
    void init()
    {
        m_from = m_profile.emplace().filePath("Local/parlour");
        m_to = m_profile->filePath("Roaming/parlour");
        fill(m_from, someData());
    }

    void everythingMovesOnce()
    {
        for (int start = 0; start < 2; ++start) {
            const StandardFolder folder = moveDataFolder(m_from, m_to);
            QCOMPARE(folder.path, m_to);
            QCOMPARE(folder.earlierData, QString());
            QVERIFY(filesIn(m_to) == someData());
            QCOMPARE(folders(), QStringList({"|", "parlour"}));
        }
    }

    void oneFolderForBothIsLeftAlone()
    {
        QCOMPARE(moveDataFolder(m_from, m_from).path, m_from);
        QVERIFY(filesIn(m_from) == someData());
    }

    void folderWithoutDataIsLeftAlone()
    {
        QVERIFY(QDir(m_from).removeRecursively());
        fill(m_from, {{"parlour.exe", "an installation"}});
        QCOMPARE(moveDataFolder(m_from, m_to).path, m_to);
        QCOMPARE(folders(), QStringList({"parlour", "|"}));
    }

    void dataFromAnotherComputerIsKeptAndSoIsOurs()
    {
        fill(m_to, {{"parlour.db", "another computer's"}});
        const StandardFolder folder = moveDataFolder(m_from, m_to);
        QCOMPARE(folder.path, m_to);
        QCOMPARE(contentOf(m_to + "/parlour.db"), "another computer's");
        QVERIFY(folder.earlierData.startsWith(m_to + "/earlier-"));
        QVERIFY(filesIn(folder.earlierData) == someData());
        QCOMPARE(folders(), QStringList({"|", "parlour"}));
    }

    void dataStaysWhileAWindowHasIt()
    {
        QLockFile window(m_from + "/parlour.lock");
        QVERIFY(window.tryLock());
        QCOMPARE(moveDataFolder(m_from, m_to).path, m_from);
        window.unlock();
        QVERIFY(filesIn(m_from) == someData());
        QCOMPARE(moveDataFolder(m_from, m_to).path, m_to);
    }

    void dataStaysIfItCannotBeCopied()
    {
        written(m_profile->filePath("Roaming"), "no folder");
        QCOMPARE(moveDataFolder(m_from, m_to).path, m_from);
        QVERIFY(filesIn(m_from) == someData());
        QCOMPARE(folders(), QStringList({"parlour", "|"}));
    }

    /// The kills come ever later, until one is too late.
    void killAtAnyPointLosesNothing()
    {
        int inMidMove = 0;
        for (int delay = 0;; delay = delay * 3 / 2 + 200) {
            init();
            QProcess mover;
            mover.start(QCoreApplication::applicationFilePath(), {"--move", m_from, m_to});
            for (const QDeadlineTimer deadline(patience); QFile::exists(m_from);)
                QVERIFY(!deadline.hasExpired());
            QThread::usleep(delay);
            mover.kill();
            QVERIFY(mover.waitForFinished(patience));
            if (folders() == QStringList({"|", "parlour"}))
                break;
            ++inMidMove;

            const StandardFolder folder = moveDataFolder(m_from, m_to);
            QCOMPARE(folder.path, m_to);
            QCOMPARE(folder.earlierData, QString());
            QVERIFY(filesIn(m_to) == someData());
            QCOMPARE(folders(), QStringList({"|", "parlour"}));
        }
        QVERIFY(filesIn(m_to) == someData());
        qInfo("%d kills fell in mid-move", inMidMove);
    }

    void moveThatWasCutShortIsFinished_data()
    {
        QTest::addColumn<QString>("original");
        QTest::addColumn<QString>("copy");
        QTest::addColumn<bool>("isCopyWhole");
        QTest::newRow("copying") << "-leaving"
                                 << "-arriving" << false;
        QTest::newRow("copied") << "-leaving"
                                << "-arriving" << true;
        QTest::newRow("arrived") << "-leaving"
                                 << "" << true;
        QTest::newRow("clearing up") << "-moved"
                                     << "" << true;
    }

    void moveThatWasCutShortIsFinished()
    {
        QFETCH(QString, original);
        QFETCH(QString, copy);
        QFETCH(bool, isCopyWhole);
        QVERIFY(QDir().rename(m_from, m_from + original));
        fill(m_to + copy, isCopyWhole ? someData() : Files{{"parlour.db", "SQL"}, {"part", "the"}});
        const StandardFolder folder = moveDataFolder(m_from, m_to);
        QCOMPARE(folder.path, m_to);
        QCOMPARE(folder.earlierData, QString());
        QVERIFY(filesIn(m_to) == someData());
        QCOMPARE(folders(), QStringList({"|", "parlour"}));
    }
};

} // namespace

int main(int argc, char *argv[])
{
    const QCoreApplication application(argc, argv);
    if (const QStringList words = QCoreApplication::arguments(); words.value(1) == "--move")
        return moveDataFolder(words.at(2), words.at(3)).path == words.at(3) ? 0 : 1;
    StandardFolderTest test;
    return QTest::qExec(&test, argc, argv);
}

#include "standard_folder_test.moc"
