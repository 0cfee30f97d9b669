#include "games/fishing/ui/rigging_questions.h"

#include "base/text_format.h"
#include "games/fishing/model/fishing_model.h"
#include "games/fishing/model/fishing_text.h"
#include "games/fishing/ui/fishing_art.h"
#include "games/fishing/ui/water_question.h"
#include "ui_mystery_question.h"
#include "ui_rigged_question.h"

namespace parlour {
namespace {

/// A bar for each catch's share, with a mark at its true chance and, on request, the range that chance
/// allows.
Plot sharesOf(const fishing::Fairness &fairness, const QString &title, bool withRanges)
{
    using enum Plot::Series::Style;
    Plot::Series ranges{Ranges, Plot::amber, {}, RiggedQuestion::tr("What chance allows")};
    Plot::Series usual{Bars, Plot::teal, {}, RiggedQuestion::tr("Caught, in %")};
    Plot::Series unusual{Bars, Plot::coral};
    Plot::Series chances{Levels, {}, {}, RiggedQuestion::tr("Chance if it is fair")};
    Plot plot{title + " · " + WaterQuestion::tr("%Ln cast(s)", nullptr, static_cast<int>(fairness.casts))};
    qreal highest = 0;
    for (const fishing::CatchCheck &check : fairness.checks) {
        const auto x = static_cast<qreal>(plot.categories.size());
        const qreal share = fairness.percentOf(check.count);
        const bool isUnusual = withRanges && !check.isInRange();
        (isUnusual ? unusual : usual).points.append({x, share});
        chances.points.append({x, static_cast<qreal>(check.line.percent)});
        ranges.points << QPointF(x, fairness.percentOf(check.fewest))
                      << QPointF(x, fairness.percentOf(check.most));
        highest = std::max({highest, share, check.line.percent * 1.3});
        plot.categories.push_back({FishingText::name(check.line.species) + (isUnusual ? "\n! " : "\n") +
                                       FishingText::percent(share, 1),
                                   art::picture(check.line.species)});
    }
    plot.range = {-0.5, 0, static_cast<qreal>(plot.categories.size()), highest};
    plot.series = {withRanges ? ranges : Plot::Series(), usual, unusual, chances};
    return plot;
}

} // namespace

RiggedQuestion::RiggedQuestion(Session &session, const std::vector<GameValue> &derby)
    : Question(tr("Is it rigged?"), tr("Is it rigged?")),
      m_source(new CastSource(session, derby, *this)),
      m_trial(session),
      m_water(session.host().match<FishingModel>().water())
{
    Ui::RiggedQuestion ui;
    ui.setupUi(this);
    ui.sourceRow->insertWidget(0, m_source);
    for (const fishing::Water each : fishing::allWaters)
        ui.waters->addTab(FishingText::name(each));
    ui.waters->setCurrentIndex(static_cast<int>(m_water));
    ui.casts->setRange(1, Trial::maxCasts);
    ui.casts->setValue(Trial::usualCasts);
    ui.jobBar->follow(m_trial.job(), JobBar::Cancel::Shown);
    ui.exportButton->setVisible(m_source->isLedger());
    const auto showReal = [this, ui] {
        m_trial.job().cancel();
        m_trialResult.reset();
        m_water = fishing::allWaters.at(ui.waters->currentIndex());
        ui.exportButton->setVisible(m_source->isLedger());
        emit changed();
    };
    connect(ui.waters, &QTabBar::currentChanged, this, showReal);
    connect(ui.ownButton, &QPushButton::clicked, this, showReal);
    connect(m_source, &CastSource::chosen, this, showReal);
    connect(ui.exportButton, &QPushButton::clicked, m_source, &CastSource::exportCasts);
    connect(ui.runButton, &QPushButton::clicked, this, [this, ui] {
        m_trial.start(m_water, ui.casts->value(), [this](const fishing::Fairness &fairness) {
            m_trialResult = fairness;
            emit changed();
        });
    });
}

Question::Content RiggedQuestion::content() const
{
    fishing::Tally tally;
    for (const CastNote &cast : m_source->casts())
        tally[cast.species] += cast.water == m_water ? 1 : 0;
    const fishing::Fairness fairness = m_trialResult.value_or(judge(m_water, tally));
    return {
        {sharesOf(fairness,
                  m_trialResult ? tr("A trial, which changes no score") : isolated(m_source->title()),
                  isRevealed())},
        isRevealed() || fairness.casts == 0
            ? FishingText::verdict(fairness)
            : tr("The bars never meet the true chances exactly. Are they further off than luck could explain?"),
        FishingText::shares(fairness)};
}

MysteryQuestion::MysteryQuestion(Session &session)
    : Question(tr("Mystery lake"), tr("Is the mystery lake rigged?"))
{
    Ui::MysteryQuestion ui;
    ui.setupUi(this);
    const auto lake = [this, &session]() -> fishing::MysteryLake & {
        return m_lake ? *m_lake : m_lake.emplace(session.host().drawTrialLuck());
    };
    for (const auto &[button, casts] : {std::pair(ui.few, 10), {ui.some, 100}, {ui.many, 1000}}) {
        button->setText(tr("Cast %1").arg(formatNumber(casts)));
        connect(button, &QPushButton::clicked, this, [this, lake, times = casts] {
            lake().cast(times);
            emit changed();
        });
    }
    for (QPushButton *verdict : {ui.fair, ui.rigged}) {
        connect(verdict, &QPushButton::clicked, this, [this, lake, isRigged = verdict == ui.rigged] {
            lake();
            m_isCalledRigged = isRigged;
            setRevealed(true);
        });
    }
    connect(ui.another, &QPushButton::clicked, this, [this] {
        m_lake.reset();
        m_isCalledRigged.reset();
        setRevealed(false);
    });
    connect(this, &Question::changed, this, [this, lake, ui] {
        if (isRevealed())
            lake();
        for (QPushButton *verdict : {ui.fair, ui.rigged})
            verdict->setDisabled(isRevealed());
    });
}

Question::Content MysteryQuestion::content() const
{
    const fishing::Fairness fairness =
        judge(fishing::Water::Lake, m_lake ? m_lake->tally() : fishing::Tally());
    Content shown{
        {sharesOf(fairness, tr("Mystery lake"), isRevealed())},
        tr("Half of all mystery lakes are rigged, and the marks show a fair one. Cast as often as you need, and then decide."),
        FishingText::shares(fairness)};
    if (!isRevealed() || !m_lake)
        return shown;
    const std::optional<fishing::Rigging> &rigging = m_lake->rigging();
    const auto change = [&](fishing::Species species) {
        const fishing::Catch &line = *findCatch(fishing::Water::Lake, species);
        return tr("“%1” had a chance of %2, not %3.")
            .arg(FishingText::name(species), FishingText::percent(m_lake->percentOf(line)),
                 FishingText::percent(line.percent));
    };
    QStringList sentences =
        rigging ? QStringList{tr("It was rigged."), change(rigging->from), change(rigging->to)}
                : QStringList{tr("It was fair: any difference was luck.")};
    if (m_isCalledRigged)
        sentences.prepend(*m_isCalledRigged == rigging.has_value() ? tr("Right!") : tr("Not this time."));
    shown.words = sentences.join(u' ');
    return shown;
}

std::vector<Question *> fishingQuestions(const Context &context, const std::vector<GameValue> &derby)
{
    return {new WaterQuestion(context.session, derby), new RiggedQuestion(context.session, derby),
            new MysteryQuestion(context.session)};
}

} // namespace parlour
