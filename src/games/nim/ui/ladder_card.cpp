#include "games/nim/ui/ladder_card.h"

#include "base/text_format.h"
#include "games/nim/model/ladder_text.h"
#include "games/nim/ui/ladder_view.h"
#include "games/nim/ui/nim_report.h"
#include "games/nim/ui/nim_table.h"
#include "kit/art.h"
#include "kit/bind_keys.h"
#include "kit/speaker.h"
#include "ui_ladder_card.h"

namespace parlour {

using Coach = LadderModel::Coach;

LadderCard::LadderCard(const Context &context, NimTable &table, QWidget *parent)
    : NimMode(parent),
      m_ui(std::make_unique<Ui::LadderCard>()),
      m_session(context.session),
      m_model(m_session.host().match<LadderModel>()),
      m_table(table),
      m_view(new LadderView(context, m_model.climber(), parent))
{
    m_ui->setupUi(this);

    m_ui->mapButton->setIcon(art::icon("ladder"));
    bindKeys(m_ui->mapButton, Qt::Key_M);
    connect(m_ui->mapButton, &QPushButton::clicked, this, [this] { leaveFor(m_model.game()->level); });
    connect(m_view, &LadderView::levelChosen, this, &LadderCard::showChapter);
    connect(m_view, &LadderView::playRequested, this, [this](int level) { deal(level, Coach::Without); });
}

LadderCard::~LadderCard() = default;

void LadderCard::present()
{
    const Climber &climber = m_model.climber();
    m_ui->mapButton->setVisible(climber.open.has_value());
    if (climber.open)
        presentTable(*climber.open);
    else
        m_view->present();
    showChapter(climber.open ? climber.open->level : m_view->level());
}

QString LadderCard::caption() const
{
    const Climber &climber = m_model.climber();
    const QString stars =
        tr("%1 of %2 stars")
            .arg(formatNumber(climber.stars.total()), formatNumber(nim::ladderLevels * nim::maxStars));
    return climber.open ? LadderText::level(climber.open->level) + " · " + stars : stars;
}

void LadderCard::showLeaders(StandingsView &view, int places) const
{
    std::vector<StandingsView::Row> rows;
    for (const Standing &leader : m_session.leaders(LadderModel::ranking(), places))
        rows.push_back({leader.rank, leader.player, LadderText::stars(pluralCount(leader.totals.best))});
    view.setToolTip({});
    view.setEmptyText(tr("Nobody has a star yet."));
    view.setRows(std::move(rows), idOf(m_session.currentPlayer()));
}

void LadderCard::presentTable(const nim::Rung &rung)
{
    const int level = rung.level;
    const auto again = [this, level](Coach coach) { return [=, this] { deal(level, coach); }; };
    Prompt prompt{NimReport::message(m_model)};
    if (rung.match.isOver() || m_model.climber().isOnlyShown())
        prompt.text = (prompt.text + u' ' + LadderText::outcome(m_model.climber())).trimmed();
    if (m_model.climber().starsEarned() > 0) {
        prompt.next = {tr("Continue"), [this, level] { leaveFor(std::min(level + 1, nim::ladderLevels)); }};
        prompt.offers = {{tr("Play again"), again(Coach::Without)}};
    } else if (rung.match.isOver()) {
        prompt.next = {tr("Try again"), again(Coach::Without)};
        if (rung.offersCoach())
            prompt.offers = {{tr("Try with the coach"), again(Coach::With)}};
    }
    m_table.say(prompt);
}

void LadderCard::showChapter(int level)
{
    const int chapter = nim::chapterOf(level);
    m_ui->chapter->setText(LadderText::chapterTitle(chapter));
    m_ui->picture->setLevel(level, m_model.climber());
    m_ui->idea->setText(LadderText::chapterIdea(chapter));
}

void LadderCard::deal(int level, Coach coach)
{
    const Result<> opened = m_model.open(level, coach, LadderModel::Reach::AnyLevel);
    if (opened) {
        m_table.takeButton()->setFocus();
        playSound(*this, Sound::Clack);
    } else if (m_model.game()) {
        present();
        m_table.check(opened);
    } else {
        m_view->report(opened);
    }
}

void LadderCard::leaveFor(int level)
{
    m_table.finishAnimation();
    const int left = m_model.game()->level;
    if (const Result<> closed = m_model.leave(); !closed) {
        present();
        m_table.check(closed);
        return;
    }
    m_view->walk(left, level);
}

} // namespace parlour
