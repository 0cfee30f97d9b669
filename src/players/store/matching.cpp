#include "players/store/matching.h"

#include "base/player_name.h"
#include "db/schema.h"
#include "players/store/classes.h"
#include "players/store/joining.h"
#include "players/store/member_store.h"
#include "players/store/player_store.h"

#include <unordered_set>

namespace parlour::storage {
namespace {

QString checkedName(const QString &stored)
{
    const Result<QString> name = PlayerName::checked(stored);
    if (!name)
        Transaction::abort({Transaction::tr("It holds an impossible name. %1").arg(name.error().message)});
    return *name;
}

/// One run of matchPlayers().
class Matcher {
public:
    Matcher(Transaction &tx, const AllRecords &records, const MatchChoices &choices)
        : m_tx(tx), m_records(records), m_choices(choices)
    {
        tx.run(
            "CREATE TEMP TABLE matches (their_identity INTEGER PRIMARY KEY, their_id, identity, player_id, played_as)");
        tx.run("CREATE INDEX temp.matches_by_their_id ON matches (their_id)");
        tx.run(
            "INSERT OR IGNORE INTO matches (their_identity, their_id, identity) SELECT identity, id, identity FROM other.players "
            "UNION ALL SELECT identity, player_id, identity FROM other.former_identities WHERE player_id NOT NULL");
        Rows rows =
            tx.select("SELECT id, identity, name, renamed_at FROM other.players WHERE id > 2 ORDER BY id");
        while (rows.next()) {
            m_strangers.push_back(
                {rows.count(0), rows.bits(1), checkedName(rows.text(2)), rows.count(3), {rows.bits(1)}});
            if (PlayerName::isReserved(m_strangers.back().name))
                requireFreeName(tx, m_strangers.back().name);
        }
    }

    Matches run(const Progress &progress)
    {
        // In passes, so that a weaker match never takes the player of a stronger one.
        const std::array passes{&Matcher::matchByIdentity, &Matcher::matchByName, &Matcher::matchOrAdd};
        for (qint64 done = 0; const auto pass : passes) {
            for (Stranger &stranger : m_strangers) {
                stopIfCancelled(progress, done++, std::ssize(passes) * std::ssize(m_strangers));
                if (!stranger.isSettled)
                    (this->*pass)(stranger);
            }
        }
        m_tx.run(
            "UPDATE matches AS m SET player_id = iif(their_id <= 2, their_id, ifnull((SELECT id FROM main.players WHERE identity = m.identity), "
            "(SELECT player_id FROM main.former_identities WHERE identity = m.identity)))");
        m_tx.run("DELETE FROM matches WHERE player_id IS NULL");
        m_tx.run(
            "UPDATE matches SET played_as = nullif(identity, (SELECT identity FROM main.players WHERE id = player_id))");
        return m_matches;
    }

private:
    /// A player of the other file.
    struct Stranger {
        qint64 id = 0;
        qint64 identity = 0; ///< The one that they go by here.
        QString name;
        qint64 renamedAt = 0;
        NameMatch match;
        bool isSettled = false;
    };

    std::optional<MatchChoice> choiceFor(const Stranger &stranger) const
    {
        const auto found = m_choices.constFind(stranger.match.identity);
        return found == m_choices.cend() ? std::nullopt : std::optional(*found);
    }

    Classes::Evidence compare(const Stranger &stranger, PlayerId player)
    {
        if (!m_classes)
            m_classes.emplace(m_tx);
        return m_classes->compare(stranger.id, player);
    }

    bool isNamedElsewhere(PlayerId player)
    {
        return m_tx.count("SELECT named_elsewhere FROM main.players WHERE id = ?", player) == 1;
    }

    bool wasDeleted(const Stranger &stranger)
    {
        return m_tx
            .select("SELECT 1 FROM main.former_identities WHERE identity = ? AND player_id IS NULL",
                    stranger.identity)
            .next();
    }

