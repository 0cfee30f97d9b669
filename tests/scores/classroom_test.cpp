#include "app/application.h"
#include "app/launch.h"
#include "db/backups.h"
#include "scores/ui/merge_dialog.h"
#include "support/computer.h"
#include "support/window.h"

#include <QAction>
#include <QComboBox>
#include <QLineEdit>
#include <QListWidget>
#include <QMenu>
#include <QTabBar>
#include <QTableView>

using namespace parlour;
using namespace parlour::test;
using storage::Transaction;

namespace {

qint64 secondsAt(const char *utc)
{
    return QDateTime::fromString(utc, Qt::ISODate).toSecsSinceEpoch();
}

/// Moves the last result to that time, as if it had been played then.
void backdate(Computer &computer, const char *utc)
{
    must(computer.session().write([&](Transaction &tx) {
        for (const char *sql :
             {"UPDATE entries SET at = ? WHERE result_id", "UPDATE results SET at = ? WHERE id"})
            tx.run(std::string(sql) + " = (SELECT max(id) FROM results)", secondsAt(utc));
    }));
}

[[nodiscard]] auto inTimeZone(const char *rule)
{
    qputenv("TZ", rule);
    tzset();
    return qScopeGuard([] {
        qunsetenv("TZ");
        tzset();
    });
}

QWidget &modal()
{
    if (!QTest::qWaitFor([] { return QApplication::activeModalWidget() != nullptr; }, patience))
        qFatal("No dialog came");
    return *QApplication::activeModalWidget();
}

void answer(const QString &field, const QString &text, const QString &button)
{
    control<QLineEdit>(modal(), field).setText(text);
    click(modal(), button);
    QCoreApplication::processEvents();
}

/// The names on the board, each with the figure in that column.
QString shown(const Window &window, int column)
{
    const QAbstractItemModel &model = *control<QTableView>(*window, "Scoreboard").model();
    QStringList rows;
    for (int row = 0; row < model.rowCount(); ++row) {
        if (const QString value = model.index(row, column).data().toString(); value != "0")
            rows += model.index(row, 1).data().toString() + ' ' + value;
    }
    rows.sort();
    return rows.join(", ");
}

class ClassroomTest : public QObject {
    Q_OBJECT

private slots:
    void aDayRunsFromMidnightToMidnightWhereItIsLookedAt()
    {
#ifdef Q_OS_WIN
        QSKIP("A program cannot give itself such a time zone on Windows.");
#endif
        // Summer time ends on 26 October 2025 in Berlin, so that day has 25 hours.
        Computer berlin;
        for (const char *utc : {"2025-10-25T21:59:59Z", "2025-10-25T22:00:00Z", "2025-10-26T22:59:59Z",
                                "2025-10-26T23:00:00Z"}) {
            berlin.cast("Ada");
            backdate(berlin, utc);
        }
        Computer here;
        VERIFY_DONE(here.merge(berlin.path()));
        const auto castsOn = [&](QDate day) {
            return must(here.session().write([&](Transaction &tx) {
                while (storage::countSomeOfDay(tx, day)) {
                }
                return tx.count("SELECT ifnull(sum(results), 0) FROM totals WHERE period_id = ?",
                                PeriodId::Day);
            }));
        };
        {
            const auto zone = inTimeZone("CET-1CEST,M3.5.0,M10.5.0/3");
            QCOMPARE(QList({castsOn({2025, 10, 25}), castsOn({2025, 10, 26}), castsOn({2025, 10, 27})}),
                     QList({1, 2, 1}));
            QVERIFY(
                here.exported("fishing", QDate(2025, 10, 26)).contains(QRegularExpression("Ada,\\d+,3,")));
            const QStringList lines = here.exported("casts", QDate(2025, 10, 27)).split('\n');
            QCOMPARE(lines.size(), 3);
            QCOMPARE(lines[0], "time,player,water,catch,points");
            QVERIFY(lines[1].startsWith("2025-10-26T23:00:00Z,Ada,Lake,"));
        }
        const auto zone = inTimeZone("JST-9");
        QCOMPARE(QList({castsOn({2025, 10, 25}), castsOn({2025, 10, 26}), castsOn({2025, 10, 27})}),
                 QList({0, 2, 2}));
        QCOMPARE(here.query("SELECT count(*) FROM periods"), QStringList{"2"});
        QCOMPARE(wrongCaches(here.path()), QStringList());
    }

