#include "games/studio/ui/banking_question.h"

#include "base/text_format.h"
#include "ui_banking_question.h"

namespace parlour {
namespace {

using enum Plot::Series::Style;
using studio::BankingRule;

constexpr int raceRounds = 10'000;
constexpr int highestHaul = 1000;
constexpr int mostTreasures = 12;

} // namespace

BankingQuestion::BankingQuestion(Session &session, std::vector<HaulNote> hauls)
    : Question(tr("Daredevil"), tr("When should you bank?")), m_hauls(std::move(hauls))
{
    std::ranges::stable_partition(m_hauls, &HaulNote::isBanked); // Those lie lowest in the plot.
    Ui::BankingQuestion ui;
    ui.setupUi(this);
    const std::array rules{std::pair(ui.first, ui.firstCounts), std::pair(ui.second, ui.secondCounts)};
    for (const auto &[amount, counts] : rules) {
        connect(counts, &QComboBox::currentIndexChanged, amount, [box = amount](int index) {
            box->setMaximum(index == 0 ? highestHaul : mostTreasures);
            box->setValue(index == 0 ? 100 : 2);
        });
    }
    connect(ui.raceButton, &QPushButton::clicked, this, [this, rules, &session] {
        // Both rules get the same rolls, as a room does.
        const auto seed = static_cast<quint64>(session.host().drawTrialLuck().below(1 << 30));
        m_race.clear();
        for (const auto &[amount, counts] : rules)
            race({amount->value(), static_cast<BankingRule::Counts>(counts->currentIndex())}, seed);
        emit changed();
    });
    connect(ui.haulsButton, &QPushButton::clicked, this, [this] {
        m_race.clear();
        emit changed();
    });
}

void BankingQuestion::race(BankingRule rule, quint64 seed)
{
    Runner runner{rule, rule.counts == BankingRule::Counts::Points
                            ? tr("At %Ln point(s)", nullptr, rule.atLeast)
                            : tr("At %Ln treasure(s)", nullptr, rule.atLeast)};
    qreal sum = 0;
    for (int round = 1; round <= raceRounds; ++round) {
        sum += playRound(rule, Random::seeded(seed * raceRounds + round));
        if (round % 10 == 0)
            runner.means.append({static_cast<qreal>(round), sum / round});
    }
    m_race.push_back(runner);
}

Plot BankingQuestion::haulsPlot() const
{
    constexpr int margin = 50;
    const auto banked = std::ranges::count(m_hauls, true, &HaulNote::isBanked);
    Plot plot{.title = tr("What was at stake"),
              .series = {{Dots, Plot::teal, {}, tr("Banked: %1").arg(formatNumber(banked))},
                         {Crosses,
                          Plot::coral,
                          {},
                          tr("Lost: %1").arg(formatNumber(std::ssize(m_hauls) - banked))}},
              .xTitle = tr("Points")};
    std::map<int, int> stacks;
    int tallest = 10;
    for (const HaulNote &haul : m_hauls) {
        tallest = std::max(tallest, ++stacks[haul.points]);
        plot.series[haul.isBanked ? 0 : 1].points += QPoint(haul.points, stacks[haul.points]);
    }
    plot.range = {-margin, 0,
                  margin * 2.0 + std::max(highestHaul, stacks.empty() ? 0 : stacks.rbegin()->first),
                  static_cast<qreal>(tallest)};
    plot.dotSize = std::clamp(13.0 / tallest, 0.3, 0.8);
    return plot;
}

Plot BankingQuestion::racePlot() const
{
    Plot plot{tr("The mean gain so far"), {0, 0, raceRounds, 300}, {}, tr("Rounds")};
    for (const Runner &runner : m_race) {
        const bool isFirst = plot.series.empty();
        plot.range.setTop(std::min(plot.range.top(), runner.means.boundingRect().top()));
        plot.series.push_back({Line, isFirst ? Plot::blue : Plot::coral, runner.means,
                               runner.name + ": " + formatNumber(runner.means.last().y())});
    }
    return plot;
}

Question::Content BankingQuestion::content() const
{
    Content shown{{m_race.empty() ? haulsPlot() : racePlot()},
                  m_hauls.empty() && m_race.empty()
                      ? tr("Nothing has been banked or lost in this game. Play Daredevil, or race two rules.")
                      : tr("Early is safe, and late pays more. Which rule gains the most in the long run?")};
    for (const Plot::Series &series : shown.plots.front().series)
        shown.description += series.name + u'\n';
    if (!isRevealed())
        return shown;
    const studio::Expectation best = studio::expectationOf({studio::computerBanksAt});
    for (int points = 5 + 5 * static_cast<int>(m_curve.size()); points <= highestHaul; points += 5)
        m_curve.append({static_cast<qreal>(points), studio::expectationOf({points}).gain});
    Plot curve{tr("The exact mean gain of a round"),
               {0, 0, highestHaul, 250},
               {{Line, Plot::teal, m_curve},
                {Dots, {}, QPolygonF{{studio::computerBanksAt, best.gain}}, tr("Best")}},
               tr("Bank when this much is at stake")};
    curve.dotSize = 0.8;
    shown.plots.push_back(std::move(curve));
    shown.words =
        tr("At %1. Below that, one more roll wins more than it risks. A round that opens with one treasure then gains %2 on average, though only %3% of rounds are banked.")
            .arg(formatNumber(studio::computerBanksAt), formatNumber(best.gain),
                 formatNumber(qRound(best.banks * 100)));
    for (const Runner &runner : m_race)
        shown.words += u' ' + tr("%1, the exact mean gain is %2.")
                                  .arg(runner.name, formatNumber(expectationOf(runner.rule).gain));
    return shown;
}

std::vector<Question *> daredevilQuestions(const Context &context, const std::vector<GameValue> &notes)
{
    std::vector<HaulNote> hauls;
    for (const GameValue &note : notes) {
        if (const auto haul = note.to<HaulNote>())
            hauls.push_back(*haul);
    }
    return {new BankingQuestion(context.session, hauls)};
}

} // namespace parlour
