#include "support/driver.h"
#include "support/old_data.h"

using namespace parlour;
using namespace parlour::test;

namespace {

using Steps = std::map<QString, std::function<Result<>(Driver &)>>;

const Steps undoableSteps{
    {"remove", [](Driver &here) { return here.removeFromRoster("4a", "Bo"); }},
    {"delete roster", [](Driver &here) { return here.deleteRoster("4a"); }},
    {"reset", [](Driver &here) { return here.reset("Bo"); }},
    {"delete", [](Driver &here) { return here.deletePlayer("Bo"); }},
    {"join", [](Driver &here) { return here.join("Bo", "Bob"); }},
    {"import", [](Driver &here) { return here.import("4a", {"Cy", "Ada", "Newcomer"}); }},
};

const Steps savingSteps{
    {"cast", [](Driver &here) { return here.cast(); }},
    {"roll", [](Driver &here) { return here.roll(); }},
    {"rename", [](Driver &here) { return here.rename("Ada", "Adeline"); }},
    {"season", [](Driver &here) { return here.startSeason("Spring"); }},
    {"another connection", [](Driver &here) { return here.registerByAnotherConnection("Zed"); }},
};

/// A class in which Bo has finished and unfinished games, and has never met Bob.
void playALesson(Driver &here)
{
    must(here.import("Choir", {"Bo", "Di"}));
    must(here.import("4a", {"Ada", "Bo", "Cy"}));
    must(here.playRounds(2));
    must(here.finishStudioGame());
    must(here.startTournament({"derby"}));
    must(here.finishTournament());
    here.castAs("Bob", 3);
    must(here.playLadder(1));
    here.castAs("Bo");
    must(here.playTrip(fishing::Water::Sea, 4));
    must(here.playOuting(fishing::Water::Lake, 2));
    must(here.playNim(99));
    must(here.playLadder(99));
    must(here.choosePlayer("Ada"));
}

/// The rows that only one of the two has.
QStringList differences(const QStringList &before, const QStringList &after)
{
    QStringList lines;
    for (const QString &row : before)
        lines += after.contains(row) ? QStringList() : QStringList{"lost: " + row};
    for (const QString &row : after)
        lines += before.contains(row) ? QStringList() : QStringList{"new: " + row};
    return lines;
}

/// Ordinary sequences of features, none of which may lose a score or credit the wrong player.
class LostScoresTest : public QObject {
    Q_OBJECT

    std::optional<Driver> m_original;
    QString m_lesson;

private slots:
    void initTestCase()
    {
        playALesson(m_original.emplace());
        m_lesson = m_original->backUp();
    }

    void undoRestoresEveryRow_data()
    {
        QTest::addColumn<QString>("step");
        for (const auto &[name, step] : undoableSteps)
            QTest::newRow(qPrintable(name)) << name;
    }

    void undoRestoresEveryRow()
    {
        QFETCH(const QString, step);
        Driver here(m_lesson);
        must(here.choosePlayer("Bo"));
        const QStringList before = here.rows();
        VERIFY_DONE(undoableSteps.at(step)(here));
        QVERIFY(here.rows() != before);
        VERIFY_DONE(here.undo());
        QCOMPARE(differences(before, here.rows()).join('\n'), "");
        QCOMPARE(here.currentPlayer(), "Bo");
        VERIFY_DONE(here.loadGames());
        QVERIFY(!here.undo());
    }

    void undoEndsWhenAnythingElseIsSaved_data()
    {
        QTest::addColumn<QString>("step");
        QTest::addColumn<QString>("next");
        for (const auto &[name, step] : undoableSteps) {
            for (const auto &[nextName, next] : savingSteps)
                QTest::addRow("%s, %s", qPrintable(name), qPrintable(nextName)) << name << nextName;
        }
    }

    void undoEndsWhenAnythingElseIsSaved()
    {
        QFETCH(const QString, step);
        QFETCH(const QString, next);
        Driver here(m_lesson);
        VERIFY_DONE(undoableSteps.at(step)(here));
        VERIFY_DONE(savingSteps.at(next)(here));
        const QStringList before = here.rows();
        QVERIFY(failsAs(here.undo(), Error::Kind::Refused));
        QCOMPARE(differences(before, here.rows()).join('\n'), "");
    }

    void undoPutsNoSeatIntoALaterStudioGame()
    {
        Driver here;
        must(here.import("Three", {"Gus", "Hal", "Ivy"}));
        must(here.import("Six", {"Ada", "Bo", "Cy", "Di", "Ed", "Flo"}));
        here.castAs("Flo");
        must(here.roll());
        must(here.reset("Flo"));
        must(here.discardStudioGame());
        must(here.chooseRoster("Three"));
        must(here.roll());
        std::ignore = here.undo();
        VERIFY_DONE(here.loadGames());
        VERIFY_DONE(here.finishStudioGame());
        QCOMPARE(here.entries("studio"), "Berserker 1, Gus 1, Hal 1, Ivy 1, Klutz 1");
        VERIFY_DONE(here.fullCheck());
    }

