#pragma once

#include "play/game_value.h"
#include "play/model/engine.h"

#include <any>
#include <limits>

namespace parlour {

class Banner;
class Question;
class RoomScene;
class StageView;
struct Context;

/// The id of an entrant that is no player.
inline constexpr PlayerId computerEntrant{0};

/// An entrant, as a game sees it.
struct StageSeat {
    Player player; ///< Who plays for it now.
    bool isComputer = false;
    int entrant = 0;
    bool isTeam = false; ///< A team's colour goes by its number as an entrant.
};

/// A decision that is awaited at one table: an entrant's own, in rounds, or that of a game between two.
struct StageTurn {
    int id = 0; ///< No other turn of the tournament has it.
    std::vector<StageSeat> seats;
    int mover = 0; ///< The seat that is to decide; 0 once the game is over.
    GameValue state;
    // In rounds only.
    int turnsLeft = 0; ///< This one included.
    qint64 bestRival = 0;
};

/// A decision, in the game's own terms.
struct StageMove {
    int turn = 0; ///< The id of the one that it answers.
    int seat = 0;
    std::optional<GameValue> choice; ///< None rubs a mark out.
};

/// Where a table stands after a move.
struct StageOutcome {
    bool endsTurn = false;
    qint64 score = 0; ///< In rounds.
    int winner = 0;   ///< The seat that won a game between two.
};

/// What a move did.
struct StageStep {
    StageTurn turn; ///< With the state afterwards.
    std::any event; ///< The game's Event.
    QString words;  ///< For screen readers.
    StageOutcome outcome;
    std::optional<GameValue> note; ///< What Look back is to know of it.
};

/// A stage's rules for code that does not know their types. See StageOf.
class StageRules {
public:
    StageRules() = default;
    virtual ~StageRules() = default;
    Q_DISABLE_COPY_MOVE(StageRules)

    virtual GameValue deal(int level, Random &random) const = 0;
    /// Whether a state and a mark that have been loaded are possible. The others take no other.
    virtual bool isValid(const GameValue &state, const std::optional<GameValue> &mark) const = 0;
    /// None once the game is over.
    virtual std::optional<int> mover(const GameValue &state) const = 0;
    /// Whether one roll serves all who play together.
    virtual bool sharesDraws() const = 0;
    /// Brings a table into such a round: as the first, or beside one that is in it.
    virtual GameValue join(const GameValue &state, const GameValue *other, Random &random) const = 0;
    /// Aborts, with the reason, unless it is open to the seat that is to move.
    virtual void requireChoice(const StageTurn &turn, const GameValue &choice) const = 0;
    virtual std::optional<GameValue> habit(const StageTurn &turn) const = 0;
    virtual GameValue computerMove(const StageTurn &turn, Random &random) const = 0;
    virtual StageStep play(storage::Action &action, const Seating &seating, const StageTurn &turn,
                           const GameValue &choice) const = 0;
};

/// What a game adds to its rules to be played in a tournament. Its State and Move need a json::describe(). It
/// may also have a `Move habit(state)`: what someone does who has not chosen. With a `join(state, other,
/// random)` it shares its draws. An optional `note(state, event, seating)` is kept for Look back.
template <typename Stage>
concept StageGameRules =
    GameRules<Stage> && requires(const typename Stage::State &state, const typename Stage::Event &event,
                                 const StageTurn &turn, int level, Random &random) {
        { Stage::deal(level, random) } -> std::same_as<typename Stage::State>;
        { Stage::isValid(state) } -> std::same_as<bool>;
        { Stage::computerMove(state, turn, random) } -> std::same_as<typename Stage::Move>;
        { Stage::outcome(state) } -> std::same_as<StageOutcome>;
        { Stage::words(state, event, turn) } -> std::same_as<QString>;
    };

/// The one place where a stage's values gain and lose their types.
template <StageGameRules Stage>
class StageOf final : public StageRules {
public:
    using State = typename Stage::State;
    using Move = typename Stage::Move;

    static State stateOf(const StageTurn &turn) { return turn.state.to<State>().value(); }
    static typename Stage::Event eventOf(const StageStep &step)
    {
        return std::any_cast<typename Stage::Event>(step.event);
    }

    GameValue deal(int level, Random &random) const override
    {
        return GameValue::of(Stage::deal(level, random));
    }

