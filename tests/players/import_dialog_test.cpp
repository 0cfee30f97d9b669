#include "players/reader/workbooks.h"
#include "players/ui/import_dialog.h"
#include "support/players.h"
#include "support/window.h"

#include <QClipboard>
#include <QComboBox>
#include <QLineEdit>
#include <QListWidget>
#include <QScrollBar>
#include <QTableView>

using namespace parlour;
using namespace parlour::test;

namespace {

/// The window with the preview of a file open, and read.
struct Preview {
    Preview(const QString &fileName, const QByteArray &content)
    {
        window->previewFile(written(sandbox.file(fileName), content));
        waitUntilRead();
    }

    explicit Preview(const QString &pasted)
    {
        QGuiApplication::clipboard()->setText(pasted);
        window->showPage(playersPage);
        QTest::keyClick(QApplication::focusWidget(), Qt::Key_V, Qt::ControlModifier);
        waitUntilRead();
    }

    void waitUntilRead()
    {
        dialog = window->findChild<ImportDialog *>();
        const auto isRead = [this] {
            return dialog && !control<QLineEdit>(*dialog, "Group name").text().isEmpty() &&
                   dialog->isActiveWindow();
        };
        if (!QTest::qWaitFor(isRead, patience))
            qFatal("The file was not read");
    }

    /// Not through control(), since some platforms give a combo box the name of its current item.
    QComboBox &comboBox(const QString &name) const
    {
        for (QComboBox *box : dialog->findChildren<QComboBox *>()) {
            if (box->accessibleName() == name)
                return *box;
        }
        qFatal("There is no combo box called “%s”", qPrintable(name));
    }

    QTableView &sheet() const { return control<QTableView>(*dialog, "Cells of the file"); }
    QTableView &results() const { return control<QTableView>(*dialog, "Players to import"); }

    /// The player's name, health and status, or why the row gives none.
    QString result(int row) const
    {
        const QAbstractItemModel &model = *dialog->findChild<QTableView *>()->model();
        return model.index(row, model.columnCount() - 1).data(Qt::AccessibleTextRole).toString();
    }

    void clickTick(int row) const
    {
        const QRect cell =
            results().visualRect(results().model()->index(row, results().model()->columnCount() - 1));
        QTest::mouseClick(results().viewport(), Qt::LeftButton, {}, {cell.left() + 14, cell.center().y()});
    }

    void choose(const QString &name, const QString &item) const
    {
        auto &box = comboBox(name);
        box.setCurrentIndex(box.findText(item, Qt::MatchContains));
        emit box.activated(box.currentIndex());
    }

    bool comesToShow(int row, const QString &text) const
    {
        return QTest::qWaitFor([&] { return result(row) == text; }, patience);
    }

    bool closes() const
    {
        return QTest::qWaitFor([this] { return !dialog || !dialog->isVisible(); }, patience);
    }
    QList<Member> members() { return currentMembers(window.session); }

    Sandbox sandbox;
    Window window{sandbox, homePage};
    QPointer<ImportDialog> dialog;
};

void press(Qt::Key key)
{
    QTest::keyClick(QApplication::focusWidget(), key);
}

} // namespace

class ImportDialogTest : public QObject {
    Q_OBJECT

private slots:
    void cleanFileTakesOneClickAndNamesStayText()
    {
        // Windows allows no angle brackets in a file's name.
        const QString name = QSysInfo::productType() == u"windows" ? "&lt;%2 & co" : "<u>%2 & co";
        Preview preview(name + ".csv", "<b>Al</b>,1\nR&D,2\n%1,3\nKay,5\n");
        QCOMPARE(preview.result(0), "<b>Al</b>, 1, New");
        QCOMPARE(preview.comboBox("What column 2 holds").currentText(), "Health");
        QVERIFY(!preview.comboBox("Separator").isVisible() && !preview.comboBox("Sheet").isVisible());
        QVERIFY(!findControl<QListWidget>(*preview.dialog, "Encoding"));
        QVERIFY(visibleText(*preview.dialog).contains("Import “" + name + ".csv”"));
        for (const QLabel *label : preview.dialog->findChildren<QLabel *>())
            QVERIFY(label->textFormat() == Qt::PlainText || !label->text().contains(u'<'));

        click(*preview.dialog, "Import");
        QVERIFY(preview.closes());
        QCOMPARE(preview.members(), (QList<Member>{{"<b>Al</b>", 1}, {"R&D", 2}, {"%1", 3}, {"Kay", 5}}));
        QVERIFY(visibleText(*preview.window).contains("“" + name + "” is now the current group"));
    }

