#include "bench/bench.h"

#include "support/tournaments.h"

namespace parlour::bench {

void measureTournament()
{
    using namespace test;
    const Sandbox sandbox;
    sandbox.import("Class", pupils(tournament::maxEntrants));
    Window window(sandbox, tournamentPage, Speed::Normal);
    auto &model = window.session.host().match<TournamentModel>();
    TournamentPlan plan = planOf(model);
    plan.stages.front().rounds = 20; // The most casts left, and so the longest sums of chances.
    must(model.start(plan));
    control(*window, "Show the odds").click();
    const auto timeOf = [&](const char *name) {
        QCoreApplication::processEvents();
        QAbstractButton &button = control(*window, name);
        return millisecondsFor([&] {
            button.click();
            QCoreApplication::processEvents();
        });
    };
    // Each press ends the animation before it, so it also pays for that turn's standings and chances.
    for (const char *button : {"Cast", "Roll", "Take"}) {
        Samples times(200);
        std::ranges::generate(times, [&] { return timeOf(button); });
        report(QString("Tournament of 64, %1, click to first frame (95%)").arg(button), percentile(times, 95),
               " ms", 16.7);
        if (findControl(*window, "Everyone casts")) {
            times.resize(5);
            std::ranges::generate(times, [&] { return timeOf("Everyone casts"); });
            report("Tournament of 64, Everyone casts", median(times), " ms");
        }
        report("Tournament of 64, Finish stage: " + model.game().title,
               millisecondsFor([&] { must(model.finishStage()); }), " ms");
        must(model.goOn());
    }
}

} // namespace parlour::bench
