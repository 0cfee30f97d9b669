#pragma once

#include "kit/banner.h"
#include "play/ui/context.h"

#include <QMainWindow>

namespace Ui {
class MainWindow;
}

namespace parlour {

class BackupTasks;
class ImportTasks;
class Projector;
class Toast;

/// The rail, the menus and the pages.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    MainWindow(const Context &context, const PageId &firstPage);
    ~MainWindow() override;

    const PageId &currentPage() const { return m_current->id; }
    /// Home, for a page that does not exist.
    void showPage(const PageId &id);
    /// Opens the import preview.
    void previewFile(const QString &path);
    /// Shows a message above the page, until the user dismisses it.
    void showMessage(Banner::Tone tone, const QString &text);

signals:
    /// The user has closed the window, and has seen the summary if one was due.
    void closed();
    /// The window and its session must go before the file can be restored.
    void restoreRequested(const QString &path);

protected:
    void closeEvent(QCloseEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    /// Whether the summary is shown on closing.
    enum class Summary { IfPlayed, Always, Seen };

    /// A page, which is built when it is first shown.
    struct PageEntry {
        PageId id;
        QString title;
        const char *shortcut;
        Page *(*make)(const Context &);
        QAction *action = nullptr;
        Page *page = nullptr;
    };

    /// In the order of the rail.
    static std::vector<PageEntry> listPages(const GameList &games);
    void connectRail();
    void connectMenus();
    void connectSound();
    void setProjecting(bool isOn);
    void connectPage(Page *page);

    void showProgress(Job *job);
    void showCurrentPlayer();
    void choosePlayer();
    void showAbout();

    std::unique_ptr<Ui::MainWindow> m_ui;
    Context m_context;
    std::unique_ptr<BackupTasks> m_backups;
    std::unique_ptr<Projector> m_projector;
    ImportTasks *m_imports = nullptr;
    Toast *m_toast = nullptr;
    Summary m_summary = Summary::IfPlayed;
    std::vector<PageEntry> m_entries;
    PageEntry *m_current = nullptr;
    std::optional<ResultKind> m_justPlayed; ///< Since the scoreboard was last opened.
};

} // namespace parlour
