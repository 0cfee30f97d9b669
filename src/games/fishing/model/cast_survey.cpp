#include "games/fishing/model/cast_survey.h"

#include "base/save_file.h"
#include "players/store/roster_store.h"

namespace parlour {
namespace {

using storage::Transaction;
using tabular::Cell;

// Scripts rely on these, so they do not follow the names on screen.
constexpr EnumArray<fishing::Water::Sea, const char *> waterNames{{"Lake", "River", "Sea"}};
constexpr EnumArray<fishing::lastSpecies, const char *> catchNames{
    {"Nothing", "Minnow", "Bluegill", "Bass", "Trout", "Salmon", "Gold Boot", "Perch", "Carp", "Catfish",
     "Pike", "Sturgeon", "Sardine", "Mackerel", "Tuna", "Swordfish", "Giant Squid"}};

} // namespace

QByteArray castsCsv(Transaction &tx, const CastScope &scope, tabular::Bom bom)
{
    tabular::CsvWriter writer(bom);
    writer.addHeader({"time", "player", "water", "catch", "points"});
    storage::forEachCast(
        tx, scope,
        [&](const QDateTime &at, const QString &player, fishing::Water water, const fishing::Catch &caught) {
            writer.addRow({Cell::text(at.toUTC().toString(Qt::ISODate)), Cell::text(player),
                           Cell::text(waterNames[water]), Cell::text(catchNames[caught.species]),
                           Cell::number(caught.points)});
        });
    return writer.bytes();
}

std::vector<Roster> rostersToSurvey(PlayerSession &session)
{
    return session.readOrReport(storage::listRosters);
}

void listCasts(PlayerSession &session, Job &job, const CastScope &scope,
               const std::function<void(Result<std::vector<CastNote>>)> &done)
{
    const auto list = [scope](Transaction &tx) {
        std::vector<CastNote> all;
        storage::forEachCast(tx, scope,
                             [&](auto &, auto &, fishing::Water water, const fishing::Catch &caught) {
                                 all.push_back({water, caught.species});
                             });
        return all;
    };
    session.readInBackground(
        job, [list](storage::Database &database, const Progress &) { return database.read(list); }, done);
}

void saveCasts(PlayerSession &session, Job &job, const CastScope &scope, const QString &path,
               const std::function<void(Result<>)> &done)
{
    // The file is written after the transaction, so that play does not wait for a slow stick.
    const auto save = [scope, path](storage::Database &database, const Progress &) {
        const auto csv =
            database.read([&](Transaction &tx) { return castsCsv(tx, scope, tabular::Bom::With); });
        return csv ? saveFile(path, *csv) : csv.error();
    };
    session.readInBackground(job, save, done);
}

} // namespace parlour
