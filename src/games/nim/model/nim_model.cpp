#include "games/nim/model/nim_model.h"

#include "base/text_format.h"
#include "games/nim/model/nim_text.h"
#include "games/nim/store/nim_store.h"
#include "players/store/player_store.h"

namespace parlour {
namespace {

using nim::Side;
using storage::Transaction;

/// A championship with a score keeps its opponent and its players.
NimGame gameAfter(Transaction &tx, const std::optional<NimGame> &last, const NimSetup &setup)
{
    if (last && last->match.championshipGoesOn() && !last->match.championshipWinners().empty()) {
        NimGame next{0, nim::Match::begin(setup.start, last->match.opponent, setup.first), last->home,
                     last->away};
        next.match.inChampionship = true;
        next.match.earlierWinners = last->match.championshipWinners();
        return next;
    }
    NimGame next{0, nim::Match::begin(setup.start, setup.opponent, setup.first), storage::currentPlayer(tx),
                 setup.opponent == nim::Opponent::Person ? setup.secondPlayer : std::nullopt};
    next.match.inChampionship = setup.championship;
    return next;
}

} // namespace

/// One action's view of the table, with its changes so far.
struct NimModel::Table {
    storage::Action &action;
    Transaction &tx = action.tx;
    std::optional<NimGame> game = storage::latestNimGame(tx);
    int freshMoves = 0;

    void play(const Taking::Move &move)
    {
        playMove<Taking>(action, {{game->home, game->away}}, game->match,
                         static_cast<int>(game->match.toMove()), move);
        freshMoves += move.kind == Taking::Move::Kind::Take ? 1 : 0;
    }

    /// Lets the computer move if it is its turn, and saves.
    void answer()
    {
        if (const nim::Match &match = game->match; !match.isOver() && !match.isPerson(match.toMove()))
            play(Taking::Move::of(nim::computerMove(match.opponent, match.position(), action.random)));
        storage::saveNimGame(tx, *game);
    }
};

Ranking NimModel::ranking()
{
    // Among equal wins, fewer results are fewer losses.
    return {.kind = nim::rankedKind, .by = Ranking::By::BestThenWins, .practice = nim::practiceKind};
}

NimModel::NimModel(MatchHost &host) : m_host(host), m_session(host.session())
{
    reload();
    connect(&m_session, &PlayerSession::playersChanged, this, &NimModel::reload);
    connect(&host, &MatchHost::played, this, [this](ResultKind kind, storage::GeneratorId generator) {
        if (kind == nim::rankedKind && generator != storage::nimGenerator)
            emit changed(0);
    });
}

bool NimModel::belongsToAnother() const
{
    const auto current = idOf(m_session.currentPlayer());
    return (isPlaying() || isInChampionship()) && game()->match.opponent != nim::Opponent::Person &&
           idOf(game()->home) != current;
}

bool NimModel::offersLadder() const
{
    return game() && !isPlaying() && !isInChampionship() && game()->match.opponent == nim::Opponent::Classic;
}

std::optional<Player> NimModel::stillRegistered(const std::optional<Player> &player) const
{
    const auto found = m_session.read(
        [&](Transaction &tx) { return storage::playerWith(tx, idOf(player).value_or(PlayerId{})); });
    return found ? std::optional(*found) : std::nullopt;
}

nim::Mode NimModel::mode() const
{
    return m_session.readOrReport([](Transaction &tx) { return storage::nimMode.get(tx); });
}

Result<> NimModel::chooseMode(nim::Mode mode)
{
    return m_session.write([mode](Transaction &tx) { storage::nimMode.set(tx, mode); });
}

Result<> NimModel::lay(const NimSetup &setup)
{
    if (isAtStake())
        return {};
    if (!setup.start.isValidStart())
        return Error{NimText::startRefusal()};
    const auto next =
        m_session.read([&](Transaction &tx) { return gameAfter(tx, storage::latestNimGame(tx), setup); });
    if (!next)
        return next.error();
    m_laid = setup;
    adopt(*next, 0);
    return {};
}

Result<> NimModel::start(const NimSetup &setup)
{
    if (!setup.start.isValidStart())
        return Error{NimText::startRefusal()};
    return act([&](Table &table) {
        if (table.game && table.game->match.isAtStake()) {
            table.play({Taking::Move::Kind::GiveUp});
            table.answer();
            if (table.game->match.endsChampionship())
                return;
        }
        begin(table, setup);
    });
}

void NimModel::begin(Table &table, const NimSetup &setup) const
{
    table.game = gameAfter(table.tx, table.game, setup);
    auto &[id, match, home, away, level, stars] = *table.game;
    if (home && away && home->id == away->id)
        Transaction::abort(
            {tr("%1 cannot play on both sides. Choose another second player.").arg(isolated(home->name))});
    match.helped = {{coached()[Side::Home], coached()[Side::Away] && match.isPerson(Side::Away)}};
    table.answer();
}

Result<> NimModel::play(const Step &step)
{
    return act([&, shown = game(), laid = m_laid](Table &table) {
        if (laid && !(table.game && table.game->match.isAtStake()))
            begin(table, *laid);
        else
            requireShown(shown, table.game ? &table.game->match : nullptr);
        // A take was chosen without knowing of the computer's first move, so it only starts the game.
        const auto move = table.game->match.isOver() ? std::nullopt : step(table.game->match);
        if (move && table.freshMoves == 0)
            table.play(*move);
        table.answer();
    });
}

Result<> NimModel::leaveChampionship()
{
    if (!isInChampionship())
        return {};
    return act([](Table &table) {
        if (!table.game || !table.game->match.championshipGoesOn())
            return;
        table.game->match.inChampionship = false;
        table.game->match.earlierWinners.clear();
        storage::saveNimGame(table.tx, *table.game);
    });
}

Result<> NimModel::replayFromMistake()
{
    return act([](Table &table) {
        const auto mistake = table.game ? table.game->match.decisiveMistake() : std::nullopt;
        if (!mistake)
            Transaction::abort({tr("No move of this game threw a win away.")});
        nim::Match &match = table.game->match;
        table.game->id = 0;
        match.earlierWinners = match.championshipWinners();
        match.moves.resize(*mistake);
        match.gaveUp.reset();
        match.takenBack.clear();
        match.isReplay = true;
        table.answer();
    });
}

Result<> NimModel::act(const std::function<void(Table &)> &step)
{
    std::optional<NimGame> next;
    int freshMoves = 0;
    return m_host.play(
        {storage::nimGenerator, nim::rankedKind},
        [&](storage::Action &action) {
            Table table{action};
            step(table);
            next = std::move(table.game);
            freshMoves = table.freshMoves;
        },
        [&] {
            m_laid.reset();
            adopt(std::move(next), freshMoves);
        });
}

void NimModel::reload()
{
    auto stored = m_session.readOrReport(storage::latestNimGame);
    if (stored && stored->match.isAtStake())
        m_laid.reset();
    if (!m_laid && stored != game())
        adopt(std::move(stored), 0);
}

} // namespace parlour
