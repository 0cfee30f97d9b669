#include "games/fishing/ui/cast_source.h"

#include "kit/dialogs.h"

#include <QDir>
#include <QHBoxLayout>

namespace parlour {

CastSource::CastSource(Session &session, const std::vector<GameValue> &derby, Question &question)
    : m_survey(session)
{
    auto *row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->addWidget(&m_whose);
    row->addWidget(&m_period);
    m_whose.setAccessibleName(tr("Whose casts"));
    m_whose.setMinimumContentsLength(12);
    m_period.follow(session);
    for (const GameValue &value : derby) {
        if (const auto note = value.to<CastNote>(); note && findCatch(note->water, note->species))
            m_derby.push_back(*note);
    }
    const auto offer = [this](const QString &name, const std::optional<CastScope> &group) {
        m_groups.push_back(group);
        m_whose.addItem(name);
    };
    if (!m_derby.empty())
        offer(tr("This Derby"), std::nullopt);
    if (const auto &player = session.currentPlayer())
        offer(player->name, CastScope{player->id});
    offer(tr("All players"), CastScope());
    for (const Roster &roster : m_survey.rosters())
        offer(roster.name, CastScope{.roster = roster.id});
    connect(&m_whose, &QComboBox::currentIndexChanged, this, &CastSource::load);
    connect(&m_period, &QComboBox::currentIndexChanged, this, &CastSource::load);
    connect(&m_survey, &CastSurvey::listed, this, [this, &question](const std::vector<CastNote> &casts) {
        m_casts = casts;
        emit question.changed();
    });
    connect(&m_survey, &CastSurvey::failed, &question, &Question::failed);
    connect(&m_survey, &CastSurvey::saved, &question, [&question](const QString &path) {
        emit question.noticed(LookBack::tr("Saved as %1.").arg(QDir::toNativeSeparators(path)));
    });
    load();
}

CastScope CastSource::scope() const
{
    CastScope chosen = m_groups.at(m_whose.currentIndex()).value_or(CastScope());
    chosen.period = m_period.period();
    return chosen;
}

void CastSource::load()
{
    m_period.setVisible(isLedger());
    m_survey.stopListing();
    m_casts = isLedger() ? std::vector<CastNote>() : m_derby;
    if (isLedger())
        m_survey.list(scope());
    emit chosen();
}

void CastSource::exportCasts()
{
    askFileToSave(this, {tr("Export casts"), tr("CSV files (*.csv)"), "casts.csv"},
                  [this](const QString &path) { m_survey.save(scope(), path); });
}

} // namespace parlour
