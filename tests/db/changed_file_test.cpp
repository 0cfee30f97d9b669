#include "app/application.h"
#include "db/system.h"
#include "support/driver.h"
#include "support/window.h"

#include <QtEndian>

#include <filesystem>

using namespace parlour;
using namespace parlour::test;
namespace fs = std::filesystem;

namespace {

fs::path pathOf(const QString &path)
{
    return path.toStdString();
}

/// As a move to another disk does: the files that arrive are new ones.
void moveByCopying(const QString &from, const QString &to)
{
    fs::copy(pathOf(from), pathOf(to), fs::copy_options::recursive);
    fs::remove_all(pathOf(from));
}

void moveByRenaming(const QString &from, const QString &to)
{
    fs::rename(pathOf(from), pathOf(to));
}

bool isRecoveryOffered()
{
    return std::ranges::any_of(QApplication::topLevelWidgets(), [](QWidget *widget) {
        return widget->windowTitle() == "The scores cannot be opened" && widget->isVisible();
    });
}

/// A database that was moved, replaced or damaged from outside.
class ChangedFileTest : public QObject {
    Q_OBJECT

private slots:
    void copyOfTheOpenFileAloneHoldsEveryCast()
    {
        Driver here;
        here.castAs("Ada", 2);
        QCOMPARE(Driver(here.path()).entries("cast"), "Ada 2");
    }

    void dataThatIsPutBackKeepsEveryCast_data()
    {
        QTest::addColumn<bool>("isFolder");
        QTest::addColumn<bool>("isCopied");
        QTest::addColumn<bool>("isMissed");
        QTest::newRow("folder copied back") << true << true << true;
        QTest::newRow("folder copied back before the next cast") << true << true << false;
        QTest::newRow("folder renamed back") << true << false << true;
        QTest::newRow("file copied back") << false << true << true;
        QTest::newRow("file copied back before the next cast") << false << true << false;
    }

    void dataThatIsPutBackKeepsEveryCast()
    {
        SKIP_ON_WINDOWS("An open file cannot be moved or replaced.");
        QFETCH(const bool, isFolder);
        QFETCH(const bool, isCopied);
        QFETCH(const bool, isMissed);
        Driver here;
        here.castAs("Ada", 2);
        const QString home = isFolder ? here.folder().path() : here.path();
        const auto move = isCopied ? moveByCopying : moveByRenaming;
        move(home, here.file("away"));
        if (isMissed)
            QVERIFY(messageOf(here.cast()).contains("Put it back"));
        move(here.file("away"), home);

        for (int cast = 0; cast < 5; ++cast)
            VERIFY_DONE(here.cast());
        QCOMPARE(here.castsShown(), 7);
        QCOMPARE(here.castsOnBoard("All time"), 7);
        VERIFY_DONE(here.restart());
        QCOMPARE(here.entries("cast"), "Ada 7");
        VERIFY_DONE(here.fullCheck());
    }

    void fileThatTakesItsPlaceIsShownAndPlayedOn_data()
    {
        QTest::addColumn<bool>("isFolder");
        QTest::addColumn<QString>("fisher");
        QTest::newRow("file of the same player") << false << "Ada";
        QTest::newRow("file of another player") << false << "Bo";
        QTest::newRow("folder of the same player") << true << "Ada";
        QTest::newRow("folder of another player") << true << "Bo";
    }

    void fileThatTakesItsPlaceIsShownAndPlayedOn()
    {
        SKIP_ON_WINDOWS("An open file cannot be moved or replaced.");
        QFETCH(const bool, isFolder);
        QFETCH(const QString, fisher);
        Driver here;
        here.castAs("Ada", 2);
        Driver other;
        other.castAs(fisher, 10);
        other.close();
        if (isFolder) {
            moveByRenaming(here.folder().path(), here.file("away"));
            moveByRenaming(other.folder().path(), here.folder().path());
        } else {
            moveByRenaming(other.path(), here.path());
        }

        // The first was asked for with the old data on show, and may be refused.
        const int casts = here.cast() ? 15 : 14;
        QCoreApplication::processEvents();
        for (int cast = 0; cast < 4; ++cast)
            VERIFY_DONE(here.cast());
        QCOMPARE(here.currentPlayer(), fisher);
        QCOMPARE(here.castsShown(), casts);
        VERIFY_DONE(here.restart());
        QCOMPARE(here.entries("cast"), QString("%1 %2").arg(fisher).arg(casts));
        VERIFY_DONE(here.fullCheck());
    }

