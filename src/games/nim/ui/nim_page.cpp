#include "games/nim/ui/nim_page.h"

#include "base/text_format.h"
#include "games/nim/model/ladder_text.h"
#include "games/nim/model/nim_text.h"
#include "games/nim/ui/ladder_view.h"
#include "games/nim/ui/losing_question.h"
#include "games/nim/ui/nim_scene.h"
#include "games/nim/ui/table_art.h"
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
    NimTable *table = m_ui->table;
    table->scene().follow(context.preferences);
    connect(table, &NimTable::opened, m_ui->log, &EventLog::clear);
    connect(table, &NimTable::controlsChanged, this, &NimPage::showTools);
    connect(table, &NimTable::shown, this, &NimPage::showGame);
    for (const auto signal : {&Session::playersChanged, &Session::currentPlayerChanged})
        connect(&context.session, signal, this, &NimPage::showStandings);
    m_ui->setup->attach(context.session, *table);

    const auto offer = [this](QToolButton *tool, const char *icon, const QKeySequence &keys, auto action) {
        tool->setIcon(art::icon(icon));
        bindKeys(tool, keys);
        connect(tool, &QToolButton::clicked, this, action);
    };
    offer(m_ui->hintButton, "hint", Qt::Key_H, [table] { table->hint(); });
    offer(m_ui->undoButton, "undo", Qt::CTRL | Qt::Key_Z, [table] {
        if (table->finishAnimation())
            table->check(table->model().undo());
    });
    offer(m_ui->coachButton, "coach", Qt::Key_C, [this, table](bool wanted) {
        table->finishAnimation();
        if (!table->check(table->model().setCoaching(wanted)))
            showTools();
    });
    offer(m_ui->giveUpButton, "flag", Qt::CTRL | Qt::Key_G, [table] {
        if (table->finishAnimation())
            table->confirmGivingUp([table] { table->check(table->model().giveUp()); });
    });
    bindKeys(m_ui->lookBackButton, Qt::ALT | Qt::Key_I);
    connect(m_ui->lookBackButton, &QPushButton::clicked, this, [this, table] {
        const std::optional<NimGame> &game = table->model().game();
        LookBack::open({game ? new LosingQuestion(game->match.start) : new LosingQuestion}, this);
    });

    for (QPushButton *button : {m_ui->classicButton, m_ui->championship}) {
        connect(button, &QPushButton::clicked, this, [this, button] {
            if (chooseMode(false))
                m_ui->setup->requestChampionship(button == m_ui->championship);
            showModes();
        });
    }
    connect(m_ui->ladderButton, &QPushButton::clicked, this, [this] { chooseMode(true); });
    connect(m_ui->setup, &NimSetupCard::ladderRequested, this, [this] { chooseMode(true); });
    connect(m_ui->setup, &NimSetupCard::modeChanged, this, &NimPage::showModes);
    enterMode(m_ui->setup->model().mode() == nim::Mode::Ladder);
}

NimPage::~NimPage()
{
    m_ui->table->disconnect(this); // Its scene settles as it is hidden.
}

QAbstractButton *NimPage::primaryButton() const
{
    return m_ui->table->isHidden() ? m_ladder->playButton() : m_ui->table->primaryButton();
}

bool NimPage::chooseMode(bool isLadder)
{
    if (isLadder != m_isOnLadder) {
        m_ui->table->finishAnimation();
        const Result<> saved =
            m_ui->setup->model().chooseMode(isLadder ? nim::Mode::Ladder : nim::Mode::Single);
        if (m_isOnLadder ? m_ladder->check(saved) : m_ui->table->check(saved))
            enterMode(isLadder);
    }
    showModes();
    takeFocus();
    return isLadder == m_isOnLadder;
}

void NimPage::enterMode(bool isLadder)
{
    if (isLadder && !m_ladder) {
        m_ladder = new LadderView(m_context, *m_ui->table, this);
        m_ui->stage->addWidget(m_ladder, 1);
        m_ui->sideColumn->insertWidget(0, &m_ladder->card());
        tabAfter(m_ui->table->takeButton(),
                 m_ladder->findChildren<QWidget *>() + m_ladder->card().findChildren<QWidget *>());
    }
    m_isOnLadder = isLadder;
    m_ui->setup->setVisible(!isLadder);
    if (m_ladder)
        m_ladder->card().setVisible(isLadder);
    m_ui->table->scene().offerOpponents(false);
    m_ui->table->attach(isLadder ? static_cast<NimMatchModel &>(m_ladder->model()) : m_ui->setup->model());
    showModes();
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
    } else if (m_ui->table->isHidden() || !m_ui->table->scene().takeKey(*event)) {
        Page::keyPressEvent(event);
    }
}

