#pragma once

#include "db/schema.h"
#include "play/model/stage.h"

namespace parlour {

class GameList;
class Page;
class Session;
struct Context;

struct HelpSection {
    QString heading;
    QStringList paragraphs;
};

struct Shortcut {
    QString keys; ///< As QKeySequence reads them, or else as they are to be shown.
    QString effect;
};

struct GameHelp {
    std::vector<HelpSection> sections;
    std::vector<Shortcut> shortcuts;
};

/// A game's card on the way out.
struct GameSummary {
    QString accessibleName;
    QString html; ///< Empty where there is nothing to say.
    int stretch = 1;
};

/// A table of `--export` that is no board. Nothing in it is localised.
struct Export {
    const char *name;
    QByteArray (*csv)(storage::Transaction &, const Period &);
};

/// All that the rest of the program knows of a game. Its texts are translated plain text. Whatever start-up
/// does not need is a function.
struct Game {
    PageId id; ///< Also names its art: `icons/ID` and `tiles/ID`.
    QString title;
    QString blurb;
    QString modes;             ///< Their names, for Home.
    const char *shortcut = ""; ///< Ctrl+1 to Ctrl+6 are released, and keep their pages.
    Page *(*makePage)(const Context &) = nullptr;
    std::vector<storage::GameStore (*)()> stores; ///< One for each mode that keeps its own.
    std::vector<Board> (*boards)() = nullptr;     ///< Home names the leader of the first that has one.
    GameHelp (*help)(bool isGentle) = nullptr;
    std::vector<const Achievement *> achievements;
    std::vector<Export> exports;
    GameSummary (*summary)(Session &, bool isGentle) = nullptr; ///< Optional.
    std::vector<StageGame (*)()> stages;                        ///< What it offers a tournament.
};

/// Something that is built on the games and is none, with a page and data of its own.
struct Feature {
    PageId id; ///< Also names its table in `--export`.
    storage::GameStore (*store)(const GameList &) = nullptr;
    QByteArray (*csv)(storage::Transaction &, const GameList &) = nullptr;
    Board (*board)() = nullptr; ///< Has a tab of its own.
    QString (*title)() = nullptr;
    std::vector<const Achievement *> achievements;
};

/// The games of the program, and what follows from them.
class GameList {
public:
    GameList(std::initializer_list<Game (*)()> descriptions, std::initializer_list<Feature> features = {})
        : m_descriptions(descriptions), m_features(features)
    {
    }

    /// In the present language.
    std::vector<Game> all() const;
    std::vector<StageGame> stages() const;
    const std::vector<Feature> &features() const { return m_features; }
    /// Those of each game and feature that has any, under its title.
    std::vector<std::pair<QString, std::vector<const Achievement *>>> achievements() const;
    /// In the order of the rail.
    QStringList pageNames() const;
    storage::Schema schema() const;
    storage::AllRecords playerRecords() const;
    std::vector<storage::KindRule> kinds() const;

private:
    std::vector<storage::GameStore> stores() const;

    std::vector<Game (*)()> m_descriptions;
    std::vector<Feature> m_features;
};

} // namespace parlour
