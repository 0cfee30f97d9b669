#pragma once

#include "play/ui/context.h"

namespace Ui {
class NimPage;
}

namespace parlour {

class LadderView;

/// One table, with its tools and its log, for whichever mode is chosen.
class NimPage : public Page {
    Q_OBJECT

public:
    explicit NimPage(const Context &context, QWidget *parent = nullptr);
    ~NimPage() override;

    /// Take during a game, and otherwise what leads to the next.
    QAbstractButton *primaryButton() const override;

protected:
    void resizeEvent(QResizeEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    /// Returns whether the choice was saved.
    bool chooseMode(bool isLadder);
    void enterMode(bool isLadder);

    void showGame(int freshMoves);
    void logMoves(int freshMoves);
    void showTools();
    void showModes();
    void showStandings();

    std::unique_ptr<Ui::NimPage> m_ui;
    Context m_context;
    LadderView *m_ladder = nullptr; ///< Made when first chosen.
    bool m_isOnLadder = false;
};

} // namespace parlour
