#include "players/store/classes.h"

#include "players/store/player_store.h"
#include "players/store/roster_store.h"

#include <QRegularExpression>

namespace parlour::storage {

QString withoutNumber(const QString &name)
{
    static const QRegularExpression number(R"( \(\d+\)$)");
    return name.endsWith(u')') ? QString(name).remove(number) : name;
}

Classes::Classes(Transaction &tx)
    : m_theirs(read(tx.select(
          "SELECT roster_id, id, name_key FROM other.roster_members JOIN other.players ON id = player_id"))),
      m_ours(read(tx.select(
          "SELECT roster_id, id, name_key FROM main.roster_members JOIN main.players ON id = player_id")))
{
    // A child who has changed class here is still in the old one over there. That class is all who have ever
    // been in a roster of its name.
    const Rosters former = read(tx.select(
        "SELECT roster_digest, id, name_key FROM main.former_members JOIN main.players ON id = player_id"));
    m_formerRosters = former.ofPlayer;
    m_ours.names.insert(former.names);
    for (const Roster &roster : listRosters(tx)) {
        const QSet<QString> present = m_ours.names.value(static_cast<qint64>(roster.id));
        m_ours.names[digestOfName(Named::Roster, roster.name)].unite(present);
    }
}

Classes::Rosters Classes::read(Rows &&members)
{
    Rosters rosters;
    while (members.next()) {
        rosters.ofPlayer.insert(members.integer(1), members.bits(0));
        rosters.names[members.bits(0)].insert(withoutNumber(members.text(2)));
    }
    return rosters;
}

Classes::Evidence Classes::compare(qint64 theirId, PlayerId ours)
{
    const QList<qint64> theirRosters = m_theirs.ofPlayer.values(theirId);
    const QList<qint64> ourRosters = m_ours.ofPlayer.values(static_cast<qint64>(ours));
    for (const qint64 other : ourRosters + m_formerRosters.values(static_cast<qint64>(ours))) {
        if (std::ranges::any_of(theirRosters, [&](qint64 roster) { return areAlike(roster, other); }))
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
