#pragma once

#include "db/transaction.h"
#include "players/player.h"

namespace parlour::storage {

/// The name without the “ (2)” that tells two of one name apart.
QString withoutNumber(const QString &name);

/// Tells by their rosters whether a player of the attached file and one of this may be the same child.
class Classes {
public:
    enum class Evidence {
        None, ///< One of them is in no roster.
        Same, ///< Two of their rosters share more than half of the smaller one's names.
        Different,
    };

    /// Reads the rosters of both files as they are now.
    explicit Classes(Transaction &tx);

    Evidence compare(qint64 theirId, PlayerId ours);

private:
    /// The rosters of one file.
    struct Rosters {
        QHash<qint64, QSet<QString>> names;
        QMultiHash<qint64, qint64> ofPlayer;
    };

    /// From rows of a roster, a player and a name's key.
    static Rosters read(Rows &&members);
    bool areAlike(qint64 theirRoster, qint64 ourRoster);

    Rosters m_theirs;
    Rosters m_ours;
    QMultiHash<qint64, qint64>
        m_formerRosters; ///< Of our players. They are among m_ours, under their digests.
    std::map<std::pair<qint64, qint64>, bool> m_alike;
};

} // namespace parlour::storage
