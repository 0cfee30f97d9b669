#include "scores/ui/merge_dialog.h"

#include "base/text_format.h"
#include "kit/art.h"
#include "kit/dialogs.h"
#include "kit/plain_text.h"
#include "ui_merge_dialog.h"

#include <QDir>
#include <QDropEvent>
#include <QMenu>
#include <QMimeData>
#include <QPainter>
#include <QScrollBar>
#include <QStyledItemDelegate>

namespace parlour {
namespace {

/// A choice's place among the matches of its file.
constexpr int matchRole = Qt::UserRole;

/// Data folders all hold a file of one name, so the folder is part of it.
QString shortPathOf(const MergeReport &report)
{
    return QDir::toNativeSeparators(QDir::cleanPath(report.path).section('/', -2));
}

QList<QStandardItem *> previewRow(const QStringList &texts, const QString &toolTip = {})
{
    QList<QStandardItem *> row;
    for (const QString &text : texts)
        row.emplaceBack(new QStandardItem(text))
            ->setToolTip(text.isEmpty() ? text : plainToolTip(toolTip.isEmpty() ? text : toolTip));
    return row;
}

} // namespace

/// Draws each open choice as a drop-down list, which opens on a click, or on Space or F2 in its row.
class MergeDialog::Choices : public QStyledItemDelegate {
public:
    explicit Choices(MergeDialog &dialog) : QStyledItemDelegate(&dialog), m_dialog(dialog) {}

    void paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const override
    {
        if (!m_dialog.openMatchAt(index))
            return QStyledItemDelegate::paint(painter, option, index);
        QStyleOptionComboBox box;
        box.initFrom(option.widget);
        box.state &= QStyle::State_Enabled;
        box.rect = option.rect.adjusted(2, 2, -2, -2);
        box.currentText = index.data().toString();
        painter->save();
        painter->setPen(box.palette.color(QPalette::ButtonText));
        option.widget->style()->drawComplexControl(QStyle::CC_ComboBox, &box, painter);
        option.widget->style()->drawControl(QStyle::CE_ComboBoxLabel, &box, painter);
        painter->restore();
    }

    QSize sizeHint(const QStyleOptionViewItem &option, const QModelIndex &index) const override
    {
        return {QStyledItemDelegate::sizeHint(option, index).width(), 2 * option.fontMetrics.height()};
    }

