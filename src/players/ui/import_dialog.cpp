#include "players/ui/import_dialog.h"

#include "base/text_format.h"
#include "players/reader/reader.h"
#include "ui_import_dialog.h"

#include <QFileInfo>

namespace parlour {

namespace {

/// A screen reader hears of it only if it is new.
void hint(Banner &banner, const QString &text)
{
    if (text.isEmpty())
        banner.clear();
    else if (text != banner.text())
        banner.say(Banner::Tone::Hint, text);
}

} // namespace

using Namesakes = ImportDraft::Namesakes;
using Phase = Importer::Phase;

ImportDialog::ImportDialog(PlayerSession &session, const Importer::Source &source, QWidget *parent)
    : QDialog(parent), m_ui(std::make_unique<Ui::ImportDialog>()), m_importer(session, source)
{
    m_ui->setupUi(this);
    if (parent)
        resize(size().expandedTo(parent->size() * 0.85));
    if (const QString *path = std::get_if<QString>(&source))
        m_path = *path;
    m_ui->heading->setText(m_path.isEmpty() ? tr("Import the pasted list")
                                            : tr("Import “%1”").arg(isolated(QFileInfo(m_path).fileName())));
    m_ui->emptyPicture->setArt("empty/players");
    m_ui->jobBar->follow(m_importer.job(), JobBar::Cancel::Hidden);
    m_ui->table->setRows(m_table, *m_ui->results);
    connectChoices();

    connect(&m_table, &QAbstractItemModel::dataChanged, this, &ImportDialog::showReadiness);
    connect(m_ui->table->selectionModel(), &QItemSelectionModel::currentChanged, this,
            &ImportDialog::showEditAction);
    connect(m_ui->table->itemDelegate(), &QAbstractItemDelegate::closeEditor, this,
            &ImportDialog::selectNextToMend, Qt::QueuedConnection);
    connect(&session, &PlayerSession::playersChanged, this, &ImportDialog::showDestination);
    connect(m_ui->cancelButton, &QPushButton::clicked, this, &ImportDialog::reject);
    connect(m_ui->importButton, &QPushButton::clicked, this, [this] {
        m_ui->importButton->setFocus(); // Saves a cell that is being edited.
        if (m_ui->importButton->isEnabled())
            m_importer.import(m_ui->rosterName->text());
    });
    connect(&m_importer, &Importer::phaseChanged, this, &ImportDialog::showPhase);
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
    showFormat();
    m_importer.read();
    m_ui->cancelButton->setFocus();
}

ImportDialog::~ImportDialog()
{
    m_ui->table->reset(); // An open editor must not outlive the model.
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

QString ImportDialog::unusedName(const QString &stem) const
{
    QString name = stem;
    for (int number = 2; m_importer.rosterCalled(name); ++number)
        name = stem + u' ' + QString::number(number);
    return name;
}

void ImportDialog::connectChoices()
{
    // The form lists them in the order of tabular::Separator.
    connect(m_ui->separator, &QComboBox::activated, this, [this](int separator) {
        readWith({.encoding = m_importer.options().encoding,
                  .separator = static_cast<tabular::Separator>(separator)});
    });
    connect(m_ui->sheet, &QComboBox::activated, this,
            [this] { readWith({.sheet = m_ui->sheet->currentText()}); });
    connect(m_ui->encodings, &QListWidget::currentRowChanged, this, [this](int row) {
        readWith({.encoding = m_importer.readings().at(row).encoding,
                  .separator = m_importer.options().separator});
    });
    connect(m_ui->rosterName, &QLineEdit::textChanged, this, [this](const QString &name) {
        m_table.change([&](ImportDraft &draft) { draft.setDestination(name); });
    });
    for (const auto &[button, answer] :
         {std::pair(m_ui->same, Namesakes::Same), {m_ui->different, Namesakes::Different}}) {
        connect(button, &QRadioButton::toggled, this, [this, chosen = answer](bool isChecked) {
            if (isChecked)
                m_table.change([&](ImportDraft &draft) { draft.setNamesakes(chosen); });
        });
    }
    connect(m_ui->editButton, &QPushButton::clicked, this, [this] {
        const int row = m_ui->table->currentIndex().row();
        m_ui->table->setCurrentIndex(m_table.cellToMend(m_table.problemFrom(row).value_or(row)));
        editCurrentCell(*m_ui->table);
    });
}

void ImportDialog::readWith(const roster::ReadOptions &options)
{
    m_hasDroppedEdits = m_table.draft().isMended();
    m_importer.read(options);
}

void ImportDialog::showPhase()
{
    const Phase phase = m_importer.phase();
    if (phase == Phase::Importing)
        m_ui->cancelButton->setFocus();
    for (QWidget *choice : QWidgetList{m_ui->sheet, m_ui->separator, m_ui->encodings})
        choice->setEnabled(phase != Phase::Importing);
    for (QWidget *part :
         QWidgetList{m_ui->table, m_ui->results, m_ui->question, m_ui->rosterName, m_ui->editButton})
        part->setEnabled(phase == Phase::Previewing);
    for (QWidget *part : QWidgetList{m_ui->table, m_ui->resultCard, m_ui->editButton})
        part->setVisible(m_table.rowCount() > 0);
    m_ui->emptyPicture->setVisible(m_table.rowCount() == 0 && phase == Phase::Unreadable);
    showReadiness();
}

void ImportDialog::showFormat()
{
    const roster::Format &format = m_importer.format();
    const ImportDraft &draft = m_table.draft();
    m_ui->sheet->clear();
    m_ui->sheet->addItems(format.sheets);
    m_ui->sheet->setCurrentText(format.sheet);
    m_ui->sheetField->setVisible(format.sheets.size() > 1);
    m_ui->separator->setCurrentIndex(static_cast<int>(format.separator));
    const bool isClean = draft.memberCount() > 0 && draft.problemCount() == 0 && draft.notices().isEmpty();
    m_ui->separatorField->setVisible(m_importer.options().separator ||
                                     (format.hasOtherSeparator && !isClean));

    const QSignalBlocker blocker(m_ui->encodings);
    for (const auto &[encoding, names] : m_importer.readings().sliced(m_ui->encodings->count())) {
        auto *item = new QListWidgetItem(names + u'\n' + encoding.displayName(), m_ui->encodings);
        item->setSizeHint({0, 3 * fontMetrics().height()});
        if (encoding.name == m_importer.options().encoding->name)
            m_ui->encodings->setCurrentItem(item);
    }
    m_ui->encodingCard->setVisible(m_ui->encodings->count() > 0);
}

void ImportDialog::showDraft()
{
    showFormat();
    if (!m_ui->rosterName->isModified())
        m_ui->rosterName->setText(m_path.isEmpty() ? unusedName(tr("Pasted list"))
                                                   : roster::rosterNameFor(m_path, m_importer.format()));
    m_ui->namesakeAnswers->setExclusive(false);
    m_ui->same->setChecked(false);
    m_ui->different->setChecked(false);
    m_ui->namesakeAnswers->setExclusive(true);
    m_table.change([this](ImportDraft &draft) { draft.setDestination(m_ui->rosterName->text()); });
    if (m_table.rowCount() == 0)
        return;
    int player = 0;
    while (player + 1 < m_table.rowCount() && m_table.fate(player) == ImportTableModel::Fate::LeftOut)
        ++player;
    m_ui->table->setCurrentIndex(m_table.cellToMend(m_table.problemFrom(0).value_or(player)));

    if (focusWidget() != m_ui->cancelButton) // The user is trying the choices.
        return;
    if (m_table.draft().problemCount() > 0)
        m_ui->table->setFocus();
    else if (m_table.draft().isInDoubt())
        m_ui->table->roleBox(m_ui->table->currentIndex().column())->setFocus();
    else if (m_ui->importButton->isEnabled())
        m_ui->importButton->setFocus();
    else
        m_ui->same->setFocus();
}

void ImportDialog::showReadiness()
{
    const ImportDraft &draft = m_table.draft();
    const bool isPreviewing = m_importer.phase() == Phase::Previewing;
    const Result<> readiness = isPreviewing ? m_importer.check(m_ui->rosterName->text()) : Result<>();
    m_ui->status->report(readiness);
    if (const int problems = draft.problemCount(); isPreviewing && problems > 0) {
        m_ui->status->offer(tr("Leave out %Ln row(s)", nullptr, problems), [this] {
            m_table.change(&ImportDraft::leaveOutProblems);
            m_ui->importButton->setFocus();
        });
    }
    const QString namesakes = draft.namesakeText();
    m_ui->question->setVisible(!namesakes.isEmpty());
    if (!namesakes.isEmpty())
        hint(*m_ui->namesakes, tr("%1 Are these the same children?").arg(namesakes));
    m_ui->importButton->setEnabled(isPreviewing && readiness &&
                                   (namesakes.isEmpty() || draft.namesakes() != Namesakes::Unasked));
    showNotices();
    showDestination();
    showEditAction();
}

void ImportDialog::showNotices()
{
    const ImportDraft &draft = m_table.draft();
    QStringList notices = draft.rowCount() > 0 ? draft.notices(1) : QStringList();
    if (draft.isInDoubt())
        notices.prepend(
            tr("The names could be in more than one place. Check what stands above each column."));
    if (const int leftOut = draft.leftOutCount(); leftOut > 0)
        notices += tr("Left out %Ln row(s). Tick a row to take it back in.", nullptr, leftOut);
    if (m_hasDroppedEdits && !draft.isMended())
        notices += tr("The file was read anew, so your changes to its rows were undone.");
    hint(*m_ui->notices, notices.join(u'\n'));
}

void ImportDialog::showDestination()
{
    const bool hasRows = m_table.rowCount() > 0;
    const auto replaced = hasRows ? m_importer.rosterCalled(m_ui->rosterName->text()) : std::nullopt;
    m_ui->creation->setVisible(hasRows && !replaced);
    m_ui->creation->setText(
        tr("Makes a new group of %Ln player(s).", nullptr, m_table.draft().memberCount()));
    hint(*m_ui->replacement,
         replaced ? tr("This group exists. Its %Ln member(s) will be replaced; all scores stay.", nullptr,
                       replaced->size)
                  : QString());
}

void ImportDialog::showEditAction()
{
    const QModelIndex current = m_ui->table->currentIndex();
    const bool isKnown = current.isValid() && m_table.fate(current.row()) == ImportTableModel::Fate::Known;
    m_ui->editButton->setText(m_table.draft().problemCount() > 0 ? tr("Fix")
                              : isKnown                          ? tr("Someone else…")
                                                                 : tr("Edit"));
}

void ImportDialog::selectNextToMend()
{
    if (const std::optional<int> row = m_table.problemFrom(0); row && m_ui->table->hasFocus())
        m_ui->table->setCurrentIndex(m_table.cellToMend(*row));
}

} // namespace parlour
