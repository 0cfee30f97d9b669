#include "base/languages.h"
#include "players/reader/reader.h"
#include "scores/scoreboard.h"
#include "scores/ui/board_pdf.h"
#include "scores/ui/board_view.h"
#include "scores/ui/export_menu.h"
#include "scores/ui/record_dialog.h"
#include "scores/ui/scores_page.h"
#include "support/score_fixtures.h"
#include "support/tournaments.h"
#include "support/window.h"
#include "tournament/ui/printout.h"

#include <QClipboard>
#include <QComboBox>
#include <QFileDialog>
#include <QHeaderView>
#include <QHelpEvent>
#include <QLineEdit>
#include <QMenu>
#include <QPushButton>
#include <QTabBar>
#include <QTextDocumentFragment>
#include <QThreadPool>
#include <QToolTip>

using namespace parlour;
using namespace parlour::test;

namespace {

struct Scores {
    Sandbox sandbox;
    Window window{sandbox, scoresPage};
    ScoreFixtures add{window.session};
    BoardView &table = control<BoardView>(*window, "Scoreboard");
    QLineEdit &search = *window->findChild<QLineEdit *>("search");

    Scores() { scoreboard(window); }

    void refresh()
    {
        window.session.notePlayersChanged();
        scoreboard(window);
    }

    void openTab(const QString &board) const
    {
        auto &tabs = *window->findChild<ScoresPage *>()->findChild<QTabBar *>();
        for (int tab = 0; tab < tabs.count(); ++tab) {
            if (tabs.tabText(tab) == board)
                QTest::mouseClick(&tabs, Qt::LeftButton, {}, tabs.tabRect(tab).center());
        }
        scoreboard(window);
    }

    void clickTitle(int column) const
    {
        const QHeaderView &titles = *table.horizontalHeader();
        QTest::mouseClick(titles.viewport(), Qt::LeftButton, {},
                          {titles.sectionViewportPosition(column) + 20, 10});
    }

    QString names() const
    {
        scoreboard(window);
        QStringList names;
        for (int row = 0; row < table.model()->rowCount(); ++row)
            names += table.model()->index(row, 1).data().toString();
        return names.join(' ');
    }

    void save(const QString &item, const QString &path) const
    {
        for (QAction *action : control<QPushButton>(*window, "Export").menu()->actions()) {
            if (action->text() == item)
                action->trigger();
        }
        auto *dialog = window->findChild<QFileDialog *>();
        dialog->findChild<QLineEdit *>("fileNameEdit")->setText(path);
        static_cast<QDialog *>(dialog)->accept();
    }
};

QByteArray contentOf(const QString &path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

} // namespace

class ScoresPageTest : public QObject {
    Q_OBJECT

private slots:
    void opensOnTheGameJustPlayed()
    {
        Scores s;
        s.window->showPage(homePage);
        s.add.nim("Din", nim::Opponent::Easy, 1, 0);
        emit s.window.session.host().played(nim::rankedKind, {});
        s.window->showPage(scoresPage);
        QCOMPARE(s.names(), "Din");
        s.window->showPage(studioPage);
        click(*s.window, "Roll");
        s.window->showPage(scoresPage);
        QVERIFY(s.names().contains("Berserker"));
    }

    void sortsByTitleAndByMenu()
    {
        Scores s;
        s.add.fisher("Din", 90, 1);
        s.add.fisher("Jango", 10, 5);
        s.refresh();
        s.table.selectRow(0);
        s.clickTitle(3);
        QCOMPARE(s.names(), "Jango Din Boba");
        s.clickTitle(1);
        QCOMPARE(s.names(), "Boba Din Jango");
        QMenu &menu = *s.window->findChild<QPushButton *>("sortButton")->menu();
        emit menu.aboutToShow();
        menu.actions().at(1)->trigger();
        QCOMPARE(s.names(), "Jango Din Boba");
        QCOMPARE(s.table.selectedPlayer()->name, "Din");
        s.openTab("Overall");
        QCOMPARE(s.table.horizontalHeader()->sortIndicatorSection(), 0);
    }