void NimPage::showGame(int freshMoves)
{
    const auto &game = m_ui->table->model().game();
    const bool hadFocus = isAncestorOf(window()->focusWidget());
    const bool isAtMap = m_isOnLadder && !game;
    m_ui->table->setVisible(!isAtMap);
    if (m_ladder)
        m_ladder->setVisible(isAtMap);
    m_ui->logCard->setVisible(!isAtMap);
    m_ui->standingsCard->setVisible(isAtMap || !m_isOnLadder);
    if (game)
        logMoves(freshMoves);
    else
        m_ui->log->clear();
    if (m_isOnLadder)
        m_ladder->present();
    else
        m_ui->setup->present();
    m_ui->caption->setText(m_isOnLadder ? m_ladder->caption() : m_ui->setup->caption());
    showStandings();
    // The control that had the focus may be gone or disabled, and Qt would pass it to any other.
    if (hadFocus && !m_ui->table->appearsInProgress())
        takeFocus();
}

/// Adds the fresh moves, or writes the whole game anew where more than that has changed.
void NimPage::logMoves(int freshMoves)
{
    constexpr int movesLogged = 60;
    EventLog &log = *m_ui->log;
    const NimGame &game = *m_ui->table->model().game();
    const nim::Match &match = game.match;
    const int firstFresh = match.moveCount() - freshMoves;
    const bool isAnew = freshMoves == 0 || firstFresh == 0 || match.isOver();
    if (isAnew) {
        log.clear();
        log.add(NimText::title(game), NimText::opening(game), nim::pieceArt(0));
    }
    QStringList spoken; // What the table shows, and its message leaves out.
    const auto mistake = match.decisiveMistake();
    const int first = isAnew ? std::max(0, match.moveCount() - movesLogged) : firstFresh;
    for (int index = first; index < match.moveCount(); ++index) {
        log.add(tr("%1. %2", "A move's number and what happened")
                    .arg(formatNumber(index + 1), NimText::taking(game, index)),
                NimText::leaving(game, index) +
                    (index == mistake ? u'\n' + tr("This move threw the win away") : QString()),
                nim::sideArt(game, match.sideOfMove(index)));
        if (index >= firstFresh && (match.isOver() || index < match.moveCount() - 1))
            spoken << NimText::move(game, index);
    }
    if (match.isOver())
        log.add(NimText::state(game), match.gaveUp ? NimText::givingUp(game) : QString(),
                game.stars > 0 ? "ladder/star" : "crown");
    if (match.isOver() && match.inChampionship) {
        spoken << NimText::score(game);
        log.add(spoken.last(), match.championshipGoesOn() ? QString() : NimText::champion(game), "trophy");
    }
    if (!spoken.isEmpty() && isVisible())
        announce(this, spoken.join(' '));
}

void NimPage::showTools()
{
    const NimMatchModel &model = m_ui->table->model();
    const QWidget *focused = window()->focusWidget();
    const bool isEnding = m_ui->table->appearsInProgress() && !model.isPlaying();
    m_ui->hintButton->setEnabled(m_ui->table->appearsInProgress());
    m_ui->undoButton->setEnabled(model.canUndo() || isEnding);
    m_ui->giveUpButton->setEnabled(model.isAtStake() || isEnding);
    m_ui->coachButton->setEnabled(m_ui->table->appearsInProgress() || !m_isOnLadder);
    m_ui->coachButton->setChecked(model.isCoaching());
    if (focused && isAncestorOf(focused) && !focused->isEnabled())
        takeFocus();
}

void NimPage::showModes()
{
    const bool isChampionship = m_ui->setup->isChampionship();
    m_ui->classicButton->setChecked(!m_isOnLadder && !isChampionship);
    m_ui->championship->setChecked(!m_isOnLadder && isChampionship);
    m_ui->ladderButton->setChecked(m_isOnLadder);
}

void NimPage::showStandings()
{
    if (m_ui->table->scene().isMoving())
        return;
    const bool isLow = height() < 32 * fontMetrics().lineSpacing(); // The log needs the room.
    const int places = m_isOnLadder ? (isLow ? 3 : 8) : (isLow ? 1 : 3);
    const Ranking ranking = m_isOnLadder ? LadderModel::ranking() : NimModel::ranking();
    std::vector<StandingsView::Row> rows;
    for (const Standing &leader : m_context.session.leaders(ranking, places)) {
        const QString figure = m_isOnLadder ? LadderText::stars(pluralCount(leader.totals.best))
                                            : NimText::record(leader.totals);
        rows.push_back({leader.rank, leader.player, figure, leader.hasScored});
    }
    StandingsView &view = *m_ui->standings;
    view.setToolTip(m_isOnLadder ? QString() : tr("The strongest opponent beaten, then wins and losses"));
    view.setEmptyText(m_isOnLadder ? tr("Nobody has a star yet.")
                                   : tr("To be ranked, finish a game under your name and without help."));
    view.setRows(std::move(rows), idOf(m_context.session.currentPlayer()));
}

} // namespace parlour
