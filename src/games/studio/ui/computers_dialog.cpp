#include "games/studio/ui/computers_dialog.h"

#include "base/text_format.h"
#include "players/ui/player_delegate.h"
#include "ui_studio_computers_dialog.h"

namespace parlour {

ComputersDialog::ComputersDialog(StudioModel &model, QWidget *parent) : QDialog(parent), m_seats(model)
{
    Ui::StudioComputersDialog ui{};
    ui.setupUi(this);
    ui.explanation->setText(
        tr("Tick the players that the computer plays for. It rolls again until its haul is "
           "worth %1 points, and then banks.")
            .arg(formatNumber(studio::computerBanksAt)));
    ui.players->verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 16);
    ui.players->setModel(&m_seats);
    ui.players->setItemDelegate(new PlayerDelegate(this));
    ui.players->setCurrentIndex(m_seats.index(0));
    connect(&m_seats, &ComputerSeats::failed, ui.banner,
            [banner = ui.banner](const Error &error) { banner->report(Result<>(error)); });
    connect(&m_seats, &ComputerSeats::dataChanged, ui.banner, &Banner::clear);
    ui.unpromptedBox->setChecked(model.rollsUnprompted());
    connect(ui.unpromptedBox, &QCheckBox::toggled, this,
            [&model, box = ui.unpromptedBox, banner = ui.banner](bool isChecked) {
                if (isChecked != model.rollsUnprompted() &&
                    !banner->report(model.setRollsUnprompted(isChecked)))
                    box->setChecked(model.rollsUnprompted());
            });
    connect(ui.allButton, &QPushButton::clicked, this, [this] { m_seats.setAll(true); });
    connect(ui.noneButton, &QPushButton::clicked, this, [this] { m_seats.setAll(false); });
    connect(ui.doneButton, &QPushButton::clicked, this, &QDialog::accept);
}

} // namespace parlour
