#include "games/fishing/model/angler_text.h"

#include "base/text_format.h"
#include "games/fishing/model/fishing_text.h"

namespace parlour {
namespace {

using namespace fishing;
using Phase = AnglerState::Phase;

struct Pair {
    const char *first;
    const char *second;
};

// clang-format off
/// The warning, then the move.
constexpr EnumArray<Move::Charge, Pair> moveWords{{{
    {nullptr, QT_TRANSLATE_NOOP("AnglerText", "It rests.")},
    {QT_TRANSLATE_NOOP("AnglerText", "It is about to run!"), QT_TRANSLATE_NOOP("AnglerText", "It runs!")},
    {QT_TRANSLATE_NOOP("AnglerText", "It is about to leap!"), QT_TRANSLATE_NOOP("AnglerText", "It leaps!")},
    {QT_TRANSLATE_NOOP("AnglerText", "It heads for the bottom."), QT_TRANSLATE_NOOP("AnglerText", "It digs in.")},
    {QT_TRANSLATE_NOOP("AnglerText", "It turns on the boat!"), QT_TRANSLATE_NOOP("AnglerText", "It charges!")},
}}};

/// The title, then the advice.
constexpr EnumArray<Ending::WorkedLoose, Pair> endingWords{{{
    {QT_TRANSLATE_NOOP("AnglerText", "Landed!"), nullptr},
    {QT_TRANSLATE_NOOP("AnglerText", "No bite"), QT_TRANSLATE_NOOP("AnglerText", "Throw closer to a shadow.")},
    {QT_TRANSLATE_NOOP("AnglerText", "Too early!"), QT_TRANSLATE_NOOP("AnglerText", "Wait until the bobber goes right under.")},
    {QT_TRANSLATE_NOOP("AnglerText", "Too late!"), QT_TRANSLATE_NOOP("AnglerText", "Strike as soon as the bobber dives.")},
    {QT_TRANSLATE_NOOP("AnglerText", "Snapped!"), QT_TRANSLATE_NOOP("AnglerText", "Let go before it runs or leaps.")},
    {QT_TRANSLATE_NOOP("AnglerText", "Slipped off!"), QT_TRANSLATE_NOOP("AnglerText", "Hold when the line goes slack.")},
    {QT_TRANSLATE_NOOP("AnglerText", "Worked loose!"), QT_TRANSLATE_NOOP("AnglerText", "Hold for longer while it rests.")},
}}};

constexpr std::array shadowWords{
    QT_TRANSLATE_NOOP("AnglerText", "Shadow %1 of %2 is tiny, and %3 away."),
    QT_TRANSLATE_NOOP("AnglerText", "Shadow %1 of %2 is small, and %3 away."),
    QT_TRANSLATE_NOOP("AnglerText", "Shadow %1 of %2 is middling, and %3 away."),
    QT_TRANSLATE_NOOP("AnglerText", "Shadow %1 of %2 is large, and %3 away."),
    QT_TRANSLATE_NOOP("AnglerText", "Shadow %1 of %2 is very large, and %3 away."),
    QT_TRANSLATE_NOOP("AnglerText", "Shadow %1 of %2 is huge, and %3 away."),
};

constexpr EnumArray<Strain::Tight, const char *> strainWords{{
    QT_TRANSLATE_NOOP("AnglerText", "The line is slack, with %1 to go."),
    QT_TRANSLATE_NOOP("AnglerText", "The line holds well, with %1 to go."),
    QT_TRANSLATE_NOOP("AnglerText", "The line is tight, with %1 to go."),
}};
// clang-format on

} // namespace

QString AnglerText::rules()
{
    return tr(
        "Hold to aim, let go over a shadow, and press when the bobber dives. Then hold to reel the fish in, and let go whenever the line gets tight.");
}

QString AnglerText::weight(int grams)
{
    return grams < 1000 ? tr("%1 g", "grams").arg(formatNumber(grams))
                        : tr("%1 kg").arg(QLocale().toString(grams / 1000.0, 'f', grams < 10'000 ? 2 : 1));
}

QString AnglerText::setting(qint64 variant)
{
    const QString water = FishingText::name(static_cast<Water>(variant % unhurriedVariant));
    return variant < unhurriedVariant ? water : water + " · " + tr("Take my time");
}

QString AnglerText::distance(int centimetres)
{
    return tr("%1 m", "metres").arg(formatNumber((centimetres + 99) / 100));
}

QString AnglerText::prompt(const AnglerState &state)
{
    switch (state.phase) {
    case Phase::Ashore: return rules();
    case Phase::Aiming: return aiming(state);
    case Phase::Fishing: break;
    case Phase::Unsaved:
        return state.line ? tr("This cast is not saved yet.") : tr("The last cast was cut short.");
    case Phase::Told: return {};
    }
    if (state.isPaused) {
        return state.pauses < freePauses    ? tr("Paused.")
               : state.pauses == freePauses ? tr("Paused. Another pause counts as Take my time.")
                                            : tr("Paused. This trip now counts as Take my time.");
    }
    if (state.fight())
        return fighting(state);
    const int nibbles = state.line->nibbles();
    return state.line->phase() == Line::Phase::Dive ? tr("The bobber dives! Strike!")
           : nibbles == 0                           ? tr("Wait for the bobber to dive.")
                          : tr("Nibble %1. Wait for the dive.").arg(formatNumber(nibbles));
}

QString AnglerText::aiming(const AnglerState &state)
{
    if (state.isUnhurried) {
        const Shadow &shadow = state.shoal[*state.target];
        return tr(shadowWords[std::min(shadow.size / 17, 5)])
            .arg(formatNumber(*state.target + 1), formatNumber(state.shoal.size()),
                 distance(shadow.distanceAt(state.clock)));
    }
    return state.heldFor ? tr("Let go over a shadow.") : tr("Hold Space or the mouse button to aim.");
}

QString AnglerText::fighting(const AnglerState &state)
{
    const Signs signs = state.fight()->signs();
    const bool isCalm = signs.move == Move::Rest || signs.move == Move::Sulk;
    const QString sign =
        isCalm && signs.strain == Strain::Tight
            ? tr("Too tight!")
            : tr(signs.isComing ? moveWords[signs.move].first : moveWords[signs.move].second);
    // With Take my time nothing is held: there is a button for each.
    if (state.isUnhurried)
        return sign + ' ' + (signs.callForReeling() ? tr("Reel in!") : tr("Ease off!"));
    return sign + ' ' + (signs.callForReeling() ? tr("Hold!") : tr("Let go!"));
}

QString AnglerText::note(const AnglerState &state)
{
    if (state.phase == Phase::Aiming && state.outing->casts() == castsPerOuting - 1)
        return tr("Last cast! The great prize swims far out.");
    const Fight *fight = state.fight();
    if (!fight)
        return {};
    const bool isLate = fight->steps() > longestFight * 3 / 4;
    const QString line =
        tr(strainWords[fight->signs().strain]).arg(distance(state.line->reach() * fight->lineOut() / 1000));
    return FishingText::joined(
        {state.isUnhurried ? line : QString(), isLate ? tr("The hook is working loose!") : QString()}, u' ');
}

QString AnglerText::progress(const AnglerState &state)
{
    if (!state.outing)
        return {};
    const int cast = state.outing->casts() + (state.phase == Phase::Aiming ? 1 : 0);
    return tr("Cast %1 of %2").arg(formatNumber(cast), formatNumber(state.outing->length));
}

QString AnglerText::action(const AnglerState &state)
{
    if (!state.outing)
        return tr("Start");
    if (state.phase == Phase::Aiming)
        return state.isUnhurried ? tr("Throw") : tr("Hold to aim");
    if (state.phase == Phase::Told)
        return tr("Next cast");
    if (state.phase == Phase::Unsaved)
        return state.line ? tr("Try again") : tr("Finish trip");
    if (state.isPaused)
        return tr("Resume");
    return !state.fight() ? tr("Strike") : state.isUnhurried ? tr("Reel") : tr("Hold to reel");
}

QString AnglerText::otherAction(const AnglerState &state)
{
    return state.phase != Phase::Fishing ? tr("Next shadow") : state.fight() ? tr("Ease") : tr("Wait");
}

QString AnglerText::remark(const AnglerReport &report)
{
    if (!report.isLanded())
        return tr(endingWords[*report.ending].second);
    const QString sentence = report.weightFeat == Feat::Record    ? tr("%1: the heaviest ever landed!")
                             : report.weightFeat == Feat::OwnBest ? tr("%1: your heaviest yet!")
                                                                  : tr("It weighs %1.");
    return sentence.arg(weight(report.fish->grams));
}

QString AnglerText::headline(const AnglerReport &report)
{
    if (!report.isLanded())
        return tr(endingWords[*report.ending].first);
    const Catch &caught = *findCatch(report.outing.water, report.fish->species);
    return tr("%1 landed: %2 (%3)")
        .arg(isolated(report.fisher.name), FishingText::name(caught.species),
             FishingText::points(caught.points));
}

} // namespace parlour
