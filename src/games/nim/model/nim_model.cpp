#include "games/nim/model/nim_model.h"

#include "base/text_format.h"
#include "games/nim/achievements.h"
#include "games/nim/model/nim_text.h"
#include "games/nim/store/ladder_store.h"
#include "games/nim/store/nim_store.h"
#include "players/store/player_store.h"

namespace parlour {
namespace {

using nim::Side;
using storage::Transaction;

bool atStake(const nim::Match &match)
{
    return !match.moves.empty() && !match.isOver() && !match.isReplay;
}

bool championshipGoesOn(const nim::Match &match)
{
    const auto score = match.championship();
    return score && !score->isOver();
}

} // namespace

/// One action's view of the table, and what has come of it so far.
struct NimModel::Table {
    storage::Action &action;
    Transaction &tx = action.tx;
    std::optional<NimGame> game = storage::latestNimGame(tx);
    int freshMoves = 0;

    void letComputerMove()
    {
        const int before = game->match.moveCount();
        game->match.letComputerMove(action.random);
        freshMoves += game->match.moveCount() - before;
    }

    /// Saves a game that was in progress, and counts it if it has ended.
    void save()
    {
        storage::saveNimGame(tx, *game);
        const nim::Match &saved = game->match;
        if (!saved.isOver())
            return;
        storage::recordNimGame(tx, *game);
        for (const Side side : {Side::Home, Side::Away}) {
            if (const auto &player = game->player(side); player && !saved.isPractice())
                action.measure(*player, nim::achievements(), nim::Finish{saved, side});
        }
    }

    /// A game that counts for nothing yet is not kept when another takes its place.
    void replaceWith(NimGame next)
    {
        if (game && !game->match.isOver())
            storage::deleteNimGame(tx, game->id);
        game = std::move(next);
    }

    NimGame gameFrom(const NimSetup &setup) const
    {
        if (game && championshipGoesOn(game->match)) {
            NimGame next{0, nim::Match::begin(setup.start, game->match.opponent, setup.first), game->home,
                         game->away};
            next.match.inChampionship = true;
            next.match.earlierWinners = game->match.championshipWinners();
            return next;
        }
        NimGame next{0, nim::Match::begin(setup.start, setup.opponent, setup.first),
                     storage::currentPlayer(tx),
                     setup.opponent == nim::Opponent::Person ? setup.secondPlayer : std::nullopt};
        if (next.home && next.away && next.home->id == next.away->id) {
            Transaction::abort({NimModel::tr("%1 cannot play on both sides. Choose another second player.")
                                    .arg(isolated(next.home->name))});
        }
        next.match.inChampionship = setup.championship;
        return next;
    }
};

Ranking NimModel::ranking()
{
    // Among equal wins, fewer results are fewer losses.
    return {.kind = nim::rankedKind,
            .keys = {Ranking::byBest, Ranking::byWins, Ranking::byFewestResults},
            .practice = nim::practiceKind};
}

NimModel::NimModel(MatchHost &host) : m_host(host), m_session(host.session())
{
    reload();
    connect(&m_session, &PlayerSession::playersChanged, this, &NimModel::reload);
}

bool NimModel::isAtStake() const
{
    return game() && atStake(game()->match);
}

bool NimModel::isInChampionship() const
{
    return game() && championshipGoesOn(game()->match);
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
    return m_session.readOrReport(
        [&](Transaction &tx) { return player ? storage::findPlayer(tx, player->name) : std::nullopt; });
}

bool NimModel::isOnLadder() const
{
    return m_session.readOrReport(storage::isOnLadder);
}

Result<> NimModel::setOnLadder(bool isOn)
{
    return m_session.write([isOn](Transaction &tx) { storage::setOnLadder(tx, isOn); });
}

Result<> NimModel::start(const NimSetup &setup)
{
    if (!setup.start.isValidStart())
        return Error{NimText::startRefusal()};
    return act([&](Table &table) {
        if (table.game && atStake(table.game->match)) {
            table.game->match.gaveUp = table.game->match.toMove();
            table.save();
            if (table.game->match.inChampionship && !championshipGoesOn(table.game->match))
                return;
        }
        table.replaceWith(table.gameFrom(setup));
        nim::Match &match = table.game->match;
        match.helped = {{coached()[Side::Home], coached()[Side::Away] && match.isPerson(Side::Away)}};
        table.letComputerMove();
        table.save();
    });
}

Result<> NimModel::play(const Step &step)
{
    return act([&](Table &table) {
        if (!table.game || table.game->match.isOver())
            Transaction::abort(noGame());
        nim::Match &match = table.game->match;
        const int before = match.moveCount();
        step(match);
        table.freshMoves = std::max(0, match.moveCount() - before);
        table.letComputerMove();
        table.save();
    });
}

Result<> NimModel::leaveChampionship()
{
    if (!isInChampionship())
        return {};
    return act([](Table &table) {
        if (!table.game)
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
        NimGame replay = *table.game;
        replay.id = 0;
        replay.match.earlierWinners = replay.match.championshipWinners();
        replay.match.moves.resize(*mistake);
        replay.match.gaveUp.reset();
        replay.match.takenBack.clear();
        replay.match.isReplay = true;
        table.replaceWith(std::move(replay));
        table.save();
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
        [&] { adopt(std::move(next), freshMoves); });
}

void NimModel::reload()
{
    if (auto stored = m_session.readOrReport(storage::latestNimGame); stored != game())
        adopt(std::move(stored), 0);
}

} // namespace parlour
