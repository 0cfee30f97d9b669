#pragma once

#include "games/nim/model/nim_match_model.h"

namespace parlour {

/// What is chosen for a new game. A championship under way keeps its own opponent and players.
struct NimSetup {
    nim::Position start;
    nim::Opponent opponent = nim::Opponent::Classic;
    nim::Side first = nim::Side::Home;
    std::optional<Player> secondPlayer; ///< Against a person; none is a guest.
    bool championship = false;
};

/// Single games and championships. The coach stays for the games that follow, until it is switched off.
class NimModel : public NimMatchModel {
    Q_OBJECT

public:
    static Ranking ranking();

    explicit NimModel(MatchHost &host);

    /// Once a move has been made.
    bool isAtStake() const override { return game() && game()->match.isAtStake(); }
    /// Whether a championship has games left to play.
    bool isInChampionship() const { return game() && game()->match.championshipGoesOn(); }
    /// Whether one of its games has been played, which leaving it would drop from the score.
    bool hasScore() const { return isInChampionship() && !game()->match.championshipWinners().empty(); }
    /// Whether someone other than the current player has a game or a championship under way.
    bool belongsToAnother() const;
    /// After a loss to Classic, which no play could have avoided.
    bool offersLadder() const;
    /// The player as they are called now, unless they have been deleted.
    std::optional<Player> stillRegistered(const std::optional<Player> &player) const;

    /// Which mode the page shows. It is remembered between runs.
    nim::Mode mode() const;
    Result<> chooseMode(nim::Mode mode);

    /// Shows the table of the next game. Nothing is saved until the first thing is done on it, which starts
    /// that game. It does nothing while one is at stake.
    Result<> lay(const NimSetup &setup);
    bool isLaid() const { return m_laid.has_value(); }
    /// Gives up a game that is at stake. If that ends a championship, its score stays on the table instead.
    Result<> start(const NimSetup &setup);
    /// Drops the tally. A game in progress goes on as a single game.
    Result<> leaveChampionship();
    /// Starts a copy of the finished game, as practice, from just before its decisive mistake.
    Result<> replayFromMistake();

protected:
    Result<> play(const Step &step) override;

private:
    struct Table;

    void begin(Table &table, const NimSetup &setup) const;
    Result<> act(const std::function<void(Table &)> &step);
    void reload();

    MatchHost &m_host;
    PlayerSession &m_session;
    std::optional<NimSetup> m_laid;
};

} // namespace parlour
