#pragma once

#include "kit/banner.h"
#include "kit/model/preferences.h"
#include "tournament/model/tournament_model.h"

#include <QKeyEvent>

class QAbstractButton;

namespace parlour {

/// What fills the Tournament page in one phase.
class TournamentPanel : public QWidget {
public:
    /// What the page shares with each panel.
    struct Setting {
        TournamentModel &model;
        const Preferences &preferences;
        Banner &banner;
    };

    explicit TournamentPanel(const Setting &setting) : m_setting(setting) {}

    virtual QAbstractButton *primaryButton() const = 0;
    /// Shows the model as it stands, which must be in this panel's phase.
    virtual void present() = 0;
    /// Returns whether it has dealt with a key that was pressed on the page.
    virtual bool takeKey(const QKeyEvent & /*event*/) { return false; }

protected:
    TournamentModel &model() const { return m_setting.model; }
    const Preferences &preferences() const { return m_setting.preferences; }
    Banner &banner() const { return m_setting.banner; }

    /// For a button, which would keep Space and the arrow keys to itself.
    bool eventFilter(QObject * /*watched*/, QEvent *event) override
    {
        return event->type() == QEvent::KeyPress && takeKey(*static_cast<QKeyEvent *>(event));
    }

private:
    Setting m_setting;
};

} // namespace parlour
