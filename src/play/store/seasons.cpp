#include "play/store/seasons.h"

#include "base/player_name.h"
#include "base/text_format.h"

namespace parlour::storage {

namespace {

QString freeSeasonName(Transaction &tx, const QString &typed, std::optional<SeasonId> owner = {})
{
    QString name = orAbort(PlayerName::checked(typed));
    for (const Season &season : listSeasons(tx)) {
        if (season.id != owner && PlayerName::key(season.name) == PlayerName::key(name))
            Transaction::abort({Transaction::tr("There is already a season called “%1”. Choose another name.")
                                    .arg(isolated(season.name))});
    }
    return name;
}

} // namespace

std::vector<Season> listSeasons(Transaction &tx)
{
    std::vector<Season> seasons;
    for (Rows rows = tx.select("SELECT id, name FROM seasons ORDER BY id DESC"); rows.next();)
        seasons.push_back({SeasonId{rows.count(0)}, rows.text(1)});
    return seasons;
}

Season startSeason(Transaction &tx, const QString &name)
{
    const QString checked = freeSeasonName(tx, name);
    return {SeasonId{tx.insert("INSERT INTO seasons VALUES (NULL, ?, ?)", checked, Transaction::now())},
            checked};
}

void renameSeason(Transaction &tx, SeasonId season, const QString &name)
{
    tx.run("UPDATE seasons SET name = ? WHERE id = ?", freeSeasonName(tx, name, season), season);
}

void removeSeason(Transaction &tx, SeasonId season)
{
    tx.run("UPDATE entries SET season_id = (SELECT max(id) FROM seasons WHERE id < ?) WHERE season_id = ?",
           season, season);
    tx.run("DELETE FROM seasons WHERE id = ?", season);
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
