#include "games/fishing/description.h"

#include "games/fishing/achievements.h"
#include "games/fishing/model/angler_model.h"
#include "games/fishing/model/angler_text.h"
#include "games/fishing/model/cast_survey.h"
#include "games/fishing/model/derby.h"
#include "games/fishing/model/fishing_model.h"
#include "games/fishing/model/fishing_text.h"
#include "games/fishing/store/fishing_store.h"
#include "games/fishing/ui/angler_stage_view.h"
#include "games/fishing/ui/derby_view.h"
#include "games/fishing/ui/fishing_page.h"
#include "games/fishing/ui/fleet_scene.h"
#include "games/fishing/ui/rigging_questions.h"
#include "kit/gentle.h"
#include "play/model/summary.h"

namespace parlour {
namespace {

using enum BoardColumn::Role;

class FishingDescription {
    Q_DECLARE_TR_FUNCTIONS(FishingDescription)

public:
    static Board totalBoard()
    {
        const auto bestTrip = [](const Standing &s) {
            return s.companion.results > 0 ? quotient(s.companion.best) : std::nullopt;
        };
        const auto cells = [](const PastResult &cast) {
            const auto species =
                std::clamp<qint64>(cast.variant % 100, 0, static_cast<int>(fishing::lastSpecies));
            return QStringList{FishingText::name(static_cast<fishing::Species>(species)),
                               formatNumber(cast.score)};
        };
        return {.ranking = FishingModel::byTotal(),
                .name = tr("Fishing"),
                .heading = tr("Fishing scores"),
                .rule = tr("Ranked by the total of all casts."),
                .icon = "fishing",
                .emblem = "catches/salmon",
                .invitation = tr("Nobody has caught anything yet. The first catch takes the lead."),
                .callToPlay = tr("Go fishing"),
                .columns = {{tr("Score"), valueOf(&Totals::total), Decisive, "score"},
                            {tr("Casts"), valueOf(&Totals::results), Figure, "casts"},
                            {.title = tr("Points per cast"),
                             .value =
                                 [](const Standing &s) { return quotient(s.totals.total, s.totals.results); },
                             .role = Average,
                             .needs = fishing::castKind},
                            {.title = tr("Best trip"),
                             .value = bestTrip,
                             .exportName = "best_trip",
                             .needs = fishing::tripKind}},
                .feat =
                    [](const Standing &s) {
                        return Board::Feat{formatNumber(s.totals.total),
                                           tr("from %Ln cast(s)", nullptr, pluralCount(s.totals.results))};
                    },
                .record = {tr("Total, cast by cast"),
                           tr("Recent casts"),
                           tr("Nothing here yet. The record begins with the first cast."),
                           {tr("Catch"), tr("Points")},
                           cells,
                           &PastResult::score,
                           Board::Chart::RunningSum},
                .exportName = "fishing",
                .overallTitle = tr("Fishing rank")};
    }

    static Board tripBoard()
    {
        return {.ranking = FishingModel::byTrip(),
                .name = tr("Trips"),
                .heading = tr("Best fishing trips"),
                .rule = tr("Ranked by the best trip of 20 casts."),
                .icon = "flag",
                .emblem = "boat",
                .invitation = tr("Nobody has finished a trip yet. Twenty casts will put you on top."),
                .callToPlay = tr("Go fishing"),
                .columns = {{tr("Best trip"), valueOf(&Totals::best), Decisive},
                            {tr("Trips"), valueOf(&Totals::results)}},
                .feat =
                    [](const Standing &s) {
                        return Board::Feat{formatNumber(s.totals.best),
                                           tr("best of %Ln trip(s)", nullptr, pluralCount(s.totals.results))};
                    },
                .record = {tr("Score, trip by trip"),
                           tr("Recent trips"),
                           tr("Nothing here yet. The record begins with the first finished trip."),
                           {tr("Score")},
                           [](const PastResult &trip) { return QStringList{formatNumber(trip.score)}; },
                           &PastResult::score}};
    }

    static Board anglerBoard()
    {
        const auto cells = [](const PastResult &outing) {
            return QStringList{AnglerText::setting(outing.variant), formatNumber(outing.score)};
        };
        return {.ranking = AnglerModel::ranking(),
                .name = tr("Angler"),
                .heading = tr("Best Angler trips"),
                .rule = tr("Ranked by the best trip of 10 casts."),
                .icon = "fishing",
                .emblem = "catches/swordfish",
                .invitation = tr("Nobody has finished a trip yet. Choose Angler on the Fishing page."),
                .callToPlay = tr("Go fishing"),
                .columns = {{tr("Best trip"), valueOf(&Totals::best), Decisive, "best_outing"},
                            {.title = tr("Where and how"),
                             .value = valueOf(&Totals::bestVariant),
                             .word = AnglerText::setting},
                            {tr("Trips"), valueOf(&Totals::results), Figure, "outings"}},
                .feat =
                    [](const Standing &s) {
                        return Board::Feat{formatNumber(s.totals.best),
                                           AnglerText::setting(s.totals.bestVariant)};
                    },
                .record = {tr("Score, trip by trip"),
                           tr("Recent trips"),
                           tr("Nothing here yet. The record begins with the first finished trip."),
                           {tr("Where and how"), tr("Score")},
                           cells,
                           &PastResult::score},
                .exportName = "angler",
                .filters = byPace,
                .unfiltered = tr("Any pace")};
    }

