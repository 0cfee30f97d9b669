#pragma once

#include "base/page_id.h"
#include "base/text_format.h"
#include "play/standing.h"

#include <QStringList>

#include <functional>

namespace parlour {

/// One column of a board. Its texts are translated plain text, as are all in this file.
struct BoardColumn {
    enum class Role {
        Rank,
        Player,
        Figure,
        Average,  ///< Keeps its decimal, so that the digits of the column line up.
        Decisive, ///< The figure that the ranking goes by.
    };
    using Value = std::optional<double>;

    QString title;
    std::function<Value(const Standing &)> value;
    Role role = Role::Figure;
    const char *exportName = nullptr; ///< Its header in `--export`, if it is there.
    QString note;                     ///< What the title has no room to say.
    std::function<QString(int)> word; ///< For a value that stands for a word. An empty one is no value.
    bool isLive = false;              ///< Of the game in progress. Such columns come last.
    bool isLowestBest = false;
    bool keepsDecimal = false; ///< Always has one decimal, in `--export` too.
    /// The column is empty for everyone, and not shown, until someone has a result of this kind and score.
    ResultKind needs;
    qint64 needsScore = std::numeric_limits<qint64>::min();

    /// In the user's locale, with a dash where there is no value.
    QString text(const Standing &standing) const;
    Qt::Alignment alignment() const;
};

/// A number as a BoardColumn::Value: none where the divisor is 0.
BoardColumn::Value quotient(qint64 number, qint64 divisor = 1);
/// One of the totals, divided. There is none for a player who is only in the game in progress.
std::function<BoardColumn::Value(const Standing &)> valueOf(qint64 Totals::*member, qint64 divisor = 1);
/// A number that picks a plural form. It keeps the last digits, which decide that, of one too large for int.
int pluralCount(qint64 count);

/// A scoreboard, as its game describes it.
struct Board {
    /// What put a player on the podium.
    struct Feat {
        QString headline;
        QString detail;
    };
    enum class Chart { Each, RunningSum };
    /// One player's past on this board.
    struct Record {
        QString chartTitle;
        QString recentTitle;
        QString nothingYet;
        QStringList titles; ///< Of the columns that `cells` fills, after that of the time.
        std::function<QStringList(const PastResult &)> cells;
        std::function<double(const PastResult &)> charted;
        Chart chart = Chart::Each;
    };

    Ranking ranking;
    QString name;    ///< Among its game's boards.
    QString heading; ///< On paper.
    QString rule;    ///< One sentence on what decides the ranks.
    QString icon;
    QString emblem;                   ///< A picture for the head of a printed page.
    QString invitation;               ///< What it says while it is empty.
    QString callToPlay;               ///< On the button that leads to its game.
    std::vector<BoardColumn> columns; ///< A game leaves out the rank and the player.
    std::function<Feat(const Standing &)> feat;
    Record record;
    const char *exportName = nullptr; ///< Its table in `--export`, if it has one.
    QString overallTitle;             ///< Of its column on the Overall board, if it counts there.
    bool hasSpecialPlayers = false;
    /// The narrower boards that it can be filtered to, given the variants that have been played. Their names
    /// are offered after `unfiltered`.
    std::function<std::vector<Board>(const Board &whole, const std::vector<qint64> &played)> filters;
    QString unfiltered;

    // Not for a game to fill in.
    PageId page;
    QString tab;                ///< Boards that share one follow each other.
    std::vector<Ranking> parts; ///< The boards whose ranks this one adds up.
};

} // namespace parlour