    bool isValid(const GameValue &state, const std::optional<GameValue> &mark) const override
    {
        const auto typed = state.to<State>();
        if (!typed || !Stage::isValid(*typed))
            return false;
        return !mark || std::ranges::count(Stage::choices(*typed, mover(state).value_or(0)), mark,
                                           GameValue::of<Move>) > 0;
    }

    std::optional<int> mover(const GameValue &state) const override
    {
        const State typed = state.to<State>().value();
        for (const int seat : {0, 1}) {
            if (!Stage::choices(typed, seat).empty())
                return seat;
        }
        return std::nullopt;
    }

    bool sharesDraws() const override
    {
        return requires { &Stage::join; };
    }

    GameValue join(const GameValue &state, [[maybe_unused]] const GameValue *other,
                   [[maybe_unused]] Random &random) const override
    {
        State typed = state.to<State>().value();
        if constexpr (requires { &Stage::join; })
            Stage::join(typed, other ? other->to<State>() : std::nullopt, random);
        return GameValue::of(typed);
    }

    void requireChoice(const StageTurn &turn, const GameValue &choice) const override
    {
        parlour::requireChoice<Stage>(stateOf(turn), turn.mover, moveOf(choice));
    }

    std::optional<GameValue> habit([[maybe_unused]] const StageTurn &turn) const override
    {
        if constexpr (requires { &Stage::habit; })
            return GameValue::of(Stage::habit(stateOf(turn)));
        return std::nullopt;
    }

    GameValue computerMove(const StageTurn &turn, Random &random) const override
    {
        return GameValue::of(Stage::computerMove(stateOf(turn), turn, random));
    }

    StageStep play(storage::Action &action, const Seating &seating, const StageTurn &turn,
                   const GameValue &choice) const override
    {
        State state = stateOf(turn);
        const auto event = playMove<Stage>(action, seating, state, turn.mover, moveOf(choice));
        StageStep step{turn, event, Stage::words(state, event, turn), Stage::outcome(state)};
        step.turn.state = GameValue::of(state);
        if constexpr (requires { &Stage::note; }) {
            if (const auto note = Stage::note(state, event, seating))
                step.note = GameValue::of(*note);
        }
        return step;
    }

private:
    static Move moveOf(const GameValue &choice)
    {
        const auto move = choice.to<Move>();
        if (!move || GameValue::of(*move) != choice) // Another game's move may have these members, and more.
            storage::Transaction::abort(
                {QCoreApplication::translate("Engine", "That is not a move in this game.")});
        return *move;
    }
};

/// A stage that a game offers a tournament, which decides who plays when and keeps all state. Its rules draw
/// only from the generator that they are handed, and leave the matches of the game's own page alone.
struct StageGame {
    enum class Shape { Rounds, Duels };

    /// A choice that the host can give an entrant with a tap.
    struct Mark {
        GameValue choice;
        QString name;
        QString prompt; ///< Tells the host whom to tap.
    };

    /// The stage when everyone plays at once. Duels are then played at the desks.
    struct Together {
        QString explanation;
        QString action; ///< The button that plays the marks.
        std::vector<Mark> marks;
        std::vector<int> lengths;
        int usualLength = 0;
        int secondsPerRound = 0;      ///< For the room to decide, move and watch.
        double secondsPerEntrant = 0; ///< In each round, for the host to mark.
        RoomScene *(*makeScene)() = nullptr;
    };

    const char *key = ""; ///< It is stored, and heads the stage's column in `--export`.
    int place = std::numeric_limits<int>::max(); ///< Among the stages, and among those columns.
    bool isUsual = true;                         ///< Whether it is played unless the host says otherwise.
    QString title;
    QString explanation; ///< Its rules, in two sentences.
    QString reminder;    ///< What matters for each decision in turn, if the view does not say it.
    QString picture;
    QString rulesPicture; ///< For a RulesCard.
    Shape shape = Shape::Rounds;
    std::vector<int> lengths; ///< The numbers of rounds to choose from.
    int usualLength = 0;
    QStringList levels; ///< Optional.
    int secondsPerTurn = 0;
    qint64 startScore = 0;
    bool hasOdds = false;
    QString allAtOnce; ///< The button that plays the rest of a round by habit, if the game has one.
    std::optional<Together> together;
    std::shared_ptr<const StageRules> rules;
    StageView *(*makeView)(const Context &, Banner &) = nullptr;
    /// Optional: the questions of Look back, on the notes that its moves left. At the desks, those are the
    /// tables.
    std::vector<Question *> (*lookBack)(const Context &, const std::vector<GameValue> &notes) = nullptr;
};

} // namespace parlour
