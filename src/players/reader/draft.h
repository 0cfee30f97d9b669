#pragma once

#include "players/member.h"
#include "players/reader/layout.h"

namespace parlour::roster {

/// The player that one block of a ticked row gives. All its text is plain text.
struct Entry {
    enum class State { Ready, Problem, PassedOver }; ///< Klutz and Berserker are passed over.

    int block = 0;
    int column = 0; ///< Of the cell to mend, or else of the name.
    Member member;  ///< The name is empty if it is not valid.
    QString key;
    QString fault; ///< What is wrong with its own cells.
    bool lacksHealth = false;
    bool hadAddress = false;
    int earlierLine = 0; ///< Of a row with the same name.
    State state = State::Ready;
};

/// A sheet, what its columns hold, the user's changes to both, and the players who result. It may be imported
/// once there is no problem.
class Draft {
    Q_DECLARE_TR_FUNCTIONS(Draft)

public:
    Draft() = default;
    /// `poll` is told the number of entries so far, and may throw.
    Draft(Grid grid, Layout layout, QStringList notices, const std::function<void(int)> &poll);

    int rowCount() const { return static_cast<int>(m_grid.size()); }
    int columnCount() const { return m_columnCount; }
    const GridRow &row(int index) const { return m_grid.at(index); }
    const Columns &columns() const { return m_layout.columns; }
    Reason reason(int index) const { return m_choices.value(index, m_reasons.at(index)); }
    const QList<Entry> &entries(int index) const { return m_entries.at(index); }
    int memberCount() const { return m_memberCount; }
    int problemCount() const { return m_problemCount; }
    /// The entries that are Ready, block by block.
    QList<Member> members() const;
    /// Whether a ticked row has a name with this PlayerName::key().
    bool hasName(const QString &key) const { return m_lines.contains(key); }
    /// Whether the user should say where the names are.
    bool isInDoubt() const { return m_layout.isInDoubt; }

    /// A health that no name is left for takes the place of the others. The first name that the user chooses
    /// takes the place of those that were guessed, and later ones add to it.
    void setRole(int column, Role role);
    void setCell(int index, int column, const QString &text);
    void setLeftOut(int index, bool isLeftOut);
    /// Of rows that share a name, the first good one stays.
    void leaveOutProblems();
    /// Whether the user has changed anything.
    bool isMended() const { return m_isMended; }

    // The sentences about a row lack its line, and are empty if there is nothing to say.
    /// Why the row is left out, or what was assumed about it.
    QString notice(int index) const;
    QString problem(int index) const;
    /// What was assumed about the file, and then about the first few players, as "Line 2: …".
    QStringList notices(int maxRows = 5) const;
    /// Names the first rows that were left out, other than the header, and counts the rest.
    QStringList leftOutLines() const;
    QStringList problemLines(int maxRows) const;
    int leftOutCount() const;

private:
    void derive(const std::function<void(int)> &poll = [](int) {});
    QList<Entry> entriesOf(int index) const;
    void judge();

    QStringList columnNotices() const;

    Grid m_grid;
    Layout m_layout;
    QStringList m_notices;
    QList<Block> m_blocks;
    QList<Reason> m_reasons;
    QHash<int, Reason> m_choices; ///< The user's ticks, by row.
    QList<QList<Entry>> m_entries;
    QHash<QString, int> m_lines; ///< The last line of each name, by its key.
    int m_columnCount = 0;
    int m_memberCount = 0;
    int m_problemCount = 0;
    bool m_isMended = false;
    bool m_hasChosenName = false;
};

} // namespace parlour::roster
