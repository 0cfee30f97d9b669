#include "games/nim/ui/nim_stage_view.h"

#include "games/nim/model/nim_stage.h"
#include "games/nim/model/nim_text.h"
#include "kit/bind_keys.h"
#include "ui_nim_stage_view.h"

namespace parlour {
namespace {

NimGame gameAt(const StageTurn &turn)
{
    return NimStage::gameOf(StageOf<NimStage>::stateOf(turn), turn);
}

} // namespace

NimStageView::NimStageView() : m_ui(std::make_unique<Ui::NimStageView>()), m_scene(new NimScene(this))
{
    m_ui->setupUi(this);
    m_scene->setAccessibleName(NimStage::tr("NIM"));
    bindKeys(m_ui->passButton, Qt::Key_P);
    connect(m_scene, &NimScene::chosen, this, &NimStageView::choose);
    connect(m_scene, &NimScene::confirmed, this, &NimStageView::take);
    connect(m_ui->heap, &QSpinBox::valueChanged, this, &NimStageView::showChoice);
    connect(m_ui->count, &QSpinBox::valueChanged, this, &NimStageView::showChoice);
    connect(m_ui->takeButton, &QPushButton::clicked, this, &NimStageView::take);
    connect(m_ui->passButton, &QPushButton::clicked, this,
            [this] { emit chosen(GameValue::of(NimStage::Move{NimStage::Move::Kind::LetOtherStart})); });
}

NimStageView::~NimStageView() = default;

QAbstractButton *NimStageView::primaryButton() const
{
    return m_ui->takeButton;
}

void NimStageView::showSteps(const std::vector<StageStep> &steps,
                             const std::optional<StagePosition> & /*next*/)
{
    const StageTurn &turn = steps.back().turn;
    showTurn(turn, gameAt(turn).match.moves.empty() ? 0 : 1);
}

OddsText NimStageView::oddsText(const StageTurn &turn) const
{
    const NimGame game = gameAt(turn);
    const nim::Side mover = game.match.toMove();
    if (game.match.isTossOpen)
        return {tr("%1 won the toss: take first, or let %2 start.")
                    .arg(NimText::sideName(game, mover), NimText::sideName(game, other(mover))) +
                u' ' + NimText::rules(game.match.start)};
    return {NimText::rules(game.match.start)};
}

void NimStageView::showTurn(StageTurn turn, int freshMoves)
{
    // A seat has room for a first name.
    const auto firstName = [&](int seat) { return turn.seats[seat].player.name.section(u' ', 0, 0); };
    for (int seat = 0; seat < 2 && firstName(0) != firstName(1); ++seat) {
        if (!turn.seats[seat].isComputer)
            turn.seats[seat].player.name = firstName(seat);
    }
    const NimGame game = gameAt(turn);
    m_position = game.match.position();
    const int heaps = static_cast<int>(m_position.heaps.size());
    m_ui->heap->setMaximum(heaps);
    m_ui->heap->setVisible(heaps > 1);
    m_ui->heapLabel->setVisible(heaps > 1);
    const bool canPass = game.match.isTossOpen && !turn.seats[static_cast<int>(game.match.first)].isComputer;
    if (!canPass && m_ui->passButton->hasFocus())
        m_ui->takeButton->setFocus();
    m_ui->passButton->setEnabled(canPass);
    if (!m_position.isOver())
        choose(m_position.moves().front());
    m_scene->showGame(game, freshMoves, false);
}

nim::Move NimStageView::choice() const
{
    return {m_ui->heap->value() - 1, m_ui->count->value()};
}

void NimStageView::choose(nim::Move move)
{
    m_scene->settle();
    m_ui->heap->setValue(move.heap + 1);
    m_ui->count->setValue(move.count);
    showChoice();
}

void NimStageView::showChoice()
{
    m_scene->showChoice(choice());
    m_ui->count->setMax(m_position.maxFrom(choice().heap));
}

void NimStageView::take()
{
    m_ui->count->interpretText();
    emit chosen(GameValue::of(NimStage::Move::of(choice())));
}

} // namespace parlour