    void mendsAndImportsWithKeysAlone()
    {
        Preview preview("class.csv", "Ann,90\nBob,lots\nAnn,70\nDee,60\n");
        QVERIFY(visibleText(*preview.dialog).contains("Line 2: The health “lots”"));
        press(Qt::Key_Return);
        QVERIFY(!control(*preview.dialog, "Import").isEnabled());

        press(Qt::Key_F2);
        QTest::keyClicks(QApplication::focusWidget(), "80\r");
        QVERIFY(preview.comesToShow(1, "Bob, 80, New"));
        QTRY_COMPARE(preview.sheet().currentIndex().row(), 2);
        press(Qt::Key_Space);
        QCOMPARE(preview.result(2), "Left out");
        press(Qt::Key_Return);
        QVERIFY(preview.closes());
        QCOMPARE(preview.members(), (QList<Member>{{"Ann", 90}, {"Bob", 80}, {"Dee", 60}}));
    }

    void renamesANewcomerAndWarnsOfAReplacement()
    {
        Preview preview("knuckleheads.csv", "din,5\n");
        QCOMPARE(preview.result(0), "Din, 5, Known");
        QVERIFY(visibleText(*preview.dialog).contains("will be replaced"));
        click(*preview.dialog, "Someone else…");
        QTest::keyClicks(QApplication::focusWidget(), "Din B\r");
        QVERIFY(preview.comesToShow(0, "Din B, 5, New"));
        QTest::keyClicks(&control<QLineEdit>(*preview.dialog, "Group name"), " 2");
        QVERIFY(!visibleText(*preview.dialog).contains("will be replaced"));

        const QList<Member> before = preview.members();
        click(*preview.dialog, "Cancel");
        QVERIFY(preview.closes());
        QCOMPARE(preview.members(), before);
    }

    void importTakesTheNameBeingTyped()
    {
        QTest::failOnWarning("edit: editing failed");
        Preview preview("knuckleheads.csv", "Din,5\n");
        click(*preview.dialog, "Someone else…");
        click(*preview.dialog, "Someone else…");
        QTest::keyClicks(QApplication::focusWidget(), "Din B");
        click(*preview.dialog, "Import");
        QVERIFY(preview.closes());
        QCOMPARE(preview.members(), (QList<Member>{{"Din B", 5}}));
    }

    void theWindowMayGoWhileACellIsEdited()
    {
        QTest::failOnWarning(QRegularExpression("editor"));
        const Preview preview("class.csv", "Din,5\n");
        click(*preview.dialog, "Someone else…");
        QVERIFY(qobject_cast<QLineEdit *>(QApplication::focusWidget()));
    }

    void asksWhetherANamesakeIsTheSameChild()
    {
        Preview preview("8B.csv", "Din,5\nBoba,6\nAna,7\n");
        QVERIFY(visibleText(*preview.dialog).contains("Din in “Knuckleheads” and Boba in “Knuckleheads”"));
        QVERIFY(!control(*preview.dialog, "Import").isEnabled());
        click(*preview.dialog, "The same");
        QCOMPARE(preview.result(0), "Din, 5, Known");
        QVERIFY(control(*preview.dialog, "Import").isEnabled());
        click(*preview.dialog, "Other children");
        QCOMPARE(preview.result(0), "Din (2), 5, New");
        click(*preview.dialog, "Import");
        QVERIFY(preview.closes());
        QCOMPARE(preview.members(), (QList<Member>{{"Din (2)", 5}, {"Boba (2)", 6}, {"Ana", 7}}));

        // Next term, they are who they were.
        QTRY_VERIFY(!preview.dialog);
        preview.window->previewFile(preview.sandbox.file("8B.csv"));
        preview.waitUntilRead();
        click(*preview.dialog, "Other children");
        QCOMPARE(preview.result(0), "Din (2), 5, Known");
    }

    void takesWhatAColumnHoldsFromTheUser()
    {
        Preview preview("class.csv", "Name;Age;Team\nRené;9;Red, A\n");
        QCOMPARE(preview.sheet().model()->index(1, 2).data().toString(), "Red, A");
        QCOMPARE(preview.result(1), "René, 100, New");
        preview.comboBox("What column 2 holds").setFocus();
        press(Qt::Key_H);
        QCOMPARE(preview.result(1), "René, 9, New");
        preview.choose("What column 3 holds", "Last name");
        QCOMPARE(preview.result(1), "René Red, A, 9, New");
        preview.choose("What column 1 holds", "Not used");
        preview.choose("What column 3 holds", "Not used");
        QVERIFY(visibleText(*preview.dialog).contains("Choose Name above"));
        QVERIFY(!control(*preview.dialog, "Import").isEnabled());
    }

    void offersAnotherSeparator()
    {
        Preview preview("class.csv", "Lima, Inês\nAziz, Omar\n");
        QVERIFY(preview.comboBox("Separator").isVisible());
        preview.choose("Separator", "Semicolon");
        QVERIFY(preview.comesToShow(0, "Lima, Inês, 100, New"));
    }

    void saysWhenTheNamesAreInDoubt()
    {
        Preview preview("class.csv", "Name,,Name\nInês,,Ana\nOmar,,\n");
        QVERIFY(visibleText(*preview.dialog).contains("more than one place"));
        click(*preview.dialog, "Import");
        QVERIFY(preview.closes());
        QCOMPARE(preview.members(), (QList<Member>{{"Inês"}, {"Omar"}, {"Ana"}}));
    }

