#include "pig.h"
#include "scores/model/merger.h"
#include "scores/model/table_export.h"
#include "support/data_files.h"
#include "support/tournaments.h"
#include "support/window.h"

#include <QTableView>

using namespace parlour;
using namespace parlour::test;

namespace {

GameList fourGames()
{
    return {{describeFishing, describeStudio, describeNim, pig::describePig}, {describeTournament()}};
}

/// The program with Pig as its fourth game, on a folder of its own.
class FourGames {
public:
    explicit FourGames(quint64 seed)
    {
        must(folder().prepare());
        restart();
        must(session->write([seed](storage::Transaction &tx) { storage::seedGenerators(tx, seed); }));
    }

    storage::DataFolder folder() const
    {
        storage::Schema schema = fourGames().schema();
        schema.tables += pig::tables;
        return {m_directory.filePath("data"), schema};
    }

    void restart()
    {
        window.reset();
        session.emplace(folder(), fourGames());
    }

    void open(const PageId &page)
    {
        m_preferences.setSpeed(Speed::Instant);
        window.emplace(Context{*session, m_preferences}, page).show();
    }

    template <typename Model>
    Model &model()
    {
        return session->host().match<Model>();
    }

    QString exported(const QString &table) const
    {
        storage::Database database(folder().databasePath());
        return must(exportTable(database, fourGames(), table)).replace('\r', "");
    }

private:
    QTemporaryDir m_directory;
    Preferences m_preferences{m_directory.filePath("settings.ini")};

public:
    std::optional<Session> session;
    std::optional<MainWindow> window;
};

} // namespace

class PigTest : public QObject {
    Q_OBJECT

private slots:
    void isPlayedOnItsPageAndRankedOnItsBoard()
    {
        FourGames parlour(5);
        parlour.open({"pig"});
        click(*parlour.window, "Roll");
        QVERIFY(visibleText(*parlour.window).contains("Choose a player first."));
        must(parlour.session->registerPlayer("Ada", Session::Then::MakeCurrent));
        click(*parlour.window, "Hold");
        QVERIFY(visibleText(*parlour.window).contains("Roll first."));

        // One roll a turn, which is held unless it is a 1. Refusals drew nothing, and a restart changes
        // nothing.
        Random draws = Random::seeded(5, 7);
        int expected = 0;
        for (int turn = 0; turn < pig::turnsPerGame; ++turn) {
            const int roll = 1 + draws.below(6);
            click(*parlour.window, "Roll");
            parlour.restart();
            parlour.open({"pig"});
            if (roll > 1) {
                QCOMPARE(parlour.model<pig::Model>().run(), (pig::Run{expected, roll, turn}));
                click(*parlour.window, "Hold");
                expected += roll;
            }
        }
        QVERIFY(expected > 0);
        QCOMPARE(parlour.exported("pig"), QString("rank,player,best,games\n1,Ada,%1,1\n").arg(expected));

        parlour.window->showPage(scoresPage);
        const QAbstractItemModel &board = *control<QTableView>(*parlour.window, "Scoreboard").model();
        QTRY_COMPARE(board.index(0, 2).data().toString(), QString::number(expected));
        QCOMPARE(board.headerData(2, Qt::Horizontal).toString(), "Best game");
        VERIFY_DONE(parlour.folder().verify());
    }

    void isAFourthStageWhoseTournamentMerges()
    {
        // The first seed with a winner of so many points that three stages could not have given them.
        for (quint64 seed = 1;; ++seed) {
            QVERIFY(seed < 100);
            FourGames parlour(seed);
            auto &model = parlour.model<TournamentModel>();
            must(model.start(planOf(model, {"derby", "daredevil", "nim", "pig"})));
            while (QByteArray(model.game().key) != "pig")
                must(model.phase() == tournament::Phase::Playing ? model.finishStage() : model.goOn());

            parlour.open(tournamentPage);
            const int firstTurn = model.openTurns().at(0).id;
            click(*parlour.window, "Roll");
            QVERIFY(model.openTurns().at(0).id != firstTurn);
            parlour.restart();
            playToThePodium(parlour.model<TournamentModel>());
            const QStringList lines = parlour.exported("tournament").split('\n');
            QCOMPARE(lines.at(0), "rank,entrant,points,derby,daredevil,nim,finished,angler,pig");
            if (lines.at(1).section(',', 2, 2).toDouble() <= 3 * 3)
                continue;

            FourGames gatherer(1);
            const auto merge = [&] {
                return Merger::merge(gatherer.folder(), fourGames(), {parlour.folder().path()}).at(0).gains;
            };
            QVERIFY(must(merge()).results > 3);
            QVERIFY(must(merge()).isEmpty());
            QCOMPARE(gatherer.exported("pig").count('\n'), 4);
            for (const char *table : {"pig", "league", "fishing"})
                QCOMPARE(gatherer.exported(table), parlour.exported(table));
            VERIFY_DONE(gatherer.folder().verify());
            return;
        }
    }
};

QTEST_MAIN(PigTest)

#include "moc_pig.cpp"
#include "pig_test.moc"
