#include "play/store/seasons.h"

#include "base/player_name.h"
#include "base/text_format.h"

namespace parlour::storage {

std::vector<Season> listSeasons(Transaction &tx)
{
    std::vector<Season> seasons;
    for (Rows rows = tx.select("SELECT id, name FROM seasons ORDER BY id DESC"); rows.next();)
        seasons.push_back({SeasonId{rows.count(0)}, rows.text(1)});
    return seasons;
}

Season startSeason(Transaction &tx, const QString &name)
{
    for (const Season &season : listSeasons(tx)) {
        if (PlayerName::key(season.name) == PlayerName::key(name))
            Transaction::abort({Transaction::tr("There is already a season called “%1”. Choose another name.")
                                    .arg(isolated(season.name))});
    }
    return {SeasonId{tx.insert("INSERT INTO seasons VALUES (NULL, ?, ?)", name, Transaction::now())}, name};
}

qint64 latestPresentTime()
{
    constexpr qint64 fiveMinutes = 300;
    return Transaction::now() + fiveMinutes;
}

PeriodBounds::PeriodBounds(const Period &period)
    : isAnySeason(period.kind != Period::Kind::Season), season(period.season)
{
    if (period.kind == Period::Kind::Today || period.kind == Period::Kind::Since) {
        first = (period.kind == Period::Kind::Today ? QDate::currentDate() : period.firstDay)
                    .startOfDay()
                    .toSecsSinceEpoch();
        last = std::min(latestPresentTime(), QDate::currentDate().endOfDay().toSecsSinceEpoch());
    }
}

} // namespace parlour::storage
