#pragma once

#include "games/fishing/model/cast_survey.h"
#include "play/ui/look_back.h"
#include "play/ui/period_box.h"

namespace parlour {

/// The choice of whose real casts a question is about, and from when.
class CastSource : public QWidget {
    Q_OBJECT

public:
    /// A Derby's casts, if there are any, are offered first.
    CastSource(Session &session, const std::vector<GameValue> &derby, Question &question);

    const std::vector<CastNote> &casts() const { return isLedger() ? m_listed : m_derby; }
    QString title() const { return m_whose.currentText(); }
    /// Whether they are the ledger's, which can be exported.
    bool isLedger() const { return m_groups.at(m_whose.currentIndex()).has_value(); }
    void exportCasts();

signals:
    /// The user has asked for other casts. The question is told when they have come.
    void chosen();

private:
    CastScope scope() const;
    void load();

    Session &m_session;
    Question &m_question;
    ElidedComboBox m_whose;
    PeriodBox m_period;
    std::vector<std::optional<CastScope>> m_groups; ///< One for each choice; none for the Derby.
    std::vector<CastNote> m_derby;
    std::vector<CastNote> m_listed;
    Job m_listing;
    Job m_saving;
};

} // namespace parlour