    void aSeasonDeletesNothingAndTakesWhatFinishedInIt()
    {
        const Sandbox sandbox;
        Window window(sandbox, scoresPage);
        auto &fishing = window.session.host().match<FishingModel>();
        must(window.session.registerPlayer("Ada", Session::Then::MakeCurrent));
        must(fishing.cast());
        for (const auto &[season, casts] : {std::pair("Autumn", 2), {"Spring", 3}}) {
            click(*window, "Start a new season…");
            answer("Name of the season", season, "Start");
            QCOMPARE(shown(window, 3), "");
            for (int cast = 0; cast < casts; ++cast)
                must(fishing.cast());
        }
        click(*window, "Start a new season…");
        answer("Name of the season", "autumn", "Start");
        QVERIFY(visibleText(modal()).contains("already a season"));
        modal().close();
        Computer earlier;
        earlier.cast("Bo");
        backdate(earlier, "2020-01-01T12:00:00Z");
        VERIFY_DONE(Merger::merge(sandbox.folder(), games(), {earlier.path()}).at(0).gains);
        for (const auto &[period, rows] : {std::pair("Autumn", "Ada 2"),
                                           {"Spring", "Ada 3"},
                                           {"Today", "Ada 6"},
                                           {"All time", "Ada 6, Bo 1"}}) {
            window->findChild<QComboBox *>("period")->setCurrentText(period);
            QTRY_COMPARE(shown(window, 3), rows);
        }
        QCOMPARE(wrongCaches(sandbox.folder().databasePath()), QStringList());
    }

    void boardsByLengthCountNeitherRoundsNorHealth()
    {
        const Sandbox sandbox;
        Window window(sandbox, scoresPage);
        must(window.session.write([](Transaction &tx) {
            recordResult(tx, {"studio"},
                         {{PlayerId{3}, 2 * 1'000'100, 2, 1'000'000},
                          {PlayerId{4}, 2 * 400, 2, 100},
                          {PlayerId{5}, 2 * 90, 2, 100}});
            recordResult(tx, {"studio"},
                         {{PlayerId{5}, 2 * 9100, 50, 100}, {PlayerId::Klutz, 2 * 2'000'000, 50, 105}});
        }));
        window->findChild<QTabBar *>("tabs")->setCurrentIndex(1);
        window->findChild<QTabBar *>("boards")->setCurrentIndex(1);
        QCOMPARE(shown(window, 0), "Boba 2, Din 3, Jango 1");
        QCOMPARE(shown(window, 2), "Boba 100, Din -10, Jango 300");
        window->findChild<QComboBox *>("variant")->setCurrentIndex(1);
        QCOMPARE(shown(window, 0), "Din 2, Klutz 1");
        const auto leaders =
            window.session.leaders({.kind = {"studio"}, .keys = {Ranking::byBest}, .variant = 2}, 3);
        QCOMPARE(leaders.at(2).medal(), 0);
        window->showPage(homePage);
        QString home;
        for (const QWidget *widget : window->findChildren<QWidget *>())
            home += widget->isVisible() ? widget->accessibleDescription() : QString();
        QVERIFY2(home.contains("Boba") && !home.contains("Klutz"), qPrintable(home));
    }

    void leagueRatesByOpponentsAndNotByPlayingMore()
    {
        Computer here;
        const auto finish = [&](const QStringList &bestFirst) {
            const qint64 met = bestFirst.size() - 1;
            std::vector<storage::Entry> entries;
            for (qint64 beaten = met; const QString &name : bestFirst) {
                entries.push_back({name.isEmpty() ? std::nullopt : std::optional(here.player(name).id),
                                   2 + beaten, met, 2 * beaten});
                --beaten;
            }
            must(here.session().write([&](Transaction &tx) { recordResult(tx, {"tournament"}, entries); }));
        };
        finish({"Bo", "Cy", "Ada", "Di"});
        QCOMPARE(
            here.exported("league"),
            "rank,player,rating,tournaments,wins\n1,Bo,80.0,1,1\n2,Cy,60.0,1,0\n3,Ada,40.0,1,0\n4,Di,20.0,1,0\n");
        for (int evening = 0; evening < 4; ++evening)
            finish({"", "Cy", ""});
        Computer there;
        VERIFY_DONE(there.merge(here.path()));
        QVERIFY(there.exported("league").contains("\n2,Cy,53.8,5,0\n"));
    }

