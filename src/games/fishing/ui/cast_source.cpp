#include "games/fishing/ui/cast_source.h"

#include "kit/dialogs.h"

#include <QDir>
#include <QHBoxLayout>

namespace parlour {

CastSource::CastSource(Session &session, const std::vector<GameValue> &derby, Question &question)
    : m_session(session), m_question(question)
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
    for (const Roster &roster : rostersToSurvey(session))
        offer(roster.name, CastScope{.roster = roster.id});
    connect(&m_whose, &QComboBox::currentIndexChanged, this, &CastSource::load);
    connect(&m_period, &QComboBox::currentIndexChanged, this, &CastSource::load);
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
    m_listed.clear();
    if (isLedger()) {
        listCasts(m_session, m_listing, scope(), [this](Result<std::vector<CastNote>> casts) {
            if (casts)
                m_listed = std::move(*casts);
            else
                emit m_question.failed(casts.error());
            emit m_question.changed();
        });
    }
    emit chosen();
}

void CastSource::exportCasts()
{
    askFileToSave(
        this, {tr("Export casts"), tr("CSV files (*.csv)"), "casts.csv"}, [this](const QString &path) {
            saveCasts(m_session, m_saving, scope(), path, [this, path](const Result<> &saved) {
                if (saved)
                    emit m_question.noticed(LookBack::tr("Saved as %1.").arg(QDir::toNativeSeparators(path)));
                else
                    emit m_question.failed(saved.error());
            });
        });
}

} // namespace parlour
