#include "games/nim/ui/ladder_view.h"

#include "base/text_format.h"
#include "games/nim/model/ladder_text.h"
#include "kit/announce.h"
#include "kit/held_keys.h"
#include "kit/theme.h"
#include "players/ui/pin_guard.h"
#include "players/ui/player_picker.h"
#include "ui_ladder_view.h"

#include <QKeyEvent>
#include <QMenu>

namespace parlour {

LadderView::LadderView(const Context &context, const Climber &climber, QWidget *parent)
    : QWidget(parent),
      m_ui(std::make_unique<Ui::LadderView>()),
      m_session(context.session),
      m_climber(climber)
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
}

LadderView::~LadderView() = default;

QAbstractButton *LadderView::playButton() const
{
    return m_ui->playButton;
}

int LadderView::level() const
{
    return m_ui->level->value();
}

void LadderView::present()
{
    const int highest = m_climber.stars.highestOpen();
    m_ui->map->showClimber(m_climber, highest);
    const QSignalBlocker quiet(m_ui->level);
    m_ui->level->setMaximum(highest);
    m_ui->level->setValue(highest);
    m_ui->showButton->setVisible(highest < nim::ladderLevels);
    showLevel();
}

void LadderView::listClosedLevels()
{
    QMenu &menu = *m_ui->showButton->menu();
    menu.clear();
    qDeleteAll(menu.findChildren<QMenu *>());
    QMenu *chapter = nullptr;
    for (int closed = m_climber.stars.highestOpen() + 1; closed <= nim::ladderLevels; ++closed) {
        if (!chapter || nim::opensChapter(closed))
            chapter = menu.addMenu(LadderText::chapterTitle(nim::chapterOf(closed)));
        chapter->addAction(LadderText::level(closed), this,
                           PinGuard(m_session, this).before([this, closed] { emit playRequested(closed); }));
    }
}

void LadderView::walk(int from, int to)
{
    m_ui->map->showClimber(m_climber, from);
    const QSignalBlocker quiet(m_ui->level);
    m_ui->level->setValue(to);
    showLevel();
}

void LadderView::report(const Result<> &result)
{
    m_ui->banner->report(result);
}

bool LadderView::eventFilter(QObject * /*watched*/, QEvent *event)
{
    const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent *>(event)->key() : 0;
    if (key < Qt::Key_Left || key > Qt::Key_Down)
        return false;
    m_ui->level->setValue(LadderMap::neighbour(level(), static_cast<Qt::Key>(key)));
    return true;
}

void LadderView::showLevel()
{
    showIntro(false);
    m_ui->map->walkTo(level());
    m_ui->banner->say(Banner::Tone::Hint,
                      tr("%1: %2", "A level and what to do there")
                          .arg(LadderText::level(level()), LadderText::goal(m_climber, level())));
    emit levelChosen(level());
}

void LadderView::showIntro(bool isShown)
{
    m_ui->map->setVisible(!isShown);
    m_ui->intro->setVisible(isShown);
    m_ui->playButton->setText(isShown ? tr("Got it") : tr("Play"));
    if (!isShown)
        return;
    const int chapter = nim::chapterOf(level());
    m_ui->chapter->setText(
        tr("Chapter %1: %2").arg(formatNumber(chapter + 1), LadderText::chapterTitle(chapter)));
    m_ui->picture->setLevel(level(), m_climber);
    m_ui->idea->setText(LadderText::chapterIdea(chapter));
    announce(this, m_ui->chapter->text() + u'\n' + m_ui->idea->text());
    ignoreStraySpace(*m_ui->intro);
}

void LadderView::pick(int level)
{
    if (level > m_climber.stars.highestOpen()) {
        m_ui->banner->say(Banner::Tone::Hint, LadderText::closed(m_climber.stars));
        return;
    }
    m_ui->level->setValue(level);
    m_ui->playButton->setFocus();
    play();
}

void LadderView::play()
{
    m_ui->level->interpretText();
    if (!m_climber.player) {
        connect(PlayerPicker::popUp(m_session, m_ui->playButton), &PlayerPicker::picked, this,
                [this](const std::optional<Player> &player) {
                    if (const Result<> chosen = m_session.choosePlayer(player); !chosen)
                        report(chosen);
                    else if (!player)
                        emit playRequested(level()); // The refusal says why a guest cannot climb.
                });
        return;
    }
    const bool isNew = m_climber.stars.on(level()) == 0 && !m_climber.isWaiting(level());
    if (nim::opensChapter(level()) && isNew && m_ui->intro->isHidden())
        showIntro(true);
    else
        emit playRequested(level());
}

} // namespace parlour
