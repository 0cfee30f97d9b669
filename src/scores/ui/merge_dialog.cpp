#include "scores/ui/merge_dialog.h"

#include "kit/dialogs.h"
#include "kit/plain_text.h"
#include "ui_merge_dialog.h"

#include <QDir>
#include <QDropEvent>
#include <QMenu>
#include <QMimeData>
#include <QScrollBar>

namespace parlour {

MergeDialog::MergeDialog(Session &session, QWidget *parent)
    : QDialog(parent), m_ui(std::make_unique<Ui::MergeDialog>()), m_merger(session)
{
    m_ui->setupUi(this);
    setAttribute(Qt::WA_DeleteOnClose);
    m_ui->files->setModel(&m_preview);
    m_ui->files->setItemDelegate(&m_delegate);
    m_ui->files->header()->setSectionResizeMode(MergePreviewModel::GainsColumn, QHeaderView::Stretch);
    for (const int column : {MergePreviewModel::NameColumn, MergePreviewModel::ChoiceColumn})
        m_ui->files->setColumnWidth(column, 13 * fontMetrics().height());
    m_ui->notices->setMaximumHeight(4 * fontMetrics().height());
    m_ui->notices->hide();
    connect(&m_delegate, &MergeDelegate::choiceOpened, this, &MergeDialog::offerChoices);
    m_ui->jobBar->follow(m_merger.job(), JobBar::Cancel::Shown);
    connect(m_ui->filesButton, &QPushButton::clicked, this, [this] {
        askFilesToOpen(this, {windowTitle(), tr("Parlour backups (*.db);;All files (*)")},
                       [this](const QStringList &paths) { addFiles(paths); });
    });
    connect(m_ui->folderButton, &QPushButton::clicked, this,
            [this] { askForFolder(this, windowTitle(), [this](const QString &path) { addFiles({path}); }); });
    connect(m_ui->mergeButton, &QPushButton::clicked, this, [this] {
        m_delegate.setOffersChoices(false);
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

void MergeDialog::offerChoices(const QModelIndex &index)
{
    const NameMatch &match = *m_preview.matchAt(index);
    const QString path = m_preview.reports()[index.parent().row()].path;
    auto *menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    for (const MatchChoice choice : MergePreviewModel::choicesFor(match)) {
        QAction *action = menu->addAction(withoutMnemonic(MergePreviewModel::describe(match, choice)));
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
        std::ranges::equal(reports, m_preview.reports(), {}, &MergeReport::path, &MergeReport::path);
    QList<bool> areOpen;
    for (int file = 0; const MergeReport &report : reports) {
        areOpen += areSameFiles ? view.isExpanded(m_preview.index(file++, 0))
                                : reports.size() == 1 || (report.gains && !report.gains->matches.empty());
    }
    const int currentFile = view.currentIndex().parent().row();
    const int currentRow = view.currentIndex().row();
    const int scrolled = view.verticalScrollBar()->value();
    m_preview.setReports(reports);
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
    m_delegate.setOffersChoices(phase == Phase::Preview);
    showRows(reports);
    for (const MergeReport &report : reports) {
        if (report.gains) {
            sum += *report.gains;
            for (const QString &notice : Merger::notices(*report.gains))
                notices += reports.size() == 1 ? notice
                                               : tr("%1: %2").arg(MergePreviewModel::nameOf(report), notice);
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