    bool editorEvent(QEvent *event, QAbstractItemModel * /*model*/, const QStyleOptionViewItem & /*option*/,
                     const QModelIndex &index) override
    {
        const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent *>(event)->key() : 0;
        const QModelIndex choice = index.siblingAtColumn(ChoiceColumn);
        const bool isClicked = event->type() == QEvent::MouseButtonRelease && index == choice;
        if (!m_dialog.openMatchAt(choice) || (!isClicked && key != Qt::Key_Space && key != Qt::Key_F2))
            return false;
        m_dialog.offerChoices(choice);
        return true;
    }

private:
    MergeDialog &m_dialog;
};

MergeDialog::MergeDialog(Session &session, QWidget *parent)
    : QDialog(parent), m_ui(std::make_unique<Ui::MergeDialog>()), m_merger(session)
{
    m_ui->setupUi(this);
    setAttribute(Qt::WA_DeleteOnClose);
    m_preview.setHorizontalHeaderLabels({tr("File and players"), tr("Brings"), tr("Who is this?")});
    m_ui->files->setModel(&m_preview);
    m_ui->files->setItemDelegate(new Choices(*this));
    m_ui->files->header()->setSectionResizeMode(GainsColumn, QHeaderView::Stretch);
    for (const int column : {NameColumn, ChoiceColumn})
        m_ui->files->setColumnWidth(column, 13 * fontMetrics().height());
    m_ui->notices->setMaximumHeight(4 * fontMetrics().height());
    m_ui->notices->hide();
    m_ui->jobBar->follow(m_merger.job(), JobBar::Cancel::Shown);
    connect(m_ui->filesButton, &QPushButton::clicked, this, [this] {
        askFilesToOpen(this, {windowTitle(), tr("Parlour backups (*.db);;All files (*)")},
                       [this](const QStringList &paths) { addFiles(paths); });
    });
    connect(m_ui->folderButton, &QPushButton::clicked, this,
            [this] { askForFolder(this, windowTitle(), [this](const QString &path) { addFiles({path}); }); });
    connect(m_ui->mergeButton, &QPushButton::clicked, this, [this] {
        m_offersChoices = false;
        m_merger.startMerge(std::exchange(m_paths, {}), std::exchange(m_choices, {}));
    });
    connect(&m_merger.job(), &Job::runningChanged, this, [this](bool isRunning) {
        m_ui->mergeButton->setEnabled(false);
        m_ui->filesButton->setEnabled(!isRunning);
        m_ui->folderButton->setEnabled(!isRunning);
        setAcceptDrops(!isRunning);
    });
    connect(&m_merger, &Merger::previewed, this,
            [this](const Merger::Reports &reports) { showReports(reports, Phase::Preview); });
    connect(&m_merger, &Merger::merged, this,
            [this](const Merger::Reports &reports) { showReports(reports, Phase::Done); });
}

MergeDialog::~MergeDialog() = default;

void MergeDialog::addFiles(const QStringList &paths)
{
    m_paths += paths;
    m_paths.removeDuplicates();
    m_listed = m_paths;
    m_merger.startPreview(m_listed, m_choices);
}

void MergeDialog::dragEnterEvent(QDragEnterEvent *event)
{
    event->setDropAction(Qt::CopyAction); // A move would have the file manager delete the original.
    event->setAccepted(event->mimeData()->hasUrls());
}

void MergeDialog::dropEvent(QDropEvent *event)
{
    event->setDropAction(Qt::CopyAction);
    event->accept();
    addFiles(QUrl::toStringList(event->mimeData()->urls(), QUrl::PreferLocalFile));
}

QString MergeDialog::describe(const NameMatch &match, MatchChoice choice)
{
    if (choice == MatchChoice::Same && match.namesake)
        return tr("Same as %1 here").arg(isolated(match.namesake->name));
    return choice == MatchChoice::LeaveOut ? tr("Leave out") : tr("New player");
}

/// Namesakes come first, unless they are matched and bring nothing. Those who are known by identity come
/// last.
void MergeDialog::listPlayers(QStandardItem &file, const MergeGains &gains)
{
    QHash<PlayerId, int> results;
    for (const MergeGains::Gainer &gainer : gains.gainers)
        results[gainer.player.id] = gainer.results;
    const auto brings = [](int count) {
        return count > 0 ? tr("%Ln result(s)", nullptr, count) : tr("no results");
    };
    std::multimap<std::pair<int, QString>, QList<QStandardItem *>> rows;
    for (int number = 0; const NameMatch &match : gains.matches) {
        const int count = match.player ? results.take(match.player->id) : 0;
        const auto row =
            previewRow({match.name, match.player ? brings(count) : QString(), describe(match, match.choice)});
        row[ChoiceColumn]->setData(number++, matchRole);
        const int urgency = !match.namesake ? 1 : match.choice == MatchChoice::Same && count == 0 ? 2 : 0;
        rows.emplace(std::pair(urgency, match.name.toCaseFolded()), row);
    }
    for (const auto &[order, row] : rows)
        file.appendRow(row);
    for (const MergeGains::Gainer &gainer : gains.gainers) {
        if (results.contains(gainer.player.id))
            file.appendRow(previewRow({gainer.player.name, brings(gainer.results), {}}));
    }
}

const NameMatch *MergeDialog::openMatchAt(const QModelIndex &index) const
{
    const QVariant number = m_offersChoices ? index.data(matchRole) : QVariant();
    return number.isValid() ? &m_reports[index.parent().row()].gains->matches[number.toInt()] : nullptr;
}

void MergeDialog::offerChoices(const QModelIndex &index)
{
    const NameMatch &match = *openMatchAt(index);
    const QString path = m_reports[index.parent().row()].path;
    auto *menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    for (const MatchChoice choice : {MatchChoice::Same, MatchChoice::NewPlayer, MatchChoice::LeaveOut}) {
        if (choice == MatchChoice::Same && !match.namesake)
            continue;
        QAction *action = menu->addAction(withoutMnemonic(describe(match, choice)));
        action->setCheckable(true);
        action->setChecked(choice == match.choice);
        if (action->isChecked())
            menu->setActiveAction(action);
        connect(action, &QAction::triggered, this, [this, path, choice, identity = match.identity] {
            m_choices[path][identity] = choice;
            m_merger.startPreview(m_listed, m_choices);
        });
    }
    const QRect cell = m_ui->files->visualRect(index);
    menu->setMinimumWidth(cell.width());
    menu->popup(
        m_ui->files->viewport()->mapToGlobal(isRightToLeft() ? cell.bottomRight() : cell.bottomLeft()));
}

/// New reports on the same files leave the user's place in the list as it was.
void MergeDialog::showRows(const Merger::Reports &reports)
{
    QTreeView &view = *m_ui->files;
    const bool areSameFiles =
        std::ranges::equal(reports, m_reports, {}, &MergeReport::path, &MergeReport::path);
    QList<bool> areOpen;
    for (int file = 0; const MergeReport &report : reports) {
        areOpen += areSameFiles ? view.isExpanded(m_preview.index(file++, 0))
                                : reports.size() == 1 || (report.gains && !report.gains->matches.empty());
    }
    const int currentFile = view.currentIndex().parent().row();
    const int currentRow = view.currentIndex().row();
    const int scrolled = view.verticalScrollBar()->value();
    m_preview.setRowCount(0);
    m_reports = reports;
    for (const MergeReport &report : reports) {
        const auto row = previewRow(
            {shortPathOf(report), report.gains ? Merger::describe(*report.gains) : tr("not added"), {}},
            Merger::describe(report));
        row[NameColumn]->setIcon(art::icon(report.gains ? "check" : "warning"));
        if (report.gains)
            listPlayers(*row[NameColumn], *report.gains);
        m_preview.appendRow(row);
    }
    for (int file = 0; file < areOpen.size(); ++file)
        view.setExpanded(m_preview.index(file, 0), areOpen[file]);
    if (areSameFiles) {
        view.setCurrentIndex(m_preview.index(currentRow, 0, m_preview.index(currentFile, 0)));
        view.doItemsLayout();
        view.verticalScrollBar()->setValue(scrolled);
    }
}

void MergeDialog::showReports(const Merger::Reports &reports, Phase phase)
{
    MergeGains sum;
    QStringList refusals;
    QStringList notices;
    m_offersChoices = phase == Phase::Preview;
    showRows(reports);
    for (const MergeReport &report : reports) {
        if (report.gains) {
            sum += *report.gains;
            for (const QString &notice : Merger::notices(*report.gains))
                notices += reports.size() == 1 ? notice : tr("%1: %2").arg(shortPathOf(report), notice);
        } else if (m_paths.removeAll(report.path); report.gains.error().kind != Error::Kind::Cancelled) {
            refusals += report.gains.error().message.contains(QDir::toNativeSeparators(report.path))
                            ? report.gains.error().message
                            : Merger::describe(report);
        }
    }
    m_ui->notices->setPlainText(notices.join('\n'));
    m_ui->notices->setVisible(!notices.isEmpty());
    const QString gains =
        (phase == Phase::Done ? tr("Added: %1.") : tr("To be added: %1.")).arg(Merger::describe(sum));
    constexpr int refusalsShown = 3;
    m_ui->banner->say(!refusals.isEmpty()    ? Banner::Tone::Problem
                      : phase == Phase::Done ? Banner::Tone::Success
                                             : Banner::Tone::Hint,
                      (QStringList(gains) + refusals.mid(0, refusalsShown)).join('\n'));
    const bool canMerge = phase == Phase::Preview && !sum.isEmpty();
    m_ui->mergeButton->setEnabled(canMerge);
    (canMerge ? m_ui->mergeButton : m_ui->closeButton)->setDefault(true);
    m_ui->closeButton->setText(canMerge ? tr("Cancel") : tr("Close"));
    if (m_choices.isEmpty() || focusWidget() != m_ui->files)
        (canMerge ? m_ui->mergeButton : m_ui->closeButton)->setFocus();
}

} // namespace parlour
