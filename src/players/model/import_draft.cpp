#include "players/model/import_draft.h"

#include "base/player_name.h"
#include "base/text_format.h"

namespace parlour {

void ImportDraft::setDestination(const QString &name)
{
    m_destination = PlayerName::key(PlayerName::tidied(name));
}

bool ImportDraft::isInDestination(const QString &key) const
{
    return std::ranges::count(m_rosters.values(key), m_destination, PlayerName::key) > 0;
}

bool ImportDraft::isNamesake(const QString &key) const
{
    return !key.contains(u' ') && m_rosters.contains(key) && !isInDestination(key);
}

QString ImportDraft::namesakeText() const
{
    constexpr int listed = 3;
    QStringList names;
    int count = 0;
    for (int index = 0; index < rowCount() && !m_rosters.isEmpty(); ++index) {
        for (const roster::Entry &entry : entries(index)) {
            if (entry.state == roster::Entry::State::Ready && isNamesake(entry.key) && ++count <= listed)
                //: A player, and the roster that they are in.
                names +=
                    tr("%1 in “%2”").arg(isolated(entry.member.name), isolated(m_rosters.value(entry.key)));
        }
    }
    if (count > listed)
        names += tr("%Ln more", nullptr, count - listed);
    return count == 0 ? QString() : tr("Known from another class: %1.").arg(listOf(names));
}

QString ImportDraft::spelling(const QString &name) const
{
    const QString key = PlayerName::key(name);
    if (m_namesakes != Namesakes::Different || !isNamesake(key))
        return m_known.value(key, {.name = name}).name;
    // The number that they got in this roster last time, or else a free one.
    for (int number = 2;; ++number) {
        const QString suffix = QString(" (%1)").arg(number);
        const QString numbered = name.left(PlayerName::lengthLimit - suffix.size()) + suffix;
        const QString numberedKey = PlayerName::key(numbered);
        if (!hasName(numberedKey) && (!m_known.contains(numberedKey) || isInDestination(numberedKey)))
            return numbered;
    }
}

bool ImportDraft::isKnown(const QString &name) const
{
    return m_known.contains(PlayerName::key(spelling(name)));
}

QList<Member> ImportDraft::members() const
{
    QList<Member> members = Draft::members();
    for (qsizetype index = 0; index < members.size() && m_namesakes == Namesakes::Different; ++index)
        members[index].name = spelling(members[index].name);
    return members;
}

} // namespace parlour