    void typingInTheTableSearches()
    {
        Scores s;
        QTest::keyClick(&s.table, 'j');
        QCOMPARE(s.names(), "Jango");
        QVERIFY(s.search.hasFocus());
        QTest::keyClicks(&s.search, "%1");
        QTRY_VERIFY(visibleText(*s.window).contains("No name on this board contains “j%1”."));
        click(*s.window, "Clear the search");
        QCOMPARE(s.names(), "Boba Din Jango");
    }

    void anEmptyBoardLeadsToItsGame()
    {
        Scores s;
        s.openTab("NIM");
        QVERIFY(s.table.isVisible());
        QVERIFY(!control(*s.window, "Export").isEnabled());
        click(*s.window, "Play NIM");
        QCOMPARE(s.window->currentPage(), nimPage);
    }

    void aBoardOfLossesIsNotEmpty()
    {
        Scores s;
        s.add.nim("Ada", nim::Opponent::Easy, 0, 1);
        s.refresh();
        s.openTab("NIM");
        QCOMPARE(s.names(), "Ada");
        QVERIFY(!findControl(*s.window, "Play NIM"));
    }

    void theFilterOutlivesChangesButNotItsRoster()
    {
        Scores s;
        s.sandbox.import("R&D", {{"Al"}});
        s.refresh();
        auto &rosters = *s.window->findChild<ScoresPage *>()->findChild<QComboBox *>("roster");
        rosters.setCurrentText("R&D");
        s.refresh();
        QCOMPARE(s.names(), "Al");
        s.sandbox.import("Knuckleheads", {{"Din"}});
        s.add.run("DELETE FROM rosters WHERE name = 'R&D'");
        s.refresh();
        QCOMPARE(rosters.currentText(), "All players");
        QCOMPARE(s.names(), "Al Boba Din Jango");
    }

    void findsMeInACrowd()
    {
        Scores s;
        QVERIFY(!findControl(*s.window, "Find me") && !findControl(*s.window, "Sort") &&
                !s.search.isVisible());
        s.add.crowd(2000);
        s.refresh();
        QVERIFY(!control(*s.window, "Find me").isEnabled() && findControl(*s.window, "Sort") &&
                s.search.isVisible());
        const Player me = s.add.player("Zed");
        must(s.window.session.choosePlayer(me));
        s.search.setText("p00");
        click(*s.window, "Find me");
        QTRY_COMPARE(s.table.selectedPlayer(), me);
        QVERIFY(s.table.viewport()->rect().contains(s.table.visualRect(s.table.currentIndex()).center()));

        s.openTab("NIM");
        QTest::keyClick(&s.table, Qt::Key_M, Qt::ControlModifier);
        QTRY_VERIFY(visibleText(*s.window).contains("Zed is not on this board yet."));
    }

    void namesStayText()
    {
        const QString name = "<b>R&D</b> %1";
        Scores s;
        s.add.fisher(name, 500, 1);
        s.refresh();
        const QPoint cell = s.table.visualRect(s.table.model()->index(0, 1)).center();
        QHelpEvent hover(QEvent::ToolTip, cell, s.table.viewport()->mapToGlobal(cell));
        QApplication::sendEvent(s.table.viewport(), &hover);
        QCOMPARE(QTextDocumentFragment::fromHtml(QToolTip::text()).toPlainText(), name);

        s.search.setText("<b>");
        scoreboard(s.window);
        QTest::keyClick(&s.table, Qt::Key_C, Qt::ControlModifier);
        QTRY_VERIFY(QGuiApplication::clipboard()->text().endsWith("\n1\t" + name + "\t500\t1\t500\t\n"));

        scoreboard(s.window);
        s.table.selectRow(0);
        QTest::keyClick(&s.table, Qt::Key_Return);
        const auto *record = s.window->findChild<RecordDialog *>();
        QVERIFY(record);
        QCOMPARE(record->findChild<QLabel *>("name")->text(), name);
        QCOMPARE(record->findChild<QLabel *>("name")->textFormat(), Qt::PlainText);
        QVERIFY(visibleText(*record).contains("500\nScore"));
    }

    void savesAWorkbook()
    {
        Scores s;
        s.search.setText("din");
        scoreboard(s.window);
        s.save("Save XLSX…", s.sandbox.file("din"));
        QTRY_VERIFY(visibleText(*s.window).contains("Saved as"));
        const auto board =
            roster::readFile(s.sandbox.file("din.xlsx"), {.columns = *roster::columnsNamed("health,name")});
        QCOMPARE(board->members(), (QList<Member>{{"Din", 1}}));
    }

