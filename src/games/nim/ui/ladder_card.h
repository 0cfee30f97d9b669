#pragma once

#include "games/nim/model/ladder_model.h"
#include "games/nim/ui/nim_mode.h"
#include "play/ui/context.h"

namespace Ui {
class LadderCard;
}

namespace parlour {

class LadderView;
class NimTable;

/// The Ladder. Its card keeps the chapter's idea in view, beside the map and the table alike.
class LadderCard : public NimMode {
    Q_OBJECT

public:
    /// The parent also owns the view, which it must lay out.
    LadderCard(const Context &context, NimTable &table, QWidget *parent);
    ~LadderCard() override;

    LadderView &view() const { return *m_view; }

    LadderModel &model() const override { return m_model; }
    void present() override;
    QString caption() const override;
    void showLeaders(StandingsView &view, int places) const override;

private:
    void presentTable(const nim::Rung &rung);
    void showChapter(int level);
    void deal(int level, LadderModel::Coach coach);
    void leaveFor(int level);

    std::unique_ptr<Ui::LadderCard> m_ui;
    Session &m_session;
    LadderModel &m_model;
    NimTable &m_table;
    LadderView *m_view;
};

} // namespace parlour
