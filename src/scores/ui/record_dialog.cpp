#include "scores/ui/record_dialog.h"

#include "base/text_format.h"
#include "kit/theme.h"
#include "players/ui/avatar.h"
#include "players/ui/pin_guard.h"
#include "players/ui/task_prompt.h"
#include "scores/model/corrections.h"
#include "ui_scores_record.h"
#include "ui_total_tile.h"

namespace parlour {
namespace {

QString timeOf(const QDateTime &at)
{
    return at.date() == QDate::currentDate() ? isolated(QLocale().toString(at.time(), QLocale::ShortFormat))
                                             : formatDate(at.date());
}

} // namespace

RecordDialog::RecordDialog(Session &session, const Player &player, ResultKind firstKind, QWidget *parent)
    : QDialog(parent),
      m_ui(std::make_unique<Ui::ScoresRecord>()),
      m_session(session),
      m_boards(allBoards(session.games())),
      m_player(player.id)
{
    m_ui->setupUi(this);
    m_ui->avatar->setArt(art::avatar(player));
    m_ui->name->setText(player.name);
    m_ui->emptyPicture->setArt("empty/scores");
    std::erase_if(m_boards, [](const Board &board) { return !board.record.cells; });
    for (const Board &board : m_boards)
        m_ui->tabs->setTabVisible(m_ui->tabs->addTab(board.name),
                                  !player.isSpecial() || board.hasSpecialPlayers);
    const auto first =
        std::ranges::find(m_boards, firstKind, [](const Board &board) { return board.ranking.kind; });
    m_ui->tabs->setCurrentIndex(first == m_boards.end() ? 0 : static_cast<int>(first - m_boards.begin()));
    connect(m_ui->tabs, &QTabBar::currentChanged, this, &RecordDialog::reload);
    connect(&session.host(), &MatchHost::played, this, &RecordDialog::reload);
    connect(&session, &Session::playersChanged, this, &RecordDialog::reload);
    connect(m_ui->recent, &QTableWidget::itemSelectionChanged, this,
            [this] { m_ui->strikeButton->setEnabled(m_ui->recent->selectionModel()->hasSelection()); });
    connect(m_ui->strikeButton, &QPushButton::clicked, this, &RecordDialog::askToStrikeOut);
    reportWithUndo(m_tasks, *m_ui->banner);
    reload();
}

RecordDialog::~RecordDialog() = default;

void RecordDialog::reload()
{
    const Board &board = m_boards.at(m_ui->tabs->currentIndex());
    const PlayerRecord record = playerRecord(m_session, board, m_player);
    const bool isEmpty = record.recent.empty() && record.standing.totals.results == 0;
    m_ui->pages->setCurrentWidget(isEmpty ? m_ui->emptyPage : m_ui->recordPage);
    m_ui->emptyText->setText(board.record.nothingYet);
    m_ui->chartTitle->setText(board.record.chartTitle);
    m_ui->chart->setAccessibleName(board.record.chartTitle);
    showProgress(record.progress);
    showTotals(board, record.standing);
    m_recent = record.recent;
    showRecent(board, m_recent);
}

void RecordDialog::askToStrikeOut()
{
    const auto proposal = Corrections::strikeOut(m_boards.at(m_ui->tabs->currentIndex()),
                                                 m_recent.at(m_ui->recent->selectedItems().first()->row()));
    PinGuard(m_session, this).pass([this, proposal] { askToCarryOut(m_tasks, proposal, *m_ui->banner); });
}

void RecordDialog::showProgress(const QPolygonF &points)
{
    if (points.isEmpty())
        return m_ui->chart->setPlots({});
    using enum Plot::Series::Style;
    QPolygonF inView = points;
    inView << QPointF(points.first().x() - 1, 0) << QPointF(points.first().x(), 1);
    m_ui->chart->setPlots(
        {{.range = inView.boundingRect(),
          .series = {{Line, Plot::teal, points}, {Dots, Plot::coral, QPolygonF{points.last()}}},
          .dotSize = 0.8}});
    m_ui->chart->setAccessibleDescription(
        tr("It starts at %1 and ends at %2.")
            .arg(formatNumber(points.first().y()), formatNumber(points.last().y())));
}

void RecordDialog::showTotals(const Board &board, const Standing &totals)
{
    qDeleteAll(m_ui->totals->findChildren<QWidget *>(Qt::FindDirectChildrenOnly));
    for (const BoardColumn &column : board.columns) {
        if (column.isLive || column.role == BoardColumn::Role::Player)
            continue;
        auto *card = new Card;
        Ui::TotalTile tile;
        tile.setupUi(card);
        tile.figure->setFont(scaledFont(1.45, QFont::Bold));
        tile.figure->setText(column.text(totals));
        tile.caption->setText(column.title);
        m_ui->totalsRow->addWidget(card, 1);
    }
}

void RecordDialog::showRecent(const Board &board, const std::vector<PastResult> &recent)
{
    QTableWidget &table = *m_ui->recent;
    const QStringList titles = QStringList(tr("When")) + board.record.titles;
    m_ui->recentTitle->setText(board.record.recentTitle);
    table.setAccessibleName(board.record.recentTitle);
    table.setRowCount(0);
    table.setColumnCount(static_cast<int>(titles.size()));
    table.setHorizontalHeaderLabels(titles);
    table.setRowCount(static_cast<int>(recent.size()));
    for (int column = 0; column < table.columnCount(); ++column) {
        const Qt::Alignment alignment = Qt::AlignVCenter | (column == 0 ? Qt::AlignLeft : Qt::AlignRight);
        table.horizontalHeaderItem(column)->setTextAlignment(alignment);
        table.horizontalHeader()->setSectionResizeMode(column, column == 0 ? QHeaderView::Stretch
                                                                           : QHeaderView::ResizeToContents);
    }
    for (int row = 0; row < table.rowCount(); ++row) {
        for (int column = 0;
             const QString &text : QStringList(timeOf(recent[row].at)) + board.record.cells(recent[row])) {
            auto *item = new QTableWidgetItem(text);
            item->setData(Qt::TextAlignmentRole,
                          table.horizontalHeaderItem(column)->data(Qt::TextAlignmentRole));
            table.setItem(row, column++, item);
        }
    }
}

} // namespace parlour
