#include "scores/model/table_export.h"

#include "players/reader/reader.h"
#include "players/store/roster_store.h"
#include "scores/model/board_formats.h"
#include "scores/store/board_order.h"

namespace parlour {

QStringList exportTables(const GameList &games)
{
    QStringList names{"roster"};
    for (const Board &board : allBoards(games)) {
        if (board.exportName)
            names += board.exportName;
    }
    for (const Game &game : games.all()) {
        for (const Export &table : game.exports)
            names += table.name;
    }
    for (const Feature &feature : games.features())
        names += feature.id.name;
    return names;
}

Result<QByteArray> exportTable(storage::Database &database, const GameList &games, const QString &name,
                               std::optional<QDate> since)
{
    return database.read([&](storage::Transaction &tx) {
        const Period period = since ? Period::since(*since) : Period();
        for (const Game &game : games.all()) {
            for (const Export &table : game.exports) {
                if (name == table.name)
                    return table.csv(tx, period);
            }
        }
        for (Board board : allBoards(games)) {
            board.ranking.period = period;
            if (board.exportName && name == board.exportName)
                return scriptCsv(storage::wholeBoard(tx, board, {.isForScripts = true}));
        }
        for (const Feature &feature : games.features()) {
            if (name == feature.id.name)
                return feature.csv(tx, games);
        }
        return roster::rosterCsv(storage::allMembers(tx, storage::currentRoster(tx).id),
                                 tabular::Bom::Without);
    });
}

} // namespace parlour
