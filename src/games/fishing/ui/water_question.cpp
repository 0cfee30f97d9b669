#include "games/fishing/ui/water_question.h"

#include "base/text_format.h"
#include "games/fishing/model/fishing_text.h"
#include "games/fishing/model/trial.h"
#include "kit/painting.h"
#include "ui_water_question.h"

namespace parlour {
namespace {

using fishing::Water;

/// The mean of a cast's points, or of a power of them.
double momentOf(Water water, int power)
{
    double sum = 0;
    for (const fishing::Catch &line : catchTable(water))
        sum += line.percent / 100.0 * std::pow(line.points, power);
    return sum;
}

} // namespace

WaterQuestion::WaterQuestion(Session &session, const std::vector<GameValue> &derby)
    : Question(tr("Waters"), tr("Which water is best?")), m_source(new CastSource(session, derby, *this))
{
    Ui::WaterQuestion ui;
    ui.setupUi(this);
    ui.row->insertWidget(0, m_source);
    ui.trialButton->setText(tr("%1 trial casts").arg(formatNumber(Trial::usualCasts)));
    const auto showReal = [this] {
        m_trial.clear();
        emit changed();
    };
    connect(m_source, &CastSource::chosen, this, showReal);
    connect(ui.realButton, &QPushButton::clicked, this, showReal);
    connect(ui.trialButton, &QPushButton::clicked, this, [this, &session] {
        Random luck = session.host().drawTrialLuck();
        m_trial.clear();
        for (const Water water : fishing::allWaters) {
            for (int cast = 0; cast < Trial::usualCasts; ++cast)
                m_trial.push_back({water, drawCatch(water, luck).species});
        }
        emit changed();
    });
}

Question::Content WaterQuestion::content() const
{
    using enum Plot::Series::Style;
    qreal highestShown = 520; // Or more, so that each water's present mean is in view.
    constexpr qsizetype mostDrawn = 1000;
    Content shown{
        .words = m_trial.empty() && m_source->casts().empty()
                     ? tr("There are no casts yet. Go fishing, or run a trial.")
                     : tr("Each dot is one catch, and the line is the mean so far. Where would you fish?")};
    QStringList spreads;
    for (const Water water : fishing::allWaters) {
        QPolygonF catches;
        QPolygonF means;
        qreal sum = 0;
        for (const CastNote &cast : m_trial.empty() ? m_source->casts() : m_trial) {
            if (cast.water != water)
                continue;
            catches.append({static_cast<qreal>(catches.size() + 1),
                            static_cast<qreal>(findCatch(water, cast.species)->points)});
            sum += catches.last().y();
            means.append({catches.last().x(), sum / catches.last().x()});
        }
        const qreal count = catches.isEmpty() ? 0 : catches.last().x();
        Plot plot{FishingText::name(water),
                  {0, 0, std::max(count, 5.0), 0},
                  {{Dots, withAlpha(Plot::blue, count > 200 ? 0.35 : 0.8)},
                   {Line, Plot::coral, {}, tr("Mean so far")}},
                  m_trial.empty() ? tr("%Ln cast(s)", nullptr, static_cast<int>(count))
                                  : tr("%1 trial casts").arg(formatNumber(count))};
        // More would lie on top of each other.
        for (qsizetype index = catches.size() - 1; index >= 0;
             index -= 1 + (catches.size() - 1) / mostDrawn) {
            plot.series[0].points += catches[index];
            plot.series[1].points += means[index];
        }
        if (catches.size() > mostDrawn)
            plot.xTitle = tr("%1, with a dot for %2 of them")
                              .arg(plot.xTitle, formatNumber(plot.series[0].points.size()));
        if (count > 0) {
            plot.title = tr("%1: mean %2").arg(plot.title, formatNumber(sum / count));
            highestShown = std::max(highestShown, 1.2 * sum / count);
        }
        const double mean = momentOf(water, 1);
        if (isRevealed())
            plot.series.push_back(
                {Dashes, {}, QPolygonF{{0, mean}, {plot.range.right(), mean}}, tr("True mean")});
        spreads += formatNumber(qRound(std::sqrt(momentOf(water, 2) - mean * mean)));
        shown.description += plot.title + ", " + plot.xTitle + u'\n';
        shown.plots.push_back(std::move(plot));
    }
    for (Plot &plot : shown.plots)
        plot.range.setHeight(highestShown);
    if (isRevealed())
        shown.words =
            tr("None: in the long run, each gives %1 points a cast. Only the spread differs. The standard deviation is %2 on the Lake, %3 on the River and %4 at Sea.")
                .arg(formatNumber(momentOf(Water::Lake, 1)), spreads[0], spreads[1], spreads[2]);
    return shown;
}

} // namespace parlour
