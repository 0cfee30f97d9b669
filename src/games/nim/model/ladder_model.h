#pragma once

#include "games/nim/model/nim_match_model.h"

namespace parlour {

/// The current player's progress on the Ladder. There is no game while they are at the map.
class LadderModel : public NimMatchModel {
    Q_OBJECT

public:
    enum class Coach { Without, With };
    enum class Reach { OpenLevels, AnyLevel };

    static Ranking ranking();

    explicit LadderModel(MatchHost &host);

    const Climber &climber() const { return m_climber; }
    /// From the deal on, or a table could be passed over for an easier one.
    bool isAtStake() const override { return isPlaying(); }

    /// Goes back to the level's unfinished table, or else deals one.
    Result<> open(int level, Coach coach = Coach::Without, Reach reach = Reach::OpenLevels);
    /// Goes to the map. An unfinished table waits.
    Result<> leave();

protected:
    Result<> play(const Step &step) override;

private:
    void adoptClimber(Climber climber, int freshMoves);
    void reload();

    MatchHost &m_host;
    Climber m_climber;
};

} // namespace parlour
