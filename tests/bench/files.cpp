#include "bench/bench.h"

#include "base/save_file.h"
#include "players/reader/reader.h"
#include "support/old_data.h"

namespace parlour::bench {

using namespace test;

void measureImport()
{
    const QTemporaryDir files;
    const QString large = files.filePath("large.csv");
    const QString small = files.filePath("small.csv");
    must(saveFile(large, roster::rosterCsv(pupils(100'000), tabular::Bom::Without)));
    must(saveFile(small, roster::rosterCsv(pupils(10'000), tabular::Bom::Without)));
    Samples largeTimes;
    Samples smallTimes;
    Samples shellTimes;
    for (int run = 0; run < 5; ++run) {
        const QTemporaryDir data;
        largeTimes.push_back(
            millisecondsFor(PARLOUR_PROGRAM, {"--data-dir", data.filePath("large"), "--import", large}));
        smallTimes.push_back(
            millisecondsFor(PARLOUR_PROGRAM, {"--data-dir", data.filePath("small"), "--import", small}));
        shellTimes.push_back(millisecondsFor(
            "sqlite3", {data.filePath("shell.db"), "CREATE TABLE players (name TEXT UNIQUE, health INTEGER)",
                        ".import --csv '" + large + "' players"}));
    }
    report("Importing 100,000 players", median(largeTimes), " ms");
    report("… against the `sqlite3` shell", median(largeTimes) / median(shellTimes), "×", 3.4);
    report("… against 10,000 players", median(largeTimes) / median(smallTimes), "×", 12);
}

void measureMerging()
{
    const std::array<Sandbox, 30> room;
    QStringList options;
    for (quint64 seed = 0; const Sandbox &computer : room) {
        fill(computer, classSize, classSize, 10'000, ++seed);
        options << "--merge" << computer.folder().path();
    }
    const auto timeMerging = [&](qsizetype folders) {
        const Sandbox gatherer;
        return millisecondsFor(PARLOUR_PROGRAM, QStringList{"--data-dir", gatherer.folder().path()} +
                                                    options.first(2 * folders));
    };
    const double all = timeMerging(30);
    report("Merging 30 folders of 10,000 results", all, " ms");
    report("… against 3 such folders", all / median({timeMerging(3), timeMerging(3), timeMerging(3)}), "×",
           12);
}

void measureUpgrade(const Sandbox &school)
{
    const storage::DataFolder old = folderOfFormat(school.file("old"), 2);
    must(
        storage::Database(old.databasePath())
            .writeWith(school.folder().databasePath(), [](storage::Transaction &tx) {
                // The ids are moved past the fixture's.
                tx.run("INSERT INTO main.players (id, name, name_key, search_key) "
                       "SELECT id + 1000, name, name_key, search_key FROM other.players WHERE id > 5");
                tx.run(
                    "INSERT INTO main.results SELECT id + 1000, origin, serial, kind, at, seats FROM other.results");
                tx.run(
                    "INSERT INTO main.entries SELECT player_id + 1000, kind, at, result_id + 1000, seat, score, rank, variant, detail, NULL "
                    "FROM other.entries");
            }));
    report("Upgrading a school from format 2", millisecondsFor([&] { must(old.prepare()); }), " ms");
}

} // namespace parlour::bench
