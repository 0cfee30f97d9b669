#include "players/reader/reader.h"
#include "support/data_files.h"
#include "support/window.h"

#include <QFileDialog>
#include <QLineEdit>
#include <QListView>
#include <QMenu>
#include <QMessageBox>
#include <QPushButton>
#include <QRegularExpression>
#include <QSpinBox>
#include <QTableView>

using namespace parlour;
using namespace parlour::test;

namespace {

QTableView &table(const Window &window)
{
    return control<QTableView>(*window, "Players");
}

QMessageBox *question(const Window &window)
{
    const auto boxes = window->findChildren<QMessageBox *>();
    return !boxes.isEmpty() && boxes.last()->isVisible() ? boxes.last() : nullptr;
}

void chooseFromMore(const Window &window, const QString &text)
{
    for (QAction *action : table(window).actions()) {
        if (action->text() == text)
            action->trigger();
    }
}

/// Types over what the open editor holds, and presses Enter.
void typeOver(const QString &text)
{
    QWidget *editor = QApplication::focusWidget();
    QTest::keyClick(editor, Qt::Key_A, Qt::ControlModifier);
    QTest::keyClicks(editor, text);
    QTest::keyClick(editor, Qt::Key_Return);
}

bool comesToSay(const Window &window, const QString &text)
{
    return QTest::qWaitFor([&] { return visibleText(*window).contains(text); }, patience);
}

} // namespace

class PlayersPageTest : public QObject {
    Q_OBJECT

private slots:
    void init() { QTest::failOnWarning(QRegularExpression("edit")); }

    void buildsARosterAndMakesItCurrent()
    {
        const Sandbox sandbox;
        Window window(sandbox, playersPage);
        click(*window, "New group");
        typeOver("<i>Art</i> & %1");
        QVERIFY(comesToSay(window, "<i>Art</i> & %1"));
        QVERIFY(visibleText(*window).contains("Nobody is here yet"));

        auto &name = control<QLineEdit>(*window, "Name of the player to add");
        QTest::keyClicks(&name, "Mary Ann\r");
        QTest::keyClicks(&name, "din");
        control<QSpinBox>(*window, "Starting health").setFocus();
        typeOver("-40");
        QVERIFY(visibleText(*window).contains("“Din”, who was already a player"));
        click(*window, "Play with these");
        QCOMPARE(currentMembers(window.session), (QList<Member>{{"Mary Ann", 100}, {"Din", -40}}));
        QVERIFY(!findControl(*window, "Play with these"));
    }

    void editsInPlaceAndExplainsARefusal()
    {
        const Sandbox sandbox;
        Window window(sandbox, playersPage);
        QVERIFY(!control(*window, "Rename player").isEnabled());
        table(window).selectRow(1);
        click(*window, "Rename player");
        typeOver("boba");
        QVERIFY(comesToSay(window, "already taken"));
        click(*window, "Rename player");
        typeOver("R&D");
        QTRY_COMPARE(currentMembers(window.session).at(1).name, "R&D");
        QVERIFY(!visibleText(*window).contains("already taken"));
        click(*window, "Edit starting health");
        typeOver("1000000");
        QTRY_COMPARE(currentMembers(window.session).at(1).health, healthLimit);
    }

    void f2RenamesWhatHasTheFocus()
    {
        const Sandbox sandbox;
        Window window(sandbox, playersPage);
        table(window).setFocus();
        table(window).selectRow(1);
        QTest::keyClick(&table(window), Qt::Key_F2);
        typeOver("Jay");
        QTRY_COMPARE(currentMembers(window.session).at(1).name, "Jay");

        auto &groups = control<QListView>(*window, "Groups");
        groups.setFocus();
        QTest::keyClick(&groups, Qt::Key_F2);
        typeOver("Art");
        QTRY_COMPARE(groups.currentIndex().data().toString(), "Art");
    }

    void theSelectionFollowsARenamedPlayer()
    {
        const Sandbox sandbox;
        QList<Member> pupils;
        for (int number = 0; number < 40; ++number)
            pupils.append({QString("Pupil %1").arg(number)});
        sandbox.import("Class", pupils);
        Window window(sandbox, playersPage);
        QTest::keyClick(&control<QListView>(*window, "Groups"), Qt::Key_Home);
        table(window).selectRow(0);
        click(*window, "Rename player");
        typeOver("Zed");
        QVERIFY(comesToSay(window, "“Boba” is now called “Zed”"));
        const QModelIndex cell = table(window).currentIndex();
        QCOMPARE(cell.data().toString(), "Zed");
        QCoreApplication::processEvents();
        QVERIFY(table(window).viewport()->rect().contains(table(window).visualRect(cell)));
        chooseFromMore(window, "Delete from Parlour…");
        QVERIFY(question(window)->text().contains("“Zed”"));
    }

