#include "games/studio/model/studio_model.h"
#include "play/store/ledger.h"
#include "play/store/standings.h"
#include "scores/model/board_formats.h"
#include "scores/model/scoreboard_model.h"
#include "scores/model/table_export.h"
#include "scores/scoreboard.h"
#include "scores/store/board_order.h"
#include "support/score_fixtures.h"

#include <QAbstractItemModelTester>
#include <QSignalSpy>
#include <QTest>

using namespace parlour;
using storage::Transaction;
using test::must;

namespace {

struct Scores {
    test::Sandbox sandbox;
    test::OpenSession session{sandbox.folder()};
    test::ScoreFixtures add{session};
    ScoreboardModel model{session};
    QAbstractItemModelTester tester{&model};

    void show(const QString &board)
    {
        model.setBoard(test::boardIndex(board));
        model.setInView(true);
        test::settle(model);
    }

    /// Each row as its cells with spaces between.
    QStringList lines(int columns = 99) const
    {
        test::settle(model);
        QStringList lines;
        for (int row = 0; row < model.rowCount(); ++row) {
            QStringList cells;
            for (int column = 0; column < std::min(columns, model.columnCount()); ++column)
                cells += model.index(row, column).data().toString();
            lines += cells.join(' ');
        }
        return lines;
    }

    int column(const QString &title) const
    {
        return static_cast<int>(std::ranges::find(model.columns(), title, &BoardColumn::title) -
                                model.columns().begin());
    }

    PlayerRecord record(const QString &board, PlayerId player)
    {
        return playerRecord(session, test::boardCalled(board), player);
    }

    void play(ResultKind kind, const std::vector<storage::Entry> &entries)
    {
        must(session.write([&](Transaction &tx) { recordResult(tx, kind, entries); }));
    }

    QByteArray exported(const char *table) const
    {
        storage::Database database(sandbox.folder().databasePath());
        return must(exportTable(database, games(), table));
    }

    void seat(int game, int seat, const QString &name, int halfScore, std::optional<int> rank = {})
    {
        add.run("INSERT INTO studio_seats (game_id, seat, player_id, by_computer, health, half_score, rank) "
                "VALUES (?, ?, ?, 0, 100, ?, ?)",
                game, seat, add.player(name).id, halfScore, rank);
    }

    void beginStudioGame()
    {
        add.run("INSERT INTO studio_games VALUES (9, 0, NULL, 'R', 1, 3, 0, 1, x'', NULL)");
        seat(9, 0, "Boba", 250);
        seat(9, 1, "Din", 160);
        seat(9, 2, "Klutz", 210);
        emit session.host().played(kindOf(studio::Mode::Classic), {});
    }
};

} // namespace

class ScoresTest : public QObject {
    Q_OBJECT

private slots:
    void init() { QLocale::setDefault(QLocale(QLocale::English, QLocale::UnitedStates)); }

    void equalsShareARankAndGoByName()
    {
        Scores s;
        s.add.fisher("Zed", 5000, 4, 700);
        s.add.fisher("Émile", 30, 1);
        s.add.fisher("Fay", 30, 3);
        s.add.fisher("Din", 0, 1);
        s.show("Fishing");
        QCOMPARE(s.lines(),
                 QStringList({"1 Zed 5,000 4 1,250.0 700", "2 Émile 30 1 30.0 –", "2 Fay 30 3 10.0 –",
                              "4 Boba 0 0 – –", "4 Din 0 1 0.0 –", "4 Jango 0 0 – –"}));
        QCOMPARE(s.model.rowAt(2)->medal(), 2);
        s.show("Trips");
        QCOMPARE(s.lines(), QStringList{"1 Zed 700 1"});
    }

    void noMedalWithoutAResult()
    {
        Scores s;
        for (const char *board : {"Fishing", "Overall"}) {
            s.show(board);
            QCOMPARE(s.model.rowAt(0)->rank, 1);
            QCOMPARE(s.model.rowAt(0)->medal(), 0);
        }
    }

