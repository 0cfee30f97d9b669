#include "players/ui/roster_panel.h"

#include "kit/long_table_view.h"
#include "players/ui/action_button.h"
#include "players/ui/roster_delegate.h"
#include "ui_players_rosters.h"

namespace parlour {

RosterPanel::RosterPanel(QWidget *parent) : QWidget(parent), m_ui(std::make_unique<Ui::RosterPanel>())
{
    m_ui->setupUi(this);
    m_ui->list->setItemDelegate(new RosterDelegate(this));
    m_ui->list->addActions({m_ui->renameAction, m_ui->exportAction, m_ui->deleteAction});
    bindButton(m_ui->newButton, m_ui->newAction, "add");
    bindButton(m_ui->renameButton, m_ui->renameAction, "edit");
    bindButton(m_ui->exportButton, m_ui->exportAction, "export");
    bindButton(m_ui->deleteButton, m_ui->deleteAction, "trash");

    connect(m_ui->exportAction, &QAction::triggered, this, [this] { emit exportRequested(*selected()); });
}

RosterPanel::~RosterPanel() = default;

void RosterPanel::setModel(RosterListModel &model, const PinGuard &guard)
{
    const auto renaming = guard.before([this] { editCurrentCell(*m_ui->list); });
    connect(m_ui->newAction, &QAction::triggered, this, guard.before([this] { create(); }));
    connect(m_ui->renameAction, &QAction::triggered, this, renaming);
    connect(m_ui->list, &QListView::doubleClicked, this, [this, renaming] {
        if (selected())
            renaming();
    });
    connect(m_ui->deleteAction, &QAction::triggered, this,
            [this, guard] { guard.pass([this, roster = *selected()] { emit deletionRequested(roster); }); });
    m_model = &model;
    m_ui->list->setModel(&model);
    connect(&model, &RosterListModel::reloaded, this, &RosterPanel::followReload);
    connect(&model, &RosterListModel::editRefused, this, &RosterPanel::failed);
    connect(m_ui->list->selectionModel(), &QItemSelectionModel::currentChanged, this,
            [this](const QModelIndex &index) {
                const auto roster = m_model->rosterAt(index.row());
                select(roster ? std::optional(roster->id) : std::nullopt);
            });
    followReload();
}

std::optional<Roster> RosterPanel::selected() const
{
    return m_model->rosterAt(m_model->rowOf(m_selected));
}

void RosterPanel::select(std::optional<RosterId> roster)
{
    m_selected = roster;
    if (const QModelIndex index = m_model->index(m_model->rowOf(roster)); index != m_ui->list->currentIndex())
        m_ui->list->selectionModel()->setCurrentIndex(index, QItemSelectionModel::ClearAndSelect);
    for (QAction *action : m_ui->list->actions())
        action->setEnabled(selected().has_value());
    emit selectionChanged();
}

void RosterPanel::create()
{
    m_ui->list->setFocus(); // Saves a name that is being typed.
    const Result<RosterId> roster = m_model->create();
    if (!roster) {
        emit failed(roster.error());
        return;
    }
    select(*roster);
    m_ui->renameAction->trigger();
}

void RosterPanel::followReload()
{
    const bool hasGone = m_selected && !selected();
    const bool isAnotherCurrent =
        std::exchange(m_current, m_model->currentRoster()) != m_model->currentRoster();
    select(hasGone || isAnotherCurrent ? m_current : m_selected);
}

} // namespace parlour
