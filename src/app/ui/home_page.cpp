#include "app/ui/home_page.h"

#include "base/text_format.h"
#include "players/ui/avatar.h"
#include "ui_home_page.h"

namespace parlour {
namespace {

/// The best people on the first of the game's boards where anyone has scored.
std::vector<Standing> leadersOf(const Game &game, Session &session)
{
    for (const Board &board : game.boards()) {
        std::vector<Standing> top = session.leaders(board.ranking, 4);
        std::erase_if(top, [](const Standing &row) { return row.player.isSpecial() || !row.hasScored; });
        if (!top.empty())
            return top;
    }
    return {};
}

} // namespace

HomePage::HomePage(const Context &context, QWidget *parent)
    : Page(parent), m_ui(std::make_unique<Ui::HomePage>()), m_session(context.session)
{
    m_ui->setupUi(this);
    for (const Game &game : m_session.games().all()) {
        auto *tile = new GameTile(game.title, "tiles/" + game.id.name, this);
        m_tiles.emplace_back(game, tile);
        m_ui->tiles->addWidget(tile, 1);
        connect(tile, &QPushButton::clicked, this, [this, page = game.id] { emit pageRequested(page); });
    }
    setTabOrder(m_tiles.back().second, m_ui->tournamentButton);

    m_ui->tournamentButton->setIcon(art::icon("tournament"));
    connect(m_ui->tournamentButton, &QPushButton::clicked, this,
            [this] { emit pageRequested(tournamentPage); });
    m_ui->achievementsButton->setIcon(art::icon("badge"));
    m_ui->importButton->setIcon(art::icon("import"));
    connect(m_ui->achievementsButton, &QPushButton::clicked, this, &HomePage::achievementsRequested);
    connect(m_ui->importButton, &QPushButton::clicked, this, &HomePage::importRequested);
    connect(&m_session, &Session::currentPlayerChanged, this, &HomePage::refresh);
    connect(&m_session, &Session::playersChanged, this, &HomePage::refresh);
    connect(&m_session.host(), &MatchHost::played, this, &HomePage::refresh);
}

HomePage::~HomePage() = default;

QAbstractButton *HomePage::primaryButton() const
{
    return m_tiles.front().second;
}

void HomePage::showEvent(QShowEvent * /*event*/)
{
    refresh();
}

void HomePage::refresh()
{
    if (!isVisible())
        return;
    const auto &player = m_session.currentPlayer();
    m_ui->greeting->setText(player ? tr("Hello, %1").arg(isolated(player->name)) : tr("Welcome to Parlour"));
    m_ui->invitation->setText(player ? tr("What shall we play?")
                                     : tr("Pick a game, or import your list of players."));

    for (const auto &[game, tile] : m_tiles) {
        GameTile::Content content{
            game.blurb, game.modes, tr("No leader yet"), {}, m_session.isUnfinished(game)};
        if (const std::vector<Standing> top = leadersOf(game, m_session); !top.empty()) {
            const bool isShared = top.size() > 1 && top[1].rank == top[0].rank;
            content.leader =
                (isShared ? tr("Joint leader: %1") : tr("Leader: %1")).arg(isolated(top[0].player.name));
            content.leaderArt = art::avatar(top[0].player);
        }
        tile->setContent(content);
    }
    showTournament();
    showGoal();
}

void HomePage::showTournament()
{
    const auto &features = m_session.games().features();
    const auto tournament = std::ranges::find(features, tournamentPage, &Feature::id);
    if (tournament == features.end())
        return;
    m_ui->tournamentButton->setText(m_session.isUnfinished(*tournament) ? tr("Continue the tournament")
                                                                        : tr("Hold a tournament"));
    const std::vector<Player> champions = m_session.latestWinners(tournament->board().ranking.kind);
    QStringList names;
    for (const Player &champion : champions)
        names += champion.name;
    m_ui->trophy->setArt(champions.size() == 1 ? art::avatar(champions.front()) : "trophy");
    m_ui->champion->setText(names.isEmpty() ? tr("Everyone plays, and someone wins.")
                                            : tr("Last champion: %1").arg(shortListOf(names)));
}

void HomePage::showGoal()
{
    const auto goal = m_session.currentPlayer() ? m_session.nearestGoal() : std::nullopt;
    m_ui->goalCard->setVisible(goal.has_value());
    if (!goal)
        return;
    const Achievement &achievement = *goal->achievement;
    QString text = tr("Next goal: %1").arg(achievement.description());
    if (goal->progress > 0)
        text +=
            u' ' + tr("You have %1 of %2.").arg(formatNumber(goal->progress), formatNumber(achievement.goal));
    m_ui->badge->setArt(achievement.badge());
    m_ui->goal->setText(text);
}

} // namespace parlour
