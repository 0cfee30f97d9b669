#include "scores/ui/scores_page.h"

#include "base/text_format.h"
#include "kit/art.h"
#include "kit/gentle.h"
#include "players/ui/pin_guard.h"
#include "scores/ui/export_menu.h"
#include "scores/ui/record_dialog.h"
#include "scores/ui/season_menu.h"
#include "ui_scores_page.h"

#include <QKeyEvent>
#include <QMenu>
#include <QShortcut>

namespace parlour {
namespace {

/// Gives a button its icon and its shortcut, which the tooltip names and which works while it is hidden too.
void equip(QPushButton *button, const QString &icon, const QKeySequence &keys, QWidget *page)
{
    button->setIcon(art::icon(icon));
    button->setToolTip(button->toolTip() + " (" + keys.toString(QKeySequence::NativeText) + ')');
    QObject::connect(new QShortcut(keys, page), &QShortcut::activated, button, &QPushButton::click);
}

} // namespace

ScoresPage::ScoresPage(const Context &context, QWidget *parent)
    : Page(parent), m_ui(std::make_unique<Ui::ScoresPage>()), m_session(context.session), m_board(m_session)
{
    m_ui->setupUi(this);
    m_ui->search->addAction(art::icon("search"), QLineEdit::LeadingPosition)->setText(tr("Search"));
    m_ui->emptyPicture->setArt("empty/scores");
    m_ui->table->setBoard(m_board);
    m_exports = new ExportMenu(m_session, m_board, [this] { return scope(); }, *m_ui->banner, this);
    m_ui->exportButton->setIcon(art::icon("export"));
    m_ui->exportButton->setMenu(m_exports);
    m_ui->jobBar->follow(m_exports->job(), JobBar::Cancel::Shown, tr("Export progress"));
    connect(&m_exports->job(), &Job::runningChanged, this, &ScoresPage::showTools);
    connectChoices();
    connectBoard();
    listRosters();
}

ScoresPage::~ScoresPage()
{
    // The models go before the widgets that show them.
    delete m_exports;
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
    connect(m_ui->filter, &QComboBox::currentIndexChanged, this,
            [this](int index) { m_board.setFilter(m_board.filters().value(index - 1)); });
    connect(m_ui->period, &QComboBox::currentIndexChanged, this, [this] {
        m_board.setPeriod(m_ui->period->period());
        m_ui->editSeasonButton->setVisible(m_ui->period->period().kind == Period::Kind::Season);
    });
    auto *seasons = new SeasonMenu(m_session, *m_ui->period, *m_ui->banner, this);
    connect(m_ui->seasonButton, &QPushButton::clicked, this,
            PinGuard(m_session, this).before([seasons] { seasons->askToStart(); }));
    m_ui->editSeasonButton->setIcon(art::icon("edit"));
    m_ui->editSeasonButton->setMenu(seasons);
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

/// Each tool is in view only where it has work to do.
void ScoresPage::showTools()
{
    constexpr int rowsAtAGlance = 8;
    const QSignalBlocker blocker(m_ui->filter);
    m_ui->filter->clear();
    m_ui->filter->addItems(QStringList(m_board.board().unfiltered) + m_board.filters());
    m_ui->filter->setCurrentIndex(static_cast<int>(m_board.filters().indexOf(m_board.filter())) + 1);
    m_ui->filter->setVisible(!m_board.filters().isEmpty());
    m_ui->exportButton->setEnabled(m_board.rowCount() > 0 && !m_exports->job().isRunning());
    m_ui->recordButton->setEnabled(recordHolder().has_value());
    m_ui->findMeButton->setEnabled(m_session.currentPlayer().has_value());
    if (!m_board.isSettled())
        return;
    const BoardQuery &query = m_board.query();
    const bool isLong =
        m_board.rowCount() > rowsAtAGlance || !query.search.isEmpty() || m_ui->search->hasFocus();
    for (QWidget *tool : QWidgetList{m_ui->search, m_ui->sortButton, m_ui->findMeButton})
        tool->setVisible(isLong);
    // Beside "All players" and the built-in roster, it takes two to choose between.
    m_ui->roster->setVisible(isLong || query.roster ||
                             m_ui->roster->count() - (m_ui->roster->findText("Knuckleheads") > 0 ? 2 : 1) >
                                 1);
}

void ScoresPage::search(const QString &text)
{
    m_ui->search->show();
    m_ui->search->setFocus();
    m_ui->search->setText(text);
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
        search(m_ui->search->text());
        m_ui->search->selectAll();
    });

    m_ui->sortButton->setIcon(art::icon("sliders"));
    m_ui->sortButton->setMenu(new QMenu(this));
    connect(m_ui->sortButton->menu(), &QMenu::aboutToShow, this, &ScoresPage::listSortColumns);
    equip(m_ui->findMeButton, "locate", Qt::CTRL | Qt::Key_M, this);
    equip(m_ui->recordButton, "chart", Qt::CTRL | Qt::Key_R, this);
    connect(m_ui->findMeButton, &QPushButton::clicked, this, &ScoresPage::findMe);
    connect(m_ui->recordButton, &QPushButton::clicked, this, &ScoresPage::openRecord);
    connect(m_ui->table, &BoardView::selectedPlayerActivated, this, &ScoresPage::openRecord);
    connect(m_ui->table, &BoardView::selectedPlayerChanged, this,
            [this] { m_ui->recordButton->setEnabled(recordHolder().has_value()); });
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
        search(event->text().trimmed());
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
        action->setChecked(index++ == m_board.sortColumn());
    }
}

void ScoresPage::showBoard()
{
    const Board &board = m_board.board();
    showTools();
    m_ui->rule->setText(m_board.showsGameInProgress()
                            ? board.rule + ' ' + tr("The last three columns are the game in progress.")
                            : board.rule);
    m_ui->count->setText(m_board.isSettled() ? tr("%Ln player(s)", nullptr, m_board.rowCount())
                                             : tr("Ranking…"));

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
    const auto offer = [this](const QString &text, const QString &verb, const auto &wayOut) {
        m_ui->emptyText->setText(text);
        m_ui->emptyButton->setText(verb);
        m_ui->emptyButton->disconnect(this);
        connect(m_ui->emptyButton, &QPushButton::clicked, this, wayOut);
    };
    if (!query.search.isEmpty())
        offer(tr("No name on this board contains “%1”.").arg(isolated(query.search)), tr("Clear the search"),
              [this] { m_ui->search->clear(); });
    else if (query.roster)
        offer(tr("Nobody in “%1” is on this board yet.").arg(isolated(m_ui->roster->currentText())),
              tr("Show all players"), [this] { m_ui->roster->setCurrentIndex(0); });
    else
        offer(m_board.board().invitation, m_board.board().callToPlay,
              [this] { emit pageRequested(m_board.board().page); });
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

void ScoresPage::openRecord()
{
    const auto player = recordHolder();
    if (!player)
        return;
    auto *dialog = new RecordDialog(m_session, *player, m_board.board().ranking.kind, this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->open();
}

QString ScoresPage::scope() const
{
    const QString &search = m_board.query().search;
    QStringList parts{isolated(m_ui->roster->currentText())};
    if (!m_board.filter().isEmpty())
        parts += m_board.filter();
    if (!m_ui->period->period().isAllTime())
        parts += m_ui->period->period() == Period::today() ? formatDate(QDate::currentDate())
                                                           : isolated(m_ui->period->currentText());
    const QString roster = parts.join(" · ");
    return search.isEmpty() ? roster : tr("%1, names containing “%2”").arg(roster, isolated(search));
}

} // namespace parlour
