#include "games/nim/ui/nim_table.h"

#include "games/nim/model/nim_advice.h"
#include "games/nim/model/nim_text.h"
#include "kit/announce.h"
#include "kit/dialogs.h"
#include "kit/held_keys.h"
#include "kit/speaker.h"
#include "ui_nim_table.h"

#include <QKeyEvent>

namespace parlour {

using namespace std::chrono_literals;

NimTable::NimTable(QWidget *parent) : QWidget(parent), m_ui(std::make_unique<Ui::NimTable>())
{
    m_ui->setupUi(this);

    m_ui->banner->installEventFilter(this);
    m_ui->takeButton->installEventFilter(this); // A button would use the arrow keys to pass the focus on.
    connect(m_ui->scene, &NimScene::settled, this, &NimTable::reveal);
    connect(m_ui->scene, &NimScene::chosen, this, &NimTable::choose);
    connect(m_ui->scene, &NimScene::confirmed, this, &NimTable::take);
    connect(m_ui->heap, &QSpinBox::valueChanged, this, &NimTable::showChoice);
    connect(m_ui->count, &QSpinBox::valueChanged, this, &NimTable::showChoice);
    connect(m_ui->takeButton, &QPushButton::clicked, this, &NimTable::take);
    connect(m_ui->nextButton, &QPushButton::clicked, this, [this] {
        if (m_strayPresses.hasExpired())
            std::invoke(std::function(m_prompt.next.accept)); // A copy, since it replaces the prompt.
    });
}

NimTable::~NimTable()
{
    m_ui->scene->disconnect(this); // A scene settles as it is hidden.
    m_ui->banner->removeEventFilter(this);
}

NimScene &NimTable::scene() const
{
    return *m_ui->scene;
}

QPushButton *NimTable::takeButton() const
{
    return m_ui->takeButton;
}

QPushButton *NimTable::primaryButton() const
{
    return m_ui->nextButton->isHidden() ? m_ui->takeButton : m_ui->nextButton;
}

Banner &NimTable::banner() const
{
    m_ui->scene->hideRules();
    return *m_ui->banner;
}

bool NimTable::appearsInProgress() const
{
    return m_model->isPlaying() || m_movesBeingShown.value_or(0) > 0;
}

void NimTable::attach(NimMatchModel &model)
{
    if (m_model)
        m_model->disconnect(this);
    m_model = &model;
    m_wasOpen = false;
    connect(m_model, &NimMatchModel::changed, this, &NimTable::showGame);
    showGame(0);
}

void NimTable::say(Prompt prompt)
{
    m_prompt = std::move(prompt);
    showPrompt();
}

void NimTable::hint()
{
    if (!finishAnimation())
        return;
    const Result<nim::Move> move = m_model->hint();
    if (!check(move ? Result<>() : move.error()) || !finishAnimation())
        return;
    choose(*move);
    banner().say(Banner::Tone::Hint, NimAdvice::hint(*m_model->game(), *move));
    m_ui->takeButton->setFocus();
}

void NimTable::confirmGivingUp(const std::function<void()> &onConfirmed)
{
    const NimGame &game = *m_model->game();
    const nim::Match &match = game.match;
    const QString name = NimText::sideName(game, match.toMove());
    QString cost = tr("It counts as a loss for %1.").arg(name);
    if (game.level > 0)
        cost = tr("It counts as a loss on this level. Your stars stay.");
    else if (!game.player(match.toMove()))
        cost = tr("It counts as a loss, but a guest is not ranked.");
    else if (match.isPracticeIfWonBy(other(match.toMove())))
        cost = tr("It counts as a loss for %1, but practice is not ranked.").arg(name);
    if (match.inChampionship && std::ssize(match.earlierWinners) + 1 == nim::championshipGames)
        cost += u' ' + tr("That ends the championship.");
    confirm(this, {tr("Give up this game?"), cost, tr("Give up")}, onConfirmed);
}

bool NimTable::finishAnimation()
{
    m_ui->scene->settle();
    return m_model->isPlaying();
}

bool NimTable::check(const Result<> &result)
{
    if (!result) {
        finishAnimation();
        banner().report(result);
        m_showsRefusal = true;
    }
    return static_cast<bool>(result);
}

bool NimTable::eventFilter(QObject *watched, QEvent *event)
{
    if (watched == m_ui->takeButton)
        return event->type() == QEvent::KeyPress && m_ui->scene->takeKey(*static_cast<QKeyEvent *>(event));
    if (event->type() == QEvent::Resize) {
        // Within a game the room for the message only grows, so that the pieces do not jump to and fro.
        const int needed = m_ui->banner->height() + m_ui->overlay->contentsMargins().bottom();
        const bool isUnderWay = m_model && m_model->canUndo();
        m_ui->scene->setFooter(std::max(needed, isUnderWay ? m_ui->scene->footer() : 0));
    }
    return false;
}

void NimTable::take()
{
    m_ui->count->interpretText();
    if (finishAnimation())
        check(m_model->take(choice()));
}

nim::Move NimTable::choice() const
{
    return {m_ui->heap->value() - 1, m_ui->count->value()};
}

void NimTable::choose(nim::Move move)
{
    if (!finishAnimation())
        return;
    if (const nim::Match &match = m_model->game()->match; !match.isPerson(match.toMove())) {
        check(m_model->take(move)); // It lets the computer start.
        return;
    }
    m_ui->heap->setValue(move.heap + 1);
    m_ui->count->setValue(move.count);
    if (const nim::Position position = m_model->game()->match.position(); !position.allows(move))
        check(Error{NimText::takeRefusal(position, move)});
}

void NimTable::showChoice()
{
    m_ui->scene->showChoice(choice());
    if (!m_model->isPlaying())
        return;
    const nim::Position position = m_model->game()->match.position();
    m_ui->count->setMax(position.maxFrom(choice().heap));
    if (m_showsRefusal && position.allows(choice()))
        showPrompt();
}

void NimTable::showGame(int freshMoves)
{
    // Moves that were never announced can no longer be announced one by one.
    const bool hasSkipped = std::exchange(m_movesBeingShown, {}).has_value();
    m_ui->scene->settle();
    m_movesBeingShown = hasSkipped ? 0 : freshMoves;
    const auto &game = m_model->game();
    if (game && freshMoves > 0) {
        m_wasOpen = true;
        showControls();
    }
    if (game)
        m_ui->scene->showGame(*game, freshMoves, m_model->isCoaching());
    if (!m_ui->scene->isMoving()) {
        reveal();
    } else if (freshMoves == game->match.moveCount() && !game->match.isPerson(game->match.first)) {
        say({NimText::opening(*game)});
        emit opened();
    }
}

void NimTable::reveal()
{
    const std::optional<int> freshMoves = std::exchange(m_movesBeingShown, {});
    if (!freshMoves)
        return;
    const auto &game = m_model->game();
    if (std::exchange(m_wasOpen, m_model->isPlaying()) && game && game->match.isOver()) {
        ignoreStraySpace(*this);
        m_strayPresses.setRemainingTime(900ms);
        if (game->match.gaveUp)
            playSound(*this, Sound::Miss);
    }
    showControls();
    emit shown(*freshMoves);
}

void NimTable::showControls()
{
    const bool isOpen = appearsInProgress();
    m_ui->takeButton->setEnabled(isOpen);
    m_ui->count->setEnabled(isOpen);
    m_ui->nextButton->hide();

    const nim::Position position = m_model->game() ? m_model->game()->match.position() : nim::Position{{0}};
    const int heaps = static_cast<int>(position.heaps.size());
    m_ui->heap->setMaximum(heaps);
    m_ui->heap->setVisible(isOpen && heaps > 1);
    m_ui->heapLabel->setVisible(isOpen && heaps > 1);
    if (m_model->isPlaying() && position.maxFrom(choice().heap) == 0)
        m_ui->heap->setValue(position.moves().front().heap + 1);
    if (!position.allows(choice()))
        m_ui->count->setValue(1);
    showChoice();
    emit controlsChanged();
}

void NimTable::showPrompt()
{
    m_showsRefusal = false;
    const auto &game = m_model->game();
    m_ui->nextButton->setText(m_prompt.next.label);
    m_ui->nextButton->setVisible(m_prompt.next.accept != nullptr);
    m_ui->takeButton->setFlat(m_prompt.next.accept != nullptr); // It stays in view, and makes way.
    if (m_model->isPlaying() && game->match.moves.empty() && !m_model->isCoaching()) {
        m_ui->banner->clear();
        m_ui->scene->showRules(game->match.start.ending == nim::Ending::LastWins ? "nim" : "nim-misere",
                               m_prompt.text);
        return announce(this, m_prompt.text);
    }
    const auto winner = game && !appearsInProgress() ? game->match.winner() : std::nullopt;
    banner().say(winner && game->match.isPerson(*winner) ? Banner::Tone::Success : Banner::Tone::Hint,
                 m_prompt.text);
    for (const auto &[label, accept] : m_prompt.offers)
        banner().offer(label, accept);
}

} // namespace parlour
