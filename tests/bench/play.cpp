#include "bench/bench.h"

#include "games/fishing/model/angler_model.h"
#include "kit/scene.h"
#include "support/tournaments.h"

#include <QSpinBox>

namespace parlour::bench {
namespace {

using namespace test;

const std::array<std::pair<PageId, const char *>, 3> &mainButtons()
{
    static const std::array buttons{std::pair(fishingPage, +"Cast"), std::pair(studioPage, +"Roll"),
                                    std::pair(nimPage, +"Take")};
    return buttons;
}

/// The button of that name, with a game under way where it needs one.
QAbstractButton &readyButton(Window &window, const char *name)
{
    if (QAbstractButton *next = findControl(*window, "Next"))
        next->click();
    QAbstractButton &button = control(*window, name);
    if (!button.isEnabled()) {
        control<QSpinBox>(*window, "Pieces").setValue(21);
        click(*window, "New game");
    }
    QCoreApplication::processEvents();
    return button;
}

/// Each press ends the animation before it, so it also pays for that turn's standings.
double timeClicks(Window &window, const char *name)
{
    Samples times(200);
    std::ranges::generate(times, [&] {
        QAbstractButton &button = readyButton(window, name);
        return millisecondsFor([&] {
            button.click();
            QCoreApplication::processEvents();
        });
    });
    return percentile(times, 95);
}

double timeTournamentClicks(const Sandbox &school)
{
    school.import("Finals", pupils(tournament::maxEntrants));
    Window window(school, tournamentPage, Speed::Normal);
    must(window.session.awaitCheck());
    auto &model = window.session.host().match<TournamentModel>();
    TournamentPlan plan = planOf(model);
    plan.stages.front().rounds = 20; // The most casts left, and so the longest sums of chances.
    must(model.start(plan));
    control(*window, "Show the odds").click();
    double slowest = 0;
    for (const auto &[page, button] : mainButtons()) {
        QCoreApplication::processEvents();
        slowest = std::max(slowest, timeClicks(window, button));
        must(model.finishStage());
        must(model.goOn());
    }
    return slowest;
}

/// For 64 on a projector. Each click finds the scene at rest, as the host's does.
void measureRoom(const Sandbox &school)
{
    Window window(school, tournamentPage, Speed::Normal);
    must(window.session.awaitCheck());
    window->setGeometry(0, 0, 1920, 1080);
    auto &model = window.session.host().match<TournamentModel>();
    const auto time = [&](const QString &name) {
        std::ranges::for_each(window->findChildren<Scene *>(), &Scene::settle);
        QCoreApplication::processEvents();
        QAbstractButton &button = control(*window, name);
        return millisecondsFor([&] {
            button.click();
            QCoreApplication::processEvents();
        });
    };
    Samples marks;
    Samples frames;
    for (const auto &[stage, button] : {std::pair("derby", "Cast"), {"daredevil", "Roll"}}) {
        TournamentPlan plan = planOf(model, {stage, "nim"}, tournament::Pace::Together);
        plan.stages.front().rounds = 20; // The longest stage that the setup offers.
        Samples plays;
        must(model.start(plan));
        while (plays.size() < 60) {
            for (int round = 0; round < plan.stages.front().rounds; ++round) {
                for (int mark = 0; mark < 3; ++mark)
                    marks.push_back(time(plan.attendees.at(round * 3 + mark).player.name));
                plays.push_back(time(button));
            }
            must(model.abandon());
            must(model.start(plan));
        }
        report(QString("Together, a %1 for 64 at 1920×1080 (95%)").arg(button), percentile(plays, 95), " ms",
               frameMilliseconds);
        const Samples busy =
            waitFor([&] { time(button); },
                    [&] { return std::ranges::none_of(window->findChildren<Scene *>(), &Scene::isMoving); })
                .busy;
        frames.insert(frames.end(), busy.begin() + 1, busy.end());
        must(model.abandon());
    }
    report("Together, a mark among 64 at 1920×1080 (95%)", percentile(marks, 95), " ms", frameMilliseconds);
    report("Together, an animation frame for 64 at 1920×1080 (95%)", percentile(frames, 95), " ms",
           frameMilliseconds);
}

} // namespace

void measureClicks(const Sandbox &school)
{
    {
        Window window(school, homePage, Speed::Normal);
        must(window.session.awaitCheck());
        for (const auto &[page, button] : mainButtons()) {
            window->showPage(page);
            report(QString("%1, from click to frame (95%)").arg(button), timeClicks(window, button), " ms",
                   frameMilliseconds);
        }
    }
    report("A move among 64 entrants, in the slowest stage (95%)", timeTournamentClicks(school), " ms",
           frameMilliseconds);
    measureRoom(school);
}

void measureFrames(const Sandbox &school)
{
    Window window(school, homePage, Speed::Normal);
    must(window.session.awaitCheck());
    window->setGeometry(0, 0, 1920, 1080);
    QTest::qWait(200);
    std::pair<double, QString> slowest;
    const auto measure = [&](const QString &name, const std::function<void()> &start,
                             const std::function<bool()> &isDone) {
        Samples frames;
        for (int run = 0; run < 4; ++run) {
            const Samples busy = waitFor(start, isDone).busy;
            frames.insert(frames.end(), busy.begin() + 1, busy.end()); // The first is the click.
        }
        slowest = std::max(slowest, {percentile(frames, 95), name});
    };
    for (const auto &[page, button] : mainButtons()) {
        window->showPage(page);
        measure(
            button, [&, name = button] { readyButton(window, name).click(); },
            [&] { return std::ranges::none_of(window->findChildren<Scene *>(), &Scene::isMoving); });
    }

    // These scenes never rest.
    window->showPage(fishingPage);
    QDeadlineTimer end;
    const auto watch = [&](const QString &name) {
        measure(name, [&] { end.setRemainingTime(500); }, [&] { return end.hasExpired(); });
    };
    click(*window, "Angler");
    click(*window, "Start");
    must(window.session.host().match<AnglerModel>().press());
    watch("Angler");
    click(*window, "Aquarium");
    watch("the aquarium");
    report(QString("An animation frame at 1920×1080 in the slowest scene, %1 (95%)").arg(slowest.second),
           slowest.first, " ms", frameMilliseconds);
}

} // namespace parlour::bench
