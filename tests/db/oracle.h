#pragma once

#include "support/driver.h"

#include <map>
#include <set>

namespace parlour::test {

/// A real child, by the first name that they had. A renamed one is called "FIRST-N", and no name is reused.
inline QString childCalled(const QString &name)
{
    return name.section('-', 0, 0);
}

/// A row of the ledger.
struct LedgerEntry {
    QString result; ///< Its identity.
    QString kind;
    int seat = 0;
    QString figures; ///< All else that must never change.
    qint64 score = 0;
    PlayerId holder{};
    // Known only to the oracle.
    QString playedBy;
    QString season; ///< That which was current, if it was played on this computer.
    bool isMerged = false;

    bool isSameSeat(const LedgerEntry &other) const
    {
        return seat == other.seat && result == other.result && score == other.score &&
               figures == other.figures;
    }
    QString key() const { return QString("%1 %2, seat %3, by %4").arg(kind, result).arg(seat).arg(playedBy); }
};

/// What a database holds.
struct Ledger {
    explicit Ledger(const QString &path)
    {
        must(storage::Database(path, storage::Database::Access::Inspect).read([&](storage::Transaction &tx) {
            for (storage::Rows rows = tx.select("SELECT id, name FROM players"); rows.next();)
                names[PlayerId{rows.count(0)}] = rows.text(1);
            storage::Rows rows = tx.select(
                "SELECT origin || '/' || serial, e.kind, seat, json_array(e.at, rank, variant, detail), score, "
                "player_id FROM entries e JOIN results r ON r.id = result_id");
            while (rows.next()) {
                entries.push_back({rows.text(0), rows.text(1), rows.smallCount(2), rows.text(3),
                                   rows.integer(4), PlayerId{rows.count(5)}});
            }
        }));
    }

    QString childOf(PlayerId player) const { return childCalled(names.at(player)); }
    QString describe(const LedgerEntry &entry) const
    {
        return QString("%1's %2 %3, seat %4")
            .arg(names.at(entry.holder), entry.kind, entry.result)
            .arg(entry.seat);
    }

    std::map<PlayerId, QString> names;
    std::vector<LedgerEntry> entries;
};

/// Who is owed which results on one computer. It learns of a result when a model shows it, and from then on
/// follows the rules. A copy stands for a backup. Functions that return text return a fault, or nothing.
class Oracle {
public:
    void reset(PlayerId player, const QString &name)
    {
        for (const LedgerEntry &entry : m_owed) {
            if (entry.holder == player)
                m_removed.insert(entry.key());
        }
        std::erase_if(m_owed, [&](const LedgerEntry &entry) { return entry.holder == player; });
        m_resultsAtReset[childCalled(name)] = m_results;
    }

    void deletePlayer(PlayerId player, const QString &name)
    {
        reset(player, name);
        m_deleted.insert(childCalled(name));
    }

    void strikeOut(const QString &result)
    {
        std::erase_if(m_owed, [&](const LedgerEntry &entry) { return entry.result == result; });
        m_struck.insert(result);
    }

    void join(const Player &leaver, const Player &heir)
    {
        for (LedgerEntry &entry : m_owed)
            entry.holder = entry.holder == leaver.id ? heir.id : entry.holder;
        link(childCalled(leaver.name), childCalled(heir.name));
    }

    void startSeason(const QString &name) { m_seasons += name; }
    void removeSeason(const QString &name)
    {
        for (LedgerEntry &entry : m_owed)
            entry.season = entry.season == name ? m_seasons.value(m_seasons.indexOf(name) - 1) : entry.season;
        m_seasons.removeOne(name);
    }
    const QStringList &seasons() const { return m_seasons; }

    void changeRoster(const QString &roster, const QStringList &before, const QStringList &after)
    {
        for (const QString &name : before)
            m_takenOff.emplace(roster, childCalled(name));
        for (const QString &name : after)
            m_takenOff.erase({roster, childCalled(name)});
    }

