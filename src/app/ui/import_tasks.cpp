#include "app/ui/import_tasks.h"

#include "kit/dialogs.h"
#include "players/ui/import_dialog.h"
#include "players/ui/pin_guard.h"
#include "players/ui/players_page.h"

#include <QClipboard>
#include <QDropEvent>
#include <QGuiApplication>
#include <QMimeData>

namespace parlour {

ImportTasks::ImportTasks(PlayerSession &session, QWidget &window, std::function<PlayersPage *()> showPlayers)
    : QObject(&window), m_session(session), m_window(window), m_showPlayers(std::move(showPlayers))
{
    window.installEventFilter(this);
}

void ImportTasks::askForFile()
{
    PinGuard(m_session, &m_window).pass([this] {
        askFileToOpen(
            &m_window,
            {tr("Import players"), tr("Player files (*.xlsx *.ods *.csv *.tsv *.txt);;All files (*)")},
            [this](const QString &path) { preview(new ImportDialog(m_session, path, &m_window)); });
    });
}

void ImportTasks::previewFile(const QString &path)
{
    m_showPlayers();
    PinGuard(m_session, &m_window).pass([this, path] {
        preview(new ImportDialog(m_session, path, &m_window));
    });
}

void ImportTasks::previewClipboard()
{
    // A file that was copied in a file manager is on the clipboard as its address.
    const QMimeData *content = QGuiApplication::clipboard()->mimeData();
    if (const QUrl url = content ? content->urls().value(0) : QUrl(); url.isLocalFile())
        return previewFile(url.toLocalFile());
    PinGuard(m_session, &m_window).pass([this, text = QGuiApplication::clipboard()->text()] {
        preview(new ImportDialog(m_session, Importer::Pasted{text}, &m_window));
    });
}

void ImportTasks::preview(ImportDialog *dialog)
{
    connect(dialog, &ImportDialog::imported, m_showPlayers(), &PlayersPage::showImport);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->open();
}

bool ImportTasks::eventFilter(QObject * /*watched*/, QEvent *event)
{
    if (event->type() != QEvent::DragEnter && event->type() != QEvent::Drop)
        return false;
    auto &drag = static_cast<QDropEvent &>(*event);
    const QList<QUrl> urls = drag.mimeData()->urls();
    if (urls.size() != 1 || !urls.first().isLocalFile())
        return false;
    drag.setDropAction(Qt::CopyAction); // A move would have the file manager delete the original.
    drag.accept();
    if (event->type() == QEvent::Drop)
        previewFile(urls.first().toLocalFile());
    return true;
}

} // namespace parlour