    void joinAndUndoFromThePlayersPage()
    {
        const Sandbox sandbox;
        const Window window(sandbox, playersPage);
        auto &table = control<QTableView>(*window, "Players");
        const auto members = [&] {
            return column(sandbox.folder().databasePath(),
                          "SELECT name FROM players WHERE id > 2 ORDER BY name")
                .join(' ');
        };
        for (const int row : {2, 0})
            table.selectionModel()->select(table.model()->index(row, 0),
                                           QItemSelectionModel::Select | QItemSelectionModel::Rows);
        const QList<QAction *> actions = table.actions();
        QMenu *menu = (*std::ranges::find(actions, "Join two players", &QAction::text))->menu();
        emit menu->aboutToShow();
        QVERIFY(menu->actions().at(0)->text().contains("Din"));
        menu->actions().at(0)->trigger();
        click(modal(), "Join");
        QTRY_VERIFY_WITH_TIMEOUT(findControl(*window, "Undo"), patience);
        QCOMPARE(members(), "Din Jango");
        click(*window, "Undo");
        QTRY_VERIFY_WITH_TIMEOUT(visibleText(*window).contains("undone"), patience);
        QCOMPARE(members(), "Boba Din Jango");
        QVERIFY(!findControl(*window, "Undo"));
    }

    void pinGuardsChangesAndNeverPlay()
    {
        const Sandbox sandbox;
        Window window(sandbox, fishingPage);
        must(window.session.setPin("2468"));
        must(window.session.registerPlayer("Ada", Session::Then::MakeCurrent));
        click(*window, "Cast");
        QVERIFY(!QApplication::activeModalWidget());
        QVERIFY(!contentOf(sandbox.folder().databasePath() + "-wal").contains("2468"));
        const auto isAsked = [] {
            const bool asked = QApplication::activeModalWidget() && findControl<QLineEdit>(modal(), "PIN") &&
                               modal().close();
            QCoreApplication::processEvents();
            return asked;
        };
        for (const char *name : {"mergeAction", "restoreAction", "backUpAction"}) {
            window->findChild<QAction *>(name)->trigger();
            QVERIFY2(isAsked(), name);
        }
        window->showPage(scoresPage);
        click(*window, "Start a new season…");
        QVERIFY(isAsked());
        window->previewFile(written(sandbox.file("list.csv"), "Bo,1"));
        QVERIFY(isAsked());
        auto &table = control<QTableView>(*window, "Players");
        table.selectRow(0);
        for (const char *name :
             {"renameAction", "healthAction", "removeAction", "resetAction", "deleteAction", "newAction"}) {
            for (QAction *action : window->findChildren<QAction *>(name)) {
                action->trigger();
                QVERIFY2(isAsked(), name);
            }
        }
        const auto addRoster = [&] { window->findChild<QAction *>("newAction")->trigger(); };
        const auto rosters = [&] { return must(window.session.read(storage::listRosters)).size(); };
        addRoster();
        answer("PIN", "1234", "Go on");
        QVERIFY(visibleText(modal()).contains("That is not the PIN."));
        QCOMPARE(rosters(), 1U);
        answer("PIN", "2468", "Go on");
        addRoster();
        QCOMPARE(rosters(), 3U);
        window->showPage(homePage);
        QVERIFY(window.session.needsPin());
        QCOMPARE(Launch(sandbox, {"--data-dir", sandbox.folder().path(), "--clear-pin"}).status(), 0);
        QVERIFY(!window.session.hasPin());
    }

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

        must(storage::backUp(sandbox.folder(), storage::BackupReason::Daily, ignoreProgress,
                             QDateTime::currentDateTime().addDays(-1)));
        window->findChild<QAction *>("restoreAction")->trigger();
        const auto &list = control<QListWidget>(modal(), "Backups");
        QTRY_COMPARE_WITH_TIMEOUT(list.count(), 2, patience);
        QVERIFY(list.item(0)->text().contains(
            QRegularExpression("^Today .*, 3 player.*, 0 result.*before adding scores")));
        QVERIFY(
            list.item(1)->text().contains(QRegularExpression("^Yesterday .*, 4 player.*, 3 result.*daily")));
    }

