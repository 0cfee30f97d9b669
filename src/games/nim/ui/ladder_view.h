#pragma once

#include "games/nim/climber.h"
#include "play/ui/context.h"

namespace Ui {
class LadderView;
}

namespace parlour {

/// The choice of a level on the map, and the card that opens a new chapter.
class LadderView : public QWidget {
    Q_OBJECT

public:
    /// The climber is the model's, and outlives the view.
    LadderView(const Context &context, const Climber &climber, QWidget *parent);
    ~LadderView() override;

    QAbstractButton *playButton() const;
    int level() const;

    /// Shows the climber as they are now, at their highest open level.
    void present();
    void walk(int from, int to);
    void report(const Result<> &result);

signals:
    void levelChosen(int level);
    void playRequested(int level);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    void listClosedLevels();
    void showLevel();
    void showIntro(bool isShown);
    void pick(int level);
    void play();

    std::unique_ptr<Ui::LadderView> m_ui;
    Session &m_session;
    const Climber &m_climber;
};

} // namespace parlour