    void theSelectionFollowsItsPlayersThroughAnImport()
    {
        const Sandbox sandbox;
        sandbox.import("Class", {{"Ann"}, {"Bob"}, {"Cy"}, {"Di"}});
        Window window(sandbox, playersPage);
        table(window).selectRow(0);
        for (int step = 0; step < 2; ++step)
            QTest::keyClick(&table(window), Qt::Key_Down, Qt::ShiftModifier);
        sandbox.import("Class", {{"Di"}, {"Ann"}, {"Ed"}, {"Cy"}});
        window.session.notePlayersChanged();
        click(*window, "Remove from group…");
        click(*question(window), "Remove");
        QVERIFY(comesToSay(window, "Removed"));
        QCOMPARE(currentMembers(window.session), (QList<Member>{{"Di"}, {"Ed"}}));
    }

    void aSecondPressKeepsTheOpenEditor_data()
    {
        QTest::addColumn<QString>("button");
        for (const char *button : {"Rename player", "Edit starting health", "Rename group"})
            QTest::newRow(button) << button;
    }

    void aSecondPressKeepsTheOpenEditor()
    {
        QFETCH(QString, button);
        const Sandbox sandbox;
        const Window window(sandbox, playersPage);
        table(window).selectRow(0);
        click(*window, button);
        QWidget *editor = QApplication::focusWidget();
        QTest::keyClicks(editor, "7");
        click(*window, button);
        QCOMPARE(QApplication::focusWidget(), editor);
        QCOMPARE(editor->property("text").toString(), "7");
    }

    void aRenameMayTakeItsRowOutOfTheSearch()
    {
        const Sandbox sandbox;
        const Window window(sandbox, playersPage);
        table(window).setFocus();
        QTest::keyClick(&table(window), 'o');
        table(window).selectRow(0);
        click(*window, "Rename player");
        typeOver("Zed");
        QVERIFY(comesToSay(window, "“Boba” is now called “Zed”"));
        QCOMPARE(table(window).model()->rowCount(), 1);
        QVERIFY(!control(*window, "Remove from group…").isEnabled());
    }

    void aNewRosterKeepsTheNameBeingTyped()
    {
        const Sandbox sandbox;
        const Window window(sandbox, playersPage);
        click(*window, "New group");
        QTest::keyClicks(QApplication::focusWidget(), "Art");
        click(*window, "New group");
        QCOMPARE(control<QListView>(*window, "Groups").model()->index(1, 0).data().toString(), "Art");
    }

    void asksBeforeRemovingOrDeleting()
    {
        const Sandbox sandbox;
        sandbox.import("Class", {{"<b>Al</b>", 1}, {"R&D", 2}, {"%1", 3}});
        Window window(sandbox, playersPage);
        table(window).selectRow(0);
        click(*window, "Remove from group…");
        QVERIFY(question(window)->text().contains("“&lt;b&gt;Al&lt;/b&gt;”"));
        click(*question(window), "Cancel");
        QCOMPARE(currentMembers(window.session).size(), 3);
        click(*window, "Remove from group…");
        click(*question(window), "Remove");
        QVERIFY(comesToSay(window, "Removed “<b>Al</b>”"));

        table(window).selectAll();
        chooseFromMore(window, "Delete from Parlour…");
        QVERIFY(question(window)->text().contains(QRegularExpression("R&amp;D.*%1")));
        click(*question(window), "Delete");
        QVERIFY(comesToSay(window, "Deleted 2 player"));

        click(*window, "Delete group…");
        click(*question(window), "Delete group");
        QVERIFY(comesToSay(window, "Knuckleheads"));
        click(*window, "Delete group…");
        QVERIFY(!question(window));
        QVERIFY(visibleText(*window).contains("last group"));
    }