    void gentleProjectorShowsThreeRanks()
    {
        const Sandbox sandbox;
        Preferences(sandbox.file("settings.ini")).setGentle(true);
        sandbox.import("Class", {{"A"}, {"B"}, {"C"}, {"D"}, {"E"}});
        Window window(sandbox, scoresPage);
        must(window.session.changePlayers([](Transaction &tx) {
            for (int id = 6; id <= 10; ++id)
                recordResult(tx, {"cast"}, {{PlayerId{id}, id}});
        }));
        QCOMPARE(shown(window, 0), "A 5, B 4, C 3, D 2, E 1");
        QTest::keyClick(&*window, Qt::Key_F11);
        QTRY_COMPARE(shown(window, 0), "C 3, D 2, E 1");
        QTest::keyClick(&*window, Qt::Key_F11);
        QTRY_COMPARE(shown(window, 0), "A 5, B 4, C 3, D 2, E 1");
    }

    void gentleResultsSayTired()
    {
        const Sandbox sandbox;
        const auto words = [&](bool isGentle) {
            Preferences(sandbox.folder().path() + "/settings.ini").setGentle(isGentle);
            {
                Autoplayer player(sandbox.folder());
                must(player.studio.playRounds(1));
            }
            Application desktop({.dataDir = sandbox.folder().path(), .page = studioPage});
            desktop.open();
            click(*desktop.window(), "Finish game");
            if (QWidget *question = QApplication::activeModalWidget())
                click(*question, "Finish game");
            for (const char *action : {"achievementsAction", "rulesAction"})
                desktop.window()->findChild<QAction *>(action)->trigger();
            desktop.window()->close();
            QString text = visibleText(*desktop.window());
            for (const QWidget *widget : desktop.window()->findChildren<QWidget *>()) {
                text += widget->accessibleName() + widget->property("text").toString() + '\n';
                const auto *tabs = qobject_cast<const QTabBar *>(widget);
                for (int tab = 0; tabs && tab < tabs->count(); ++tab)
                    text += tabs->tabText(tab);
            }
            return text;
        };
        const QString plain = words(false);
        const QString gentle = words(true);
        for (QString phrase :
             {"Wimpy: ", "Strong and wimpy", "Wimpy players\n", "Wimpy but Wealthy", "end wimpy"}) {
            QVERIFY2(plain.contains(phrase), qPrintable(phrase));
            QVERIFY2(gentle.contains(phrase.replace("Wimpy", "Tired").replace("wimpy", "tired")),
                     qPrintable(phrase));
        }
        QVERIFY(!gentle.contains("wimpy", Qt::CaseInsensitive));
    }

    void copiedOrRestoredDataGetsFreshLuck()
    {
        const Sandbox sandbox;
        const QString path = sandbox.folder().databasePath();
        const QString backup = must(storage::backUp(sandbox.folder(), storage::BackupReason::Daily));
        const auto luck = [&] { return column(path, "SELECT state FROM generators"); };
        const auto luckAfter = [&](std::optional<quint64> seed, bool restores) {
            Application desktop({.dataDir = sandbox.folder().path(), .seed = seed});
            desktop.open();
            if (restores) {
                emit desktop.window()->restoreRequested(backup);
                if (!QTest::qWaitFor(
                        [&] {
                            return desktop.window() && visibleText(*desktop.window()).contains("restored");
                        },
                        patience))
                    qFatal("Nothing was restored");
            }
            return luck();
        };
        const QStringList seeded = luck();
        QCOMPARE(luckAfter({}, false), seeded);
        tamper(path, "UPDATE choices SET computer = 1");
        const QStringList fresh = luckAfter({}, false);
        QVERIFY(fresh != seeded);
        QCOMPARE(luckAfter({}, false), fresh);
        tamper(path, "UPDATE choices SET computer = 1");
        QCOMPARE(luckAfter(1, true), seeded);
        QVERIFY(luckAfter({}, true) != seeded);
    }
};

} // namespace

QTEST_MAIN(ClassroomTest)

#include "classroom_test.moc"
