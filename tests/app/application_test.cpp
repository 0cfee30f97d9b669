#include "app/application.h"
#include "db/backups.h"
#include "kit/progress_dialog.h"
#include "launch.h"
#include "players/ui/import_dialog.h"
#include "support/autoplayer.h"
#include "support/old_data.h"
#include "support/window.h"

#include <QFileDialog>
#include <QLineEdit>
#include <QMessageBox>
#include <QProgressBar>
#include <QSignalSpy>
#include <QTableView>

using namespace parlour;
using namespace parlour::test;

namespace {

/// A restore reseeds the generators.
QStringList butForLuck(const QStringList &rows)
{
    return rows.filter(QRegularExpression("^(?!generators )"));
}

/// Waits for a dialog of that type to be in view.
template <typename Dialog>
Dialog &awaited()
{
    Dialog *found = nullptr;
    const auto isInView = [&] {
        for (QWidget *widget : QApplication::topLevelWidgets()) {
            if (auto *dialog = qobject_cast<Dialog *>(widget); dialog && dialog->isVisible())
                found = dialog;
        }
        return found != nullptr;
    };
    if (!QTest::qWaitFor(isInView, patience))
        qFatal("No %s came", Dialog::staticMetaObject.className());
    return *found;
}

/// With the window going on meanwhile: on Windows, a launch waits until its message has been read.
int statusOf(Launch &&launch)
{
    return QTest::qWaitFor([&] { return !launch.isRunning(); }, patience) ? launch.status() : -1;
}

/// The cells of every table in view.
QStringList listedText(const QWidget &root)
{
    QStringList cells;
    for (const QTableView *table : root.findChildren<QTableView *>()) {
        const QAbstractItemModel *model = table->model();
        for (int row = 0; model && table->isVisible() && row < model->rowCount(); ++row) {
            for (int column = 0; column < model->columnCount(); ++column)
                cells.append(model->index(row, column).data().toString());
        }
    }
    return cells;
}

} // namespace

/// Recovery, backups and other launches, as someone at the window meets them.
class ApplicationTest : public QObject {
    Q_OBJECT

    std::optional<Sandbox> m_sandbox;
    std::optional<Application> m_desktop;
    QString m_path;

    storage::DataFolder folder() const { return m_sandbox->folder(); }
    MainWindow &window() const { return *m_desktop->window(); }
    QString casts() const
    {
        return column(m_path, "SELECT count(*) FROM entries WHERE kind = 'cast'").constFirst();
    }

    void open(const QString &line = "--page fishing")
    {
        m_desktop.emplace(
            must(Options::parse(QStringList{"parlour", "--data-dir", folder().path()} + line.split(' '))));
        m_desktop->open();
    }

    bool comesToSay(const QString &text) const
    {
        return QTest::qWaitFor([&] { return m_desktop->window() && visibleText(window()).contains(text); },
                               patience);
    }

    void chooseFile(const QString &action, const QString &path) const
    {
        window().findChild<QAction *>(action)->trigger();
        if (action == "restoreAction")
            click(awaited<QDialog>(), "Choose another file…");
        auto *name = awaited<QFileDialog>().findChild<QLineEdit *>("fileNameEdit");
        name->setText(path);
        QTest::keyClick(name, Qt::Key_Return);
    }

private slots:
    void initTestCase() { QCoreApplication::setAttribute(Qt::AA_DontUseNativeDialogs); }

    void init()
    {
        m_path = m_sandbox.emplace().folder().databasePath();
        Autoplayer(folder()).beginEverything();
    }

    void cleanup() { m_desktop.reset(); }

    void savingAsksBeforeReplacingTheFileWithTheSuffix()
    {
        open("--page home");
        const QString path = written(m_sandbox->file("pc1.db"), "another computer");
        const qint64 size = QFileInfo(path).size();
        for (const char *answer : {"Cancel", "Replace"}) {
            window().findChild<QAction *>("backUpAction")->trigger();
            auto &dialog = awaited<QFileDialog>();
            QVERIFY(dialog.selectedFiles().value(0).contains(QSysInfo::machineHostName().section('.', 0, 0) +
                                                             '-'));
            // A native dialog has asked only about the name as typed.
            dialog.setOption(QFileDialog::DontConfirmOverwrite);
            dialog.findChild<QLineEdit *>("fileNameEdit")->setText(m_sandbox->file("pc1"));
            static_cast<QDialog &>(dialog).accept();
            auto &question = awaited<QMessageBox>();
            QVERIFY(question.text().contains("pc1.db"));
            QCOMPARE(QFileInfo(path).size(), size);
            click(question, answer);
        }
        QVERIFY(comesToSay("The backup is in"));
        QVERIFY(verify(path));
    }