    void thePlayersKeepLevelWithTheSheet()
    {
        QByteArray file = "Name" + QByteArray(",Mark").repeated(20);
        for (int row = 0; row < 200; ++row)
            file += "\nKid " + QByteArray::number(row);
        const Preview preview("class.csv", file);
        QTRY_VERIFY(preview.sheet().horizontalScrollBar()->isVisible());
        preview.sheet().scrollToBottom();
        QTRY_COMPARE(preview.results().rowViewportPosition(200), preview.sheet().rowViewportPosition(200));
        QVERIFY(preview.results().rowAt(0) > 150);

        preview.sheet().horizontalScrollBar()->setValue(300);
        QCOMPARE(preview.comboBox("What column 6 holds").x(), preview.sheet().columnViewportPosition(5) + 4);
    }

    void showsTheNamesAsEachEncodingWouldReadThem()
    {
        const Preview preview("class.csv", "Bob\n\xDF\xED\xE0\n");
        auto &encodings = control<QListWidget>(*preview.dialog, "Encoding");
        QCOMPARE(encodings.currentItem()->text(), "ßíà, Bob\nWestern European (Windows-1252)");
        QCOMPARE(preview.result(1), "ßíà, 100, New");
        QVERIFY(control(*preview.dialog, "Import").isEnabled());
        const QListWidgetItem *cyrillic = encodings.findItems("Яна, Bob", Qt::MatchStartsWith).value(0);
        QTest::mouseClick(encodings.viewport(), Qt::LeftButton, {},
                          encodings.visualItemRect(cyrillic).center());
        QVERIFY(preview.comesToShow(1, "Яна, 100, New"));
    }

    void namesTheRosterAfterTheSheet()
    {
        Preview preview("year.xlsx",
                        roster::xlsx({{"8A", roster::xlsxRow("Ann")}, {"8B", roster::xlsxRow("Bob")}}));
        const auto &name = control<QLineEdit>(*preview.dialog, "Group name");
        QCOMPARE(name.text(), "year – 8A");
        preview.choose("Sheet", "8B");
        QTRY_COMPARE_WITH_TIMEOUT(name.text(), "year – 8B", patience);
    }

    void showsALeftOutRowWithItsReasonAndTakesItBack()
    {
        Preview preview("class.csv", "Rovers\nName,HP\nAnn,90\n");
        QVERIFY(preview.result(0).contains("title"));
        preview.clickTick(0);
        click(*preview.dialog, "Import");
        QVERIFY(preview.closes());
        QCOMPARE(preview.members(), (QList<Member>{{"Rovers", 100}, {"Ann", 90}}));
    }

    void offersTheOtherSheetsWhenTheFirstHasNoPlayers()
    {
        Preview preview("class.xlsx", roster::xlsx({{"Blank form", roster::xlsxRow("Name")},
                                                    {"4B", roster::xlsxRow("Ann")}}));
        QVERIFY(visibleText(*preview.dialog).contains("no players"));
        QVERIFY(preview.comboBox("Sheet").isVisible() && !preview.comboBox("Separator").isVisible());
        preview.choose("Sheet", "4B");
        QTRY_VERIFY_WITH_TIMEOUT(control(*preview.dialog, "Import").isEnabled(), patience);
        click(*preview.dialog, "Import");
        QVERIFY(preview.closes());
        QCOMPARE(preview.members(), (QList<Member>{{"Ann", 100}}));
    }

    void importsAPastedList()
    {
        Preview preview("1. Яна\u20282. Ann");
        QCOMPARE(control<QLineEdit>(*preview.dialog, "Group name").text(), "Pasted list");
        click(*preview.dialog, "Import");
        QVERIFY(preview.closes());
        QCOMPARE(preview.members(), (QList<Member>{{"Яна", 100}, {"Ann", 100}}));
    }

    void saysWhyAFileIsRefused()
    {
        const Preview preview("class.csv", "\n\n");
        QVERIFY(visibleText(*preview.dialog).contains("empty"));
        QVERIFY(!findControl<QTableView>(*preview.dialog, "Players to import"));
        QVERIFY(!control(*preview.dialog, "Import").isEnabled());
    }

    void aFailedImportCanBeTriedAgain()
    {
#ifdef Q_OS_WIN
        QSKIP("Windows lets nobody move an open database.");
#endif
        Preview preview("class.csv", "Ann,90\n");
        const QString database = preview.sandbox.folder().databasePath();
        QVERIFY(QFile::rename(database, database + ".moved"));
        click(*preview.dialog, "Import");
        QTRY_VERIFY_WITH_TIMEOUT(visibleText(*preview.dialog).contains("moved or deleted"), patience);
        QVERIFY(QFile::rename(database + ".moved", database));
        click(*preview.dialog, "Import");
        QVERIFY(preview.closes());
        QCOMPARE(preview.members(), (QList<Member>{{"Ann", 90}}));
    }
};

QTEST_MAIN(ImportDialogTest)
#include "import_dialog_test.moc"
