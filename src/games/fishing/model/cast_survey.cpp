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

void CastSurvey::count(const CastScope &scope, fishing::Water water)
{
    m_session.readInBackground(
        m_counting,
        [scope, water](storage::Database &database, const Progress &progress) {
            const auto tally =
                database.read([&](Transaction &tx) { return storage::tallyOf(tx, scope, water); });
            return progress(1, 1) ? tally : Error::cancelled();
        },
        [this](const Result<fishing::Tally> &tally) {
            if (tally)
                emit counted(*tally);
            else if (tally.error().kind != Error::Kind::Cancelled)
                emit failed(tally.error());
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
