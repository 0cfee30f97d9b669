#include "scores/ui/merge_dialog.h"

#include "kit/art.h"
#include "kit/dialogs.h"
#include "kit/plain_text.h"
#include "ui_merge_dialog.h"

#include <QDir>
#include <QDropEvent>
#include <QMimeData>

namespace parlour {
namespace {

QTreeWidgetItem *itemFor(const MergeReport &report)
{
    // Data folders all hold a file of one name, so the folder is part of it.
    const QString name = QDir::toNativeSeparators(QDir::cleanPath(report.path).section('/', -2));
    auto *item = new QTreeWidgetItem(
        {name, report.gains ? Merger::describe(*report.gains) : MergeDialog::tr("not merged")});
    item->setIcon(0, art::icon(report.gains ? "check" : "warning"));
    item->setToolTip(0, plainToolTip(Merger::describe(report)));
    item->setToolTip(1, item->toolTip(0));
    if (!report.gains)
        return item;
    for (const auto &[player, results] : report.gains->gainers)
        new QTreeWidgetItem(item, {player.name, MergeDialog::tr("%Ln result(s)", nullptr, results)});
    return item;
}

} // namespace

MergeDialog::MergeDialog(Session &session, QWidget *parent)
    : QDialog(parent), m_ui(std::make_unique<Ui::MergeDialog>()), m_merger(session)
{
    m_ui->setupUi(this);
    setAttribute(Qt::WA_DeleteOnClose);
    m_ui->files->header()->setSectionResizeMode(0, QHeaderView::Interactive);
    m_ui->files->setColumnWidth(0, 14 * fontMetrics().height());
    m_ui->jobBar->follow(m_merger.job(), JobBar::Cancel::Shown);
    connect(m_ui->filesButton, &QPushButton::clicked, this, [this] {
        askFilesToOpen(this, {windowTitle(), tr("Parlour backups (*.db);;All files (*)")},
                       [this](const QStringList &paths) { addFiles(paths); });
    });
    connect(m_ui->folderButton, &QPushButton::clicked, this,
            [this] { askForFolder(this, windowTitle(), [this](const QString &path) { addFiles({path}); }); });
    connect(m_ui->closeButton, &QPushButton::clicked, this, &QDialog::reject);
    connect(m_ui->mergeButton, &QPushButton::clicked, this,
            [this] { m_merger.startMerge(std::exchange(m_paths, {})); });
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
    m_merger.startPreview(m_paths);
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

void MergeDialog::showReports(const Merger::Reports &reports, Phase phase)
{
    MergeGains sum;
    QStringList refusals;
    m_ui->files->clear();
    for (const MergeReport &report : reports) {
        m_ui->files->addTopLevelItem(itemFor(report));
        if (report.gains)
            sum += *report.gains;
        else if (m_paths.removeAll(report.path); report.gains.error().kind != Error::Kind::Cancelled)
            refusals += report.gains.error().message.contains(QDir::toNativeSeparators(report.path))
                            ? report.gains.error().message
                            : Merger::describe(report);
    }
    if (reports.size() == 1)
        m_ui->files->expandAll();
    const QString gains =
        (phase == Phase::Done ? tr("Added: %1.") : tr("To be added: %1.")).arg(Merger::describe(sum));
    constexpr int refusalsShown = 3;
    m_ui->banner->say(!refusals.isEmpty()    ? Banner::Tone::Problem
                      : phase == Phase::Done ? Banner::Tone::Success
                                             : Banner::Tone::Hint,
                      (QStringList(gains) + refusals.mid(0, refusalsShown)).join('\n'));
    const bool canMerge = phase == Phase::Preview && !sum.isEmpty();
    m_ui->mergeButton->setEnabled(canMerge);
    m_ui->closeButton->setText(canMerge ? tr("Cancel") : tr("Close"));
    (canMerge ? m_ui->mergeButton : m_ui->closeButton)->setFocus();
}

} // namespace parlour
