#pragma once

#include "games/nim/model/nim_match_model.h"
#include "kit/banner.h"

#include <QDeadlineTimer>

namespace Ui {
class NimTable;
}

namespace parlour {

class NimScene;

/// What the table says under its pieces, and what it offers to do.
struct Prompt {
    struct Offer {
        QString label;
        std::function<void()> accept;
    };

    QString text;
    std::vector<Offer> offers;
    Offer next; ///< After a game, for the large button.
};

/// The scene, its message and the controls of a move, for whichever game it is attached to.
class NimTable : public QWidget {
    Q_OBJECT

public:
    explicit NimTable(QWidget *parent = nullptr);
    ~NimTable() override;

    NimScene &scene() const;
    QPushButton *takeButton() const;
    /// Take during a game, and otherwise what leads to the next.
    QPushButton *primaryButton() const;
    /// Whether a game is in progress, or still seems to be while its end is played.
    bool appearsInProgress() const;

    void attach(NimMatchModel &model);
    NimMatchModel &model() const { return *m_model; }

    void say(Prompt prompt);
    void hint();
    /// Asks, with what it would cost, before something that gives up the game.
    void confirmGivingUp(const std::function<void()> &onConfirmed);
    /// Ends the animation, and returns whether the game goes on.
    bool finishAnimation();
    /// Shows a failure. A success has been shown already, through the model's signal.
    bool check(const Result<> &result);

signals:
    /// A game has begun with a move of the computer's, which is still being played.
    void opened();
    /// What can be done may have changed. This never gives an end away.
    void controlsChanged();
    /// The animation has ended, so texts may now show the model's state.
    void shown(int freshMoves);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    /// In place of the rules.
    Banner &banner() const;
    void take();
    nim::Move choice() const;
    void choose(nim::Move move);
    void showChoice();

    void showGame(int freshMoves);
    void reveal();
    void showControls();
    void showPrompt();

    std::unique_ptr<Ui::NimTable> m_ui;
    NimMatchModel *m_model = nullptr;
    std::optional<int> m_movesBeingShown; ///< The fresh moves that the scene is playing.
    Prompt m_prompt;

    QDeadlineTimer m_strayPresses;
    bool m_wasOpen = false;
    bool m_showsRefusal = false;
};

} // namespace parlour
