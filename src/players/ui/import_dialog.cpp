#include "players/ui/import_dialog.h"

#include "base/text_format.h"
#include "players/reader/reader.h"
#include "ui_import_dialog.h"

#include <QFileInfo>

namespace parlour {

using Fate = ImportDraft::Fate;
using Phase = Importer::Phase;

ImportDialog::ImportDialog(PlayerSession &session, const Importer::Source &source, QWidget *parent)
    : QDialog(parent), m_ui(std::make_unique<Ui::ImportDialog>()), m_importer(session, source)
{
    m_ui->setupUi(this);
    if (parent)
        resize(size().expandedTo(parent->size() * 0.75));
    const QString *path = std::get_if<QString>(&source);
    m_ui->heading->setText(path ? tr("Import “%1”").arg(isolated(QFileInfo(*path).fileName()))
                                : tr("Import the pasted list"));
    m_ui->rosterName->setText(path ? roster::rosterNameFor(*path) : unusedName(tr("Pasted list")));
    if (!path)
        m_ui->format->hideEncoding();
    m_ui->emptyPicture->setArt("empty/players");
    m_ui->jobBar->follow(m_importer.job(), JobBar::Cancel::Hidden);
    connectRows();

    connect(m_ui->format, &FormatPanel::optionsChanged, this, &ImportDialog::readWith);
    connect(m_ui->rosterName, &QLineEdit::textChanged, this, &ImportDialog::showReadiness);
    connect(&session, &PlayerSession::playersChanged, this, &ImportDialog::showDestination);
    connect(m_ui->cancelButton, &QPushButton::clicked, this, &ImportDialog::reject);
    connect(m_ui->importButton, &QPushButton::clicked, this, [this] {
        m_ui->importButton->setFocus(); // Saves a cell that is being edited.
        m_importer.import(m_ui->rosterName->text());
    });
    connect(&m_importer, &Importer::phaseChanged, this, &ImportDialog::showStage);
    connect(&m_importer, &Importer::drafted, this, &ImportDialog::showDraft);
    connect(&m_importer, &Importer::failed, this, [this](const Error &error) {
        if (error.kind == Error::Kind::Cancelled)
            m_ui->status->say(Banner::Tone::Hint, tr("The import was stopped. Nothing has changed."));
        else
            m_ui->status->say(Banner::Tone::Problem, error.message);
    });
    connect(&m_importer, &Importer::imported, this, [this](const QString &message) {
        accept();
        emit imported(message);
    });
    m_importer.read();
    m_ui->cancelButton->setFocus();
}

ImportDialog::~ImportDialog()
{
    m_ui->table->reset(); // An open editor must not outlive the model.
}

QString ImportDialog::unusedName(const QString &stem) const
{
    QString name = stem;
    for (int number = 2; m_importer.rosterCalled(name); ++number)
        name = stem + u' ' + QString::number(number);
    return name;
}

void ImportDialog::connectRows()
{
    ImportTableModel &rows = m_importer.table();
    m_ui->table->setRows(rows);
    connect(&rows, &QAbstractItemModel::dataChanged, this, &ImportDialog::showReadiness);
    connect(m_ui->table->selectionModel(), &QItemSelectionModel::currentChanged, this,
            &ImportDialog::showRowActions);
    connect(m_ui->editButton, &QPushButton::clicked, this, &ImportDialog::editCurrentRow);
    connect(m_ui->leaveOutButton, &QPushButton::clicked, m_ui->table, &ImportView::toggleCurrentRow);
    connect(m_ui->filters, &QTabBar::currentChanged, this, [this](int tab) {
        m_importer.table().setFilter(static_cast<ImportTableModel::Filter>(tab));
        selectFirstToMend();
    });
}

void ImportDialog::reject()
{
    if (m_importer.phase() == Phase::Importing)
        m_importer.job().cancel();
    else
        QDialog::reject();
}

void ImportDialog::closeEvent(QCloseEvent * /*event*/)
{
    m_importer.job().cancel();
}

void ImportDialog::readWith(const roster::ReadOptions &options)
{
    m_hasDroppedEdits = m_importer.table().draft().isMended();
    m_importer.read(options);
}

void ImportDialog::showStage()
{
    const Phase phase = m_importer.phase();
    const bool hasRows = m_importer.table().draft().rowCount() > 0;
    const bool isUnreadable = phase == Phase::Unreadable;
    if (phase == Phase::Importing)
        m_ui->cancelButton->setFocus();
    m_ui->format->setEnabled(m_importer.hasContent() && phase != Phase::Importing);
    m_ui->card->setEnabled(phase == Phase::Previewing);
    m_ui->rosterName->setEnabled(phase == Phase::Previewing);
    for (QWidget *widget : QWidgetList{m_ui->filters, m_ui->editButton, m_ui->leaveOutButton})
        widget->setVisible(hasRows);
    m_ui->table->setVisible(!isUnreadable);
    m_ui->emptyPicture->setVisible(isUnreadable);
    if (isUnreadable || phase == Phase::Previewing)
        m_ui->format->showFormat(m_importer.format(), m_importer.readings());
    if (isUnreadable)
        m_ui->notices->clear();
    showReadiness();
}

void ImportDialog::showDraft()
{
    const ImportDraft &draft = m_importer.table().draft();
    m_ui->filters->setCurrentIndex(0);
    selectFirstToMend();

    QStringList notices = draft.notices();
    int leftOut = 0;
    for (int row = 0; row < draft.rowCount(); ++row)
        leftOut += draft.fate(row) == Fate::LeftOut && draft.hasNotice(row);
    if (leftOut > 0)
        notices += tr("Left out %Ln row(s) that seem to be no player. Tick a row to take it back in.",
                      nullptr, leftOut);
    if (m_hasDroppedEdits)
        notices += tr("The file was read anew, so your changes to its rows were undone.");
    if (notices.isEmpty())
        m_ui->notices->clear();
    else
        m_ui->notices->say(Banner::Tone::Hint, notices.join(u' '));

    if (m_ui->format->isAncestorOf(focusWidget()))
        return;
    if (draft.problemCount() > 0)
        m_ui->table->setFocus();
    else
        m_ui->importButton->setFocus();
}

void ImportDialog::showReadiness()
{
    const ImportDraft &draft = m_importer.table().draft();
    const bool isPreviewing = m_importer.phase() == Phase::Previewing;
    const Result<> readiness = isPreviewing ? m_importer.check(m_ui->rosterName->text()) : Result<>();
    m_ui->status->report(readiness);
    if (const int problems = draft.problemCount(); isPreviewing && problems > 0) {
        m_ui->status->offer(tr("Leave out %Ln row(s)", nullptr, problems), [this] {
            m_importer.table().leaveOutProblems();
            m_ui->importButton->setFocus();
        });
    }
    m_ui->importButton->setEnabled(isPreviewing && readiness);
    m_ui->filters->showCounts(draft);
    showDestination();
    showRowActions();
}

void ImportDialog::showDestination()
{
    const ImportDraft &draft = m_importer.table().draft();
    const bool hasRows = draft.rowCount() > 0;
    const auto replaced = hasRows ? m_importer.rosterCalled(m_ui->rosterName->text()) : std::nullopt;
    m_ui->creation->setVisible(hasRows && !replaced);
    m_ui->creation->setText(tr("Makes a new roster of %Ln player(s).", nullptr, draft.memberCount()));
    if (!replaced) {
        m_ui->replacement->clear();
        return;
    }
    m_ui->replacement->say(Banner::Tone::Hint,
                           tr("This roster exists. Its %Ln member(s) will be replaced; all scores stay.",
                              nullptr, replaced->size));
}

void ImportDialog::showRowActions()
{
    const QModelIndex current = m_ui->table->currentIndex();
    const Fate fate = current.data(ImportTableModel::fateRole).value<Fate>();
    m_ui->editButton->setText(fate == Fate::Known     ? tr("Someone else…")
                              : fate == Fate::Problem ? tr("Mend")
                                                      : tr("Edit"));
    m_ui->editButton->setEnabled(current.isValid());
    m_ui->leaveOutButton->setText(fate == Fate::LeftOut ? tr("Include") : tr("Leave out"));
    m_ui->leaveOutButton->setEnabled(current.isValid() && fate != Fate::PassedOver);
}

void ImportDialog::selectFirstToMend()
{
    const ImportTableModel &rows = m_importer.table();
    if (rows.rowCount() > 0) {
        int player = 0;
        while (player < rows.rowCount() &&
               rows.index(player, 0).data(ImportTableModel::fateRole).value<Fate>() == Fate::LeftOut)
            ++player;
        m_ui->table->setCurrentIndex(
            rows.cellToMend(rows.problemAfter(-1).value_or(player % rows.rowCount())));
        m_ui->table->scrollTo(m_ui->table->currentIndex(), QAbstractItemView::PositionAtCenter);
    }
    showRowActions();
}

void ImportDialog::editCurrentRow()
{
    const QModelIndex cell = m_importer.table().cellToMend(m_ui->table->currentIndex().row());
    m_ui->table->setCurrentIndex(cell);
    editCurrentCell(*m_ui->table);
}

} // namespace parlour
