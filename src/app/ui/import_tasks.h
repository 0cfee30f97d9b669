#pragma once

#include "players/model/player_session.h"

class QWidget;

namespace parlour {

class ImportDialog;
class PlayersPage;

/// Opens the import preview for a chosen file, a file that is dropped on the window, or the clipboard.
class ImportTasks : public QObject {
    Q_OBJECT

public:
    /// It is owned by the window. `showPlayers` opens the page that reports the outcome.
    ImportTasks(PlayerSession &session, QWidget &window, std::function<PlayersPage *()> showPlayers);

    void askForFile();
    void previewFile(const QString &path);
    void previewClipboard();

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    void preview(ImportDialog *dialog);

    PlayerSession &m_session;
    QWidget &m_window;
    std::function<PlayersPage *()> m_showPlayers;
};

} // namespace parlour