    void findsAnyPlayerAndAddsThemToARoster()
    {
        const Sandbox sandbox;
        sandbox.import("R&D", {{"Zoë", 1}});
        sandbox.import("Class", {{"Ann", 1}});
        Window window(sandbox, playersPage);
        QTest::keyClick(&control<QListView>(*window, "Groups"), Qt::Key_Home);
        QCOMPARE(table(window).model()->rowCount(), 5);
        table(window).setFocus();
        for (const char letter : {'Z', 'O', 'E'})
            QTest::keyClick(QApplication::focusWidget(), letter);
        QCOMPARE(table(window).model()->rowCount(), 1);

        table(window).selectRow(0);
        QMenu *rosters = control<QPushButton>(*window, "More actions for the selected players")
                             .menu()
                             ->findChild<QMenu *>();
        emit rosters->aboutToShow();
        QCOMPARE(rosters->actions().last()->text(), "R&&D");
        rosters->actions().first()->trigger();
        QVERIFY(comesToSay(window, "to “Class”"));
        QCOMPARE(currentMembers(window.session), (QList<Member>{{"Ann", 1}, {"Zoë", 100}}));
    }

    void exportsTheSelectedRoster()
    {
        const Sandbox sandbox;
        sandbox.import("Class", {{"Ann", 1}});
        const Window window(sandbox, playersPage);
        QTest::keyClick(&control<QListView>(*window, "Groups"), Qt::Key_End);
        click(*window, "Export group…");
        auto *dialog = window->findChild<QFileDialog *>();
        dialog->findChild<QLineEdit *>()->setText(sandbox.file("class"));
        static_cast<QDialog *>(dialog)->accept();
        QVERIFY(comesToSay(window, "Saved “Knuckleheads”"));
        QCOMPARE(must(roster::readFile(sandbox.file("class.csv"))).members(),
                 (QList<Member>{{"Boba", 100}, {"Jango", 90}, {"Din", 80}}));
    }

    void joinsAndUndoes()
    {
        const Sandbox sandbox;
        const Window window(sandbox, playersPage);
        const auto members = [&] {
            return column(sandbox.folder().databasePath(),
                          "SELECT name FROM players WHERE id > 2 ORDER BY name")
                .join(' ');
        };
        for (const int row : {2, 0})
            table(window).selectionModel()->select(table(window).model()->index(row, 0),
                                                   QItemSelectionModel::Select | QItemSelectionModel::Rows);
        const QList<QAction *> actions = table(window).actions();
        QMenu *menu = (*std::ranges::find(actions, "Join two players", &QAction::text))->menu();
        emit menu->aboutToShow();
        QVERIFY(menu->actions().at(0)->text().contains("Din"));
        menu->actions().at(0)->trigger();
        click(*question(window), "Join");
        QTRY_VERIFY_WITH_TIMEOUT(findControl(*window, "Undo"), patience);
        QCOMPARE(members(), "Din Jango");
        click(*window, "Undo");
        QTRY_VERIFY_WITH_TIMEOUT(visibleText(*window).contains("undone"), patience);
        QCOMPARE(members(), "Boba Din Jango");
        QVERIFY(!findControl(*window, "Undo"));
    }

    void anImportThatReplacesMembersCanBeUndoneUntilTheNextSave()
    {
        const Sandbox sandbox;
        sandbox.import("Class", {{"Ann", 1}, {"Bob", 2}});
        Window window(sandbox, homePage);
        const QStringList before = everythingIn(sandbox.folder().databasePath());
        const auto import = [&] {
            window->previewFile(written(sandbox.file("Class.csv"), "Bob,3\nCy,4\n"));
            QWidget *dialog = QApplication::activeModalWidget();
            QTRY_VERIFY_WITH_TIMEOUT(visibleText(*dialog).contains("will be replaced"), patience);
            click(*dialog, "Import");
            QTRY_VERIFY_WITH_TIMEOUT(findControl(*window, "Undo"), patience);
            QCOMPARE(window->currentPage(), playersPage);
            QCOMPARE(currentMembers(window.session), (QList<Member>{{"Bob", 3}, {"Cy", 4}}));
        };
        import();
        click(*window, "Undo");
        QVERIFY(comesToSay(window, "undone"));
        QCOMPARE(everythingIn(sandbox.folder().databasePath()), before);
        QCOMPARE(table(window).model()->index(0, 0).data().toString(), "Ann");

        import();
        must(window.session.startSeason("Spring"));
        QVERIFY(!findControl(*window, "Undo"));
    }
};

QTEST_MAIN(PlayersPageTest)
#include "players_page_test.moc"