    void nimGoesByOpponentThenWinsThenLosses()
    {
        Scores s;
        s.add.nim("Al", nim::Opponent::Easy, 9, 0);
        s.add.nim("Bo", nim::Opponent::Medium, 1, 5);
        s.add.nim("Cy", nim::Opponent::Medium, 1, 2);
        s.add.nim("Di", nim::Opponent::Person, 0, 1);
        s.show("NIM");
        QCOMPARE(s.lines(),
                 QStringList({"1 Cy Medium 1 2", "2 Bo Medium 1 5", "3 Al Easy 9 0", "4 Di – 0 1"}));
    }

    void overallCountsNoRankAsLast()
    {
        Scores s;
        s.add.fisher("Din", 100, 1);
        s.add.studio("Klutz", 900, 3);
        s.add.studio("Jango", 800, 3);
        s.add.nim("Jango", nim::Opponent::Easy, 1, 0);
        s.show("Overall");
        QCOMPARE(s.lines(), QStringList({"1 Jango 2 2 1 5", "2 Din 1 – – 6", "3 Boba 2 – – 7"}));
    }

    void studioShowsTheGameInProgress()
    {
        Scores s;
        s.add.studio("Klutz", 415, 3);
        s.show("Studio");
        QCOMPARE(s.lines(), QStringList{"1 Klutz 207.5 3 69.2 2 1"});
        s.beginStudioGame();
        QCOMPARE(s.lines(), QStringList({"1 Klutz 207.5 3 69.2 2 1 105 0 –", "– Boba – – – – – 125 1 125.0",
                                         "– Din – – – – – 80 0 –"}));

        s.model.sort(s.column("Score now"), Qt::DescendingOrder);
        QCOMPARE(s.lines(2), QStringList({"– Boba", "1 Klutz", "– Din"}));
        s.add.run("DELETE FROM studio_games");
        emit s.session.host().played(kindOf(studio::Mode::Classic), {});
        QCOMPARE(s.model.sortColumn(), 0);
        s.show("Daredevil");
        QCOMPARE(s.model.rowCount(), 0);
    }

    void followsARealStudioGameToItsEnd()
    {
        Scores s;
        StudioModel game(s.session.host());
        s.show("Studio");
        QCOMPARE(s.model.rowCount(), 0);
        must(game.roll());
        QTRY_COMPARE(s.model.rowCount(), 5);
        QVERIFY(s.model.showsGameInProgress());
        QVERIFY(s.model.podium().empty());
        must(game.finish());
        QTRY_VERIFY(!s.model.showsGameInProgress() && s.model.isSettled());
        const Standing winner = s.model.podium().at(0);
        QCOMPARE(winner.totals.wins, 1);
        const PlayerRecord record = s.record("Studio", winner.player.id);
        QCOMPARE(record.recent.at(0).rank, 1);
        QCOMPARE(record.recent.at(0).score, winner.totals.best);
    }

    void sortsWithBlanksLast()
    {
        Scores s;
        s.add.fisher("Din", 100, 20, 100);
        s.add.fisher("Jango", 900, 20, 900);
        s.show("Fishing");
        s.model.sort(s.column("Best trip"), Qt::AscendingOrder);
        QCOMPARE(s.lines(2), QStringList({"2 Din", "1 Jango", "3 Boba"}));
        s.model.sort(s.column("Best trip"), Qt::DescendingOrder);
        QCOMPARE(s.lines(2), QStringList({"1 Jango", "2 Din", "3 Boba"}));
        s.model.sort(1, Qt::AscendingOrder);
        QCOMPARE(s.lines(2), QStringList({"3 Boba", "2 Din", "1 Jango"}));
    }

    void searchIsLiteralAndKeepsRanks()
    {
        Scores s;
        s.add.fisher("100%_", 20, 1);
        s.add.fisher("Zoë", 10, 1);
        s.show("Fishing");
        s.model.setSearch(" ZOE");
        QCOMPARE(s.lines(2), QStringList{"2 Zoë"});
        s.model.setSearch("%");
        QCOMPARE(s.lines(2), QStringList{"1 100%_"});
        s.model.setSearch("' OR 1 --");
        QCOMPARE(s.lines(), QStringList());
    }

