#include "games/nim/ui/nim_page.h"

#include "games/nim/ui/ladder_card.h"
#include "games/nim/ui/ladder_view.h"
#include "games/nim/ui/losing_question.h"
#include "games/nim/ui/nim_report.h"
#include "games/nim/ui/nim_scene.h"
#include "kit/announce.h"
#include "kit/art.h"
#include "kit/bind_keys.h"
#include "ui_nim_page.h"

#include <QKeyEvent>

namespace parlour {

NimPage::NimPage(const Context &context, QWidget *parent)
    : Page(parent), m_ui(std::make_unique<Ui::NimPage>()), m_context(context)
{
    m_ui->setupUi(this);
    m_ui->table->scene().follow(context.preferences);
    connect(m_ui->table, &NimTable::opened, m_ui->log, &EventLog::clear);
    connect(m_ui->table, &NimTable::controlsChanged, this, &NimPage::showTools);
    connect(m_ui->table, &NimTable::shown, this, &NimPage::showGame);
    for (const auto signal : {&Session::playersChanged, &Session::currentPlayerChanged})
        connect(&context.session, signal, this, &NimPage::showStandings);
    m_ui->setup->attach(context.session, *m_ui->table);
    connectTools();
    connectModes();
    enterMode(m_ui->setup->model().mode() == nim::Mode::Ladder);
}

NimPage::~NimPage()
{
    m_ui->table->disconnect(this); // Its scene settles as it is hidden.
}

QAbstractButton *NimPage::primaryButton() const
{
    return m_ui->table->isHidden() ? m_ladder->view().playButton() : m_ui->table->primaryButton();
}

void NimPage::connectTools()
{
    const auto offer = [this](QToolButton *tool, const char *icon, const QKeySequence &keys, auto action) {
        tool->setIcon(art::icon(icon));
        bindKeys(tool, keys);
        connect(tool, &QToolButton::clicked, this, action);
    };
    NimTable *table = m_ui->table;
    offer(m_ui->hintButton, "hint", Qt::Key_H, [table] { table->hint(); });
    offer(m_ui->undoButton, "undo", Qt::CTRL | Qt::Key_Z, [table] { table->undo(); });
    offer(m_ui->coachButton, "coach", Qt::Key_C, [table](bool wanted) { table->setCoaching(wanted); });
    offer(m_ui->giveUpButton, "flag", Qt::CTRL | Qt::Key_G, [this] { requestGiveUp(); });
    bindKeys(m_ui->lookBackButton, Qt::ALT | Qt::Key_I);
    connect(m_ui->lookBackButton, &QPushButton::clicked, this, [this] {
        const std::optional<NimGame> &game = m_mode->model().game();
        LookBack::open({game ? new LosingQuestion(game->match.start) : new LosingQuestion}, this);
    });
}

void NimPage::connectModes()
{
    const auto chooseGames = [this](bool isChampionship) {
        if (chooseMode(false))
            m_ui->setup->requestChampionship(isChampionship);
        showModes();
    };
    connect(m_ui->classicButton, &QPushButton::clicked, this, [chooseGames] { chooseGames(false); });
    connect(m_ui->championship, &QPushButton::clicked, this, [chooseGames] { chooseGames(true); });
    connect(m_ui->ladderButton, &QPushButton::clicked, this, [this] { chooseMode(true); });
    connect(m_ui->setup, &NimSetupCard::ladderRequested, this, [this] { chooseMode(true); });
    connect(m_ui->setup, &NimSetupCard::modeChanged, this, &NimPage::showModes);
}

void NimPage::requestGiveUp()
{
    if (m_ui->table->finishAnimation()) {
        confirm(this, NimReport::givingUp(*m_mode->model().game()),
                [this] { m_ui->table->check(m_mode->model().giveUp()); });
    }
}

bool NimPage::isOnLadder() const
{
    return m_mode == m_ladder;
}

bool NimPage::chooseMode(bool isLadder)
{
    if (isLadder != isOnLadder()) {
        m_ui->table->finishAnimation();
        if (const Result<> saved =
                m_ui->setup->model().chooseMode(isLadder ? nim::Mode::Ladder : nim::Mode::Single);
            saved)
            enterMode(isLadder);
        else if (m_ui->table->isHidden())
            m_ladder->view().report(saved);
        else
            m_ui->table->check(saved);
    }
    showModes();
    takeFocus();
    return isLadder == isOnLadder();
}

void NimPage::enterMode(bool isLadder)
{
    if (isLadder && !m_ladder)
        makeLadder();
    m_mode = isLadder ? static_cast<NimMode *>(m_ladder) : m_ui->setup;
    m_ui->setup->setVisible(!isLadder);
    m_ui->table->scene().offerOpponents(false);
    if (m_ladder)
        m_ladder->setVisible(isLadder);
    m_ui->table->attach(m_mode->model());
    showModes();
}

void NimPage::makeLadder()
{
    m_ladder = new LadderCard(m_context, *m_ui->table, this);
    m_ui->sideColumn->insertWidget(0, m_ladder);
    m_ui->stage->addWidget(&m_ladder->view(), 1);

    QWidget *before = m_ui->table->takeButton();
    for (QWidget *control :
         m_ladder->view().findChildren<QWidget *>() + m_ladder->findChildren<QWidget *>()) {
        if (control->focusPolicy() != Qt::NoFocus && !control->focusProxy())
            setTabOrder(std::exchange(before, control), control);
    }
}

void NimPage::resizeEvent(QResizeEvent * /*event*/)
{
    showStandings();
}

void NimPage::keyPressEvent(QKeyEvent *event)
{
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
        auto *focused = qobject_cast<QAbstractButton *>(focusWidget());
        (focused ? focused : primaryButton())->click();
    } else if (!m_ui->table->chooseByKey(*event)) {
        Page::keyPressEvent(event);
    }
}

