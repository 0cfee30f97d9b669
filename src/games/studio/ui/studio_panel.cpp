#include "games/studio/ui/studio_panel.h"

#include "games/studio/model/attendance.h"
#include "games/studio/model/studio_text.h"
#include "kit/announce.h"
#include "kit/art.h"
#include "kit/banner.h"
#include "players/ui/avatar.h"
#include "players/ui/player_delegate.h"
#include "players/ui/player_picker.h"
#include "ui_studio_panel.h"

namespace parlour {

namespace {

/// Takes a tap anywhere in a cell for one on its tick box.
class TapDelegate : public PlayerDelegate {
public:
    using PlayerDelegate::PlayerDelegate;

    bool editorEvent(QEvent *event, QAbstractItemModel *model, const QStyleOptionViewItem &option,
                     const QModelIndex &index) override
    {
        if (event->type() != QEvent::MouseButtonRelease)
            return PlayerDelegate::editorEvent(event, model, option, index);
        return model->setData(index,
                              index.data(Qt::CheckStateRole) == Qt::Checked ? Qt::Unchecked : Qt::Checked,
                              Qt::CheckStateRole);
    }
};

} // namespace

StudioPanel::StudioPanel(QWidget *parent) : Card(parent), m_ui(std::make_unique<Ui::StudioPanel>())
{
    m_ui->setupUi(this);
    m_ui->tabs->addTab(tr("Who is here"));
    m_ui->tabs->addTab(tr("Turns"));
    m_ui->newcomerButton->setIcon(art::icon("add-player"));
    m_ui->players->setRowPadding(16);
    m_ui->players->setItemDelegate(new TapDelegate(this));
    for (QWidget *choice : QWidgetList{m_ui->players, m_ui->everyone, m_ui->unprompted})
        choice->setFocusPolicy(Qt::TabFocus); // After a tap, Space still rolls.
    for (const int rounds : studio::daredevilLengths)
        m_ui->length->addItem(tr("Match of %Ln round(s)", nullptr, rounds), rounds);
}

StudioPanel::~StudioPanel() = default;

void StudioPanel::attach(StudioModel &model, Banner &banner)
{
    m_model = &model;
    auto *attendance = new StudioAttendance(model, this);
    m_ui->players->setModel(attendance);
    QHeaderView *header = m_ui->players->horizontalHeader();
    header->setSectionResizeMode(StudioAttendance::HereColumn, QHeaderView::Stretch);
    header->setSectionResizeMode(StudioAttendance::ComputerColumn, QHeaderView::ResizeToContents);
    connect(header, &QHeaderView::sectionClicked, attendance, &StudioAttendance::toggleAll);
    connect(attendance, &StudioAttendance::failed, &banner,
            [&banner](const Error &error) { banner.report(Result<>(error)); });

    const auto check = [this, &banner](const Result<> &saved) {
        banner.report(saved);
        showChoices();
    };
    connect(m_ui->everyone, &QCheckBox::clicked, this,
            [&model](bool isHere) { model.setHere(std::nullopt, isHere); });
    connect(m_ui->unprompted, &QCheckBox::clicked, this,
            [&model, check](bool isOn) { check(model.setRollsUnprompted(isOn)); });
    connect(m_ui->length, &QComboBox::currentIndexChanged, this,
            [this, check] { check(m_model->chooseLength(m_ui->length->currentData().toInt())); });
    connect(m_ui->length, &QComboBox::activated, this, &StudioPanel::lengthChosen);
    connect(m_ui->newcomerButton, &QPushButton::clicked, this,
            [this] { PlayerPicker::popUp(m_model->session(), m_ui->newcomerButton)->askForNewcomer(); });
}

void StudioPanel::showGame(std::span<const LoggedStep> log)
{
    m_ui->log->clear();
    addToLog(log);
}

void StudioPanel::addToLog(std::span<const LoggedStep> steps)
{
    // One edit, so that the log is laid out once.
    QTextCursor edit(m_ui->log->document());
    edit.beginEditBlock();
    for (const LoggedStep &logged : steps)
        m_ui->log->add(StudioText::event(logged), StudioText::sequel(logged), art::avatar(logged.player));
    edit.endEditBlock();
    showChoices();
}

void StudioPanel::showChoices()
{
    const studio::Table &table = m_model->table();
    const bool isDaredevil = table.mode == studio::Mode::Daredevil;
    if (std::exchange(m_hasBegun, table.hasBegun()) != table.hasBegun())
        m_ui->tabs->setCurrentIndex(m_hasBegun ? 1 : 0);
    m_ui->everyone->setChecked(m_model->game().away.empty());
    m_ui->everyone->setText(m_hasBegun ? tr("Everyone, next game") : tr("Everyone"));
    m_ui->players->setColumnHidden(StudioAttendance::ComputerColumn, !isDaredevil);
    m_ui->players->horizontalHeader()->setVisible(isDaredevil);
    m_ui->unprompted->setChecked(m_model->rollsUnprompted());
    for (QWidget *part : QWidgetList{m_ui->length, m_ui->unprompted, m_ui->odds})
        part->setVisible(isDaredevil);
    const QSignalBlocker quiet(m_ui->length);
    m_ui->length->setEnabled(!m_hasBegun);
    m_ui->length->setCurrentIndex(m_ui->length->findData(table.length));
    if (const Contestant *up = isDaredevil ? m_model->contestant(table.nextSeat) : nullptr) {
        m_ui->odds->setOddsText(StudioText::oddsText(table, *up, m_model->rival()));
        if (m_ui->odds->isVisible() && !up->seat.byComputer && !up->player.isSpecial())
            announce(this, m_ui->odds->text());
    }
}

} // namespace parlour
