#pragma once

#include "kit/banner.h"
#include "play/ui/context.h"
#include "tournament/model/tournament_model.h"

#include <QKeyEvent>

class QAbstractButton;

namespace parlour {

/// What fills the Tournament page in one phase.
class TournamentPanel : public QWidget {
    Q_OBJECT

public:
    /// What the page shares with each panel.
    struct Setting {
        TournamentModel &model;
        Context context;
        Banner &banner;
    };

    explicit TournamentPanel(const Setting &setting) : m_setting(setting) {}

    virtual QAbstractButton *primaryButton() const = 0;
    /// Shows the model as it stands, which must be in this panel's phase.
    virtual void present() = 0;
    /// Animates moves. Nothing else shows their outcome before the scene has settled.
    virtual void showSteps(const std::vector<StageStep> & /*steps*/) { emit endShown(); }
    /// Drops their pending outcome, since the model has changed.
    virtual void stopAnimating() {}
    /// Returns whether it has dealt with a key that was pressed on the page.
    virtual bool takeKey(const QKeyEvent & /*event*/) { return false; }

signals:
    /// The scene has settled, and the page may show the new state.
    void outcomeShown();
    /// The end of a stage has been seen.
    void endShown();
    void finishRequested();

protected:
    TournamentModel &model() const { return m_setting.model; }
    const Context &context() const { return m_setting.context; }
    const Preferences &preferences() const { return m_setting.context.preferences; }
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
