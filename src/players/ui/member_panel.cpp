#include "players/ui/member_panel.h"

#include "base/text_format.h"
#include "kit/plain_text.h"
#include "kit/theme.h"
#include "players/model/player_role.h"
#include "players/ui/action_button.h"
#include "players/ui/avatar_dialog.h"
#include "players/ui/row_delegate.h"
#include "players/ui/task_prompt.h"
#include "ui_players_members.h"

#include <QKeyEvent>
#include <QMenu>

namespace parlour {

MemberPanel::MemberPanel(RosterListModel &rosters, PlayerTasks &tasks)
    : m_ui(std::make_unique<Ui::MemberPanel>()), m_rosters(rosters), m_tasks(tasks)
{
    m_ui->setupUi(this);
    m_ui->title->setFont(scaledFont(1.3, QFont::Bold));
    m_ui->emptyPicture->setArt("empty/players");
    m_ui->search->addAction(art::icon("search"), QLineEdit::LeadingPosition)->setText(tr("Search"));
    m_ui->currentButton->setIcon(art::icon("studio"));
    m_ui->addButton->setIcon(art::icon("add-player"));
    m_ui->health->setRange(-healthLimit, healthLimit);
    m_ui->health->setValue(defaultHealth);
    setUpTable();
    setUpActions();

    const auto adding = m_guard.before([this] { add(); });
    connect(m_ui->name, &QLineEdit::returnPressed, this, adding);
    connect(m_ui->health->findChild<QLineEdit *>(), &QLineEdit::returnPressed, this, adding);
    connect(m_ui->addButton, &QPushButton::clicked, this, adding);
    connect(m_ui->search, &QLineEdit::textEdited, this, &MemberPanel::search);
    connect(m_ui->currentButton, &QPushButton::clicked, this, m_guard.before([this] {
        if (m_roster)
            banner().report(m_rosters.makeCurrent(m_roster->id));
    }));
    connect(&tasks.job(), &Job::runningChanged, this, &MemberPanel::enableActions);
    connect(&tasks, &PlayerTasks::failed, this, &MemberPanel::showFailure);
    connect(&tasks, &PlayerTasks::succeeded, this,
            [this](const QString &message) { banner().say(Banner::Tone::Success, message); });
}

MemberPanel::~MemberPanel()
{
    m_ui->table->reset(); // An open editor must not outlive the model.
}

void MemberPanel::setUpTable()
{
    // Before the model, or each of its rows would be resized.
    m_ui->table->setRowPadding(20);
    m_ui->table->setModel(&m_members);
    m_ui->table->installEventFilter(this);
    m_ui->table->setItemDelegate(new RowDelegate(this));
    QHeaderView *header = m_ui->table->horizontalHeader();
    header->setSectionsClickable(false);
    header->setSectionResizeMode(QHeaderView::Stretch);
    header->setSectionResizeMode(MemberTableModel::HealthColumn, QHeaderView::Fixed);

    connect(m_ui->table, &QTableView::doubleClicked, this, [this](const QModelIndex &cell) {
        if (cell.flags().testFlag(Qt::ItemIsEditable))
            m_guard.pass([this] { editCurrentCell(*m_ui->table); });
    });
    connect(m_ui->table->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            &MemberPanel::enableActions);
    connect(&m_members, &QAbstractItemModel::layoutChanged, this, &MemberPanel::enableActions);
    connect(&m_members, &QAbstractItemModel::modelReset, this, &MemberPanel::showContents);
    connect(&m_members, &QAbstractItemModel::dataChanged, &banner(), &Banner::clear);
    connect(&m_members, &MemberTableModel::editRefused, this, &MemberPanel::showFailure);
    connect(&m_members, &MemberTableModel::renamed, this, [this](const QString &message) {
        banner().say(Banner::Tone::Success, message);
        layout()->activate(); // The banner takes some of the table's room.
        m_ui->table->scrollTo(m_ui->table->currentIndex());
    });
}

void MemberPanel::setUpActions()
{
    bindButton(m_ui->renameButton, m_ui->renameAction, "edit");
    bindButton(m_ui->healthButton, m_ui->healthAction, "sliders");
    bindButton(m_ui->removeButton, m_ui->removeAction, "remove");
    m_ui->resetAction->setIcon(art::icon("reset"));
    m_ui->deleteAction->setIcon(art::icon("trash"));

    auto *more = new QMenu(this);
    more->addAction(m_ui->avatarAction);
    QMenu *rosters = more->addMenu(art::icon("add-player"), tr("Add to group"));
    QMenu *joins = more->addMenu(art::icon("players"), tr("Join two players"));
    more->addSeparator();
    more->addActions({m_ui->resetAction, m_ui->deleteAction});
    m_ui->moreButton->setMenu(more);
    m_ui->moreButton->setIcon(art::icon("more"));
    m_ui->table->addActions(QList{m_ui->renameAction, m_ui->healthAction, m_ui->removeAction} +
                            more->actions());

    connect(rosters, &QMenu::aboutToShow, this, [this, rosters] { listRosters(*rosters); });
    connect(joins, &QMenu::aboutToShow, this, [this, joins] { listJoins(*joins); });
    connect(m_ui->renameAction, &QAction::triggered, this, [this] { edit(MemberTableModel::NameColumn); });
    connect(m_ui->healthAction, &QAction::triggered, this, [this] { edit(MemberTableModel::HealthColumn); });
    connect(m_ui->avatarAction, &QAction::triggered, this, [this] {
        m_guard.pass([this, player = playerAt(selection().first().top())] {
            (new AvatarDialog(m_tasks.session(), player, this))->open();
        });
    });
    connect(m_ui->removeAction, &QAction::triggered, this, withSelection([this](const auto &players) {
                ask(m_tasks.proposeLeavingRoster(*m_roster, players));
            }));
    connect(m_ui->resetAction, &QAction::triggered, this,
            withSelection([this](const auto &players) { ask(m_tasks.proposeReset(players)); }));
    connect(m_ui->deleteAction, &QAction::triggered, this,
            withSelection([this](const auto &players) { ask(m_tasks.proposeDeletion(players)); }));
}

void MemberPanel::listRosters(QMenu &menu)
{
    menu.clear();
    for (const Roster &roster : m_rosters.rosters()) {
        const auto adding = [this, roster](const auto &players) { m_tasks.addToRoster(roster, players); };
        QAction *action = menu.addAction(withoutMnemonic(roster.name), this, withSelection(adding));
        action->setEnabled(roster.id != m_members.filter().roster);
    }
}

void MemberPanel::listJoins(QMenu &menu)
{
    menu.clear();
    if (m_members.playersIn(selection()).size() != 2)
        return menu.addAction(tr("Select the two first, with Ctrl held down"))->setEnabled(false);
    const QModelIndexList rows = m_ui->table->selectionModel()->selectedRows();
    const Player one = playerAt(rows.value(0).row());
    const Player other = playerAt(rows.value(1).row());
    for (const auto &[heir, leaver] : {std::pair(one, other), {other, one}}) {
        menu.addAction(
            tr("Keep the name “%1”…").arg(withoutMnemonic(isolated(heir.name))), this,
            m_guard.before([this, from = leaver.id, to = heir.id] { ask(m_tasks.proposeJoin(from, to)); }));
    }
}

void MemberPanel::showRoster(const std::optional<Roster> &roster)
{
    m_roster = roster;
    const auto id = roster ? std::optional(roster->id) : std::nullopt;
    if (id != m_members.filter().roster) {
        banner().clear();
        m_ui->search->clear();
        m_members.setFilter({id});
        m_ui->table->scrollToTop();
    }
    showContents();
}

void MemberPanel::focusSearch()
{
    m_ui->search->setFocus();
    m_ui->search->selectAll();
}

Banner &MemberPanel::banner() const
{
    return *m_ui->banner;
}

void MemberPanel::showFailure(const Error &error)
{
    banner().say(Banner::Tone::Problem, error.message);
}

void MemberPanel::search()
{
    m_members.setFilter({m_members.filter().roster, m_ui->search->text()});
    m_ui->table->scrollToTop();
}

void MemberPanel::add()
{
    m_ui->health->interpretText();
    m_ui->name->setFocus();
    const auto added = m_members.add(m_ui->name->text(), m_ui->health->value());
    if (!banner().report(added))
        return;
    m_ui->name->clear();
    if (!m_ui->search->text().isEmpty()) {
        m_ui->search->clear();
        search();
    }
    banner().say(Banner::Tone::Success, *added);
    if (m_roster) {
        layout()->activate(); // The banner takes some of the table's room.
        m_ui->table->scrollToBottom();
    }
}

void MemberPanel::edit(MemberTableModel::Column column)
{
    const QModelIndex cell = m_members.index(selection().first().top(), column);
    // Not through the view, which would toggle the selection while a shortcut holds Ctrl down.
    m_ui->table->selectionModel()->setCurrentIndex(cell, QItemSelectionModel::NoUpdate);
    m_guard.pass([this] { editCurrentCell(*m_ui->table); });
}

QItemSelection MemberPanel::selection() const
{
    return m_ui->table->selectionModel()->selection();
}

Player MemberPanel::playerAt(int row) const
{
    return m_members.index(row, MemberTableModel::NameColumn).data(playerRole).value<Player>();
}

PinGuard::Step MemberPanel::withSelection(const std::function<void(const std::vector<PlayerId> &)> &step)
{
    return [this, step] {
        if (const auto players = m_members.playersIn(selection()); !players.empty())
            m_guard.pass([=] { step(players); });
    };
}

void MemberPanel::ask(const Result<PlayerTasks::Proposal> &proposal)
{
    askToCarryOut(m_tasks, proposal, banner());
}

void MemberPanel::showContents()
{
    const bool isRoster = m_roster.has_value();
    const bool isCurrent = isRoster && m_roster->id == m_rosters.currentRoster();
    const int count = m_members.rowCount();
    const QString &sought = m_members.filter().search;

    m_ui->title->setText(isRoster ? m_roster->name : tr("All players"));
    if (!sought.isEmpty())
        m_ui->subtitle->setText(tr("Found %Ln player(s).", nullptr, count));
    else if (isCurrent)
        m_ui->subtitle->setText(tr("These players take part in Studio and Tournament."));
    else
        m_ui->subtitle->setText(isRoster ? tr("Another group is playing just now.")
                                         : tr("Everyone, in a group or not."));
    m_ui->emptyText->setText(sought.isEmpty() ? tr("Nobody is here yet. Type a name below, or import a file.")
                                              : tr("No name here holds “%1”.").arg(isolated(sought)));
    m_ui->currentButton->setVisible(isRoster && !isCurrent);
    m_ui->table->setVisible(count > 0);
    m_ui->emptyState->setVisible(count == 0);
    m_ui->table->setColumnHidden(MemberTableModel::HealthColumn, !isRoster);
    for (QWidget *widget :
         QWidgetList{m_ui->healthLabel, m_ui->health, m_ui->healthButton, m_ui->removeButton})
        widget->setVisible(isRoster);
    m_ui->healthAction->setVisible(isRoster);
    m_ui->removeAction->setVisible(isRoster);
    fitWidth();
    enableActions();
}

bool MemberPanel::eventFilter(QObject *watched, QEvent *event)
{
    // Typing in the table goes to the search field.
    if (event->type() == QEvent::KeyPress && m_ui->table->hasFocus()) {
        const auto *key = static_cast<QKeyEvent *>(event);
        const bool isCommand = key->modifiers() & (Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier);
        if (!isCommand && !key->text().isEmpty() && key->text().front().isPrint()) {
            focusSearch();
            m_ui->search->insert(key->text().trimmed());
            return true;
        }
    }
    return QWidget::eventFilter(watched, event);
}

void MemberPanel::resizeEvent(QResizeEvent * /*event*/)
{
    fitWidth();
}

void MemberPanel::fitWidth()
{
    const std::array buttons{std::pair(m_ui->renameButton, m_ui->renameAction),
                             std::pair(m_ui->healthButton, m_ui->healthAction),
                             std::pair(m_ui->removeButton, m_ui->removeAction)};
    const int em = fontMetrics().height();
    int needed = m_ui->moreButton->sizeHint().width();
    if (!m_ui->currentButton->isHidden())
        needed += m_ui->currentButton->sizeHint().width() + em;
    for (const auto &[button, action] : buttons) {
        button->setText(action->iconText());
        needed += button->sizeHint().width() + m_ui->actionRow->spacing();
    }
    for (const auto &[button, action] : buttons)
        button->setText(needed <= width() ? action->iconText() : QString());
    m_ui->table->setColumnWidth(
        MemberTableModel::HealthColumn,
        m_ui->table->horizontalHeader()->sectionSizeHint(MemberTableModel::HealthColumn) + em);
    m_ui->table->setColumnHidden(MemberTableModel::RostersColumn, m_roster && width() < 45 * em);
}

void MemberPanel::enableActions()
{
    const QItemSelection rows = selection();
    const bool canAct = !rows.isEmpty() && !m_tasks.job().isRunning();
    const bool isOnePlayer = canAct && rows.size() == 1 && rows.first().height() == 1;
    for (QAction *action : m_ui->table->actions())
        action->setEnabled(canAct);
    for (QAction *action : {m_ui->renameAction, m_ui->healthAction, m_ui->avatarAction})
        action->setEnabled(isOnePlayer);
    m_ui->moreButton->setEnabled(canAct);
}

} // namespace parlour
