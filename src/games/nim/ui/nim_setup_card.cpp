#include "games/nim/ui/nim_setup_card.h"

#include "base/text_format.h"
#include "games/nim/model/nim_advice.h"
#include "games/nim/model/nim_text.h"
#include "games/nim/rules/deal.h"
#include "games/nim/ui/nim_scene.h"
#include "games/nim/ui/nim_table.h"
#include "kit/bind_keys.h"
#include "kit/dialogs.h"
#include "kit/speaker.h"
#include "play/model/session.h"
#include "players/ui/player_picker.h"
#include "ui_nim_options_dialog.h"
#include "ui_nim_setup_card.h"

#include <QKeyEvent>

namespace parlour {

using nim::Opponent;

NimSetupCard::NimSetupCard(QWidget *parent)
    : Card(parent),
      m_ui(std::make_unique<Ui::NimSetupCard>()),
      m_options(std::make_unique<Ui::NimOptionsDialog>()),
      m_optionsDialog(new QDialog(this))
{
    m_ui->setupUi(this);
    m_options->setupUi(m_optionsDialog);
    m_sizes = {m_ui->pieces,     m_options->size2, m_options->size3, m_options->size4,
               m_options->size5, m_options->size6, m_options->size7};
    for (int heap = 1; heap < nim::maxHeaps; ++heap)
        m_sizes[heap]->setAccessibleName(tr("Pieces in heap %1").arg(formatNumber(heap + 1)));
    for (const Opponent opponent :
         {Opponent::Classic, Opponent::Easy, Opponent::Medium, Opponent::Perfect, Opponent::Person})
        m_ui->opponent->addItem(NimText::opponentName(opponent), static_cast<int>(opponent));
    bindKeys(m_ui->newGameButton, Qt::CTRL | Qt::Key_N);
}

NimSetupCard::~NimSetupCard() = default;

void NimSetupCard::attach(Session &session, NimTable &table)
{
    m_session = &session;
    m_model = &session.host().match<NimModel>();
    m_table = &table;
    if (const auto &game = m_model->game()) {
        const nim::Match &match = game->match;
        m_setup = {match.start, match.opponent, match.first, game->away, match.inChampionship};
        m_ui->limit->setValue(match.start.limit);
        m_options->ending->setCurrentIndex(static_cast<int>(match.start.ending));
        m_options->heaps->setValue(static_cast<int>(match.start.heaps.size()));
        for (int heap = 0; const int pieces : match.start.heaps)
            m_sizes.at(heap++)->setValue(pieces);
    }
    const auto followPlayers = [this] {
        m_setup.secondPlayer = m_model->stillRegistered(m_setup.secondPlayer);
        if (m_model->isLaid() || !m_model->game())
            std::ignore = m_model->lay(setup());
        else if (isVisible() && !m_table->scene().isMoving())
            present();
    };
    followPlayers();
    connect(&session, &Session::currentPlayerChanged, this, followPlayers);
    connect(&session, &Session::playersChanged, this, followPlayers);

    for (QSpinBox *box : findChildren<QSpinBox *>())
        connect(box, &QSpinBox::valueChanged, this, &NimSetupCard::lay);
    connect(m_options->ending, &QComboBox::currentIndexChanged, this, &NimSetupCard::lay);
    connect(m_options->first, &QComboBox::currentIndexChanged, this, [this](int side) {
        m_setup.first = static_cast<nim::Side>(side);
        lay();
    });
    connect(m_ui->opponent, &QComboBox::currentIndexChanged, this, [this] {
        change([this, chosen = m_ui->opponent->currentData().toInt()] {
            chooseOpponent(static_cast<Opponent>(chosen));
        });
    });
    connect(m_ui->opponent, &QComboBox::activated, this, [this] {
        m_table->primaryButton()->setFocus();
        if (m_setup.opponent != Opponent::Person)
            return;
        connect(PlayerPicker::popUp(*m_session, m_ui->opponentLabel), &PlayerPicker::picked, this,
                [this](const std::optional<Player> &player) {
                    change([this, player] { m_setup.secondPlayer = player; });
                });
    });
    connect(&table.scene(), &NimScene::opponentClicked, m_ui->opponent, &QComboBox::showPopup);
    connect(m_ui->optionsButton, &QPushButton::clicked, m_optionsDialog, &QDialog::open);
    connect(m_ui->newGameButton, &QPushButton::clicked, this, &NimSetupCard::requestNewGame);
}

NimSetup NimSetupCard::setup() const
{
    NimSetup setup = m_setup;
    setup.start = {{}, m_ui->limit->value(), static_cast<nim::Ending>(m_options->ending->currentIndex())};
    for (const QSpinBox *size : std::span(m_sizes).first(m_options->heaps->value()))
        setup.start.heaps.push_back(size->value());
    return setup;
}

void NimSetupCard::showChoices()
{
    const QSignalBlocker quietOpponent(m_ui->opponent);
    const QSignalBlocker quietFirst(m_options->first);
    m_ui->opponent->setCurrentIndex(m_ui->opponent->findData(static_cast<int>(m_setup.opponent)));
    m_ui->opponent->setEnabled(!m_model->hasScore() &&
                               !(m_model->isInChampionship() && m_model->isAtStake()));
    m_table->scene().offerOpponents(m_ui->opponent->isEnabled());
    m_options->first->setEnabled(m_setup.opponent != Opponent::Classic);
    m_options->first->setCurrentIndex(m_options->first->isEnabled() ? static_cast<int>(m_setup.first) : -1);
    for (int heap = 1; heap < nim::maxHeaps; ++heap)
        m_sizes[heap]->setEnabled(heap < m_options->heaps->value());
}

void NimSetupCard::lay()
{
    showChoices();
    m_table->check(m_model->lay(setup()));
    emit modeChanged();
}

void NimSetupCard::change(const std::function<void()> &apply)
{
    const auto goOn = [this, apply] {
        if (m_model->isAtStake() && !m_table->check(m_model->giveUp()))
            return;
        apply();
        lay();
    };
    m_table->finishAnimation();
    if (!m_model->isAtStake())
        return goOn();
    showChoices();
    m_table->confirmGivingUp(goOn);
}

/// Against a computer that can be beaten, the table that is offered can be won.
void NimSetupCard::chooseOpponent(Opponent opponent)
{
    m_setup.opponent = opponent;
    m_setup.first = nim::Side::Home;
    if (const nim::Position start = setup().start;
        opponent != Opponent::Classic && opponent != Opponent::Person && start.isValidStart())
        m_ui->pieces->setValue(nim::winnableNear(start).heaps.front());
}

void NimSetupCard::requestChampionship(bool wanted)
{
    if (wanted == m_setup.championship)
        return;
    if (wanted)
        return change([this] { m_setup.championship = true; });
    const auto leave = [this] {
        m_setup.championship = !m_table->check(m_model->leaveChampionship());
        if (!m_setup.championship)
            lay();
    };
    if (!m_model->hasScore())
        return leave();
    const QString cost = m_model->isPlaying()
                             ? tr("Its score is dropped. The game on the table goes on as a single game.")
                             : tr("Its score is dropped. The games already played still count.");
    confirm(this, {tr("Leave the championship?"), cost, tr("Leave")}, leave);
}

void NimSetupCard::present()
{
    showChoices();
    if (!m_model->game()) // The data cannot be read, which has been reported.
        return;
    const NimGame &game = *m_model->game();
    Prompt prompt{NimAdvice::message(game, m_model->isCoaching())};
    if (m_model->belongsToAnother())
        prompt.text.prepend(
            tr("This game is for %1, who began it.").arg(NimText::sideName(game, nim::Side::Home)) + u' ');
    if (!m_model->isPlaying())
        prompt.next = {m_model->isInChampionship() ? tr("Next game") : tr("Play again"),
                       [this] { requestNewGame(); }};
    if (m_model->offersLadder()) {
        const Prompt::Offer ladder{tr("Play one I can win"), [this] { emit ladderRequested(); }};
        const Prompt secret{NimAdvice::review(game), {ladder}, prompt.next};
        prompt.offers = {{tr("Its secret?"), [this, secret] { m_table->say(secret); }}, ladder};
    } else if (game.match.decisiveMistake()) {
        prompt.offers = {{tr("Play on from there"), [this] {
                              if (m_table->check(m_model->replayFromMistake()))
                                  m_table->takeButton()->setFocus();
                          }}};
    }
    m_table->say(prompt);
}

QString NimSetupCard::caption() const
{
    return m_model->game() ? NimText::opponentNote(m_model->game()->match.opponent) : QString();
}

void NimSetupCard::keyPressEvent(QKeyEvent *event)
{
    if (event->key() != Qt::Key_Return && event->key() != Qt::Key_Enter)
        Card::keyPressEvent(event);
    else if (m_ui->optionsButton->hasFocus())
        m_optionsDialog->open();
    else
        requestNewGame();
}

void NimSetupCard::requestNewGame()
{
    m_table->finishAnimation();
    const auto start = [this, next = setup()] {
        if (!m_table->check(m_model->start(next)))
            return;
        m_table->primaryButton()->setFocus();
        if (m_model->game()->match.moves.empty())
            playSound(*this, Sound::Clack);
    };
    if (m_model->isAtStake() && setup().start.isValidStart())
        m_table->confirmGivingUp(start);
    else
        start();
}

} // namespace parlour