    void aRosterIsRankedAmongItself()
    {
        Scores s;
        s.add.fisher("Outsider", 900, 1);
        s.add.fisher("Din", 10, 1);
        s.model.setRoster(must(s.session.read(storage::currentRoster)).id);
        s.show("Fishing");
        QCOMPARE(s.lines(2), QStringList({"1 Din", "2 Boba", "2 Jango"}));
    }

    void followsPlayOnlyWhileWatched()
    {
        Scores s;
        s.show("Fishing");
        s.model.setInView(false);
        const QSignalSpy updates(&s.model, &ScoreboardModel::updated);
        s.add.fisher("Jango", 10, 1);
        emit s.session.host().played(fishing::castKind, {});
        QCOMPARE(updates.count(), 0);
        s.model.setInView(true);
        QCOMPARE(s.lines(3).first(), "1 Jango 10");
    }

    void everyWayToARankAgrees()
    {
        Scores s;
        s.add.crowd(200);
        // The Daredevil board keeps to one length, so it reads the ledger.
        must(s.session.write([](Transaction &tx) {
            for (int id = 6; id < 100; ++id)
                recordResult(tx, kindOf(studio::Mode::Daredevil),
                             {{PlayerId{id}, id * 13 % 29 - 5, id % 3 > 0 ? 10 : 5, 100}});
        }));
        must(s.session.read([](Transaction &tx) {
            for (const char *name : {"Fishing", "Trips", "Studio", "Daredevil", "NIM"}) {
                const Board board = test::boardCalled(name);
                const auto order = wholeBoard(tx, board, {}).rows;
                const auto top = leaders(tx, board.ranking, 20);
                QCOMPARE(top.size(), 20U);
                for (std::size_t i = 0; i < top.size(); ++i) {
                    QCOMPARE(top[i].player.id, order[i].player.id);
                    QCOMPARE(top[i].rank, order[i].rank);
                    const Standing alone = standingOf(tx, board.ranking, order[i].player.id);
                    QCOMPARE(std::pair(alone.rank, alone.hasScored),
                             std::pair(order[i].rank, order[i].hasScored));
                }
            }
        }));
    }

    void rowsStandInUntilThoseOfTheLatestQueryCome()
    {
        Scores s;
        s.add.crowd(1000);
        s.show("Fishing");
        QCOMPARE(s.model.rowCount(), 1003);

        s.model.setSearch("p00");
        s.model.setSearch("p099");
        QVERIFY(!s.model.isSettled());
        QCOMPARE(s.model.rowCount(), 1003);
        QCOMPARE(s.lines().size(), 10);
    }

    void anImpossibleOpponentIsDamage()
    {
        Scores s;
        s.add.nim("Din", static_cast<nim::Opponent>(77), 1, 0);
        s.show("NIM");
        QCOMPARE(s.lines(), QStringList{"1 Din – 1 0"});
        QCOMPARE(test::verify(s.sandbox.folder().databasePath()).error().kind, Error::Kind::Damaged);
    }

    void scriptTablesAreNotLocalised()
    {
        QLocale::setDefault(QLocale(QLocale::German));
        Scores s;
        s.add.fisher("=Sum, Al", 5230, 20, 5230);
        s.add.studio("Klutz", 415, 3);
        s.add.studio("Din", -30, 1);
        s.add.studio("Jango", 999, 10, studio::Mode::Daredevil);
        s.add.nim("Din", nim::Opponent::Easy, 2, 1);
        s.beginStudioGame();
        QCOMPARE(s.exported("roster"), "name,health\r\nBoba,100\r\nJango,90\r\nDin,80\r\n");
        QCOMPARE(s.exported("fishing"),
                 "rank,player,score,casts,best_trip\r\n1,\"'=Sum, Al\",5230,20,5230\r\n"
                 "2,Boba,0,0,\r\n2,Din,0,0,\r\n2,Jango,0,0,\r\n");
        QCOMPARE(s.exported("studio"),
                 "rank,player,best_score,rounds,games,wins\r\n1,Klutz,207.5,3,2,1\r\n2,Din,-15,1,2,1\r\n");
        QCOMPARE(s.exported("nim"), "rank,player,wins,losses\r\n1,Din,2,1\r\n");
        s.show("Studio");
        QCOMPARE(s.lines(3).first(), "1 Klutz 207,5");
    }

