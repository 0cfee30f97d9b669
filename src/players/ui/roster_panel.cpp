#include "players/ui/roster_panel.h"

#include "kit/banner.h"
#include "kit/dialogs.h"
#include "kit/long_table_view.h"
#include "kit/painting.h"
#include "kit/theme.h"
#include "players/ui/action_button.h"
#include "players/ui/task_prompt.h"
#include "ui_players_rosters.h"

#include <QLineEdit>
#include <QPainter>
#include <QStyledItemDelegate>

namespace parlour {
namespace {

/// An emblem, the name, and under it the size and whether the roster is current.
class RosterDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const override
    {
        const QRectF box = option.rect.adjusted(0, 1, 0, -1);
        painter->save();
        mirrorWithLanguage(*painter, box);
        if (option.state.testFlag(QStyle::State_Selected)) {
            const bool hasFocus = option.state.testFlag(QStyle::State_HasFocus);
            paintBox(*painter, box, 10, theme().accentSoft, withAlpha(theme().accent, hasFocus ? 1 : 0.3),
                     hasFocus ? 1.5 : 1);
        }
        const bool isCurrent = index.data(RosterListModel::IsCurrentRole).toBool();
        const char *icon = index.row() == 0 ? "icons/players" : isCurrent ? "icons/studio" : "icons/journal";
        const QRectF emblem = squareAt({box.left() + textLeft() / 2.0, box.center().y()}, emblemSide());
        paintBox(*painter, emblem, emblem.width() / 2, isCurrent ? theme().accent : theme().sunken);
        art::paintSilhouette(*painter, icon, squareAt(emblem.center(), emblem.width() * 0.6),
                             isCurrent ? theme().onAccent : theme().muted);

        const QRectF title = box.adjusted(textLeft(), box.height() / 2 - option.fontMetrics.height(),
                                          -padding, -box.height() / 2);
        const QString size = index.data(RosterListModel::SizeTextRole).toString();
        paintText(*painter, title, index.data().toString(), scaledFont(1, QFont::DemiBold), theme().text);
        //: Under the name of the current roster. %1 is its size, such as "3 players".
        const QString detail = isCurrent ? RosterPanel::tr("Playing · %1").arg(size) : size;
        paintText(*painter, title.translated(0, title.height()), detail, scaledFont(0.9),
                  isCurrent ? theme().accent : theme().muted);
        painter->restore();
    }

    QSize sizeHint(const QStyleOptionViewItem &option, const QModelIndex & /*index*/) const override
    {
        return {textLeft(), std::max(emblemSide(), 2 * option.fontMetrics.height()) + 2 * padding + 2};
    }

    QWidget *createEditor(QWidget *parent, const QStyleOptionViewItem & /*option*/,
                          const QModelIndex & /*index*/) const override
    {
        auto *editor = new QLineEdit(parent);
        editor->setAccessibleName(RosterPanel::tr("Group name"));
        return editor;
    }

    void updateEditorGeometry(QWidget *editor, const QStyleOptionViewItem &option,
                              const QModelIndex & /*index*/) const override
    {
        const QRect box = option.rect.adjusted(textLeft() - 4, padding - 2, -padding + 2, -padding + 2);
        editor->setGeometry(QStyle::visualRect(option.direction, option.rect, box));
    }

private:
    static constexpr int padding = 8;
    static int emblemSide() { return zoomed(34); }
    static int textLeft() { return 2 * padding + emblemSide(); }
};

} // namespace

RosterPanel::RosterPanel(RosterListModel &rosters, PlayerTasks &tasks, MemberPanel &members)
    : m_ui(std::make_unique<Ui::RosterPanel>()), m_rosters(rosters), m_tasks(tasks), m_members(members)
{
    m_ui->setupUi(this);
    m_ui->list->setModel(&rosters);
    m_ui->list->setItemDelegate(new RosterDelegate(this));
    m_ui->list->addActions({m_ui->renameAction, m_ui->exportAction, m_ui->deleteAction});
    bindButton(m_ui->newButton, m_ui->newAction, "add");
    bindButton(m_ui->renameButton, m_ui->renameAction, "edit");
    bindButton(m_ui->exportButton, m_ui->exportAction, "export");
    bindButton(m_ui->deleteButton, m_ui->deleteAction, "trash");

    const PinGuard guard(tasks.session(), this);
    connect(m_ui->newAction, &QAction::triggered, this, guard.before([this] { create(); }));
    connect(m_ui->renameAction, &QAction::triggered, this,
            guard.before([this] { editCurrentCell(*m_ui->list); }));
    connect(m_ui->exportAction, &QAction::triggered, this, &RosterPanel::exportSelected);
    connect(m_ui->deleteAction, &QAction::triggered, this, guard.before([this] {
        if (selected() && !mustWait())
            askToCarryOut(m_tasks, m_tasks.proposeRosterDeletion(*selected()), m_members.banner());
    }));
    connect(m_ui->list, &QListView::doubleClicked, m_ui->renameAction, &QAction::trigger);
    connect(m_ui->list->selectionModel(), &QItemSelectionModel::currentChanged, this,
            [this](const QModelIndex &index) {
                const auto roster = m_rosters.rosterAt(index.row());
                select(roster ? std::optional(roster->id) : std::nullopt);
            });
    connect(&rosters, &RosterListModel::editRefused, &members, &MemberPanel::showFailure);
    connect(&rosters, &QAbstractItemModel::modelReset, this, &RosterPanel::followReload);
    connect(&rosters, &QAbstractItemModel::dataChanged, this, &RosterPanel::followReload);
    followReload();
}

RosterPanel::~RosterPanel() = default;

void RosterPanel::select(std::optional<RosterId> roster)
{
    m_selected = roster;
    if (const QModelIndex index = m_rosters.index(m_rosters.rowOf(roster));
        index != m_ui->list->currentIndex())
        m_ui->list->selectionModel()->setCurrentIndex(index, QItemSelectionModel::ClearAndSelect);
    for (QAction *action : m_ui->list->actions())
        action->setEnabled(selected().has_value());
    m_members.showRoster(selected());
}

void RosterPanel::create()
{
    m_ui->list->setFocus(); // Saves a name that is being typed.
    const Result<RosterId> roster = m_rosters.create();
    if (!roster)
        return m_members.showFailure(roster.error());
    select(*roster);
    m_ui->renameAction->trigger();
}

void RosterPanel::exportSelected()
{
    if (const Roster roster = *selected(); !mustWait()) {
        askFileToSave(this, {tr("Export group"), tr("CSV files (*.csv)"), roster.name + ".csv"},
                      [this, roster](const QString &path) { m_tasks.exportRoster(roster, path); });
    }
}

void RosterPanel::followReload()
{
    const bool hasGone = m_selected && !selected();
    const bool isAnotherCurrent =
        std::exchange(m_current, m_rosters.currentRoster()) != m_rosters.currentRoster();
    select(hasGone || isAnotherCurrent ? m_current : m_selected);
}

bool RosterPanel::mustWait()
{
    if (m_tasks.job().isRunning())
        m_members.banner().say(Banner::Tone::Hint, tr("Wait for the last step to finish, or cancel it."));
    return m_tasks.job().isRunning();
}

} // namespace parlour
