#include "games/nim/ui/nim_setup_card.h"

#include "base/text_format.h"
#include "games/nim/model/nim_text.h"
#include "games/nim/ui/nim_options_dialog.h"
#include "games/nim/ui/nim_report.h"
#include "games/nim/ui/nim_table.h"
#include "kit/bind_keys.h"
#include "kit/speaker.h"
#include "play/model/session.h"
#include "ui_nim_setup_card.h"

#include <QKeyEvent>

namespace parlour {

NimSetupCard::NimSetupCard(QWidget *parent) : NimMode(parent), m_ui(std::make_unique<Ui::NimSetupCard>())
{
    m_ui->setupUi(this);
    m_ui->summary->hide();
    bindKeys(m_ui->newGameButton, Qt::CTRL | Qt::Key_N);
    connect(m_ui->pieces, &QSpinBox::valueChanged, this, &NimSetupCard::edited);
    connect(m_ui->limit, &QSpinBox::valueChanged, this, &NimSetupCard::edited);
    connect(this, &NimSetupCard::edited, this, [this] {
        m_ui->summary->setText(summary());
        m_ui->summary->setVisible(!m_ui->summary->text().isEmpty());
    });
    connect(m_ui->optionsButton, &QPushButton::clicked, this, &NimSetupCard::openOptions);
    connect(m_ui->newGameButton, &QPushButton::clicked, this, &NimSetupCard::requestNewGame);
}

NimSetupCard::~NimSetupCard() = default;

void NimSetupCard::attach(Session &session, NimTable &table)
{
    m_session = &session;
    m_model = &session.host().match<NimModel>();
    m_table = &table;
    if (const auto &game = m_model->game()) {
        const nim::Match &match = game->match;
        setSetup({match.start, match.opponent, match.first, game->away, match.inChampionship});
    }
    connect(&table, &NimTable::controlsChanged, this,
            [this] { m_ui->newGameButton->setDefault(!m_table->appearsInProgress()); });
    connect(&session, &Session::currentPlayerChanged, this, &NimSetupCard::edited);
    connect(&session, &Session::playersChanged, this, [this] {
        m_setup.secondPlayer = m_model->stillRegistered(m_setup.secondPlayer);
        emit edited();
    });
}

NimSetup NimSetupCard::setup() const
{
    NimSetup setup = m_setup;
    setup.start.heaps.front() = m_ui->pieces->value();
    setup.start.limit = m_ui->limit->value();
    return setup;
}

void NimSetupCard::setSetup(const NimSetup &setup)
{
    m_setup = setup;
    m_ui->pieces->setValue(setup.start.heaps.front());
    m_ui->limit->setValue(setup.start.limit);
    emit edited();
}

void NimSetupCard::requestChampionship(bool wanted)
{
    const auto leave = [this] { setChampionship(!m_table->check(m_model->leaveChampionship())); };
    if (wanted)
        setChampionship(true);
    else if (m_model->isInChampionship() && !m_model->game()->match.championshipWinners().empty())
        confirm(this, NimReport::leavingChampionship(*m_model->game()), leave);
    else
        leave();
}

void NimSetupCard::present()
{
    Prompt prompt{{}, {}, [this] { requestNewGame(); }};
    if (!m_model->game()) {
        // Until the first game, the table shows what New game would lay out.
        if (const NimSetup next = setup(); next.start.isValidStart()) {
            NimGame preview{0, nim::Match::begin(next.start, next.opponent, next.first),
                            m_session->currentPlayer(), next.secondPlayer};
            preview.match.inChampionship = next.championship;
            m_table->showPreview(preview);
        }
        prompt.text = tr("Take turns to remove pieces from the table.") + u' ' +
                      NimText::opponentNote(m_setup.opponent);
        prompt.offer = tr("Start playing");
        m_table->say(prompt);
        return;
    }
    const NimGame &game = *m_model->game();
    prompt.text = NimReport::message(*m_model);
    if (m_model->belongsToAnother())
        prompt.text.prepend(
            tr("This game is for %1, who began it.").arg(NimText::sideName(game, nim::Side::Home)) + u' ');
    if (m_model->offersLadder()) {
        prompt.offer = tr("Play one I can win");
        prompt.accept = [this] { emit ladderRequested(); };
    } else if (game.match.decisiveMistake()) {
        prompt.offer = tr("Play on from there");
        prompt.accept = [this] {
            if (m_table->check(m_model->replayFromMistake()))
                m_table->takeButton()->setFocus();
        };
    } else if (!m_model->isPlaying() && !m_model->isInChampionship()) {
        prompt.offer = tr("Play again");
    } else {
        prompt.accept = {};
    }
    m_table->say(prompt);
}

QString NimSetupCard::caption() const
{
    return m_model->game() ? NimText::opponentNote(m_model->game()->match.opponent) : QString();
}

void NimSetupCard::showLeaders(StandingsView &view, int places) const
{
    std::vector<StandingsView::Row> rows;
    for (const Standing &leader : m_session->leaders(NimModel::ranking(), places)) {
        QString record = tr("%1–%2", "Wins and losses")
                             .arg(formatNumber(leader.totals.wins),
                                  formatNumber(leader.totals.results - leader.totals.wins));
        if (const auto strongest = nim::strongestBeaten(leader.totals); strongest != nim::Opponent::Person)
            record.prepend(NimText::opponentName(strongest) + " · ");
        rows.push_back({leader.rank, leader.player, record, leader.hasScored});
    }
    view.setToolTip(tr("The strongest opponent beaten, then wins and losses"));
    view.setEmptyText(tr("To be ranked, finish a game under your name and without help."));
    view.setRows(std::move(rows), idOf(m_session->currentPlayer()));
}

QAbstractButton *NimSetupCard::startButton() const
{
    return m_ui->newGameButton;
}

void NimSetupCard::keyPressEvent(QKeyEvent *event)
{
    if (event->key() != Qt::Key_Return && event->key() != Qt::Key_Enter)
        NimMode::keyPressEvent(event);
    else if (m_ui->optionsButton->hasFocus())
        openOptions();
    else
        requestNewGame();
}

void NimSetupCard::setChampionship(bool wanted)
{
    m_setup.championship = wanted;
    emit edited();
}

void NimSetupCard::requestNewGame()
{
    m_table->finishAnimation();
    const auto start = [this, next = setup()] {
        if (!m_table->check(m_model->start(next)))
            return;
        (m_table->appearsInProgress() ? m_table->takeButton() : m_ui->newGameButton)->setFocus();
        if (m_model->game()->match.moves.empty())
            playSound(*this, Sound::Clack);
    };
    if (m_model->isAtStake() && setup().start.isValidStart())
        confirm(this, NimReport::givingUp(*m_model->game()), start);
    else
        start();
}

void NimSetupCard::openOptions()
{
    auto *dialog = new NimOptionsDialog(*m_session, setup(), this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    if (m_model->isInChampionship())
        dialog->lockPlayers();
    connect(dialog, &QDialog::accepted, this, [this, dialog] {
        setSetup(dialog->setup());
        m_ui->newGameButton->setFocus();
    });
    dialog->open();
}

/// Only what differs from the classic game.
QString NimSetupCard::summary() const
{
    QStringList sentences;
    if (m_setup.opponent != nim::Opponent::Classic) {
        sentences << tr("Opponent: %1.").arg(NimText::opponentName(m_setup.opponent))
                  << NimText::opening({0,
                                       {.opponent = m_setup.opponent, .first = m_setup.first},
                                       m_session->currentPlayer(),
                                       m_setup.secondPlayer});
    }
    if (const int more = static_cast<int>(m_setup.start.heaps.size()) - 1; more > 0)
        sentences << tr("The table has %n more heap(s).", nullptr, more);
    if (m_setup.start.ending == nim::Ending::LastLoses)
        sentences << tr("The last piece loses.");
    return sentences.join(' ');
}

} // namespace parlour