    void savesCsv()
    {
        Scores s;
        s.search.setText("din");
        scoreboard(s.window);
        s.save("Export CSV…", s.sandbox.file("din"));
        QTRY_VERIFY(visibleText(*s.window).contains("Saved as"));
        QVERIFY(contentOf(s.sandbox.file("din.csv")).endsWith("Best trip\r\n1,Din,0,0,,\r\n"));
    }

    void savesAPdfOfSeveralPages()
    {
        Scores s;
        s.add.crowd(70);
        s.refresh();
        s.save("Save PDF…", s.sandbox.file("wall.pdf"));
        QTRY_VERIFY_WITH_TIMEOUT(visibleText(*s.window).contains("Saved as"), 60'000);
        const QByteArray pdf = contentOf(s.sandbox.file("wall.pdf"));
        QVERIFY(pdf.startsWith("%PDF") && pdf.contains("%%EOF"));
        QVERIFY(pdf.count("/Type /Page\n") > 2);
        QVERIFY(pdf.count("/Subtype /Image") > 20); // The avatars of the rows, beyond the podium's art.

        const auto stopped = BoardPdf{boardCalled("NIM")}({}, [](qint64, qint64) { return false; });
        QCOMPARE(stopped.error().kind, Error::Kind::Cancelled);
    }

    void thePrinterIsNotStartedWhileCancelIsOffered()
    {
        std::atomic_bool offersCancel = false;
        std::atomic_int started = 0;
        std::atomic_bool startedEarly = false;
        const Scores s;
        auto &exporter = *s.window->findChild<ExportMenu *>();
        connect(&exporter.job(), &Job::runningChanged, this,
                [&](bool isRunning) { offersCancel = isRunning; });
        exporter.print([&](const BoardTable &, const Progress &) -> Result<> {
            startedEarly = offersCancel.load();
            ++started;
            return {};
        });
        Job::threads().waitForDone();
        QCOMPARE(started.load(), 0);
        QTRY_COMPARE_WITH_TIMEOUT(started.load(), 1, patience);
        QVERIFY(!startedEarly);
    }

    void thePaperFollowsTheCountryInAnyLanguage_data()
    {
        QTest::addColumn<QByteArray>("system");
        QTest::addColumn<QString>("language");
        QTest::addColumn<QByteArray>("points");
        const QByteArray letter = "612";
        const QByteArray a4 = "595";
        QTest::newRow("German in the USA") << QByteArray("en_US.UTF-8") << "de" << letter;
        QTest::newRow("French in Canada") << QByteArray("fr_CA.UTF-8") << "fr" << letter;
        QTest::newRow("Spanish in Mexico") << QByteArray("es_MX") << "es" << letter;
        QTest::newRow("English in Germany") << QByteArray("de_DE@euro") << "en" << a4;
        QTest::newRow("no country") << QByteArray("C.UTF-8") << "en" << a4;
    }

    void thePaperFollowsTheCountryInAnyLanguage()
    {
        QFETCH(QByteArray, system);
        QFETCH(QString, language);
        QFETCH(QByteArray, points);
        const Translation translation(language);
        const auto restore = qScopeGuard([before = qgetenv("LC_ALL")] {
            qputenv("LC_ALL", before);
            QLocale::setDefault(QLocale::c());
        });
        qputenv("LC_ALL", system);
        QVERIFY(must(BoardPdf{boardCalled("NIM")}({}, ignoreProgress)).contains("/MediaBox [0 0 " + points));

        const Sandbox sandbox;
        OpenSession session(sandbox.folder());
        auto &model = session.host().match<TournamentModel>();
        must(model.start(planOf(model, {"nim"})));
        must(model.finishStage());
        must(Printout(model, Printout::Pages::Results).saveAsPdf(sandbox.file("result.pdf")));
        QVERIFY(contentOf(sandbox.file("result.pdf")).contains("/MediaBox [0 0 " + points));
    }
};

QTEST_MAIN(ScoresPageTest)
#include "scores_page_test.moc"
