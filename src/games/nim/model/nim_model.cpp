#include "games/nim/model/nim_model.h"

#include "base/text_format.h"

#include "games/nim/model/nim_text.h"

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

Result<> NimModel::start(const NimSetup &setup)
{
    if (!setup.start.isValidStart())
        return Error{NimText::startRefusal()};
    return act([&](Table &table) {
        if (table.game && atStake(table.game->match)) {
            table.play({Taking::Move::Kind::GiveUp});
            table.answer();
            if (table.game->match.inChampionship && !championshipGoesOn(table.game->match))
                return;
        }
        table.replaceWith(table.gameFrom(setup));
        nim::Match &match = table.game->match;
        match.helped = {{coached()[Side::Home], coached()[Side::Away] && match.isPerson(Side::Away)}};
        table.answer();
    });
}

Result<> NimModel::play(const Step &step)
{
    return act([&, shown = game()](Table &table) {
        requireShown(shown, table.game ? &table.game->match : nullptr);
        if (const auto move = step(table.game->match))
            table.play(*move);
        table.answer();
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
        [&] { adopt(std::move(next), freshMoves); });
}

void NimModel::reload()
{
    if (auto stored = m_session.readOrReport(storage::latestNimGame); stored != game())
        adopt(std::move(stored), 0);
}

} // namespace parlour