    std::vector<PlayerId> holdersOfIdentities(const Stranger &stranger)
    {
        return playerIds(m_tx.select(
            "SELECT p.id FROM matches m CROSS JOIN main.players p ON p.id = ifnull((SELECT id FROM main.players WHERE identity = m.identity), "
            "(SELECT player_id FROM main.former_identities WHERE identity = m.identity)) WHERE their_id = ? AND p.id > 2 "
            "GROUP BY p.id ORDER BY named_elsewhere, max(m.identity = ?) DESC, p.identity",
            stranger.id, stranger.identity));
    }

    bool shareAnEntry(const Stranger &stranger, PlayerId player)
    {
        return m_tx
            .select(
                "SELECT 1 FROM other.entries e CROSS JOIN other.results o ON o.id = e.result_id "
                "CROSS JOIN main.results r USING (origin, serial) CROSS JOIN main.entries x "
                "ON (x.player_id, x.kind, x.at, x.result_id, x.seat) = (?, r.kind, r.at, r.id, e.seat) WHERE e.player_id = ?",
                player, stranger.id)
            .next();
    }

    /// Whether either has an entry in a result that the other's computer knew when it reset their identity.
    bool sharedAnEntryUntilAReset(const Stranger &stranger, PlayerId player)
    {
        return m_tx
            .select(R"(
            SELECT 1 FROM main.wipes w CROSS JOIN other.entries e CROSS JOIN other.results o ON o.id = e.result_id
            CROSS JOIN main.results r USING (origin, serial) WHERE w.identity = ? AND e.player_id = ? AND r.id <= last_result
            UNION ALL SELECT 1 FROM other.wipes w CROSS JOIN main.entries e CROSS JOIN main.results r ON r.id = e.result_id
            CROSS JOIN other.results o USING (origin, serial) WHERE w.identity = ? AND e.player_id = ? AND o.id <= last_result)",
                    stranger.identity, stranger.id, stranger.identity, player)
            .next();
    }

    /// An identity from format 1 is the digest of a name, which two children can share. One who has no
    /// result in common with its holder here and is in another class gets an identity from that class, the
    /// same at each merge.
    void separateFromNamesake(Stranger &stranger)
    {
        if (stranger.identity != digestOf(PlayerName::key(stranger.name)))
            return;
        Rows roster =
            m_tx.select("SELECT name_key FROM other.roster_members JOIN other.rosters ON id = roster_id "
                        "WHERE player_id = ? ORDER BY id",
                        stranger.id);
        if (!roster.next())
            return;
        const qint64 own = digestOf(PlayerName::key(stranger.name) + '\n' + roster.text(0));
        const std::vector<PlayerId> holders = holdersOfIdentities(stranger);
        using enum Classes::Evidence;
        const Classes::Evidence evidence = holders.empty() ? None : compare(stranger, holders.front());
        if (evidence == Same || (!holders.empty() && shareAnEntry(stranger, holders.front())))
            return;
        const bool wasSeparated = m_tx.select("SELECT 1 FROM main.players WHERE identity = ? UNION ALL "
                                              "SELECT 1 FROM main.former_identities WHERE identity = ?",
                                              own, own)
                                      .next();
        if (!wasSeparated && (evidence == None || sharedAnEntryUntilAReset(stranger, holders.front())))
            return;
        m_tx.run("UPDATE matches SET identity = ? WHERE their_identity = ?", own,
                 std::exchange(stranger.identity, own));
    }

    /// A join made over there is repeated for those who came here by a merge: had its file come first, they
    /// would have arrived as one. This computer's own players are never joined.
    void matchByIdentity(Stranger &stranger)
    {
        separateFromNamesake(stranger);
        const std::vector<PlayerId> holders = holdersOfIdentities(stranger);
        if (holders.empty())
            return;
        for (const PlayerId twin : std::span(holders).subspan(1)) {
            if (!isNamedElsewhere(twin) || !gameOfBoth(m_tx, m_records, twin, holders.front()).isEmpty())
                continue;
            m_matches.changes.push_back(
                {playerWith(m_tx, twin).name, playerWith(m_tx, holders.front()).name});
            joinPlayers(m_tx, m_records, twin, holders.front());
        }
        if (!m_taken.contains(holders.front()))
            followRename(stranger, holders.front());
        settle(stranger, holders.front());
    }

