#pragma once

#include "base/job.h"
#include "scores/model/board_formats.h"

#include <QMenu>

namespace parlour {

class Banner;
class ScoreboardModel;

/// Copies, saves or prints the board that is in view, off the GUI thread.
class ExportMenu : public QMenu {
    Q_OBJECT

public:
    /// `scope` says on paper what the board is narrowed to. Outcomes go to the banner.
    ExportMenu(PlayerSession &session, const ScoreboardModel &board, std::function<QString()> scope,
               Banner &banner, QWidget *parent);

    /// For progress and Cancel.
    Job &job() { return m_job; }
    /// The function runs after job() has ended, and cannot be cancelled: QPrinter::abort() does nothing on
    /// Linux or Windows, so a printer that has begun prints what it was given.
    void print(const BoardUse &paint);

private:
    void copy();
    void askToSave(const QString &filter, const QString &suffix, const BoardFormat &format,
                   const Board &board);

    PlayerSession &m_session;
    const ScoreboardModel &m_board;
    Banner &m_banner;
    Job m_job;
    Job m_printing;
};

} // namespace parlour
