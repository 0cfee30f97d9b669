#pragma once

#include "games/fishing/cast_record.h"
#include "play/model/match_host.h"

namespace parlour {

/// Fishing as the current player.
class FishingModel : public QObject {
    Q_OBJECT

public:
    static Ranking byTotal();
    static Ranking byTrip() { return {fishing::tripKind}; }

    explicit FishingModel(MatchHost &host);

    PlayerSession &session() const { return m_host.session(); }
    fishing::Water water() const { return m_water; }
    fishing::Mode mode() const { return m_mode; }
    // These three are empty while there is no current player.
    const fishing::Fisher &fisher() const { return m_fisher; }
    /// Oldest first.
    std::vector<CastRecord> latestCasts(int count) const;
    JournalEntries journal() const;
    WeightRecords weightRecords() const;

    /// The top of the board, those without a point included, and the number of players on it.
    std::pair<std::vector<Standing>, int> topFishers(int count, bool hidesIdleDemoPlayers = false) const;

    Result<> chooseWater(fishing::Water water);
    Result<> chooseMode(fishing::Mode mode);
    Result<> cast();
    Result<> startTrip();

signals:
    void castMade(const parlour::CastReport &report);
    /// Anything but a cast of its own: the water, the mode, the fisher, the start of a trip, or a Derby.
    void changed();

private:
    void reload();
    /// Writes, and reloads if that worked.
    Result<> change(const std::function<void(storage::Transaction &)> &work);
    /// Aborts if nobody is fishing, or if the wait for a job has changed who is.
    static Player requireFisher(storage::Transaction &tx, std::optional<PlayerId> shown);

    MatchHost &m_host;
    fishing::Water m_water = fishing::Water::Lake;
    fishing::Mode m_mode = fishing::Mode::Classic;
    fishing::Fisher m_fisher;
};

} // namespace parlour
