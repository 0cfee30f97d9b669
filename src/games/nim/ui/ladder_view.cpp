#include "games/nim/ui/ladder_view.h"

#include "base/text_format.h"
#include "games/nim/model/ladder_text.h"
#include "games/nim/model/nim_advice.h"
#include "games/nim/ui/nim_table.h"
#include "kit/announce.h"
#include "kit/art.h"
#include "kit/bind_keys.h"
#include "kit/card.h"
#include "kit/held_keys.h"
#include "kit/speaker.h"
#include "kit/theme.h"
#include "players/ui/pin_guard.h"
#include "players/ui/player_picker.h"
#include "ui_ladder_card.h"
#include "ui_ladder_view.h"

#include <QKeyEvent>
#include <QMenu>

namespace parlour {

LadderView::LadderView(const Context &context, NimTable &table, QWidget *parent)
    : QWidget(parent),
      m_ui(std::make_unique<Ui::LadderView>()),
      m_cardUi(std::make_unique<Ui::LadderCard>()),
      m_card(new Card(parent)),
      m_session(context.session),
      m_model(m_session.host().match<LadderModel>()),
      m_table(table)
{
    m_ui->setupUi(this);
    m_ui->map->follow(context.preferences);
    m_ui->idea->setFont(scaledFont(1.35));
    m_ui->map->installEventFilter(this);
    m_ui->playButton->installEventFilter(this);
    connect(m_ui->map, &LadderMap::picked, this, &LadderView::pick);
    connect(m_ui->level, &QSpinBox::valueChanged, this, &LadderView::showLevel);
    connect(m_ui->playButton, &QPushButton::clicked, this, &LadderView::play);
    m_ui->showButton->setMenu(new QMenu(this));
    connect(m_ui->showButton->menu(), &QMenu::aboutToShow, this, &LadderView::listClosedLevels);

    m_cardUi->setupUi(m_card);
    m_cardUi->mapButton->setIcon(art::icon("ladder"));
    bindKeys(m_cardUi->mapButton, Qt::Key_M);
    connect(m_cardUi->mapButton, &QPushButton::clicked, this, [this] { leaveFor(m_climber.open->level); });
}

LadderView::~LadderView() = default;

QAbstractButton *LadderView::playButton() const
{
    return m_ui->playButton;
}

QString LadderView::caption() const
{
    const QString stars =
        tr("%1 of %2 stars").arg(formatNumber(m_climber.stars.total()), formatNumber(nim::allStars));
    return m_climber.open ? LadderText::level(m_climber.open->level) + " · " + stars : stars;
}

void LadderView::present()
{
    m_cardUi->mapButton->setVisible(m_climber.open.has_value());
    if (!m_climber.open)
        return showMap(m_climber.stars.highestOpen(), m_climber.stars.highestOpen());

    const nim::Rung &rung = *m_climber.open;
    const int level = rung.level;
    const auto again = [this, level] { deal(level); };
    Prompt prompt{NimAdvice::message(*m_model.game(), m_model.isCoaching())};
    if (rung.match.isOver() || m_climber.isOnlyShown())
        prompt.text = (prompt.text + u' ' + LadderText::outcome(m_climber)).trimmed();
    if (m_climber.starsEarned() > 0) {
        prompt.next = {tr("Continue"), [this, level] { leaveFor(level + 1); }};
        prompt.offers = {{tr("Play again"), again}};
    } else if (rung.match.isOver()) {
        prompt.next = {tr("Try again"), again};
        if (rung.offersCoach())
            prompt.offers = {
                {tr("Try with the coach"), [this, level] { deal(level, LadderModel::Coach::With); }}};
    }
    m_table.say(prompt);
    showChapter(level);
}

bool LadderView::check(const Result<> &result)
{
    if (result)
        return true;
    if (!m_climber.open)
        return m_ui->banner->report(result);
    present();
    return m_table.check(result);
}

bool LadderView::eventFilter(QObject * /*watched*/, QEvent *event)
{
    const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent *>(event)->key() : 0;
    if (key < Qt::Key_Left || key > Qt::Key_Down)
        return false;
    m_ui->level->setValue(LadderMap::neighbour(m_ui->level->value(), static_cast<Qt::Key>(key)));
    return true;
}

void LadderView::listClosedLevels()
{
    QMenu &menu = *m_ui->showButton->menu();
    menu.clear();
    qDeleteAll(menu.findChildren<QMenu *>());
    QMenu *chapter = nullptr;
    for (int closed = m_climber.stars.highestOpen() + 1; closed <= nim::ladderLevels; ++closed) {
        if (!chapter || nim::opensChapter(closed))
            chapter = menu.addMenu(LadderText::chapterOf(closed).title);
        chapter->addAction(LadderText::level(closed), this,
                           PinGuard(m_session, this).before([this, closed] { deal(closed); }));
    }
}

void LadderView::showMap(int from, int to)
{
    m_ui->map->showClimber(m_climber, from);
    const QSignalBlocker quiet(m_ui->level);
    m_ui->level->setMaximum(m_climber.stars.highestOpen());
    m_ui->level->setValue(to);
    m_ui->showButton->setVisible(m_ui->level->maximum() < nim::ladderLevels);
    showLevel(m_ui->level->value());
}

void LadderView::showLevel(int level)
{
    showIntro(false);
    m_ui->map->walkTo(level);
    m_ui->banner->say(Banner::Tone::Hint,
                      tr("%1: %2", "A level and what to do there")
                          .arg(LadderText::level(level), LadderText::goal(m_climber, level)));
    showChapter(level);
}

void LadderView::showChapter(int level)
{
    const auto [title, idea] = LadderText::chapterOf(level);
    m_cardUi->chapter->setText(title);
    m_cardUi->picture->setLevel(level, m_climber);
    m_cardUi->idea->setText(idea);
    m_ui->chapter->setText(tr("Chapter %1: %2").arg(formatNumber(nim::chapterOf(level) + 1), title));
    m_ui->picture->setLevel(level, m_climber);
    m_ui->idea->setText(idea);
}

void LadderView::showIntro(bool isShown)
{
    m_ui->map->setVisible(!isShown);
    m_ui->intro->setVisible(isShown);
    m_ui->playButton->setText(isShown ? tr("Got it") : tr("Play"));
}

void LadderView::pick(int level)
{
    if (level > m_climber.stars.highestOpen())
        return m_ui->banner->say(Banner::Tone::Hint, LadderText::closed(m_climber.stars));
    m_ui->level->setValue(level);
    m_ui->playButton->setFocus();
    play();
}

void LadderView::play()
{
    m_ui->level->interpretText();
    const int level = m_ui->level->value();
    const bool isNew = m_climber.stars.on(level) == 0 && !m_climber.isWaiting(level);
    if (!m_climber.player) {
        connect(PlayerPicker::popUp(m_session, m_ui->playButton), &PlayerPicker::picked, this,
                [this, level](const std::optional<Player> &player) {
                    if (check(m_session.choosePlayer(player)) && !player)
                        deal(level); // The refusal says why a guest cannot climb.
                });
    } else if (nim::opensChapter(level) && isNew && m_ui->intro->isHidden()) {
        showIntro(true);
        announce(this, m_ui->chapter->text() + u'\n' + m_ui->idea->text());
        ignoreStraySpace(*m_ui->intro);
    } else {
        deal(level);
    }
}

void LadderView::deal(int level, LadderModel::Coach coach)
{
    if (check(m_model.open(level, coach, LadderModel::Reach::AnyLevel))) {
        m_table.takeButton()->setFocus();
        playSound(m_table, Sound::Clack);
    }
}

void LadderView::leaveFor(int level)
{
    m_table.finishAnimation();
    if (const int left = m_climber.open->level; check(m_model.leave()))
        showMap(left, level);
}

} // namespace parlour
