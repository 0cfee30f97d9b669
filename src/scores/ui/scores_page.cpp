#include "scores/ui/scores_page.h"

#include "base/text_format.h"
#include "kit/art.h"
#include "kit/bind_keys.h"
#include "kit/dialogs.h"
#include "kit/gentle.h"
#include "kit/paper.h"
#include "kit/text_dialog.h"
#include "players/ui/pin_guard.h"
#include "scores/ui/board_pdf.h"
#include "scores/ui/record_dialog.h"
#include "ui_scores_page.h"

#include <QClipboard>
#include <QDir>
#include <QKeyEvent>
#include <QMenu>
#include <QPrinter>
#include <QShortcut>

namespace parlour {
namespace {

/// Gives a button its icon and its shortcut, which the tooltip then names.
void equip(QPushButton *button, const QString &icon, const QKeySequence &keys)
{
    button->setIcon(art::icon(icon));
    button->setToolTip(button->toolTip() + " (" + keys.toString(QKeySequence::NativeText) + ')');
    bindKeys(button, keys);
}

} // namespace

ScoresPage::ScoresPage(const Context &context, QWidget *parent)
    : Page(parent),
      m_ui(std::make_unique<Ui::ScoresPage>()),
      m_session(context.session),
      m_board(m_session),
      m_exporter(m_session)
{
    m_ui->setupUi(this);
    m_ui->search->addAction(art::icon("search"), QLineEdit::LeadingPosition)->setText(tr("Search"));
    m_ui->emptyPicture->setArt("empty/scores");
    m_ui->table->setBoard(m_board);
    connectChoices();
    connectBoard();
    connectExports();
    listRosters();
}

ScoresPage::~ScoresPage()
{
    // The models go before the widgets that show them.
    delete m_ui->table;
}

void ScoresPage::connectChoices()
{
    QTabBar &tabs = *m_ui->tabs;
    const std::vector<Board> &boards = m_board.boards();
    for (int index = 0; index < std::ssize(boards); ++index) {
        if (index == 0 || boards[index].tab != boards[index - 1].tab)
            tabs.setTabData(tabs.addTab(art::icon(boards[index].icon), boards[index].tab), index);
    }
    listBoards();
    m_ui->period->follow(m_session);
    m_ui->seasonButton->setIcon(art::icon("add"));
    connect(&tabs, &QTabBar::currentChanged, this, &ScoresPage::listBoards);
    connect(m_ui->boards, &QTabBar::currentChanged, this, &ScoresPage::chooseBoard);
    connect(m_ui->variant, &QComboBox::currentIndexChanged, this,
            [this](int index) { m_board.setVariant(m_board.variants().at(index)); });
    connect(m_ui->period, &QComboBox::currentIndexChanged, this,
            [this] { m_board.setPeriod(m_ui->period->period()); });
    connect(m_ui->seasonButton, &QPushButton::clicked, this,
            PinGuard(m_session, this).before([this] { askForSeason(); }));
}

void ScoresPage::showBoardOf(ResultKind kind)
{
    const std::vector<Board> &boards = m_board.boards();
    const auto found = std::ranges::find(boards, kind, [](const Board &board) { return board.ranking.kind; });
    for (int tab = 0; tab < m_ui->tabs->count() && found != boards.end(); ++tab) {
        if (const int first = m_ui->tabs->tabData(tab).toInt(); boards[first].tab == found->tab) {
            m_ui->tabs->setCurrentIndex(tab);
            m_ui->boards->setCurrentIndex(static_cast<int>(found - boards.begin()) - first);
        }
    }
}

void ScoresPage::listBoards()
{
    QTabBar &choice = *m_ui->boards;
    const QSignalBlocker blocker(choice);
    while (choice.count() > 0)
        choice.removeTab(0);
    for (const Board &board : m_board.boards()) {
        if (board.tab == m_board.boards().at(m_ui->tabs->tabData(m_ui->tabs->currentIndex()).toInt()).tab)
            choice.addTab(board.name);
    }
    choice.setVisible(choice.count() > 1);
    chooseBoard();
}

void ScoresPage::chooseBoard()
{
    m_ui->banner->clear();
    m_board.setBoard(m_ui->tabs->tabData(m_ui->tabs->currentIndex()).toInt() + m_ui->boards->currentIndex());
}

void ScoresPage::listVariants()
{
    QComboBox &box = *m_ui->variant;
    const QSignalBlocker blocker(box);
    box.clear();
    for (const qint64 variant : m_board.variants()) {
        box.addItem(m_board.board().variantName(variant));
        if (variant == m_board.board().ranking.variant)
            box.setCurrentIndex(box.count() - 1);
    }
    box.setVisible(box.count() > 0);
}

void ScoresPage::askForSeason()
{
    askForText(
        this,
        {tr("Start a new season"),
         tr("Its boards begin empty. Nothing is deleted: earlier seasons and all time stay to be looked at."),
         tr("Name of the season"), tr("Start")},
        [this](const QString &name) -> Result<> {
            const Result<Season> season = m_session.startSeason(name);
            if (!season)
                return season.error();
            m_ui->period->choose(Period::of(season->id));
            return {};
        });
}

void ScoresPage::connectBoard()
{
    connect(&m_board, &ScoreboardModel::updated, this, &ScoresPage::showBoard);
    connect(&m_board, &ScoreboardModel::failed, this,
            [this](const Error &error) { m_ui->banner->report(Result<>(error)); });
    connect(&m_session, &Session::playersChanged, this, &ScoresPage::listRosters);
    connect(&m_session, &Session::currentPlayerChanged, this, &ScoresPage::showBoard);
    connect(m_ui->search, &QLineEdit::textChanged, this, [this](const QString &text) {
        m_board.setSearch(text);
        m_ui->table->scrollToTop();
    });
    connect(m_ui->roster, &QComboBox::currentIndexChanged, this, [this](int index) {
        m_board.setRoster(index > 0 ? std::optional(m_ui->roster->currentData().value<RosterId>())
                                    : std::nullopt);
    });
    connect(new QShortcut(QKeySequence::Find, this), &QShortcut::activated, this, [this] {
        m_ui->search->setFocus();
        m_ui->search->selectAll();
    });

    m_ui->sortButton->setIcon(art::icon("sliders"));
    m_ui->sortButton->setMenu(new QMenu(this));
    connect(m_ui->sortButton->menu(), &QMenu::aboutToShow, this, &ScoresPage::listSortColumns);
    equip(m_ui->findMeButton, "locate", tr("Ctrl+M"));
    equip(m_ui->recordButton, "chart", tr("Ctrl+R"));
    connect(m_ui->findMeButton, &QPushButton::clicked, this, &ScoresPage::findMe);
    connect(m_ui->recordButton, &QPushButton::clicked, this, [this] {
        if (const auto player = recordHolder())
            openRecord(*player);
    });
    connect(m_ui->table, &BoardView::playerActivated, this, &ScoresPage::openRecord);
    connect(m_ui->table, &BoardView::selectedPlayerChanged, this,
            [this] { m_ui->recordButton->setEnabled(recordHolder().has_value()); });
    connect(m_ui->emptyButton, &QPushButton::clicked, this, &ScoresPage::leaveEmptyState);
}

void ScoresPage::connectExports()
{
    equip(m_ui->copyButton, "copy", QKeySequence::Copy);
    equip(m_ui->csvButton, "export", tr("Ctrl+E"));
    equip(m_ui->xlsxButton, "export", tr("Ctrl+Shift+E"));
    connect(m_ui->xlsxButton, &QPushButton::clicked, this, [this] {
        askToSave(tr("Excel workbooks (*.xlsx)"), ".xlsx", BoardExporter::xlsx(m_board.board().heading),
                  m_board.withAllColumns());
    });
    equip(m_ui->printButton, "print", tr("Ctrl+Shift+P"));
    connect(m_ui->printButton, &QPushButton::clicked, this, &ScoresPage::askToPrint);
    equip(m_ui->pdfButton, "pdf", tr("Ctrl+S"));
    connect(m_ui->copyButton, &QPushButton::clicked, this, [this] {
        const auto [board, query] = m_board.withAllColumns();
        m_exporter.copy(board, query);
    });
    connect(m_ui->csvButton, &QPushButton::clicked, this, [this] {
        askToSave(tr("CSV files (*.csv)"), ".csv", BoardExporter::csv, m_board.withAllColumns());
    });
    connect(m_ui->pdfButton, &QPushButton::clicked, this, [this] {
        askToSave(tr("PDF files (*.pdf)"), ".pdf", BoardPdf{m_board.board(), scope(), font()},
                  {m_board.board(), m_board.query()});
    });

    m_ui->jobBar->follow(m_exporter.job(), JobBar::Cancel::Shown, tr("Export progress"));
    connect(&m_exporter.job(), &Job::runningChanged, this, [this] {
        m_ui->banner->clear();
        showBoard();
    });
    connect(&m_exporter, &BoardExporter::failed, &m_board, &ScoreboardModel::failed);
    connect(&m_exporter, &BoardExporter::saved, this, [this](const QString &path) {
        m_ui->banner->say(Banner::Tone::Success, tr("Saved as %1.").arg(QDir::toNativeSeparators(path)));
    });
    connect(&m_exporter, &BoardExporter::copied, this, [this](const QString &text, int rows) {
        QGuiApplication::clipboard()->setText(text);
        m_ui->banner->say(Banner::Tone::Success,
                          tr("Copied %Ln row(s), ready to paste into a spreadsheet.", nullptr, rows));
    });
}

void ScoresPage::takeFocus()
{
    m_ui->table->setFocus();
}

void ScoresPage::showEvent(QShowEvent * /*event*/)
{
    m_board.setInView(true);
}

void ScoresPage::hideEvent(QHideEvent * /*event*/)
{
    m_board.setInView(false);
    m_ui->banner->clear();
}

void ScoresPage::resizeEvent(QResizeEvent * /*event*/)
{
    m_board.setLastRank(hidesLowRanks(*this) ? std::optional(gentleRanks) : std::nullopt);
    fitPodium();
    showEmptyState();
}

void ScoresPage::keyPressEvent(QKeyEvent *event)
{
    if (event->key() == Qt::Key_Escape) {
        m_ui->search->clear();
        takeFocus();
    } else if (m_ui->search->hasFocus() && (event->key() == Qt::Key_Down || event->key() == Qt::Key_Return)) {
        takeFocus();
        m_ui->table->selectRow(0);
    } else if (m_ui->table->hasFocus() && !event->text().isEmpty() && event->text().front().isPrint()) {
        m_ui->search->setFocus();
        m_ui->search->setText(event->text().trimmed());
    } else {
        Page::keyPressEvent(event);
    }
}

void ScoresPage::listRosters()
{
    QComboBox &box = *m_ui->roster;
    const QSignalBlocker blocker(box);
    box.clear();
    box.addItem(tr("All players"));
    for (const Roster &roster : m_board.rosters()) {
        box.addItem(roster.name, QVariant::fromValue(roster.id));
        if (roster.id == m_board.query().roster)
            box.setCurrentIndex(box.count() - 1);
    }
    if (box.currentIndex() == 0)
        m_board.setRoster({});
}

void ScoresPage::listSortColumns()
{
    QMenu &menu = *m_ui->sortButton->menu();
    menu.clear();
    for (int index = 0; const BoardColumn &column : m_board.columns()) {
        QAction *action = menu.addAction(column.title, this, [this, index] { m_ui->table->sortBy(index); });
        action->setCheckable(true);
        action->setChecked(index == m_board.query().sortBy);
        ++index;
    }
}

void ScoresPage::showBoard()
{
    const Board &board = m_board.board();
    const bool hasRows = m_board.rowCount() > 0;
    listVariants();
    m_ui->rule->setText(m_board.showsGameInProgress()
                            ? board.rule + ' ' + tr("The last three columns are the game in progress.")
                            : board.rule);
    m_ui->count->setText(m_board.isSettled() ? tr("%Ln player(s)", nullptr, m_board.rowCount())
                                             : tr("Ranking…"));
    for (QPushButton *button :
         {m_ui->copyButton, m_ui->csvButton, m_ui->xlsxButton, m_ui->printButton, m_ui->pdfButton})
        button->setEnabled(hasRows && !m_exporter.job().isRunning());
    m_ui->findMeButton->setEnabled(m_session.currentPlayer().has_value());
    m_ui->recordButton->setEnabled(recordHolder().has_value());
    m_ui->podium->setWinners(board, m_board.podium());
    fitPodium();
    showEmptyState();
    if (m_board.isSettled() && std::exchange(m_isFindingMe, false))
        findMe();
}

void ScoresPage::fitPodium()
{
    const int line = fontMetrics().height();
    m_ui->podium->setFixedHeight(std::clamp(std::min(height() / 7, width() / 10), 5 * line, 8 * line));
    m_ui->podium->setVisible(!m_ui->podium->isEmpty() && height() >= 15 * m_ui->table->look().rowHeight());
}

void ScoresPage::showEmptyState()
{
    const BoardQuery &query = m_board.query();
    const int rows = m_board.rowCount();
    // A few players who are listed without having played leave room for the invitation too.
    const int fewRows = height() >= 13 * m_ui->table->look().rowHeight() ? 3 : 0;
    bool isUnplayed = rows <= fewRows && query.search.isEmpty() && !query.roster &&
                      m_board.podium().empty() && !m_board.showsGameInProgress();
    for (int row = 0; isUnplayed && row < rows; ++row)
        isUnplayed = !m_board.rowAt(row) || m_board.rowAt(row)->totals.results == 0;
    const bool isEmpty = m_board.isSettled() && (rows == 0 || isUnplayed);
    // The table stays, down to its titles, so that it can always be found by name.
    BoardView &table = *m_ui->table;
    const int filled = table.horizontalHeader()->sizeHint().height() + table.verticalHeader()->length();
    table.setMinimumHeight(isEmpty ? filled : 0);
    table.setMaximumHeight(isEmpty ? filled : QWIDGETSIZE_MAX);
    m_ui->empty->setVisible(isEmpty);
    if (!query.search.isEmpty()) {
        m_ui->emptyText->setText(tr("No name on this board contains “%1”.").arg(isolated(query.search)));
        m_ui->emptyButton->setText(tr("Clear the search"));
    } else if (query.roster) {
        m_ui->emptyText->setText(
            tr("Nobody in “%1” is on this board yet.").arg(isolated(m_ui->roster->currentText())));
        m_ui->emptyButton->setText(tr("Show all players"));
    } else {
        m_ui->emptyText->setText(m_board.board().invitation);
        m_ui->emptyButton->setText(m_board.board().callToPlay);
    }
}

void ScoresPage::leaveEmptyState()
{
    const BoardQuery &query = m_board.query();
    if (!query.search.isEmpty())
        m_ui->search->clear();
    else if (query.roster)
        m_ui->roster->setCurrentIndex(0);
    else
        emit pageRequested(m_board.board().page);
}

void ScoresPage::findMe()
{
    const auto me = m_session.currentPlayer();
    if (!me)
        return;
    m_ui->banner->clear();
    m_ui->search->clear();
    if (m_board.isSettled() && !m_board.rowOf(me->id))
        m_ui->roster->setCurrentIndex(0);
    if (!m_board.isSettled()) {
        m_isFindingMe = true;
    } else if (m_ui->table->reveal(me->id)) {
        takeFocus();
    } else {
        const Board &board = m_board.board();
        m_ui->banner->say(Banner::Tone::Hint, tr("%1 is not on this board yet.").arg(isolated(me->name)));
        m_ui->banner->offer(board.callToPlay, [this, page = board.page] { emit pageRequested(page); });
    }
}

std::optional<Player> ScoresPage::recordHolder() const
{
    const auto selected = m_ui->table->selectedPlayer();
    return selected ? selected : m_session.currentPlayer();
}

void ScoresPage::openRecord(const Player &player)
{
    auto *dialog = new RecordDialog(m_session, player, m_board.board().ranking.kind, this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->open();
}

QString ScoresPage::scope() const
{
    const QString &search = m_board.query().search;
    QStringList parts{isolated(m_ui->roster->currentText())};
    if (!m_board.variants().empty())
        parts += m_ui->variant->currentText();
    if (!m_ui->period->period().isAllTime())
        parts += m_ui->period->period() == Period::today()
                     ? QLocale().toString(QDate::currentDate(), QLocale::ShortFormat)
                     : isolated(m_ui->period->currentText());
    const QString roster = parts.join(" · ");
    return search.isEmpty() ? roster : tr("%1, names containing “%2”").arg(roster, isolated(search));
}

void ScoresPage::askToPrint()
{
    m_ui->banner->report(
        askForPrinter(this, m_board.board().heading, [this](const std::shared_ptr<QPrinter> &printer) {
            m_exporter.print(m_board.board(), m_board.query(),
                             [printer, poster = BoardPdf{m_board.board(), scope(), font()}](
                                 const BoardTable &table, const Progress &progress) {
                                 return poster.paint(*printer, table, progress);
                             });
        }));
}

void ScoresPage::askToSave(const QString &filter, const QString &suffix, const BoardExporter::Format &format,
                           const std::pair<Board, BoardQuery> &view)
{
    askFileToSave(this, {tr("Save the scoreboard"), filter, m_board.board().heading + suffix},
                  [this, format, view](const QString &path) {
                      m_exporter.save(view.first, view.second, path, format);
                  });
}

} // namespace parlour
