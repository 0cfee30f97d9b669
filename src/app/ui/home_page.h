#pragma once

#include "app/ui/game_tile.h"
#include "play/ui/context.h"

namespace Ui {
class HomePage;
}

namespace parlour {

class HomePage : public Page {
    Q_OBJECT

public:
    explicit HomePage(const Context &context, QWidget *parent = nullptr);
    ~HomePage() override;

    QAbstractButton *primaryButton() const override;

signals:
    void importRequested();
    void achievementsRequested();

protected:
    void showEvent(QShowEvent *event) override;

private:
    void refresh();
    void showTournament();
    void showGoal();

    std::unique_ptr<Ui::HomePage> m_ui;
    Session &m_session;

    std::vector<std::pair<Game, GameTile *>> m_tiles;
};

} // namespace parlour
