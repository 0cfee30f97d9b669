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
    : QMenu(parent), m_exporter(session), m_board(board), m_scope(std::move(scope)), m_banner(banner)
{
    addAction(art::icon("copy"), tr("Copy"), QKeySequence::Copy, this, [this] {
        const auto [whole, query] = m_board.withAllColumns();
        m_exporter.copy(whole, query);
    });
    addAction(art::icon("export"), tr("Export CSV…"), Qt::CTRL | Qt::Key_E, this, [this] {
        askToSave(tr("CSV files (*.csv)"), ".csv", BoardExporter::csv, m_board.withAllColumns());
    });
    addAction(art::icon("export"), tr("Save XLSX…"), Qt::CTRL | Qt::SHIFT | Qt::Key_E, this, [this] {
        askToSave(tr("Excel workbooks (*.xlsx)"), ".xlsx", BoardExporter::xlsx(m_board.board().heading),
                  m_board.withAllColumns());
    });
    addAction(art::icon("pdf"), tr("Save PDF…"), Qt::CTRL | Qt::Key_S, this, [this] {
        askToSave(tr("PDF files (*.pdf)"), ".pdf",
                  BoardPdf{m_board.board(), m_scope(), parentWidget()->font()},
                  {m_board.board(), m_board.query()});
    });
    addAction(art::icon("print"), tr("Print…"), Qt::CTRL | Qt::SHIFT | Qt::Key_P, this,
              &ExportMenu::askToPrint);

    connect(&job(), &Job::runningChanged, &banner, &Banner::clear);
    connect(&m_exporter, &BoardExporter::failed, this,
            [this](const Error &error) { m_banner.report(Result<>(error)); });
    connect(&m_exporter, &BoardExporter::saved, this, [this](const QString &path) {
        m_banner.say(Banner::Tone::Success, tr("Saved as %1.").arg(QDir::toNativeSeparators(path)));
    });
    connect(&m_exporter, &BoardExporter::copied, this, [this](const QString &text, int rows) {
        QGuiApplication::clipboard()->setText(text);
        m_banner.say(Banner::Tone::Success,
                     tr("Copied %Ln row(s), ready to paste into a spreadsheet.", nullptr, rows));
    });
}

void ExportMenu::askToPrint()
{
    m_banner.report(askForPrinter(
        parentWidget(), m_board.board().heading, [this](const std::shared_ptr<QPrinter> &printer) {
            m_exporter.print(m_board.board(), m_board.query(),
                             [printer, poster = BoardPdf{m_board.board(), m_scope(), parentWidget()->font()}](
                                 const BoardTable &table, const Progress &progress) {
                                 return poster.paint(*printer, table, progress);
                             });
        }));
}

void ExportMenu::askToSave(const QString &filter, const QString &suffix, const BoardExporter::Format &format,
                           const std::pair<Board, BoardQuery> &view)
{
    askFileToSave(parentWidget(), {tr("Save the scoreboard"), filter, m_board.board().heading + suffix},
                  [this, format, view](const QString &path) {
                      m_exporter.save(view.first, view.second, path, format);
                  });
}

} // namespace parlour
