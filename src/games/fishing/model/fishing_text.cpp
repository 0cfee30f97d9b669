#include "games/fishing/model/fishing_text.h"

#include "base/text_format.h"
#include "games/fishing/rules/chances.h"
#include "play/board.h"

namespace parlour {
namespace {

using fishing::Rarity;

struct SpeciesWords {
    const char *name;
    const char *remark;
};

// clang-format off
constexpr EnumArray<fishing::lastSpecies, SpeciesWords> speciesWords{{{
    {QT_TRANSLATE_NOOP("FishingText", "Nothing"), QT_TRANSLATE_NOOP("FishingText", "Just a strand of weed.")},
    {QT_TRANSLATE_NOOP("FishingText", "Minnow"), QT_TRANSLATE_NOOP("FishingText", "The bait was bigger.")},
    {QT_TRANSLATE_NOOP("FishingText", "Bluegill"), QT_TRANSLATE_NOOP("FishingText", "Round, blue and rather cross.")},
    {QT_TRANSLATE_NOOP("FishingText", "Bass"), QT_TRANSLATE_NOOP("FishingText", "That big mouth got it into trouble.")},
    {QT_TRANSLATE_NOOP("FishingText", "Trout"), QT_TRANSLATE_NOOP("FishingText", "Speckled and splendid.")},
    {QT_TRANSLATE_NOOP("FishingText", "Salmon"), QT_TRANSLATE_NOOP("FishingText", "It all but leapt into the boat.")},
    {QT_TRANSLATE_NOOP("FishingText", "Gold Boot"), QT_TRANSLATE_NOOP("FishingText", "Solid gold! Now, where is the other one?")},
    {QT_TRANSLATE_NOOP("FishingText", "Perch"), QT_TRANSLATE_NOOP("FishingText", "It came dressed in stripes.")},
    {QT_TRANSLATE_NOOP("FishingText", "Carp"), QT_TRANSLATE_NOOP("FishingText", "Slow, stout and shiny.")},
    {QT_TRANSLATE_NOOP("FishingText", "Catfish"), QT_TRANSLATE_NOOP("FishingText", "Fine whiskers, but no purr.")},
    {QT_TRANSLATE_NOOP("FishingText", "Pike"), QT_TRANSLATE_NOOP("FishingText", "Count your fingers afterwards.")},
    {QT_TRANSLATE_NOOP("FishingText", "Sturgeon"), QT_TRANSLATE_NOOP("FishingText", "Its family knew the dinosaurs.")},
    {QT_TRANSLATE_NOOP("FishingText", "Sardine"), QT_TRANSLATE_NOOP("FishingText", "For once, it has some room.")},
    {QT_TRANSLATE_NOOP("FishingText", "Mackerel"), QT_TRANSLATE_NOOP("FishingText", "Quick, but not quick enough.")},
    {QT_TRANSLATE_NOOP("FishingText", "Tuna"), QT_TRANSLATE_NOOP("FishingText", "It towed the boat halfway home.")},
    {QT_TRANSLATE_NOOP("FishingText", "Swordfish"), QT_TRANSLATE_NOOP("FishingText", "You won the duel.")},
    {QT_TRANSLATE_NOOP("FishingText", "Giant Squid"), QT_TRANSLATE_NOOP("FishingText", "The old sailors were telling the truth!")},
}}};

constexpr EnumArray<Rarity::Legendary, std::array<const char *, 3>> rarityRemarks{{{
    {QT_TRANSLATE_NOOP("FishingText", "Not even a nibble."), QT_TRANSLATE_NOOP("FishingText", "The fish send their thanks for the snack."), QT_TRANSLATE_NOOP("FishingText", "Lovely weather, though.")},
    {QT_TRANSLATE_NOOP("FishingText", "Every fish counts."), QT_TRANSLATE_NOOP("FishingText", "Into the bucket it goes."), QT_TRANSLATE_NOOP("FishingText", "It will be bigger in the story.")},
    {QT_TRANSLATE_NOOP("FishingText", "That one put up a fight."), QT_TRANSLATE_NOOP("FishingText", "A real keeper!"), QT_TRANSLATE_NOOP("FishingText", "Nicely landed.")},
    {QT_TRANSLATE_NOOP("FishingText", "The rod nearly snapped!"), QT_TRANSLATE_NOOP("FishingText", "Quick, somebody take a picture!"), QT_TRANSLATE_NOOP("FishingText", "What a beauty!")},
    {QT_TRANSLATE_NOOP("FishingText", "One cast in a hundred!"), QT_TRANSLATE_NOOP("FishingText", "Nobody will ever believe this!"), QT_TRANSLATE_NOOP("FishingText", "They will sing songs about this day!")},
}}};
// clang-format on

} // namespace

QString FishingText::name(fishing::Water water)
{
    switch (water) {
    case fishing::Water::Lake: return tr("Lake");
    case fishing::Water::River: return tr("River");
    case fishing::Water::Sea: break;
    }
    return tr("Sea");
}

QString FishingText::name(fishing::Species species)
{
    return tr(speciesWords[species].name);
}

QString FishingText::points(qint64 count)
{
    return tr("%1 point(s)", nullptr, pluralCount(count)).arg(formatNumber(count));
}

QString FishingText::percent(double value, int decimals)
{
    return tr("%1%", "a percentage").arg(QLocale().toString(value, 'f', decimals));
}

QString FishingText::joined(QStringList texts, QChar between)
{
    texts.removeAll(QString());
    return texts.join(between);
}

QString FishingText::firstCatch()
{
    return tr("Your first! It moves into your aquarium.");
}

QString FishingText::headline(const Player &fisher, const CastRecord &cast)
{
    return tr("%1 caught: %2 (%3)")
        .arg(isolated(fisher.name), name(cast.caught.species), points(cast.caught.points));
}

QString FishingText::remark(const CastRecord &cast)
{
    const auto &general = rarityRemarks[rarityOf(cast.caught)];
    const qint64 turn = (cast.number + std::ssize(general)) % (std::ssize(general) + 1);
    return tr(turn == 0 ? speciesWords[cast.caught.species].remark : general[turn - 1]);
}

QString FishingText::total(const CastRecord &cast)
{
    return tr("Total: %1.").arg(points(cast.total));
}

QString FishingText::account(const CastReport &report)
{
    return joined({headline(report.fisher, report.record), remark(report.record), total(report.record)});
}

QString FishingText::finished(qint64 score)
{
    return tr("Trip finished: %1").arg(points(score));
}

QString FishingText::progress(const fishing::Trip &trip)
{
    if (trip.isOver())
        return finished(trip.score);
    return tr("Trip: %1 of %2 casts, %3")
        .arg(formatNumber(trip.casts), formatNumber(fishing::castsPerTrip), points(trip.score));
}

QString FishingText::praise(fishing::Feat feat)
{
    return feat == fishing::Feat::Record    ? tr("A new record!")
           : feat == fishing::Feat::OwnBest ? tr("A personal best!")
                                            : QString();
}

OddsText FishingText::oddsText(const QString &fisher, Target target, qint64 needed, int castsLeft)
{
    if (needed <= 0) {
        return {(target == Target::Leader ? tr("%1 is in the lead.") : tr("%1 is on the best trip so far."))
                    .arg(isolated(fisher))};
    }
    const QString need =
        target == Target::OwnBest  ? tr("%1 needs %2 in %Ln cast(s) for a personal best.", nullptr, castsLeft)
        : target == Target::Record ? tr("%1 needs %2 in %Ln cast(s) to break the record.", nullptr, castsLeft)
                                   : tr("%1 needs %2 in %Ln cast(s) to take the lead.", nullptr, castsLeft);
    OddsText odds{need.arg(isolated(fisher), points(needed))};
    const fishing::Chances chances = fishing::chancesOf(needed, castsLeft);
    for (const fishing::Water water : fishing::allWaters)
        odds.choices.push_back({name(water), chances[water]});
    if (castsLeft > 1)
        odds.note = tr("For the next cast, with the best waters after it.");
    return odds;
}

OddsText FishingText::tripOddsText(const QString &name, const fishing::Fisher &fisher,
                                   const std::vector<Standing> &leaders)
{
    if (leaders.empty())
        return {tr("Nobody has finished a trip yet, so this one sets the record.")};
    const qint64 record = leaders.front().totals.best;
    const auto own = fisher.bestTrip;
    const bool aimsAtOwn = own && *own < record && fisher.trip->score <= *own;
    return oddsText(name, aimsAtOwn ? Target::OwnBest : Target::Record,
                    fishing::neededToPass(fisher.trip->score, aimsAtOwn ? *own : record),
                    fishing::castsPerTrip - fisher.trip->casts);
}

QString FishingText::verdict(const fishing::Fairness &fairness)
{
    const int casts = pluralCount(fairness.casts);
    switch (fairness.verdict) {
    case fishing::Verdict::NoCasts:
        return tr("There are no casts in this water yet. Go fishing, or run a trial.");
    case fishing::Verdict::TooFew:
        return tr("Too early to tell. Nothing looks odd, but %Ln cast(s) cannot show much.", nullptr, casts);
    case fishing::Verdict::Fair:
        return tr(
            "No sign of rigging. After %Ln cast(s), every catch is within the range that chance allows.",
            nullptr, casts);
    case fishing::Verdict::Unusual: break;
    }
    return tr(
        "Unusual! After %Ln cast(s), a catch is outside the range that chance allows. A fair game does that up to once in 100 checks; see whether it lasts.",
        nullptr, casts);
}

QString FishingText::shares(const fishing::Fairness &fairness)
{
    QStringList lines;
    for (const fishing::CatchCheck &check : fairness.checks) {
        lines.append(tr("%1: %2 (true chance %3)")
                         .arg(name(check.line.species), percent(fairness.percentOf(check.count), 2),
                              percent(check.line.percent)));
    }
    return lines.join('\n');
}

QString FishingText::current(const std::optional<Player> &fisher, qint64 score)
{
    return fisher ? tr("%1 is fishing, with %2.").arg(isolated(fisher->name), points(score))
                  : tr("Nobody is fishing.");
}

} // namespace parlour
