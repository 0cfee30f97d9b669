#include "players/store/classes.h"

#include "players/store/player_store.h"

#include <QRegularExpression>

namespace parlour::storage {

QString withoutNumber(const QString &name)
{
    static const QRegularExpression number(R"( \(\d+\)$)");
    return name.endsWith(u')') ? QString(name).remove(number) : name;
}

Classes::Classes(Transaction &tx)
    : m_tx(tx),
      m_theirs(read(
          tx.select("SELECT r.id, p.id, p.name_key, r.name FROM other.rosters r JOIN other.roster_members "
                    "ON roster_id = r.id JOIN other.players p ON p.id = player_id"))),
      m_ours(
          read(tx.select("SELECT r.id, p.id, p.name_key, r.name FROM main.rosters r JOIN main.roster_members "
                         "ON roster_id = r.id JOIN main.players p ON p.id = player_id")))
{
}

Classes::Rosters Classes::read(Rows &&members)
{
    Rosters rosters;
    while (members.next()) {
        const qint64 roster = members.integer(0);
        if (!rosters.digests.contains(roster))
            rosters.digests[roster] = digestOfName(Named::Roster, members.text(3));
        rosters.ofPlayer.insert(members.integer(1), roster);
        rosters.names[roster].insert(withoutNumber(members.text(2)));
    }
    return rosters;
}

Classes::Evidence Classes::compare(qint64 theirId, PlayerId ours)
{
    const QList<qint64> theirRosters = m_theirs.ofPlayer.values(theirId);
    const QList<qint64> ourRosters = m_ours.ofPlayer.values(static_cast<qint64>(ours));
    for (const qint64 roster : theirRosters) {
        // A child who has changed class here is still in the old one over there.
        if (std::ranges::any_of(ourRosters, [&](qint64 other) { return areAlike(roster, other); }) ||
            m_tx.select("SELECT 1 FROM main.former_members WHERE player_id = ? AND roster_digest = ?", ours,
                        m_theirs.digests[roster])
                .next())
            return Evidence::Same;
    }
    return theirRosters.isEmpty() || ourRosters.isEmpty() ? Evidence::None : Evidence::Different;
}

bool Classes::areAlike(qint64 theirRoster, qint64 ourRoster)
{
    const auto [known, isNew] = m_alike.try_emplace({theirRoster, ourRoster});
    if (isNew) {
        const QSet<QString> &theirs = m_theirs.names[theirRoster];
        const QSet<QString> &ours = m_ours.names[ourRoster];
        const auto shared =
            std::ranges::count_if(theirs, [&](const QString &name) { return ours.contains(name); });
        known->second = 2 * shared > std::min(theirs.size(), ours.size());
    }
    return known->second;
}

} // namespace parlour::storage