    static std::vector<Board> byPace(const Board &whole, const std::vector<qint64> &played)
    {
        if (played.empty() || played.back() < fishing::unhurriedVariant)
            return {};
        std::vector<Board> boards{whole, whole};
        boards[0].name = tr("Real time");
        boards[0].ranking.variants = {0, fishing::unhurriedVariant - 1};
        boards[1].name = tr("Take my time");
        boards[1].ranking.variants = {fishing::unhurriedVariant, played.back()};
        return boards;
    }

    static GameSummary summary(Session &session, bool isGentle)
    {
        const auto &model = session.host().match<FishingModel>();
        const auto [top, players] = model.topFishers(Summary::playersShown, /*hidesIdleDemoPlayers=*/true);
        QString rows;
        for (const Standing &fisher : top) {
            if (!isGentle || (fisher.rank <= gentleRanks && fisher.totals.total > 0))
                rows += Summary::row(
                    {formatNumber(fisher.rank), fisher.player.name, formatNumber(fisher.totals.total)});
        }
        return {tr("Fishing scores"),
                Summary::opening(FishingText::current(session.currentPlayer(), model.fisher().score),
                                 isGentle ? 0 : players) +
                    Summary::ranking(rows),
                2};
    }

    static GameHelp help(bool /*isGentle*/)
    {
        return {
            {{tr("How to play"),
              {tr("Choose your avatar, or Someone new, then press Cast. Each catch adds its points to your total. The strip under the boat shows the chance and the points of everything that lives there."),
               tr("The Lake has a bit of everything. The River gives something almost every time; the Sea mostly gives nothing, but hides the Giant Squid. All three average 116 points a cast.")}},
             {tr("Trips"),
              {tr("A trip is exactly 20 casts, and you may change water before each. Its casts add to your total too, and your best trip is ranked. An unfinished trip waits for you."),
               tr("The page says what you need for a best trip. “Show the odds” gives the exact chance of getting it with each water.")}},
             {tr("Angler"),
              {tr("Angler is fishing by skill: a trip is 10 casts in one water. Hold Space or the mouse button to aim, and let go over a shadow. A bigger shadow is usually worth more, and fights harder. The water’s great prize comes for the last cast."),
               tr("Let the bobber nibble, and press when it dives. Then hold to reel in. Let go when the fish is about to run or leap, and hold when it charges. A line that is too tight snaps, and a slack one lets the fish go."),
               tr("With Take my time, nothing moves until you press, and every sign is put into words. Space throws, strikes and reels; W picks the next shadow, waits and eases. Such a trip is ranked, and marked on the board."),
               tr("A cast is spent once it is thrown. Leaving the page or the window pauses, but a third pause in one cast counts as Take my time. Angler has its own board, and adds nothing to your total.")}},
             {tr("The aquarium"),
              {tr("Every species that you have caught, in any mode, lives in your aquarium. The journal beside it has your heaviest of each, and who holds the record. Finding 3, 7, 11 and all 16 species earns an ornament.")}},
             {tr("Is it rigged?"),
              {tr("“Is it rigged?” compares real catches, or a trial of up to 100 million casts, with the true odds. Beside it are “Which water is best?” and a mystery lake. None of them changes a score.")}},
             {tr("Commands"),
              {tr("You can also play by typing into the command box. Type help there to list the commands.")}}},
            {{"Alt+T", tr("Start a trip")},
             {"Alt+J", tr("The aquarium")},
             {"Alt+I", tr("Is it rigged?")},
             {"W", tr("Angler, with Take my time: next shadow, wait or ease")},
             {"O", tr("Show the odds of a best trip")}}};
    }
};

} // namespace

Game describeFishing()
{
    return {.id = {"fishing"},
            .title = FishingDescription::tr("Fishing"),
            .blurb =
                FishingDescription::tr("Cast a line and see what bites. There is a Gold Boot down there."),
            .modes = FishingDescription::tr("Lucky cast · Angler · Aquarium"),
            .shortcut = "Ctrl+2",
            .makePage = makePage<FishingPage>,
            .stores = {storage::fishingStore},
            .boards =
                [] {
                    return std::vector{FishingDescription::totalBoard(), FishingDescription::tripBoard(),
                                       FishingDescription::anglerBoard()};
                },
            .help = FishingDescription::help,
            .achievements = fishing::allAchievements(),
            .exports = {{"casts",
                         [](storage::Transaction &tx, const Period &period) {
                             return castsCsv(tx, {.period = period}, tabular::Bom::Without);
                         }}},
            .summary = FishingDescription::summary,
            .stages = {stageOf<Derby, DerbyView, FleetScene, fishingQuestions>,
                       stageOf<AnglerStage, AnglerStageView>}};
}

} // namespace parlour