    void savesTheViewOrSaysWhyNot()
    {
        Scores s;
        s.add.fisher("@Zoë", 1000, 3);
        Job job;
        std::optional<Result<BoardTable>> outcome;
        const auto save = [&](const QString &path, const BoardFormat &format) {
            outcome.reset();
            readBoard(s.session, job, test::boardCalled("Fishing"), {.search = "zoe"}, savingTo(path, format),
                      [&](const Result<BoardTable> &saved) { outcome = saved; });
        };
        QFile file(s.sandbox.file("view.csv"));
        save(file.fileName(), csvFormat);
        QTRY_VERIFY(outcome && *outcome);
        QVERIFY(file.open(QIODevice::ReadOnly));
        QCOMPARE(
            file.readAll(),
            "\xEF\xBB\xBFRank,Player,Score,Casts,Points per cast,Best trip\r\n1,'@Zoë,1000,3,333.3,\r\n");

        save(s.sandbox.file("missing/view.csv"), csvFormat);
        QTRY_VERIFY(outcome && !*outcome);
        QVERIFY(outcome->error().message.contains("view.csv"));

        const QString unwanted = s.sandbox.file("cancelled.csv");
        save(unwanted, [](const BoardTable &, const Progress &progress) {
            while (progress(0, 1)) {
            }
            return QByteArray("late");
        });
        job.cancel();
        QTRY_VERIFY(!job.isRunning());
        QVERIFY(!QFile::exists(unwanted));
        QCOMPARE(outcome->error().kind, Error::Kind::Cancelled);
    }

    void aRecordSamplesALongPast()
    {
        Scores s;
        const PlayerId din = s.add.player("Din").id;
        s.add.run("WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 3000) "
                  "INSERT INTO results SELECT i, 0, i, 'cast', i, 1 FROM n");
        s.add.run("INSERT INTO entries SELECT ?, kind, at, id, 0, 10, 1, 1, 0, NULL, NULL FROM results", din);
        s.add.totals("Din", fishing::castKind, {3000, 30000, 10});
        const PlayerRecord record = s.record("Fishing", din);
        QCOMPARE(record.progress.first(), QPointF(0, 0));
        QVERIFY(record.progress.size() > 100);
        QCOMPARE(record.standing.medal(), 1);
        QCOMPARE(record.recent.front().at.toSecsSinceEpoch(), 3000);
        QVERIFY(record.progress.size() < 200);
        QCOMPARE(record.progress.last(), QPointF(3000, 30000));
    }

    void aRecordHoldsOnlyFinishedGames()
    {
        Scores s;
        const PlayerId din = s.add.player("Din").id;
        s.play(kindOf(studio::Mode::Classic), {{din, 300, 1}});
        s.play(kindOf(studio::Mode::Classic), {{{}, 2000, 4}, {din, 1150, 4}, {{}, 1200, 4}});
        s.beginStudioGame();
        const PlayerRecord studio = s.record("Studio", din);
        QCOMPARE(studio.recent.size(), 2U);
        QCOMPARE(studio.recent.front().rank, 3);
        QCOMPARE(studio.progress, QList<QPointF>({{1, 150}, {2, 143.75}}));

        s.play(nim::rankedKind, {{din, 2, 1}, {{}, 0, 1}});
        s.play(nim::practiceKind, {{din, 4, 3}, {{}, 0, 3}});
        s.play(nim::rankedKind, {{{}, 1, 0}, {din, 0, 0}});
        const PlayerRecord nim = s.record("NIM", din);
        QCOMPARE(nim.recent.size(), 3U);
        QCOMPARE(nim.recent.front().rank, 2);
        QVERIFY(nim.recent.at(1).isPractice);
        QCOMPARE(nim.progress, QList<QPointF>({{0, 0}, {1, 1}, {2, 1}}));
    }
};

QTEST_GUILESS_MAIN(ScoresTest)
#include "scores_test.moc"