void NimPage::showGame(int freshMoves)
{
    const auto &game = m_mode->model().game();
    const bool hadFocus = isAncestorOf(window()->focusWidget());
    const bool isAtMap = isOnLadder() && !game;
    m_ui->table->setVisible(!isAtMap);
    if (m_ladder)
        m_ladder->view().setVisible(isAtMap);
    m_ui->logCard->setVisible(!isAtMap);
    m_ui->standingsCard->setVisible(isAtMap || !isOnLadder());
    if (game) {
        NimReport::log(*m_ui->log, *game, freshMoves);
        if (const QString rest = NimReport::screenReaderExtras(*game, freshMoves);
            !rest.isEmpty() && isVisible())
            announce(this, rest);
    } else {
        m_ui->log->clear();
    }
    m_mode->present();
    m_ui->caption->setText(m_mode->caption());
    showStandings();
    // The control that had the focus may be gone or disabled, and Qt would pass it to any other.
    if (hadFocus && !m_ui->table->appearsInProgress())
        takeFocus();
}

void NimPage::showTools()
{
    const NimMatchModel &model = m_mode->model();
    const QWidget *focused = window()->focusWidget();
    const bool isEnding = m_ui->table->appearsInProgress() && !model.isPlaying();
    m_ui->hintButton->setEnabled(m_ui->table->appearsInProgress());
    m_ui->undoButton->setEnabled(model.canUndo() || isEnding);
    m_ui->giveUpButton->setEnabled(model.isAtStake() || isEnding);
    m_ui->coachButton->setEnabled(m_ui->table->appearsInProgress() || !isOnLadder());
    m_ui->coachButton->setChecked(model.isCoaching());
    if (focused && isAncestorOf(focused) && !focused->isEnabled())
        takeFocus();
}

void NimPage::showModes()
{
    const bool isChampionship = m_ui->setup->isChampionship();
    m_ui->classicButton->setChecked(!isOnLadder() && !isChampionship);
    m_ui->championship->setChecked(!isOnLadder() && isChampionship);
    m_ui->ladderButton->setChecked(isOnLadder());
}

void NimPage::showStandings()
{
    if (m_ui->table->scene().isMoving())
        return;
    const bool isLow = height() < 32 * fontMetrics().lineSpacing(); // The log needs the room.
    m_mode->showLeaders(*m_ui->standings, isOnLadder() ? (isLow ? 3 : 8) : (isLow ? 1 : 3));
}

} // namespace parlour
