#include "base/text_format.h"
#include "games/fishing/model/fishing_model.h"
#include "games/fishing/ui/fishing_scene.h"
#include "games/nim/model/nim_model.h"
#include "support/tournaments.h"
#include "support/window.h"

#include <QSignalSpy>

using namespace parlour;
using namespace parlour::test;

namespace {

/// Plays a whole stage through the model, while whichever page is in view stays there.
void playStage(Session &session, const QString &key)
{
    const QSignalSpy reloads(&session, &Session::playersChanged);
    auto &model = session.host().match<TournamentModel>();
    must(model.start(planOf(model, {key})));
    while (model.phase() == tournament::Phase::Playing)
        playOn(model);
    QCoreApplication::processEvents();
    QCOMPARE(reloads.size(), 0);
}

} // namespace

class EnginePagesTest : public QObject {
    Q_OBJECT

private slots:
    void fishingFollowsADerby()
    {
        const Sandbox sandbox;
        sandbox.import("Class", classOf(2));
        Window window(sandbox, fishingPage);
        const auto &tournament = window.session.host().match<TournamentModel>();
        must(window.session.choosePlayer(tournament.attendees().front().player));
        const auto &fishing = window.session.host().match<FishingModel>();
        playStage(window.session, "derby");

        const qint64 score = tournament.held()->state.stage().find(0)->score;
        QVERIFY(score > 0);
        QCOMPARE(fishing.fisher().score, score);
        QCOMPARE(fishing.fisher().casts, 5);
        const QString scene = control<FishingScene>(*window, "Fishing scene").accessibleDescription();
        QVERIFY2(scene.contains("with " + formatNumber(score) + " point"), qPrintable(scene));
    }

    void nimFollowsAKnockout()
    {
        const Sandbox sandbox;
        sandbox.import("Class", classOf(2));
        Window window(sandbox, nimPage);
        const QWidget &standings =
            *window->findChild<QWidget *>("NimPage")->findChild<QWidget *>("standings");
        QVERIFY(!standings.accessibleDescription().contains("Pupil"));
        const QSignalSpy changes(&window.session.host().match<NimModel>(), &NimModel::changed);
        playStage(window.session, "nim");

        QCOMPARE(changes.size(), 1);
        const Standing winner = window.session.leaders(NimModel::ranking(), 1).at(0);
        QCOMPARE(winner.totals.wins, 1);
        QVERIFY2(standings.accessibleDescription().section('\n', 0, 0).contains(winner.player.name),
                 qPrintable(standings.accessibleDescription()));
    }
};

QTEST_MAIN(EnginePagesTest)
#include "engine_pages_test.moc"
