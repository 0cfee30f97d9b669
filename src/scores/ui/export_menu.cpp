#include "scores/ui/export_menu.h"

#include "kit/art.h"
#include "kit/banner.h"
#include "kit/dialogs.h"
#include "kit/paper.h"
#include "scores/model/scoreboard_model.h"
#include "scores/ui/board_pdf.h"

#include <QClipboard>
#include <QDir>
#include <QGuiApplication>
#include <QPrinter>

namespace parlour {

ExportMenu::ExportMenu(PlayerSession &session, const ScoreboardModel &board, std::function<QString()> scope,
                       Banner &banner, QWidget *parent)
    : QMenu(parent), m_session(session), m_board(board), m_banner(banner)
{
    const auto poster = [this, scope = std::move(scope)] {
        return BoardPdf{m_board.board(), scope(), parentWidget()->font()};
    };
    addAction(art::icon("copy"), tr("Copy"), QKeySequence::Copy, this, &ExportMenu::copy);
    addAction(art::icon("export"), tr("Export CSV…"), Qt::CTRL | Qt::Key_E, this,
              [this] { askToSave(tr("CSV files (*.csv)"), ".csv", csvFormat, m_board.withAllColumns()); });
    addAction(art::icon("export"), tr("Save XLSX…"), Qt::CTRL | Qt::SHIFT | Qt::Key_E, this, [this] {
        askToSave(tr("Excel workbooks (*.xlsx)"), ".xlsx", xlsxFormat(m_board.board().heading),
                  m_board.withAllColumns());
    });
    addAction(art::icon("pdf"), tr("Save PDF…"), Qt::CTRL | Qt::Key_S, this,
              [this, poster] { askToSave(tr("PDF files (*.pdf)"), ".pdf", poster(), m_board.board()); });
    addAction(art::icon("print"), tr("Print…"), Qt::CTRL | Qt::SHIFT | Qt::Key_P, this, [this, poster] {
        const auto printOn = [this, poster](const std::shared_ptr<QPrinter> &printer) {
            print([printer, pdf = poster()](const BoardTable &table, const Progress &progress) {
                return pdf.paint(*printer, table, progress);
            });
        };
        m_banner.report(askForPrinter(parentWidget(), m_board.board().heading, printOn));
    });
    connect(&m_job, &Job::runningChanged, &banner, &Banner::clear);
}

void ExportMenu::print(const BoardUse &paint)
{
    const auto lastChanceToCancel = [](const BoardTable &, const Progress &progress) {
        return progress(1, 1) ? Result<>() : Error::cancelled();
    };
    const auto startPrinter = [this, paint](const Result<BoardTable> &table) {
        if (m_banner.report(table))
            m_printing.start([paint, table](const Progress &) { return paint(*table, ignoreProgress); },
                             [this](const Result<> &printed) {
                                 if (!printed)
                                     m_banner.report(printed);
                             });
    };
    readBoard(m_session, m_job, m_board.board(), m_board.query(), lastChanceToCancel, startPrinter);
}

void ExportMenu::copy()
{
    const auto text = std::make_shared<Result<QByteArray>>();
    const auto tabulate = [text](const BoardTable &table, const Progress &progress) {
        *text = clipboardFormat(table, progress);
        return *text ? Result<>() : text->error();
    };
    readBoard(m_session, m_job, m_board.withAllColumns(), m_board.query(), tabulate,
              [this, text](const Result<BoardTable> &table) {
                  if (!m_banner.report(table))
                      return;
                  QGuiApplication::clipboard()->setText(QString::fromUtf8(**text));
                  m_banner.say(Banner::Tone::Success,
                               tr("Copied %Ln row(s), ready to paste into a spreadsheet.", nullptr,
                                  static_cast<int>(table->rows.size())));
              });
}

void ExportMenu::askToSave(const QString &filter, const QString &suffix, const BoardFormat &format,
                           const Board &board)
{
    const auto save = [this, format, board](const QString &path) {
        readBoard(m_session, m_job, board, m_board.query(), savingTo(path, format),
                  [this, path](const Result<BoardTable> &saved) {
                      if (m_banner.report(saved))
                          m_banner.say(Banner::Tone::Success,
                                       tr("Saved as %1.").arg(QDir::toNativeSeparators(path)));
                  });
    };
    askFileToSave(parentWidget(), {tr("Save the scoreboard"), filter, board.heading + suffix}, save);
}

} // namespace parlour