    void dailyBackupFollowsStartUp()
    {
        open("--page nim --seed 7");
        QVERIFY(findControl(window(), "Take"));
        QCOMPARE(everythingIn(m_path).filter("generators"),
                 everythingIn(Sandbox(7).folder().databasePath()).filter("generators"));
        QVERIFY(listBackups(folder()).isEmpty());
        QTRY_COMPARE_WITH_TIMEOUT(listBackups(folder()).size(), 1, patience);
        QCOMPARE(everythingIn(listBackups(folder()).constFirst().path), everythingIn(m_path));
    }

    void damagedFileOffersTheBackup()
    {
        must(backUpDaily(folder()));
        const QByteArray content = spoil(m_path, "truncated");
        open();
        QVERIFY(awaited<QMessageBox>().text().contains(QDir::toNativeSeparators(m_path)));
        click(awaited<QMessageBox>(), "Restore the backup");
        QVERIFY(comesToSay("The backup is restored."));
        click(window(), "Cast");
        QCOMPARE(casts(), "2");
        QVERIFY(contentOf(folder().path() + '/' + namesIn(folder().path(), "*set-aside*").value(0)) ==
                content);
    }

    void missingFileOffersTheBackup()
    {
        must(backUpDaily(folder()));
        const QStringList before = everythingIn(m_path);
        QVERIFY(QFile::remove(m_path));
        open();
        QVERIFY(!m_desktop->window());
        QVERIFY(awaited<QMessageBox>().text().contains(QDir::toNativeSeparators(m_path) + " is missing"));
        QVERIFY(!awaited<QMessageBox>().text().contains("kept"));
        click(awaited<QMessageBox>(), "Restore the backup");
        QVERIFY(comesToSay("The backup is restored."));
        QVERIFY(!visibleText(window()).contains("is kept"));
        QCOMPARE(butForLuck(everythingIn(m_path)), butForLuck(before));
    }

    void missingFileAllowsAFreshStart()
    {
        must(backUpDaily(folder()));
        QVERIFY(QFile::remove(m_path));
        open();
        QVERIFY(!m_desktop->window());
        click(awaited<QMessageBox>(), "Start afresh");
        QVERIFY(comesToSay("This is a fresh start."));
        QVERIFY(!visibleText(window()).contains("is kept"));
        QVERIFY(!column(m_path, "SELECT name FROM players").contains("Ada"));
    }