    void castIsNotCreditedToTheFisherOfAFileThatTookItsPlace()
    {
        SKIP_ON_WINDOWS("An open file cannot be moved or replaced.");
        Driver here;
        here.castAs("Ann");
        Driver there;
        there.castAs("Bo");
        there.castAs("Cy");
        must(saveCopy(there.backUp(), here.path()));
        QVERIFY(!here.cast());
        QCOMPARE(here.currentPlayer(), "Cy");
        QCOMPARE(here.entries("cast"), there.entries("cast"));
    }

    void automaticBackupWithAViewOfTheUsersIsRestored()
    {
        Driver here;
        here.castAs("Ann");
        tamper(here.path(), "CREATE VIEW mine AS SELECT name FROM players");
        const QString backup = must(storage::backUp(here.folder(), storage::BackupReason::Daily));
        QCOMPARE(storage::newestGoodBackup(here.folder()).value_or(storage::Backup()).path, backup);
        VERIFY_DONE(here.restore(backup));
        QCOMPARE(here.query("SELECT name FROM sqlite_schema WHERE type = 'view'"), QStringList());
        QCOMPARE(here.castsShown(), 1);
    }

    void anyWrongTotalFailsTheCheck()
    {
        for (const char *change :
             {"totals SET wins = 0", "totals SET details = 1", "totals SET best_variant = 7",
              "variant_totals SET first_at = 1", "variant_totals SET best_detail = 1"}) {
            Driver here;
            here.castAs("Ann", 3);
            tamper(here.path(), QString("UPDATE ") + change);
            QVERIFY2(failsAs(here.fullCheck(), Error::Kind::Damaged), change);
        }
    }

    void modelsLoadAgainAfterAReadThatFoundTheFileBusy()
    {
        const Sandbox sandbox;
        OpenSession session(sandbox.folder());
        must(session.registerPlayer("Ann", Session::Then::MakeCurrent));
        must(storage::Database(sandbox.folder().databasePath()).maintain([&](storage::Transaction &tx) {
            tx.run("BEGIN EXCLUSIVE");
            session.notePlayersChanged();
            tx.run("COMMIT");
        }));
        QVERIFY(!session.currentPlayer());
        QTRY_VERIFY_WITH_TIMEOUT(session.currentPlayer().has_value(), patience);
    }

    void noPlayIsWrittenToALargeDamagedFile()
    {
        Driver here;
        here.castAs("Ada", 2);
        here.close();
        tamper(here.path(), "CREATE TABLE filler AS SELECT zeroblob(2000000); DROP TABLE filler");
        QByteArray content = contentOf(here.path());
        QVERIFY(content.size() > 1 << 20);
        constexpr int freeListOffset = 32;
        qToBigEndian<qint64>(0, content.data() + freeListOffset);
        overwrite(here.path(), content);
        QVERIFY(failsAs(here.fullCheck(), Error::Kind::Damaged));

        Application application(
            must(Options::parse({"parlour", "--data-dir", here.folder().path(), "--page", "fishing"})));
        application.open();
        const auto castUntilStopped = [&] {
            if (auto *button = application.window() ? findControl(*application.window(), "Cast") : nullptr)
                QTest::mouseClick(button, Qt::LeftButton);
            return isRecoveryOffered();
        };
        QVERIFY(QTest::qWaitFor(castUntilStopped, patience));
        QCOMPARE(here.entries("cast"), "Ada 2");
    }
};

} // namespace

QTEST_MAIN(ChangedFileTest)

#include "changed_file_test.moc"
