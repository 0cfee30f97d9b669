#include "games/fishing/model/cast_survey.h"

#include "base/rules/enum_array.h"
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

std::vector<Roster> CastSurvey::rosters()
{
    return m_session.readOrReport(storage::listRosters);
}

void CastSurvey::list(const CastScope &scope)
{
    m_session.readInBackground(
        m_listing,
        [scope](storage::Database &database, const Progress &progress) {
            const auto casts = database.read([&](Transaction &tx) {
                std::vector<CastNote> all;
                storage::forEachCast(
                    tx, scope,
                    [&](const QDateTime &, const QString &, fishing::Water water,
                        const fishing::Catch &caught) { all.push_back({water, caught.species}); });
                return all;
            });
            return progress(1, 1) ? casts : Error::cancelled();
        },
        [this](const Result<std::vector<CastNote>> &casts) {
            if (casts)
                emit listed(*casts);
            else if (casts.error().kind != Error::Kind::Cancelled)
                emit failed(casts.error());
        });
}

void CastSurvey::save(const CastScope &scope, const QString &path)
{
    // The file is written after the transaction, so that play does not wait for a slow stick.
    m_session.readInBackground(
        m_saving,
        [scope, path](storage::Database &database, const Progress &) {
            const auto csv =
                database.read([&](Transaction &tx) { return castsCsv(tx, scope, tabular::Bom::With); });
            return csv ? saveFile(path, *csv) : csv.error();
        },
        [this, path](const Result<> &written) {
            if (written)
                emit saved(path);
            else
                emit failed(written.error());
        });
}

} // namespace parlour