    void oldDataIsUpgradedBehindAProgressBar()
    {
        QVERIFY(QFile::remove(m_path));
        oldFolder(folder().path(), 30'000);
        open();
        QVERIFY(!m_desktop->window());
        QVERIFY(findControl<QProgressBar>(awaited<ProgressDialog>(), "Progress"));
        QVERIFY(comesToSay("Ada caught"));
        QCOMPARE(casts(), "300165");
    }

    void foreignFileOffersAFreshStart()
    {
        const QByteArray content = spoil(m_path, "foreign");
        open();
        QVERIFY(!findControl(awaited<QMessageBox>(), "Restore the backup"));
        click(awaited<QMessageBox>(), "Start afresh");
        const QString kept = folder().path() + '/' + namesIn(folder().path(), "*set-aside*").value(0);
        QVERIFY(comesToSay(QDir::toNativeSeparators(kept)));
        QVERIFY(contentOf(kept) == content);
        QCOMPARE(casts(), "0");
    }

    void quittingLeavesTheFile_data() { addSpoiltFiles(); }

    void quittingLeavesTheFile()
    {
        QFETCH(bool, isTooNew);
        const QByteArray content = spoil(m_path, QTest::currentDataTag());
        open();
        const QSignalSpy finished(&*m_desktop, &Application::finished);
        QCOMPARE(awaited<QMessageBox>().buttons().size(), isTooNew ? 1 : 2);
        QTest::keyClick(&awaited<QMessageBox>(), Qt::Key_Escape);
        QCOMPARE(finished.value(0), QVariantList{1});
        QVERIFY(contentOf(m_path) == content);
    }

    void impossibleValuesLeadToRecovery_data()
    {
        QTest::addColumn<QString>("page");
        for (const QString &page : games().pageNames())
            QTest::newRow(qPrintable(page)) << page;
    }

    /// These values break no constraint, so the window opens before they are found.
    void impossibleValuesLeadToRecovery()
    {
        QFETCH(QString, page);
        must(backUpDaily(folder()));
        const QStringList before = everythingIn(m_path);
        tamper(
            m_path,
            "UPDATE nim_moves SET taken = 900; UPDATE studio_games SET haul = x'63'; UPDATE variant_totals SET variant = 99");
        open("--page " + page);
        window().grab();
        QVERIFY(awaited<QMessageBox>().text().contains("impossible value"));
        QVERIFY(!m_desktop->window());
        click(awaited<QMessageBox>(), "Restore the backup");
        QVERIFY(comesToSay("The backup is restored."));
        QCOMPARE(butForLuck(everythingIn(m_path)), butForLuck(before));
    }

    void databaseHeldAtStartCanBeTriedAgain()
    {
        {
            const HeldDatabase other(m_path);
            open();
            QVERIFY(awaited<QMessageBox>().text().contains("busy"));
        }
        click(awaited<QMessageBox>(), "Try again");
        QVERIFY(m_desktop->window());
    }

    void databaseHeldInPlayGivesAMessage()
    {
        open();
        must(storage::Database(m_path).write([&](storage::Transaction &) { click(window(), "Cast"); }));
        QVERIFY(visibleText(window()).contains(QDir::toNativeSeparators(m_path) + " is busy"));
        QCOMPARE(casts(), "1");
        click(window(), "Cast");
        QCOMPARE(casts(), "2");
    }

    void backUpAndRestoreByHand()
    {
        const QString copy = m_sandbox->file("mine.db");
        open();
        chooseFile("backUpAction", copy);
        QVERIFY(comesToSay("The backup is in " + QDir::toNativeSeparators(copy)));
        click(window(), "Cast");

        chooseFile("restoreAction", written(m_sandbox->file("junk.db"), QByteArray(5000, 'x')));
        QVERIFY(comesToSay("junk.db is damaged"));
        chooseFile("restoreAction", copy);
        click(awaited<QMessageBox>(), "Cancel");
        QCOMPARE(casts(), "2");

        chooseFile("restoreAction", copy);
        click(awaited<QMessageBox>(), "Restore");
        QVERIFY(comesToSay("The backup is restored."));
        QCOMPARE(casts(), "1");
        const QString kept =
            folder().backupFolder() + '/' + namesIn(folder().backupFolder(), "*restore.db").value(0);
        QCOMPARE(column(kept, "SELECT count(*) FROM entries WHERE kind = 'cast'"), QStringList{"2"});
    }

    void importFromTheCommandLineShowsUp()
    {
        Instance instance(folder());
        QCOMPARE(instance.claim({}), Instance::Role::First);
        open();
        connect(&instance, &Instance::received, &*m_desktop, &Application::receive);
        written(m_sandbox->file("class.csv"), "Zelda,120\n");

        // Play goes on during the import, and neither loses a write.
        Launch import(*m_sandbox, {"--data-dir", "data", "--import", "class.csv"});
        int clicks = 0;
        for (; import.isRunning(); ++clicks) {
            click(window(), "Cast");
            QTest::qWait(20);
        }
        QCOMPARE(import.status(), 0);
        QCOMPARE(casts().toInt(), 1 + clicks);

        window().findChild<QAction *>("playersAction")->trigger();
        QTRY_VERIFY_WITH_TIMEOUT(listedText(window()).contains("Zelda"), patience);
        written(m_sandbox->file("class.csv"), "Yuri,90\n");
        QCOMPARE(statusOf(Launch(*m_sandbox, {"--data-dir", "data", "--import", "class.csv"})), 0);
        QTRY_VERIFY_WITH_TIMEOUT(listedText(window()).contains("Yuri"), patience);
    }

    void secondLaunchOpensItsFile()
    {
        Instance instance(folder());
        QCOMPARE(instance.claim({}), Instance::Role::First);
        open();
        connect(&instance, &Instance::received, &*m_desktop, &Application::receive);
        window().showMinimized();
        written(m_sandbox->file("class.csv"), "Zelda,120\n");
        QCOMPARE(statusOf(Launch(*m_sandbox, {"--data-dir", "data", "class.csv"}, Platform::Offscreen)), 0);
        const auto &preview = awaited<ImportDialog>();
        QTRY_VERIFY_WITH_TIMEOUT(listedText(preview).contains("Zelda"), patience);
        QVERIFY(!window().isMinimized());

        QCOMPARE(statusOf(Launch(*m_sandbox, {"--data-dir", "data", "--page", "nim"}, Platform::Offscreen)),
                 0);
        QTRY_COMPARE_WITH_TIMEOUT(window().currentPage(), nimPage, patience);
    }
};

QTEST_MAIN(ApplicationTest)
#include "application_test.moc"