    void deleteRoster(const QString &roster)
    {
        std::erase_if(m_takenOff, [&](const auto &place) { return place.first == roster; });
    }

    bool wasTakenOff(const QString &roster, const QString &name) const
    {
        return m_takenOff.contains({roster, childCalled(name)}) && joinedWith(childCalled(name)).size() == 1;
    }

    /// The least and the most casts in a season, or in all time. A merged one may count in any season.
    std::pair<qint64, qint64> castsIn(const std::optional<QString> &season) const
    {
        std::pair<qint64, qint64> range;
        for (const LedgerEntry &entry : m_owed) {
            const bool isSure = !season || (!entry.isMerged && entry.season == *season);
            range.first += entry.kind == "cast" && isSure;
            range.second += entry.kind == "cast" && (isSure || entry.isMerged);
        }
        return range;
    }

    /// Takes over the other's results. `ledger` is this computer's, after the merge.
    QString merge(const Oracle &other, const Ledger &ledger)
    {
        for (const auto &[child, group] : other.m_joined) {
            for (const QString &another : group)
                link(child, another);
        }
        std::vector<LedgerEntry> offered = m_owed;
        std::set<QString> known = m_removed;
        for (const LedgerEntry &entry : m_owed)
            known.insert(entry.key());
        for (LedgerEntry entry : other.m_owed) {
            entry.isMerged = true;
            entry.holder = {};
            if (!m_struck.contains(entry.result) && known.insert(entry.key()).second)
                offered.push_back(entry);
        }
        const std::set<QString> excused = excusedAmong(offered);

        m_owed.clear();
        std::vector<LedgerEntry> found = ledger.entries;
        // Each goes to who had it, else to who played it, else to someone who has been joined with them.
        claim(found, offered,
              [](const LedgerEntry &entry, PlayerId holder) { return entry.holder == holder; });
        claim(found, offered, [&](const LedgerEntry &entry, PlayerId holder) {
            return entry.playedBy == ledger.childOf(holder);
        });
        claim(found, offered, [&](const LedgerEntry &entry, PlayerId holder) {
            return joinedWith(entry.playedBy).contains(ledger.childOf(holder));
        });
        if (!found.empty())
            return "Not owed after the merge: " + ledger.describe(found.front());
        for (const LedgerEntry &missing : offered) {
            // Two who met in a game elsewhere may be one player here, with one place in it.
            const bool hasAPlace = std::ranges::any_of(m_owed, [&](const LedgerEntry &entry) {
                return entry.result == missing.result &&
                       joinedWith(missing.playedBy).contains(entry.playedBy);
            });
            if (!hasAPlace && !excused.contains(missing.key()))
                return "Missing after the merge: " + missing.key();
        }
        m_results.insert(other.m_results.begin(), other.m_results.end());
        return {};
    }

    /// Takes in the results that were shown. The ledger must hold those, what was owed, and no more.
    QString check(const Ledger &ledger, std::vector<ShownResults> shown)
    {
        std::vector<LedgerEntry> found = ledger.entries;
        std::vector<LedgerEntry> owed = std::exchange(m_owed, {});
        claim(found, owed, [](const LedgerEntry &entry, PlayerId holder) { return entry.holder == holder; });
        if (!owed.empty())
            return "Lost, changed or another's: " + owed.front().key();
        for (LedgerEntry &entry : found) {
            if (m_results.contains(entry.result) || !cross(shown, entry))
                return "Never shown: " + ledger.describe(entry);
            entry.playedBy = ledger.childOf(entry.holder);
            entry.season = m_seasons.value(m_seasons.size() - 1);
            m_owed.push_back(entry);
        }
        for (const LedgerEntry &entry : found)
            m_results.insert(entry.result);
        for (const ShownResults &left : shown) {
            if (left.least > 0 || left.totalScore.value_or(0) != 0)
                return "Shown, and not so in the ledger: " + left.kind + " of " +
                       ledger.names.at(left.players[0]);
        }
        return checkNothingIsDoubled(ledger);
    }

private:
    /// The child, and all whom some computer has joined with them, as far as this one has heard.
    std::set<QString> joinedWith(const QString &child) const
    {
        const auto group = m_joined.find(child);
        return group == m_joined.end() ? std::set{child} : group->second;
    }

