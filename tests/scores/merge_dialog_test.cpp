#include "db/backups.h"
#include "players/store/removal.h"
#include "scores/scoreboard.h"
#include "scores/ui/merge_dialog.h"
#include "support/computer.h"

#include <QAbstractItemModelTester>
#include <QListWidget>
#include <QMenu>
#include <QScrollBar>
#include <QTreeView>

using namespace parlour;
using namespace parlour::test;
using storage::Transaction;

namespace {

void import(Computer &computer, const QString &roster, const QList<Member> &members)
{
    must(computer.session().changePlayers(
        [&](Transaction &tx) { storage::importRoster(tx, roster, members); }));
}

/// The dialog, opened from the window of a computer whose class 4a has a Sam.
struct Preview {
    Preview()
    {
        sandbox.import("4a", {{"Sam"}, {"Ann"}, {"Abe"}});
        window.session.notePlayersChanged();
        window->findChild<QAction *>("mergeAction")->trigger();
        dialog = qobject_cast<MergeDialog *>(&modal());
        view = &control<QTreeView>(*dialog, "What each file adds");
    }

    QString path() const { return sandbox.folder().databasePath(); }

    void wait() const
    {
        if (!QTest::qWaitFor([this] { return control(*dialog, "Choose files…").isEnabled(); }, 5 * patience))
            qFatal("The job did not end");
    }

    void add(const QStringList &paths) const
    {
        dialog->addFiles(paths);
        wait();
    }

    QModelIndex cell(int file, int row, int column) const
    {
        return view->model()->index(row, column, view->model()->index(file, 0));
    }

    QString line(int file, int row) const
    {
        QStringList cells;
        for (int column = 0; column < MergeDialog::ColumnCount; ++column)
            cells += cell(file, row, column).data().toString().replace("(s)", "s");
        return cells.join('|');
    }

    QStringList lines(int file) const
    {
        QStringList all;
        while (cell(file, static_cast<int>(all.size()), 0).isValid())
            all += line(file, static_cast<int>(all.size()));
        return all;
    }

    /// Clicks on that row's choice. Returns the list that drops down, if one does.
    QMenu *open(int file, int row) const
    {
        const QModelIndex choice = cell(file, row, MergeDialog::ChoiceColumn);
        view->scrollTo(choice);
        // Through the window, since a menu ignores a click unless the pointer has moved since it opened.
        QTest::mouseClick(dialog->windowHandle(), Qt::LeftButton, {},
                          view->viewport()->mapTo(dialog, view->visualRect(choice).center()));
        return qobject_cast<QMenu *>(QApplication::activePopupWidget());
    }

    /// Returns all that was on offer.
    QStringList choose(int file, int row, const QString &choice) const
    {
        QMenu *menu = open(file, row);
        if (!menu)
            qFatal("No choice is offered");
        QStringList offered;
        for (const QAction *action : menu->actions())
            offered += action->text();
        QTest::mouseClick(menu->windowHandle(), Qt::LeftButton, {},
                          menu->actionGeometry(menu->actions().at(offered.indexOf(choice))).center());
        wait();
        return offered;
    }

    /// Returns everyone's casts afterwards.
    QString merge() const
    {
        click(*dialog, "Add scores");
        wait();
        return column(path(), "SELECT name || ' ' || results FROM totals JOIN players ON id = player_id "
                              "WHERE kind = 'cast' ORDER BY name")
            .join(", ");
    }

    Sandbox sandbox;
    Window window{sandbox, scoresPage};
    MergeDialog *dialog = nullptr;
    QTreeView *view = nullptr;
};

class MergeDialogTest : public QObject {
    Q_OBJECT

private slots:
    void mergeIsPreviewedAndBackupsSayWhatTheyHold()
    {
        const Sandbox sandbox;
        const Window window(sandbox, scoresPage);
        Computer there;
        there.cast("Ada", 3);
        window->findChild<QAction *>("mergeAction")->trigger();
        qobject_cast<MergeDialog *>(&modal())->addFiles(
            {there.folder().path(), written(sandbox.file("junk.db"), "junk")});
        QTRY_VERIFY_WITH_TIMEOUT(visibleText(modal()).contains("To be added: 1 new player"), patience);
        QVERIFY(visibleText(modal()).contains("junk.db is"));
        QCOMPARE(shown(window, 3), "");
        click(modal(), "Add scores");
        QTRY_VERIFY_WITH_TIMEOUT(visibleText(modal()).contains("Added: 1 new player"), patience);
        click(modal(), "Close");
        QCOMPARE(shown(window, 3), "Ada 3");

        must(storage::backUp(sandbox.folder(), storage::BackupReason::Daily,
                             QDateTime::currentDateTime().addDays(-1)));
        window->findChild<QAction *>("restoreAction")->trigger();
        const auto &list = control<QListWidget>(modal(), "Backups");
        QTRY_COMPARE_WITH_TIMEOUT(list.count(), 2, patience);
        QVERIFY(list.item(0)->text().contains(
            QRegularExpression("^Today .*, 3 player.*, 0 result.*before adding scores")));
        QVERIFY(
            list.item(1)->text().contains(QRegularExpression("^Yesterday .*, 4 player.*, 3 result.*daily")));
    }

