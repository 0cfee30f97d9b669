#pragma once

#include "support/driver.h"

/// What the text files beside tournaments-2.db and cut-short-2.db hold.
namespace parlour::test {

inline QString fixture(const QString &name)
{
    return PARLOUR_FIXTURES "/" + name;
}

inline QString exportsOf(const Driver &driver, const QStringList &tables)
{
    QString text;
    for (const QString &table : tables)
        text += "-- " + table + '\n' + asInRelease2(driver.exported(table));
    return text;
}

/// Plays the roster's tournament to the end. A Derby's round is finished in each entrant's last water, and
/// the computer plays the rest.
inline QString tournamentOutcome(const QString &roster)
{
    Driver driver(fixture("tournaments-2.db"));
    must(driver.chooseRoster(roster));
    if (roster == "Derby")
        must(driver.playRestOfRound());
    must(driver.finishTournament());
    must(driver.loadGames());
    must(driver.fullCheck());
    return exportsOf(driver, {"tournament", "league", "fishing", "nim"});
}

inline QString choresOutcome(const Driver &driver)
{
    const auto lines = [&](const QString &sql) { return driver.query(sql).join('\n') + '\n'; };
    return "-- players\n" + lines("SELECT name FROM players ORDER BY 1") + "-- entries\n" +
           lines("SELECT json_array(name, kind, at, seat, score, rank, variant, detail) FROM entries "
                 "JOIN players ON id = player_id ORDER BY 1") +
           exportsOf(driver, {"roster", "fishing", "studio"});
}

inline QString earnedAchievements(const Driver &driver)
{
    return driver
               .query("SELECT name || ' ' || key FROM achievements JOIN players ON id = player_id "
                      "WHERE earned_at NOT NULL ORDER BY 1")
               .join('\n') +
           '\n';
}

} // namespace parlour::test
