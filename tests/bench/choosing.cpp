#include "bench.h"
#include "games/fishing/rules/chances.h"
#include "games/studio/rules/chances.h"
#include "players/ui/player_picker.h"

namespace parlour::bench {
namespace {

double medianOf(const std::function<void()> &work)
{
    Samples times(15);
    std::ranges::generate(times, [&] { return millisecondsFor(work); });
    return median(times);
}

} // namespace

void measureChances()
{
    report("Chances of 2,500 points in 20 casts", medianOf([] { fishing::chancesOf(2500, 20); }), " ms");
    report("Chances of 180,000 points in 20 casts, the longest sum",
           medianOf([] { fishing::chancesOf(180'000, 20); }), " ms");
    report("Chances in Daredevil, the longest sum", medianOf([] { studio::chancesOf({}, 2'000'000); }),
           " ms");
}

void measurePicker(const test::Sandbox &school)
{
    test::Window window(school, homePage);
    report("Who’s playing? with 100,000, from click to frame", medianOf([&] {
               PlayerPicker *picker = PlayerPicker::popUp(window.session, window.main.get());
               picker->grab();
               picker->close();
           }),
           " ms");
}

} // namespace parlour::bench
