#pragma once

#include "rules/enum_array.h"
#include "rules/game.h"
#include "ui/kit/page.h"

#include <QMainWindow>

namespace Ui {
class MainWindow;
}

namespace parlour {

struct Error;

/// The rail, the menus and the six pages.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    MainWindow(const Context &context, PageId firstPage);
    ~MainWindow() override;

    PageId currentPage() const { return m_currentPage; }
    void showPage(PageId id);
    /// Opens the import preview.
    void previewFile(const QString &path);

private:
    void connectRail();
    Page *makePage(PageId id);
    void showCurrentPlayer();
    void choosePlayer();
    void askForPlayersFile();

    std::unique_ptr<Ui::MainWindow> m_ui;
    Context m_context;
    EnumArray<PageId::Scores, Page *> m_pages;
    EnumArray<PageId::Scores, QAction *> m_pageActions;
    PageId m_currentPage = PageId::Home;
    std::optional<Game> m_justPlayed; ///< Since the scoreboard was last opened.
};

} // namespace parlour