    void undoOfAJoinCreditsNoMergedCastTwice()
    {
        Driver here;
        here.castAs("SamA");
        here.castAs("SamB", 0);
        Driver there(here.backUp());
        there.castAs("SamB", 5);
        must(here.join("SamB", "SamA"));
        must(here.merge(there.backUp()));
        std::ignore = here.undo();
        must(here.merge(there.backUp()));
        QCOMPARE(here.entries("cast"), "SamA 6");
    }

    void undoOfAResetLosesNoAchievement()
    {
        Driver here;
        here.castAs("Ada", 100);
        const QString earned = "SELECT key FROM achievements WHERE earned_at NOT NULL ORDER BY key";
        const QStringList before = here.query(earned);
        QVERIFY(!before.isEmpty());
        must(here.reset("Ada"));
        must(here.cast());
        const QStringList since = here.query(earned);
        const bool isUndone = static_cast<bool>(here.undo());
        QCOMPARE(here.query(earned), isUndone ? before : since);
        QCOMPARE(here.entries("cast"), "Ada 1");
    }

    void twoInAnUnfinishedTournamentCannotBeJoined_data()
    {
        QTest::addColumn<int>("teams");
        QTest::addColumn<QStringList>("gone");
        QTest::addColumn<bool>("isRosterCurrent");
        for (const auto &[name, teams] : {std::pair("singles", 0), {"one team", 2}, {"two teams", 3}}) {
            for (const QStringList &gone : {QStringList(), {"Annie"}, {"Ann"}, {"Ann", "Annie"}})
                QTest::addRow("%s, gone: %s", name, qPrintable(gone.join(' '))) << teams << gone << true;
        }
        QTest::newRow("another group is current") << 0 << QStringList{"Annie"} << false;
    }

    void twoInAnUnfinishedTournamentCannotBeJoined()
    {
        QFETCH(const int, teams);
        QFETCH(const QStringList, gone);
        QFETCH(const bool, isRosterCurrent);
        Driver here;
        must(here.import("4a", {"Ann", "Bo", "Annie", "Cy", "Di", "Ed"}));
        must(here.startTournament({"derby"}, teams));
        must(here.playRestOfRound());
        for (const QString &name : gone)
            must(here.setPresent(name, false));
        if (!isRosterCurrent)
            must(here.import("4b", {"Flo", "Gus"}));
        const QStringList before = here.rows();

        const Result<> joined = here.join("Annie", "Ann");
        QVERIFY(failsAs(joined, Error::Kind::Refused));
        QVERIFY2(messageOf(joined).contains("tournament", Qt::CaseInsensitive),
                 qPrintable(messageOf(joined)));
        QCOMPARE(here.rows(), before);
        must(here.chooseRoster("4a"));
        VERIFY_DONE(here.finishTournament());
        QCOMPARE(here.entries("tournament"), "Ann 1, Annie 1, Bo 1, Cy 1, Di 1, Ed 1");
    }

    void restoreRefusesWhatMergeRefuses_data()
    {
        QTest::addColumn<bool>("isFormat1");
        QTest::addColumn<QString>("statement");
        for (const auto &[name, statement] :
             {std::pair("trigger",
                        "CREATE TRIGGER extra AFTER UPDATE ON players BEGIN DELETE FROM achievements; END"),
              {"view", "CREATE VIEW extra AS SELECT * FROM players"}}) {
            QTest::addRow("%s", name) << false << statement;
            QTest::addRow("%s, format 1", name) << true << statement;
        }
    }

    void restoreRefusesWhatMergeRefuses()
    {
        QFETCH(const bool, isFormat1);
        QFETCH(const QString, statement);
        Driver here;
        here.castAs("Ada");
        const QString file = isFormat1 ? oldFolder(here.file("old")).databasePath() : here.backUp();
        must(storage::Database(file).write(
            [&](storage::Transaction &tx) { tx.run(statement.toStdString()); }));
        here.castAs("Ada");
        const QStringList before = here.rows();

        QVERIFY(!here.merge(file));
        const Result<> restored = here.restore(file);
        QVERIFY2(!restored && restored.error().kind != Error::Kind::Failed, qPrintable(messageOf(restored)));
        QVERIFY2(messageOf(restored).contains("extra"), qPrintable(messageOf(restored)));
        QCOMPARE(here.rows(), before);
    }
};

} // namespace

QTEST_GUILESS_MAIN(LostScoresTest)

#include "lost_scores_test.moc"
