#pragma once

// Pig: a whole game in one file, with a page, a board and a stage. It is the template for a new game, which
// puts each part in the folder that its heading names. Its texts would go through tr().

#include "play/model/game.h"
#include "play/ui/context.h"
#include "play/ui/stage_view.h"
#include "players/store/player_store.h"

#include <QBoxLayout>
#include <QJsonDocument>
#include <QLabel>
#include <QPainter>
#include <QPushButton>

namespace parlour::pig {

// rules/: Roll as often as you dare. A 1 loses the points of that turn; holding keeps them.

inline constexpr int turnsPerGame = 3;

struct Run {
    int score = 0;
    int atStake = 0;
    int turns = 0;

    void endTurn(int kept) { *this = {score + kept, 0, turns + 1}; }
    bool operator==(const Run &) const = default;
};

struct Choice {
    bool holds = false;

    bool operator==(const Choice &) const = default;
};

void describe(auto &field, Run &run)
{
    field("score", run.score);
    field("atStake", run.atStake);
    field("turns", run.turns);
}

void describe(auto &field, Choice &choice)
{
    field("holds", choice.holds);
}

// store/: A real game adds these lines to schema.sql, and to the next migration.

inline constexpr auto tables = R"sql(
CREATE TABLE pig_runs (player_id INTEGER PRIMARY KEY REFERENCES players ON DELETE CASCADE, run TEXT NOT NULL) STRICT;
INSERT INTO generators VALUES (7, random());
)sql";
inline constexpr ResultSource source{storage::GeneratorId{7}, {"pig"}};

inline Run loadRun(storage::Transaction &tx, std::optional<PlayerId> player)
{
    Run run;
    if (storage::Rows rows = tx.select("SELECT run FROM pig_runs WHERE player_id = ?", player); rows.next())
        tx.require(json::read(QJsonDocument::fromJson(rows.bytes(0)).object(), run), "pig_runs");
    return run;
}

inline void saveRun(storage::Transaction &tx, PlayerId player, const Run &run)
{
    tx.run("REPLACE INTO pig_runs VALUES (?, ?)", player,
           QString(QJsonDocument(json::write(run).toObject()).toJson()));
}

inline storage::GameStore store()
{
    using namespace storage;
    const auto check = [](Transaction &tx) {
        for (const PlayerId player : playerIds(tx.select("SELECT player_id FROM pig_runs")))
            loadRun(tx, player);
    };
    const auto losses = [](Transaction &tx, PlayerIds players) {
        const int games = countResults(tx, source.kind, players);
        return std::vector<Loss>{{games, QString("%1 games of Pig").arg(games)}};
    };
    const auto reset = [](Transaction &tx, PlayerIds players) {
        tx.run("DELETE FROM pig_runs WHERE player_id IN (SELECT value FROM json_each(?))", idList(players));
    };
    return {.checkValues = check,
            .records = {losses, reset},
            .kinds = {{source.kind, "Pig",
                       [](const Entry &entry, int seats) { return seats == 1 && entry.score >= 0; }}}};
}

// model/: What the engine asks of a game, what a tournament asks besides, and the match on the game's own
// page.

struct Rules {
    using State = Run;
    using Move = Choice;
    using Event = int; ///< The roll, or 0 for holding.

    static std::vector<Move> choices(const Run &run, int seat)
    {
        return seat != 0          ? std::vector<Move>()
               : run.atStake == 0 ? std::vector<Move>{{false}}
                                  : std::vector<Move>{{false}, {true}};
    }

    static QString refusal(const Run & /*run*/, const Move & /*move*/) { return "Roll first."; }

    static Event apply(Run &run, int /*seat*/, const Move &move, Random &draws)
    {
        const int roll = move.holds ? 0 : 1 + draws.below(6);
        if (roll > 1)
            run.atStake += roll;
        else
            run.endTurn(move.holds ? run.atStake : 0);
        return roll;
    }

    static void settle(storage::Action &action, const Seating &seating, const Run &run, Event /*roll*/)
    {
        if (run.turns == turnsPerGame)
            action.record(source.kind, {{idOf(seating.players.front()), run.score}});
    }
};

struct Stage : Rules {
    static StageGame game()
    {
        return {.key = "pig",
                .title = "Pig",
                .explanation = "A 1 loses the points of your turn. Hold to keep them.",
                .picture = "die",
                .rulesPicture = "daredevil",
                .lengths = {turnsPerGame},
                .usualLength = turnsPerGame};
    }

    static Run deal(int /*level*/, Random & /*random*/) { return {}; }
    static bool isValid(const Run &run) { return run.score >= 0 && run.atStake >= 0; }
    static Move computerMove(const Run &run, const StageTurn & /*turn*/, Random & /*random*/)
    {
        return {run.atStake >= 20};
    }
    static StageOutcome outcome(const Run &run) { return {run.atStake == 0, run.score}; }
    static QString words(const Run & /*run*/, Event roll, const StageTurn & /*turn*/)
    {
        return roll == 0 ? "Held." : QString("Rolled %1.").arg(roll);
    }
};

