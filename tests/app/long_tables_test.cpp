#include "base/paged_rows.h"
#include "players/model/import_table_model.h"
#include "players/reader/reader.h"
#include "players/ui/import_view.h"
#include "support/players.h"
#include "support/window.h"

#include <QDialog>
#include <QHeaderView>
#include <QLineEdit>
#include <QListView>
#include <QTabWidget>
#include <QTableView>

using namespace parlour;
using namespace parlour::test;

namespace {

constexpr int schoolSize = 5000;
/// A few screenfuls, and far fewer than the shortest table here holds.
constexpr int maxRowsRead = 400;

QList<Member> school(int size = schoolSize)
{
    QList<Member> members;
    for (int number = 0; number < size; ++number)
        members.append({QString("Pupil %1").arg(number), number % 2 == 0 ? 500 : 10});
    return members;
}

/// Notes each row that it is asked anything about.
class WatchedRows : public ImportTableModel {
public:
    QVariant data(const QModelIndex &index, int role) const override
    {
        asked.insert(index.row());
        return ImportTableModel::data(index, role);
    }

    Qt::ItemFlags flags(const QModelIndex &index) const override
    {
        asked.insert(index.row());
        return ImportTableModel::flags(index);
    }

    mutable QSet<int> asked;
};

qint64 takePagedRows()
{
    return std::exchange(pagedRowsLoaded, 0);
}

/// Tries keys and clicks on the view, and names those that read too many rows, painting included.
/// `takeCount` gives the rows read since it was last called.
QStringList costlyInputs(QAbstractItemView &view, const std::function<qint64()> &takeCount = takePagedRows)
{
    QStringList costly;
    const auto attempt = [&](const QString &name, const auto &input) {
        if (!QTest::qWaitFor([&] { return view.model()->rowCount() > 4 * maxRowsRead; }, patience))
            qFatal("The table is too short to tell");
        view.setFocus();
        view.grab();
        takeCount();
        input();
        view.grab();
        if (const qint64 rows = takeCount(); rows > maxRowsRead)
            costly += QString("%1 read %2 rows").arg(name).arg(rows);
        // Typing may have gone to a search field.
        if (auto *search = qobject_cast<QLineEdit *>(view.window()->focusWidget()))
            QTest::keyClick(search, Qt::Key_Backspace);
    };
    const auto press = [&](std::initializer_list<const char *> keys) {
        for (const char *name : keys) {
            const QKeyCombination key = QKeySequence(name)[0];
            attempt(name, [&] { QTest::keyClick(&view, key.key(), key.keyboardModifiers()); });
        }
    };

    press({"Down", "X", "Space", "Backspace", "PgDown", "End", "Ctrl+End", "Ctrl+Shift+Home", "Ctrl+Space",
           "Shift+Space", "Ctrl+Home", "Ctrl+A", "Ctrl+C", "Right", "Ctrl+End"});
    // In some views a click is a choice that closes them, so the button is only pressed.
    for (const auto modifier : {Qt::ShiftModifier, Qt::ControlModifier, Qt::NoModifier})
        attempt("a click", [&] { QTest::mousePress(view.viewport(), Qt::LeftButton, modifier); });
    QTest::mouseRelease(view.viewport(), Qt::LeftButton, {}, {-1, -1});
    attempt("Select all", [&] { view.selectAll(); });
    if (const auto *table = qobject_cast<QTableView *>(&view);
        table && table->horizontalHeader()->isVisible()) {
        const QHeaderView &titles = *table->horizontalHeader();
        attempt("a double click between titles", [&] {
            QTest::mouseDClick(titles.viewport(), Qt::LeftButton, {}, {titles.sectionSize(0) - 1, 5});
        });
        attempt("a click on a title", [&] { QTest::mouseClick(titles.viewport(), Qt::LeftButton); });
    }
    return costly;
}

} // namespace

#define VERIFY_CHEAP(...) QCOMPARE(costlyInputs(__VA_ARGS__).join("; "), "")

/// No key or click walks a whole table.
class LongTablesTest : public QObject {
    Q_OBJECT

    std::optional<Sandbox> m_sandbox;

private slots:
    void init() { m_sandbox.emplace().import("School", school()); }

    void members()
    {
        const Window window(*m_sandbox, playersPage);
        VERIFY_CHEAP(control<QTableView>(*window, "Players"));
    }

    void playerPicker()
    {
        const Window window(*m_sandbox, homePage);
        click(*window, "Current player: Guest");
        VERIFY_CHEAP(control<QListView>(*window, "Players"));
    }

    void scoreboard()
    {
        const Window window(*m_sandbox, scoresPage);
        VERIFY_CHEAP(control<QTableView>(*window, "Scoreboard"));
    }

    void whoIsHere()
    {
        const Window window(*m_sandbox, studioPage);
        click(*window, "Daredevil");
        VERIFY_CHEAP(control<QTableView>(*window, "Who is here"));
    }

    void studioResults()
    {
        const Window window(*m_sandbox, studioPage);
        click(*window, "Roll");
        QTRY_VERIFY_WITH_TIMEOUT(control(*window, "Finish game").isEnabled(), patience);
        click(*window, "Finish game");
        QTRY_VERIFY_WITH_TIMEOUT(findControl<QTableView>(*window, "Ranking"), patience);
        auto &tabs = control<QTabWidget>(*window, "Results");
        const QList<QTableView *> views = tabs.findChildren<QTableView *>();
        QCOMPARE(views.size(), 4);
        for (QTableView *view : views) {
            for (int tab = 0; tab < tabs.count() && !view->isVisible(); ++tab)
                tabs.setCurrentIndex(tab);
            VERIFY_CHEAP(*view);
        }
    }

    /// Its rows are in memory, so here even a question about a row's flags counts.
    void importPreview()
    {
        QByteArray file;
        for (const Member &member : school())
            file += member.name.toUtf8() + ",1\n";
        WatchedRows rows;
        rows.setDraft({must(roster::readBytes(file)), {}, {}});
        ImportView results;
        SheetView view;
        view.setRows(rows, results);
        results.show();
        view.setEditTriggers(QAbstractItemView::NoEditTriggers);
        view.show();
        VERIFY_CHEAP(view, [&] { return std::exchange(rows.asked, {}).size(); });
    }

    void aLongTableHasTypeAheadToo()
    {
        const Window window(*m_sandbox, studioPage);
        click(*window, "Daredevil");
        auto &view = control<QTableView>(*window, "Who is here");
        view.keyboardSearch("pupil 42");
        QCOMPARE(view.currentIndex().data().toString(), "Pupil 42");
    }

    void aLongSelectionSurvivesAnEdit()
    {
        Window window(*m_sandbox, playersPage);
        auto &view = control<QTableView>(*window, "Players");
        view.selectAll();
        QVERIFY(view.model()->setData(view.model()->index(0, 0), "Zoe"));
        QCOMPARE(view.selectionModel()->selection().value(0).height(), schoolSize);
    }

    void aShortTableKeepsItsTypeAhead()
    {
        const Window window(m_sandbox.emplace(), studioPage);
        click(*window, "Daredevil");
        click(*window, "Daredevil");
        auto &view = control<QTableView>(*window, "Who is here");
        QTest::keyClick(&view, 'd');
        QCOMPARE(view.currentIndex().data().toString(), "Din");
    }
};

QTEST_MAIN(LongTablesTest)
#include "long_tables_test.moc"
