#pragma once

#include "games/nim/model/ladder_model.h"
#include "play/ui/context.h"

#include <QFrame>

namespace Ui {
class LadderCard;
class LadderView;
} // namespace Ui

namespace parlour {

class NimTable;

/// The Ladder: its map, which takes the table's place between levels, and its card for the side panel, which
/// keeps the chapter's idea in view beside either.
class LadderView : public QWidget {
    Q_OBJECT

public:
    /// The parent also owns the card, and must lay out both.
    LadderView(const Context &context, NimTable &table, QWidget *parent);
    ~LadderView() override;

    LadderModel &model() const { return m_model; }
    QFrame &card() const { return *m_card; }
    QAbstractButton *playButton() const;
    QString caption() const;

    /// Updates the card, and the table's message or else the map.
    void present();
    /// Shows a failure, on the table or else on the map. Returns whether it was a success.
    bool check(const Result<> &result);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    void listClosedLevels();
    /// The climber walks from one level to the other.
    void showMap(int from, int to);
    void showLevel(int level);
    void showChapter(int level);
    void showIntro(bool isShown);
    void pick(int level);
    void play();
    void deal(int level, LadderModel::Coach coach = LadderModel::Coach::Without);
    void leaveFor(int level);

    std::unique_ptr<Ui::LadderView> m_ui;
    std::unique_ptr<Ui::LadderCard> m_cardUi;
    QFrame *m_card;
    Session &m_session;
    LadderModel &m_model;
    const Climber &m_climber = m_model.climber();
    NimTable &m_table;
};

} // namespace parlour
