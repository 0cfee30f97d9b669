#include "tournament/model/tournament_text.h"

#include "base/text_format.h"
#include "tournament/model/tables.h"
#include "tournament/rules/points.h"

namespace parlour {
namespace {

using namespace tournament;

std::vector<int> firstOf(const std::vector<Rank> &ranks)
{
    std::vector<int> first;
    for (const Rank &rank : ranks) {
        if (rank.rank == 1)
            first.push_back(rank.entrant);
    }
    return first;
}

} // namespace

QString TournamentText::team(int number)
{
    const QStringList teams{tr("Red team"),    tr("Blue team"),   tr("Green team"), tr("Gold team"),
                            tr("Purple team"), tr("Orange team"), tr("Pink team"),  tr("Grey team")};
    return teams.value(number);
}

QString TournamentText::name(const Tournament &held, int entrant)
{
    const std::vector<Entrant> &entrants = held.state.entrants;
    switch (entrants[entrant].kind) {
    case Kind::Team: return team(entrant);
    case Kind::Computer:
        return tr("Robot %1")
            .arg(formatNumber(std::ranges::count(entrants.begin(), entrants.begin() + entrant + 1,
                                                 Kind::Computer, &Entrant::kind)));
    case Kind::Single: break;
    }
    const auto player = held.playerOf(entrants[entrant].people.front());
    return player ? player->name : tr("Former player");
}

QString TournamentText::names(const Tournament &held, const std::vector<int> &entrants)
{
    const int count = static_cast<int>(entrants.size());
    const int named = count > 3 ? 2 : count;
    QStringList parts;
    for (int index = 0; index < named; ++index)
        parts += isolated(name(held, entrants[index]));
    if (named < count)
        parts += tr("%Ln other(s)", nullptr, count - named);
    return listOf(parts);
}

QString TournamentText::round(const Stage &stage)
{
    const int left = stage.rounds - stage.round;
    if (stage.format == Format::Knockout && left <= 3)
        return left <= 1 ? tr("Final") : left == 2 ? tr("Semi-finals") : tr("Quarter-finals");
    return tr("Round %1 of %2")
        .arg(formatNumber(std::min(stage.round + 1, stage.rounds)), formatNumber(stage.rounds));
}

QString TournamentText::leader(const Tournament &held)
{
    const Stage &stage = held.state.stage();
    const std::vector<Rank> ranks = ranksIn(stage);
    if (ranks.back().rank == 1 || stage.format != Format::Rounds ||
        stage.find(ranks.front().entrant)->turns == 0)
        return {};
    return tr("In the lead: %1").arg(names(held, firstOf(ranks)));
}

QString TournamentText::next(const Tournament &held)
{
    const Stage &stage = held.state.stage();
    if (const Seats after = isBetweenGames(held) ? stage.openTurns().front() : stage.entrantsAfter();
        !after.empty())
        return tr("Next: %1").arg(names(held, after));
    if (stage.round + 1 >= stage.rounds)
        return tr("Next: the points");
    return stage.format == Format::Rounds ? tr("Next: the leader") : tr("Next: the winners");
}

QString TournamentText::gameWinner(const Tournament &held, const Seats &entrants)
{
    const Stage &stage = held.state.stage();
    const Pairing &game = *std::ranges::find(stage.pairings, entrants,
                                             [](const Pairing &each) { return Seats{each.home, each.away}; });
    const int loser = game.home + game.away - game.winner;
    return stage.find(loser)->isAway
               ? tr("%1 wins, because %2 is away").arg(names(held, {game.winner}), names(held, {loser}))
               : tr("%1 wins!").arg(names(held, {game.winner}));
}

QString TournamentText::stageWinner(const Tournament &held, const QString &stageTitle)
{
    if (ranksIn(held.state.stage()).back().rank == 1)
        return tr("%1: everyone is level").arg(stageTitle);
    return tr("%1: won by %2").arg(stageTitle, names(held, firstOf(ranksIn(held.state.stage()))));
}

QString TournamentText::champion(const Tournament &held)
{
    std::vector<Rank> ranks;
    std::ranges::transform(pointsTable(held.state), std::back_inserter(ranks), &PointsRow::overall);
    const std::vector<int> first = firstOf(ranks);
    return (first.size() == 1 ? tr("%1 wins!") : tr("%1 share the title!")).arg(names(held, first));
}

GameHelp TournamentText::help()
{
    return {
        {{tr("Setting up"),
          {tr("Tap anyone who is away, add visitors, and press Start tournament. Teams are dealt at random, and a tap on a team’s name moves its player to the next team. A team’s members take its turns in rotation. Robots play by themselves.")}},
         {tr("Together"),
          {tr("Everyone decides in every round, and the host enters it. In the Derby, choose a boat and tap who goes there, then press Cast. In Daredevil, tap who sits down, then press Roll. In NIM, pairs play at their desks, and you tap each winner."),
           tr("A second tap rubs a mark out. You can also type the start of a name and press Enter, and up to nine entrants have a number key each. Everyone else marks all the rest.")}},
         {tr("In turn"),
          {tr("In each round of the Derby, everyone chooses a water and casts once. In Daredevil, everyone rolls until they bank or go bust. After the first round the leader goes first, so the others know what they need."),
           tr("NIM is a knockout or a round robin. Whoever wins the toss either takes first or lets the other start. Finish stage has the computer play what is left, equally well for everyone.")}},
         {tr("Points"),
          {tr("A stage gives 1 point, plus 1 for each entrant beaten, plus ½ for each one tied. The highest sum wins. Derby casts add to your fishing total, and a NIM game between two people counts on the NIM board.")}},
         {tr("Slips, absences and the bell"),
          {tr("Take back undoes a mark, a bank, a take or an absence, but never a cast or a roll. Use “Who is here” when someone comes or goes: they miss turns and keep their score."),
           tr("End now drops the round under way and goes to the podium. An unfinished tournament waits for you, even after a restart.")}}},
        {{"1 – 9", tr("Choose a water, a number of pieces, a team or an entrant")},
         {"Ctrl+A", tr("Everyone else")},
         {"Ctrl+Z", tr("Take back")},
         {"E", tr("Everyone casts")},
         {"B", tr("Bank")},
         {"P", tr("Let the other start")},
         {"O", tr("Show the odds")},
         {"Ctrl+E", tr("Finish stage")},
         {"Ctrl+P", tr("Print the result")},
         {"Ctrl+S", tr("Save as PDF")}}};
}

} // namespace parlour
