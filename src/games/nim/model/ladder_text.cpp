#include "games/nim/model/ladder_text.h"

namespace parlour {

LadderText::Chapter LadderText::chapterOf(int level)
{
    const std::array<Chapter, nim::ladderChapters> chapters{{
        {tr("One heap"),
         tr("Make groups that are one bigger than the most you may take. Take what is left over, then finish each group that the computer starts.")},
        {tr("Last piece loses"),
         tr("Save one piece for the computer, and put the rest in groups as before. Take what is left over, then finish each group that it starts.")},
        {tr("Two heaps"),
         tr("Take from the bigger heap so that both are the same. Then copy each move of the computer in the other heap.")},
        {tr("Three and four heaps"),
         tr("Split each heap into bundles of 4, 2 and 1, biggest first. Take so that all the bundles that are left make pairs of the same size.")},
        {tr("Heaps with a limit"),
         tr("Skip the whole groups, which are one bigger than the most you may take. Split the rest into bundles, and take so that they all make pairs.")},
    }};
    return chapters.at(nim::chapterOf(level));
}

QString LadderText::goal(const Climber &climber, int level)
{
    if (climber.isWaiting(level))
        return tr("Your game on this level is waiting for you.");
    switch (climber.stars.on(level)) {
    case 0: return tr("Win for one star. Win without help for two.");
    case 1: return tr("Win without help for two stars.");
    case 2: return tr("Win twice in a row without help for three stars.");
    default: return tr("You have all three stars here.");
    }
}

QString LadderText::closed(const nim::LadderStars &stars)
{
    return tr("That level is not open yet. Win level %1 first.").arg(formatNumber(stars.highestOpen()));
}

QString LadderText::outcome(const Climber &climber)
{
    const nim::Rung &rung = *climber.open;
    if (climber.isOnlyShown())
        return tr("This level is only being shown, and earns no star.");
    if (rung.stars() == 0)
        return rung.offersCoach() ? tr("The coach can show you how.") : QString();
    const QString earned = tr("That is worth %n star(s).", nullptr, rung.stars()) + u' ';
    if (climber.stars.total() == nim::allStars)
        return earned + tr("You have every star of the Ladder!");
    if (rung.stars() == 2 && climber.stars.on(rung.level) == 2)
        return earned + tr("Win again without help for the third.");
    return earned + goal(climber, rung.level);
}

} // namespace parlour
