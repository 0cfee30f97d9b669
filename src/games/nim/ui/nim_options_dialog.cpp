#include "games/nim/ui/nim_options_dialog.h"

#include "base/text_format.h"
#include "games/nim/model/nim_text.h"
#include "kit/plain_text.h"
#include "players/ui/avatar.h"
#include "players/ui/player_picker.h"
#include "ui_nim_options_dialog.h"

namespace parlour {
namespace {

using nim::Opponent;

constexpr std::array opponents{Opponent::Classic, Opponent::Easy, Opponent::Medium, Opponent::Perfect,
                               Opponent::Person};

} // namespace

NimOptionsDialog::NimOptionsDialog(PlayerSession &session, NimSetup setup, QWidget *parent)
    : QDialog(parent),
      m_ui(std::make_unique<Ui::NimOptionsDialog>()),
      m_session(session),
      m_setup(std::move(setup))
{
    m_ui->setupUi(this);
    for (const Opponent opponent : opponents) {
        m_ui->opponent->addItem(NimText::opponentName(opponent));
        if (opponent == m_setup.opponent)
            m_ui->opponent->setCurrentIndex(m_ui->opponent->count() - 1);
    }
    m_ui->ending->setCurrentIndex(static_cast<int>(m_setup.start.ending));
    m_ui->heaps->setValue(static_cast<int>(m_setup.start.heaps.size()));
    m_sizes = {m_ui->size1, m_ui->size2, m_ui->size3, m_ui->size4, m_ui->size5, m_ui->size6, m_ui->size7};
    for (int heap = 0; heap < nim::maxHeaps; ++heap) {
        m_sizes[heap]->setAccessibleName(tr("Pieces in heap %1").arg(formatNumber(heap + 1)));
        m_sizes[heap]->setToolTip(m_sizes[heap]->accessibleName());
        if (heap < m_ui->heaps->value())
            m_sizes[heap]->setValue(m_setup.start.heaps[heap]);
    }
    refresh();

    connect(m_ui->opponent, &QComboBox::currentIndexChanged, this, [this](int index) {
        m_setup.opponent = opponents.at(index);
        refresh();
    });
    connect(m_ui->first, &QComboBox::currentIndexChanged, this, [this](int index) {
        if (index >= 0)
            m_setup.first = static_cast<nim::Side>(index);
    });
    connect(m_ui->heaps, &QSpinBox::valueChanged, this, &NimOptionsDialog::refresh);
    connect(m_ui->secondPlayer, &QPushButton::clicked, this, &NimOptionsDialog::chooseSecondPlayer);
    connect(m_ui->buttons, &QDialogButtonBox::accepted, this, &NimOptionsDialog::accept);
    connect(m_ui->buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
}

NimOptionsDialog::~NimOptionsDialog() = default;

void NimOptionsDialog::lockPlayers()
{
    m_ui->opponent->setEnabled(false);
    m_ui->banner->say(Banner::Tone::Hint, tr("The players stay the same until the championship is over."));
    refresh();
}

NimSetup NimOptionsDialog::setup() const
{
    NimSetup chosen = m_setup;
    chosen.start.ending = static_cast<nim::Ending>(m_ui->ending->currentIndex());
    chosen.start.heaps.clear();
    for (int heap = 0; heap < m_ui->heaps->value(); ++heap)
        chosen.start.heaps.push_back(m_sizes[heap]->value());
    return chosen;
}

void NimOptionsDialog::accept()
{
    if (nim::Position{setup().start.heaps}.isValidStart())
        QDialog::accept();
    else
        m_ui->banner->say(Banner::Tone::Problem,
                          tr("A heap has from 1 to %1 pieces.").arg(formatNumber(nim::maxPieces)));
}

void NimOptionsDialog::chooseSecondPlayer()
{
    connect(PlayerPicker::popUp(m_session, m_ui->secondLabel), &PlayerPicker::picked, this,
            [this](const std::optional<Player> &player) {
                m_setup.secondPlayer = player;
                refresh();
            });
}

void NimOptionsDialog::refresh()
{
    m_ui->note->setText(NimText::opponentNote(m_setup.opponent));
    const QString name = m_setup.secondPlayer ? m_setup.secondPlayer->name : tr("Guest");
    m_ui->secondPlayer->setText(withoutMnemonic(fontMetrics().elidedText(name, Qt::ElideRight, 240)));
    m_ui->secondPlayer->setAccessibleName(tr("Second player: %1").arg(name));
    m_ui->secondPlayer->setIcon(art::pictureIcon(art::avatar(m_setup.secondPlayer)));
    m_ui->secondPlayer->setEnabled(m_setup.opponent == Opponent::Person && m_ui->opponent->isEnabled());
    m_ui->secondLabel->setEnabled(m_ui->secondPlayer->isEnabled());

    const bool mayChoose = m_setup.opponent != Opponent::Classic;
    m_ui->first->setEnabled(mayChoose);
    m_ui->firstLabel->setEnabled(mayChoose);
    m_ui->first->setCurrentIndex(mayChoose ? static_cast<int>(m_setup.first) : -1);
    for (int heap = 0; heap < nim::maxHeaps; ++heap)
        m_sizes[heap]->setEnabled(heap < m_ui->heaps->value());
}

} // namespace parlour
