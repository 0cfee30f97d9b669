#include "games/studio/model/studio_text.h"

#include "base/text_format.h"
#include "games/studio/rules/chances.h"

namespace parlour {

QString StudioText::name(studio::Treasure treasure)
{
    constexpr EnumArray<studio::Treasure::Crowbar, const char *> names{
        {QT_TR_NOOP("pie"), QT_TR_NOOP("bottle"), QT_TR_NOOP("hammer"), QT_TR_NOOP("skillet"),
         QT_TR_NOOP("broomstick"), QT_TR_NOOP("crowbar")}};
    return tr(names[treasure]);
}

QString StudioText::rules(studio::Mode mode)
{
    if (mode == studio::Mode::Daredevil)
        return tr(
            "Your first roll always finds a treasure; then roll again for more, or bank. From the second roll on, a 1 or 2 loses all that the turn has won.");
    return tr(
        "Each roll finds a treasure; a 1 or 2 blams you (10 health less), and a 5 or 6 w00ts you (15 more). Klutz (½) keeps half of each treasure, and once five w00ts fill Berserker’s meter, nothing blams him.");
}

QString StudioText::event(const LoggedStep &logged)
{
    const studio::Step &step = logged.step;
    const QString player = isolated(logged.player.name);
    if (step.isBank())
        return tr("%1 banked %2 points.").arg(player, formatNumber(step.haul));
    if (step.isBust())
        return tr("%1 rolled %2, got blammed and lost %3 points.")
            .arg(player, formatNumber(step.roll), formatNumber(step.haul));
    const EnumArray<studio::Outcome::W00ted, QString> sentences{{
        tr("%1 rolled %2 and got blammed."),
        tr("%1 rolled %2 and skipped the blam: health stays the same."),
        tr("%1 rolled %2 and got w00ted."),
    }};
    return sentences[step.outcome].arg(player, formatNumber(step.roll));
}

QString StudioText::sequel(const LoggedStep &logged)
{
    QStringList sentences;
    if (const auto treasure = logged.step.treasure) {
        sentences.append(tr("Found: %1, worth %2.")
                             .arg(name(*treasure), formatNumber(logged.after.worthOf(*treasure).value())));
        if (logged.step.haul > 0)
            sentences.append(tr("At stake: %1.").arg(formatNumber(logged.step.haul)));
    }
    return (sentences << figures(logged.after)).join(u' ');
}

QString StudioText::figures(const studio::Seat &seat)
{
    QStringList parts;
    for (const studio::Treasure treasure : studio::allTreasures) {
        if (seat.finds[treasure] > 0)
            parts.append(name(treasure) + "\u00A0×" + formatNumber(seat.finds[treasure]));
    }
    const QString numbers = tr("Health %1, points %2, score %3.")
                                .arg(formatNumber(seat.health), formatNumber(seat.points().value()),
                                     formatNumber(seat.score().value()));
    return numbers + u' ' +
           (parts.isEmpty() ? tr("No treasures yet.") : tr("Treasures: %1.").arg(parts.join(", ")));
}

QString StudioText::treasurePoints(const studio::Seat &seat)
{
    QStringList parts;
    for (const studio::Treasure treasure : seat.foundOrder)
        parts.append(name(treasure) + u'\u00A0' + formatNumber(seat.pointsFrom(treasure).value()));
    return parts.join(" · ");
}

OddsText StudioText::oddsText(const studio::Table &table, const Contestant &up, studio::Points rival)
{
    const QString who = shortListOf({up.player.name});
    if (up.seat.role != studio::Role::Regular)
        return {tr("%1 rolls once, and has nothing to choose.").arg(who)};
    const qint64 needed = studio::neededToLead(table, up.seat, rival);
    const studio::Chances chances = studio::chancesOf(table, needed);
    OddsText odds{needed > 0 ? tr("%1 needs %2 more to take the lead.").arg(who, formatNumber(needed))
                  : up.seat.score() > rival ? tr("%1 is in the lead.").arg(who)
                                            : tr("%1 takes the lead by banking now.").arg(who),
                  {{tr("Roll"), chances.roll}},
                  tr("Nothing is at stake on the first roll of a turn.")};
    if (const int haul = table.haulPoints(); chances.bank) {
        odds.choices.push_back({tr("Bank"), *chances.bank});
        odds.note =
            tr("1 roll in 3 loses this turn’s %1 points. On average, another roll changes the score by %2.")
                .arg(formatNumber(haul), formatGain(studio::expectedGain(haul)));
    }
    return odds;
}

QString StudioText::caption(const StudioGame &game)
{
    const studio::Table &table = game.table;
    // Past what %n can count, only the figure matters.
    const int plural = static_cast<int>(std::min<qint64>(table.roundsDone, 1'000'001));
    const QString text =
        game.finishedAt ? tr("%1, after %2 round(s)", nullptr, plural) : tr("%1, in round %2");
    const bool isRoundOpen = table.nextSeat > 0 || !table.haul.empty();
    return text.arg(isolated(game.rosterName), formatNumber(table.roundsDone + (isRoundOpen ? 1 : 0)));
}

} // namespace parlour
