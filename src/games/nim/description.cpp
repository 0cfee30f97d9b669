#include "games/nim/description.h"

#include "games/nim/achievements.h"
#include "games/nim/model/ladder_model.h"
#include "games/nim/model/ladder_text.h"
#include "games/nim/model/nim_model.h"
#include "games/nim/model/nim_stage.h"
#include "games/nim/model/nim_text.h"
#include "games/nim/store/ladder_store.h"
#include "games/nim/store/nim_store.h"
#include "games/nim/ui/desks_scene.h"
#include "games/nim/ui/losing_question.h"
#include "games/nim/ui/nim_page.h"
#include "games/nim/ui/nim_stage_view.h"

namespace parlour {
namespace {

using enum BoardColumn::Role;

QString nameOfOpponent(qint64 number)
{
    return NimText::opponentName(static_cast<nim::Opponent>(number));
}

class NimDescription {
    Q_DECLARE_TR_FUNCTIONS(NimDescription)

public:
    static std::vector<Board> boards() { return {nimBoard(), ladderBoard()}; }

    static Board nimBoard()
    {
        const BoardColumn strongest{
            .title = tr("Strongest beaten"),
            .value =
                [](const Standing &s) { return quotient(static_cast<int>(nim::strongestBeaten(s.totals))); },
            .role = Decisive,
            .note = tr("The strongest computer opponent beaten in a ranked game."),
            .word = [](int opponent) { return opponent > 0 ? nameOfOpponent(opponent) : QString(); },
            .needs = nim::rankedKind,
            .needsScore = 2};
        const auto losses = [](const Standing &s) { return quotient(s.totals.results - s.totals.wins); };
        const auto feat = [strongest](const Standing &s) {
            return Board::Feat{tr("%Ln win(s)", nullptr, pluralCount(s.totals.wins)),
                               strongest.value(s) > 0 ? tr("has beaten %1").arg(strongest.text(s))
                                                      : tr("no computer beaten yet")};
        };
        const auto cells = [](const PastResult &game) {
            const QString ranked = game.rank == 1 ? tr("Won") : tr("Lost");
            const QString practice = game.rank == 1 ? tr("Won (practice)") : tr("Lost (practice)");
            return QStringList{nameOfOpponent(game.variant), game.isPractice ? practice : ranked};
        };
        return {.ranking = NimModel::ranking(),
                .name = tr("NIM"),
                .heading = tr("NIM standings"),
                .rule = tr("Ranked by the strongest opponent beaten, then most wins, then fewest losses."),
                .icon = "nim",
                .emblem = "pieces/0",
                .invitation = tr("No ranked game yet. Choose a player and finish one without help."),
                .callToPlay = tr("Play NIM"),
                .columns = {strongest,
                            {tr("Wins"), valueOf(&Totals::wins), Figure, "wins"},
                            {tr("Losses"), losses, Figure, "losses"}},
                .feat = feat,
                .record = {tr("Wins, game by game"),
                           tr("Recent games"),
                           tr("Nothing here yet. The record begins with the first finished game."),
                           {tr("Opponent"), tr("Result")},
                           cells,
                           [](const PastResult &game) { return game.rank == 1; },
                           Board::Chart::RunningSum},
                .exportName = "nim",
                .overallTitle = tr("NIM rank")};
    }

    static Board ladderBoard()
    {
        const auto feat = [](const Standing &s) {
            return Board::Feat{LadderText::stars(pluralCount(s.totals.best)),
                               tr("has won level %1").arg(formatNumber(s.totals.bestVariant))};
        };
        return {.ranking = LadderModel::ranking(),
                .name = tr("Ladder"),
                .heading = tr("Ladder standings"),
                .rule = tr("Ranked by stars. Each level counts once, with its best."),
                .icon = "ladder",
                .emblem = "ladder/star",
                .invitation = tr("No stars yet. Choose Ladder on the NIM page, and win its first level."),
                .callToPlay = tr("Play NIM"),
                .columns = {{tr("Stars"), valueOf(&Totals::best), Decisive, "stars"},
                            {tr("Highest level won"), valueOf(&Totals::bestVariant), Figure, "level"}},
                .feat = feat,
                .record = {tr("Level, win by win"),
                           tr("Recent wins"),
                           tr("Nothing here yet. The record begins with the first star."),
                           {tr("Level"), tr("Stars")},
                           [](const PastResult &win) {
                               return QStringList{formatNumber(win.variant), formatNumber(win.score)};
                           },
                           [](const PastResult &win) { return static_cast<double>(win.variant); }},
                .exportName = "ladder"};
    }

    static GameHelp help(bool /*isGentle*/)
    {
        return {
            {{tr("How to play"),
              {tr("Take turns removing from one piece up to the limit: click a piece, then press Take. Whoever takes the last piece wins. Click the other seat to choose your opponent."),
               tr("A championship is always three games, and you choose the pieces and the limit for each. Giving up a started game counts as a loss.")}},
             {tr("Opponents and options"),
              {tr("Classic chooses who starts and never errs, so it always wins. Easy plays at random, Medium is perfect about 7 times in 10, and Perfect always is; against these three, you choose who starts. Two people can also play each other."),
               tr("In misère, whoever takes the last piece loses. With several heaps, up to seven, each move takes from one heap.")}},
             {tr("Learning to win"),
              {tr("Think of the pieces in groups of one more than the limit. Leave only whole groups: whatever your opponent takes, you can then take the rest of that group."),
               tr("Hint suggests a move, Undo takes one back, and the coach draws the idea on the table. A game in which you use any of them is practice, and is not ranked. After a loss, the review shows the move that threw the win away."),
               tr("Between two people, help counts only against the one who had it: a game is practice if its winner had help.")}},
             {tr("The Ladder"),
              {tr("The Ladder teaches NIM in 30 levels and five chapters. You always start, and every table can be won, but the computer never misses a win. Each win opens the next level."),
               tr("A win with Hint, Undo or the coach is worth one star, a win without them two, and two such wins in a row on one level three. A level keeps its best stars."),
               tr("A table waits for you until it is finished, so the only way to a new one is to win, lose or give up. Ladder games have a board of their own.")}}},
            {{"1 – 9", tr("Select that many pieces")},
             {"H", tr("Hint")},
             {"C", tr("Coach")},
             {"Ctrl+N", tr("Start a new game")},
             {"Ctrl+Z", tr("Take your last move back")},
             {"Ctrl+G", tr("Give up")},
             {"M", tr("The map of the Ladder")}}};
    }
};

} // namespace

Game describeNim()
{
    std::vector<const Achievement *> achievements = achievementsIn(nim::achievements());
    std::ranges::copy(achievementsIn(nim::ladderAchievements()), std::back_inserter(achievements));
    return {.id = {"nim"},
            .title = NimDescription::tr("NIM"),
            .blurb = NimDescription::tr("Take a few pieces at a time. Whoever takes the last one wins."),
            .modes = NimDescription::tr("One game · Championship · Ladder"),
            .shortcut = "Ctrl+4",
            .makePage = makePage<NimPage>,
            .stores = {storage::nimStore, storage::ladderStore},
            .boards = NimDescription::boards,
            .help = NimDescription::help,
            .achievements = std::move(achievements),
            .stages = {stageOf<NimStage, NimStageView, DesksScene, nimQuestions>}};
}

} // namespace parlour