    /// Two who are apart over there are never made one by name.
    bool isFree(const Stranger &stranger, PlayerId player)
    {
        return !m_taken.contains(player) && !(wasDeleted(stranger) && isNamedElsewhere(player));
    }

    void matchByName(Stranger &stranger)
    {
        const auto namesake = findPlayer(m_tx, stranger.name);
        if (!namesake || !isFree(stranger, namesake->id))
            return;
        stranger.match.namesake = namesake;
        if (!choiceFor(stranger) && compare(stranger, namesake->id) != Classes::Evidence::Different) {
            followRename(stranger, namesake->id);
            takeForNamesake(stranger);
        }
    }

    /// The “Sam (2)” of an earlier merge, or the “Sam” that this one's “Sam (2)” is.
    std::optional<Player> classmateCalledAlike(const Stranger &stranger)
    {
        const QString plain = withoutNumber(stranger.name);
        const QString key = PlayerName::searchKey(plain);
        for (const PlayerId id : playerIds(m_tx.select(
                 "SELECT id FROM main.players WHERE search_key BETWEEN ? AND ?", key, key + " )"))) {
            const Player player = playerWith(m_tx, id);
            if (PlayerName::key(withoutNumber(player.name)) == PlayerName::key(plain) &&
                isFree(stranger, id) && compare(stranger, id) == Classes::Evidence::Same)
                return player;
        }
        return std::nullopt;
    }

    void matchOrAdd(Stranger &stranger)
    {
        NameMatch &match = stranger.match;
        auto classmate = classmateCalledAlike(stranger);
        // Two who were joined here are one, though they are apart over there.
        if (const auto heir = classmate || match.namesake ? std::nullopt : heirOf(m_tx, stranger.name);
            heir && compare(stranger, heir->id) != Classes::Evidence::Different)
            classmate = heir;
        if (classmate || (match.namesake && m_taken.contains(match.namesake->id)))
            match.namesake = classmate;
        const MatchChoice choice =
            choiceFor(stranger).value_or(classmate ? MatchChoice::Same : MatchChoice::NewPlayer);
        if (choice == MatchChoice::Same && match.namesake)
            return takeForNamesake(stranger);
        const bool staysAway =
            wasDeleted(stranger) ||
            (isFormerName(m_tx, Named::Player, stranger.name) &&
             !m_tx.select("SELECT 1 FROM other.entries WHERE player_id = ?", stranger.id).next());
        if (staysAway && !choiceFor(stranger))
            return;
        if (!staysAway && choice != MatchChoice::LeaveOut) {
            match.player = add(stranger);
            settle(stranger, match.player->id);
        }
        report(stranger, match.player ? MatchChoice::NewPlayer : MatchChoice::LeaveOut);
    }

    void takeForNamesake(Stranger &stranger)
    {
        stranger.match.player = stranger.match.namesake;
        // Someone who was deleted and added again gets what they have played elsewhere since.
        m_tx.run("UPDATE main.former_identities SET player_id = ? WHERE player_id IS NULL AND identity IN "
                 "(SELECT identity FROM matches WHERE their_id = ?)",
                 stranger.match.player->id, stranger.id);
        settle(stranger, stranger.match.player->id);
        report(stranger, MatchChoice::Same);
    }