    void link(const QString &one, const QString &other)
    {
        std::set<QString> group = joinedWith(one);
        group.merge(joinedWith(other));
        for (const QString &child : group)
            m_joined[child] = group;
    }

    /// Those that a merge may leave out: a deleted player's, and a place in a game from before a reset.
    std::set<QString> excusedAmong(const std::vector<LedgerEntry> &offered) const
    {
        std::set<QString> keys;
        for (const LedgerEntry &entry : std::span(offered).subspan(m_owed.size())) {
            for (const QString &child : joinedWith(entry.playedBy)) {
                const auto reset = m_resultsAtReset.find(child);
                if (m_deleted.contains(child) ||
                    (reset != m_resultsAtReset.end() && reset->second.contains(entry.result)))
                    keys.insert(entry.key());
            }
        }
        return keys;
    }

    /// Pairs entries that were found with expected ones. Each pair leaves both lists, and is owed from now
    /// on.
    void claim(std::vector<LedgerEntry> &found, std::vector<LedgerEntry> &expected,
               const std::function<bool(const LedgerEntry &, PlayerId)> &mayHold)
    {
        std::multimap<QString, LedgerEntry> byResult;
        for (const LedgerEntry &entry : expected)
            byResult.emplace(entry.result, entry);
        std::erase_if(found, [&](const LedgerEntry &entry) {
            for (auto [each, end] = byResult.equal_range(entry.result); each != end; ++each) {
                if (each->second.isSameSeat(entry) && mayHold(each->second, entry.holder)) {
                    m_owed.emplace_back(each->second).holder = entry.holder;
                    byResult.erase(each);
                    return true;
                }
            }
            return false;
        });
        expected.clear();
        for (const auto &[result, entry] : byResult)
            expected.push_back(entry);
    }

    /// Crosses a new entry off what was shown. Returns false if it is not there.
    static bool cross(std::vector<ShownResults> &shown, const LedgerEntry &entry)
    {
        for (ShownResults &each : shown) {
            if (each.most > 0 && each.kind == entry.kind &&
                std::ranges::count(each.players, entry.holder) > 0 &&
                (each.most > 1 || each.totalScore.value_or(entry.score) == entry.score)) {
                --each.least;
                --each.most;
                if (each.totalScore)
                    *each.totalScore -= entry.score;
                return true;
            }
        }
        return false;
    }

    QString checkNothingIsDoubled(const Ledger &ledger) const
    {
        std::set<std::pair<QString, PlayerId>> places;
        for (const LedgerEntry &entry : ledger.entries) {
            if (entry.kind == "tournament" && !places.emplace(entry.result, entry.holder).second)
                return "A second place: " + ledger.describe(entry);
        }
        std::set<QString> children;
        for (const auto &[player, name] : ledger.names) {
            const QString child = childCalled(name);
            if (name.contains('(') || (!children.insert(child).second && joinedWith(child).size() == 1))
                return "One child is two players: " + name;
        }
        return {};
    }

    std::vector<LedgerEntry> m_owed;
    std::set<QString> m_results; ///< All that this computer has heard of.
    std::set<QString> m_removed; ///< Keys of entries that must not come back.
    std::map<QString, std::set<QString>> m_resultsAtReset;
    std::set<QString> m_struck; ///< Results that must not come back, for anyone.
    std::set<QString> m_deleted;
    std::map<QString, std::set<QString>> m_joined;
    std::set<std::pair<QString, QString>> m_takenOff; ///< Rosters and children.
    QStringList m_seasons;
};

} // namespace parlour::test