    void matchesCanBeChangedAndNewcomersLeftOut()
    {
        const Preview preview;
        const QAbstractItemModelTester tester(preview.view->model());
        Computer copy(preview.path());
        copy.cast("Abe", 2);
        copy.cast("Zed", 3);
        Computer other;
        other.cast("Ann", 4);
        other.cast("Al", 5);
        const QStringList before = everythingIn(preview.path());
        preview.add({written(preview.sandbox.file("junk.db"), "junk"), copy.path(), other.path()});
        QCOMPARE(preview.lines(1), QStringList({"Zed|3 results|New player", "Abe|2 results|"}));
        QCOMPARE(preview.lines(2),
                 QStringList({"Ann|4 results|Same as Ann here", "Al|5 results|New player",
                              "Boba|no results|Same as Boba here", "Din|no results|Same as Din here",
                              "Jango|no results|Same as Jango here"}));
        QVERIFY(!preview.open(1, 1));
        QVERIFY(!findControl<QPlainTextEdit>(*preview.dialog, "Notices"));

        QCOMPARE(preview.choose(1, 0, "Leave out"), QStringList({"New player", "Leave out"}));
        QCOMPARE(preview.line(1, 0), "Zed||Leave out");
        QCOMPARE(preview.choose(2, 0, "New player"),
                 QStringList({"Same as Ann here", "New player", "Leave out"}));
        QCOMPARE(preview.line(2, 0), "Ann|4 results|New player");
        for (const char *text : {"To be added: 2 new player", "is added as “Ann (2)”", "junk.db is"})
            QVERIFY2(visibleText(*preview.dialog).contains(text), text);
        QCOMPARE(everythingIn(preview.path()), before);

        QCOMPARE(preview.merge(), "Abe 2, Al 5, Ann (2) 4");
        QCOMPARE(column(preview.path(), "SELECT 1 FROM players WHERE name = 'Zed'"), QStringList());
        QVERIFY(!preview.open(0, 0));
        VERIFY_DONE(verify(preview.path()));

        preview.add({copy.path()});
        QCOMPARE(preview.merge(), "Abe 2, Al 5, Ann (2) 4, Zed 3");
    }

    void samOfAnotherClassCanBeMatchedByKeys()
    {
        const Preview preview;
        Computer there(preview.path());
        must(there.remove("Sam"));
        import(there, "4b", {{"Sam"}, {"Ben"}, {"Bea"}});
        there.cast("Sam", 2);
        tamper(there.path(), "UPDATE entries SET at = at + 1e8; UPDATE results SET at = at + 1e8; "
                             "UPDATE variant_totals SET first_at = first_at + 1e8");
        preview.add({there.path()});
        QCOMPARE(preview.line(0, 0), "Sam|2 results|New player");
        QVERIFY(visibleText(*preview.dialog).contains("a different person from the “Sam” here"));

        preview.view->setFocus();
        preview.view->setCurrentIndex(preview.cell(0, 0, 0));
        QTest::keyClick(preview.view, Qt::Key_Space);
        QWidget *menu = QApplication::activePopupWidget();
        QVERIFY(menu);
        QTest::keyClick(menu, Qt::Key_Up);
        QTest::keyClick(menu, Qt::Key_Return);
        QVERIFY(!control(*preview.dialog, "Add scores").isEnabled());
        preview.wait();
        QCOMPARE(preview.line(0, 0), "Sam|2 results|Same as Sam here");
        QCOMPARE(preview.view->currentIndex(), preview.cell(0, 0, 0));
        QCOMPARE(preview.dialog->focusWidget(), preview.view);
        QVERIFY(!visibleText(*preview.dialog).contains("someone other"));
        QVERIFY(visibleText(*preview.dialog).contains("dated in the future"));
        QCOMPARE(preview.merge(), "Sam 2");
    }

    void choiceCanBeTakenBackForSomeoneWhoWasDeleted()
    {
        Preview preview;
        Computer there(preview.path());
        there.cast("Sam", 2);
        must(preview.window.session.changePlayers([&](Transaction &tx) {
            deletePlayers(tx, games().playerRecords(), std::array{findPlayer(tx, "Sam")->id}, ignoreProgress);
            addPlayer(tx, "Sam");
        }));
        preview.add({there.path()});
        preview.choose(0, 0, "Leave out");
        QCOMPARE(preview.lines(0), QStringList{"Sam||Leave out"});
        preview.choose(0, 0, "Same as Sam here");
        QCOMPARE(preview.merge(), "Sam 2");
    }

    void aCrowdOfNewcomersNeedsNoWidgetsAndKeepsItsPlace()
    {
        const int count = std::max(3000, qEnvironmentVariableIntValue("PARLOUR_NEWCOMERS"));
        const Preview preview;
        const qsizetype widgets = preview.dialog->findChildren<QWidget *>().size();
        Computer there(preview.path());
        QList<Member> crowd;
        for (int number = 0; number < count; ++number)
            crowd.append({QString("Pupil %1").arg(100'000 + number)});
        import(there, "School", crowd);
        preview.add({there.path()});
        QCOMPARE(preview.view->model()->rowCount(preview.view->model()->index(0, 0)), count);
        QCOMPARE(preview.dialog->findChildren<QWidget *>().size(), widgets);

        preview.view->scrollTo(preview.cell(0, 2000, 0), QAbstractItemView::PositionAtCenter);
        const int scrolled = preview.view->verticalScrollBar()->value();
        preview.choose(0, 2000, "Leave out");
        QCOMPARE(preview.line(0, 2000), "Pupil 102000||Leave out");
        QCOMPARE(preview.view->verticalScrollBar()->value(), scrolled);
    }
};

} // namespace

QTEST_MAIN(MergeDialogTest)

#include "merge_dialog_test.moc"