    Player add(const Stranger &stranger)
    {
        QString name = stranger.name;
        for (int number = 2; findPlayer(m_tx, name); ++number) {
            const QString mark = QString(" (%1)").arg(number);
            const std::u32string letters = withoutNumber(stranger.name).toStdU32String();
            name = QString::fromStdU32String(letters.substr(0, PlayerName::lengthLimit - mark.size())) + mark;
        }
        Player player = addPlayer(m_tx, name);
        m_tx.run("UPDATE main.players SET named_elsewhere = 1, identity = ?, (renamed_at, avatar) = "
                 "(SELECT renamed_at, avatar FROM other.players WHERE id = ?) WHERE id = ?",
                 stranger.identity, stranger.id, player.id);
        return player;
    }

    /// A name that came by a merge follows the latest rename, so that the order of the files does not matter.
    void followRename(const Stranger &stranger, PlayerId player)
    {
        const QString before = playerWith(m_tx, player).name;
        const int renamed = m_tx.run(
            "UPDATE OR IGNORE main.players SET name = ?, name_key = ?, search_key = ?, renamed_at = ? "
            "WHERE id = ? AND named_elsewhere AND (?, name) > (renamed_at, ?)",
            stranger.name, PlayerName::key(stranger.name), PlayerName::searchKey(stranger.name),
            stranger.renamedAt, player, stranger.renamedAt, stranger.name);
        if (renamed > 0 && before != stranger.name)
            m_matches.changes.push_back({before, stranger.name});
    }

    /// From now on the player answers to all of the stranger's identities that are nobody else's.
    void settle(Stranger &stranger, PlayerId player)
    {
        stranger.isSettled = true;
        m_taken.insert(player);
        m_tx.run(
            "INSERT OR IGNORE INTO main.former_identities SELECT identity, ? FROM matches m WHERE their_id = ? "
            "AND NOT EXISTS (SELECT 1 FROM main.players WHERE identity = m.identity)",
            player, stranger.id);
    }

    void report(Stranger &stranger, MatchChoice choice)
    {
        stranger.match.name = stranger.name;
        stranger.match.choice = choice;
        m_matches.byName.push_back(stranger.match);
    }

    Transaction &m_tx;
    const AllRecords &m_records;
    const MatchChoices &m_choices;
    std::vector<Stranger> m_strangers;
    std::optional<Classes> m_classes;
    std::unordered_set<PlayerId> m_taken;
    Matches m_matches;
};

} // namespace

Matches matchPlayers(Transaction &tx, const AllRecords &records, const MatchChoices &choices,
                     const Progress &progress)
{
    return Matcher(tx, records, choices).run(progress);
}

RosterGains mergeRosters(Transaction &tx)
{
    RosterGains gains;
    for (Rows rows = tx.select("SELECT id, name FROM other.rosters ORDER BY id"); rows.next();) {
        const QString name = PlayerName::tidied(rows.text(1));
        std::optional<Roster> roster = findRoster(tx, name);
        if (!roster && isFormerName(tx, Named::Roster, name))
            continue;
        if (!roster) {
            roster = createRoster(tx, checkedName(name));
            ++gains.rosters;
        }
        const int added = tx.run(
            "INSERT OR IGNORE INTO main.roster_members SELECT ?, ? + row_number() OVER (ORDER BY position), m.player_id, health, by_computer "
            "FROM other.roster_members r CROSS JOIN other.players p ON p.id = r.player_id CROSS JOIN matches m ON their_identity = p.identity "
            "WHERE roster_id = ? AND NOT EXISTS (SELECT 1 FROM main.roster_members WHERE player_id = m.player_id AND roster_id = ?) "
            "AND NOT EXISTS (SELECT 1 FROM main.former_members WHERE player_id = m.player_id AND roster_digest = ?)",
            roster->id,
            tx.count("SELECT ifnull(max(position), 0) FROM main.roster_members WHERE roster_id = ?",
                     roster->id),
            rows.count(0), roster->id, digestOfName(Named::Roster, name));
        if (added > 0)
            noteRosterChange(tx, roster->id, added);
        gains.places += added;
    }
    return gains;
}

} // namespace parlour::storage