class Model : public QObject {
    Q_OBJECT

public:
    explicit Model(MatchHost &host) : m_host(host)
    {
        for (const auto signal : {&PlayerSession::playersChanged, &PlayerSession::currentPlayerChanged})
            connect(&host.session(), signal, this, &Model::reload);
        reload();
    }

    const Run &run() const { return m_run; }

    Result<> play(Choice choice)
    {
        const auto step = [&](storage::Action &action) {
            const auto player = storage::currentPlayer(action.tx);
            if (!player)
                storage::Transaction::abort({"Choose a player first."});
            Run run = loadRun(action.tx, player->id);
            requireOpenTurn(m_run, run);
            playMove<Rules>(action, {{player}}, run, 0, choice);
            saveRun(action.tx, player->id, run.turns == turnsPerGame ? Run() : run);
        };
        return m_host.play(source, step, [this] { reload(); });
    }

signals:
    void changed();

private:
    void reload()
    {
        PlayerSession &session = m_host.session();
        m_run = session.readOrReport(
            [&](storage::Transaction &tx) { return loadRun(tx, idOf(session.currentPlayer())); });
        emit changed();
    }

    MatchHost &m_host;
    Run m_run;
};

// ui/: One scene, for the page and for the stage.

class RunScene : public Scene {
public:
    using Scene::Scene;

    void showRun(const Run &run)
    {
        setAccessibleDescription(QString("%1 points, and %2 at stake").arg(run.score).arg(run.atStake));
        update();
    }

protected:
    void paintBackdrop(QPainter &painter) override { painter.fillRect(rect(), palette().base()); }
    void paintForeground(QPainter &painter) override
    {
        painter.drawText(rect(), Qt::AlignCenter, accessibleDescription());
    }
};

/// Returns the Roll button.
inline QPushButton *addButtons(QBoxLayout &layout, const std::function<void(Choice)> &choose)
{
    const std::array buttons{new QPushButton("Roll"), new QPushButton("Hold")};
    for (QPushButton *button : buttons) {
        layout.addWidget(button);
        QObject::connect(button, &QPushButton::clicked, button,
                         [choose, holds = button == buttons.back()] { choose({holds}); });
    }
    return buttons.front();
}

class PigPage : public Page {
public:
    explicit PigPage(const Context &context)
    {
        auto &model = context.session.host().match<Model>();
        auto *column = new QVBoxLayout(this);
        auto *scene = new RunScene;
        auto *problem = new QLabel;
        column->addWidget(scene, 1);
        column->addWidget(problem);
        m_roll = addButtons(*column, [&model, problem](Choice choice) {
            const Result<> played = model.play(choice);
            problem->setText(played ? QString() : played.error().message);
        });
        connect(&model, &Model::changed, scene, [&model, scene] { scene->showRun(model.run()); });
        scene->showRun(model.run());
    }

    QAbstractButton *primaryButton() const override { return m_roll; }

private:
    QPushButton *m_roll;
};

class PigStageView : public StageView {
public:
    Scene &scene() const override { return *m_scene; }
    QAbstractButton *primaryButton() const override { return m_roll; }
    void showPosition(const StagePosition &position) override
    {
        m_scene->showRun(StageOf<Stage>::stateOf(position.turn));
    }
    void showSteps(const std::vector<StageStep> &steps, const std::optional<StagePosition> &next) override
    {
        showPosition(next.value_or(StagePosition{steps.back().turn}));
    }

private:
    RunScene *m_scene = new RunScene(this);
    QPushButton *m_roll =
        addButtons(*new QHBoxLayout(this), [this](Choice choice) { emit chosen(GameValue::of(choice)); });
};

// description.cpp: All that the rest of the program knows. app/games.h lists this function.

inline std::vector<Board> boards()
{
    return {{.ranking = {source.kind},
             .name = "Pig",
             .heading = "Pig scores",
             .rule = "Ranked by the best game.",
             .columns = {{"Best game", valueOf(&Totals::best), BoardColumn::Role::Decisive, "best"},
                         {"Games", valueOf(&Totals::results), BoardColumn::Role::Figure, "games"}},
             .feat = [](const Standing &standing) { return Board::Feat{formatNumber(standing.totals.best)}; },
             .exportName = "pig"}};
}

inline Game describePig()
{
    return {.id = {"pig"},
            .title = "Pig",
            .blurb = "Roll as often as you dare.",
            .makePage = makePage<PigPage>,
            .stores = {store},
            .boards = boards,
            .help =
                [](bool) {
                    return GameHelp{
                        {{"How to play", {"A 1 loses the points of your turn. Hold to keep them."}}}};
                },
            .stages = {stageOf<Stage, PigStageView>}};
}

} // namespace parlour::pig
