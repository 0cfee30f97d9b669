#pragma once

#include "scores/model/board_exporter.h"

#include <QMenu>

namespace parlour {

class Banner;
class ScoreboardModel;

/// Copies, saves or prints the board that is in view.
class ExportMenu : public QMenu {
    Q_OBJECT

public:
    /// `scope` says on paper what the board is narrowed to. Outcomes go to the banner.
    ExportMenu(PlayerSession &session, const ScoreboardModel &board, std::function<QString()> scope,
               Banner &banner, QWidget *parent);

    Job &job() { return m_exporter.job(); }

private:
    void askToPrint();
    void askToSave(const QString &filter, const QString &suffix, const BoardExporter::Format &format,
                   const std::pair<Board, BoardQuery> &view);

    BoardExporter m_exporter;
    const ScoreboardModel &m_board;
    std::function<QString()> m_scope;
    Banner &m_banner;
};

} // namespace parlour
