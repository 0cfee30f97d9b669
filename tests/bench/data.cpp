#include "bench/bench.h"

#include "base/rules/ranker.h"
#include "base/save_file.h"
#include "games/fishing/rules/habits.h"
#include "games/fishing/rules/waters.h"
#include "play/store/ledger.h"
#include "play/store/totals.h"
#include "players/store/player_store.h"

namespace parlour::bench {
namespace {

struct MadeUpResult {
    const char *kind;
    int seats;
    std::vector<storage::Entry> entries; ///< Without their players.
};

MadeUpResult makeUpResult(Random &random)
{
    const auto below = [&](qint64 bound) {
        return static_cast<qint64>(random.below(static_cast<int>(bound)));
    };
    const auto alone = [](const char *kind, qint64 score, qint64 variant = 0, qint64 detail = 0) {
        return MadeUpResult{kind, 1, {{{}, score, variant, detail}}};
    };
    const auto ofClass = [&](const char *kind, qint64 leastScore, qint64 maxScore, qint64 variant,
                             qint64 detail) {
        MadeUpResult result{kind, classSize};
        for (int seat = 0; seat < classSize; ++seat)
            result.entries.push_back({{}, leastScore + below(maxScore - leastScore + 1), variant, detail});
        return result;
    };
    const qint64 water = below(3);
    const auto catches = catchTable(fishing::allWaters.at(water)).subspan(1);
    const fishing::Catch &fish = catches[below(std::ssize(catches))];
    const qint64 species = 100 * water + static_cast<qint64>(fish.species);
    const fishing::Habits &habits = habitsOf(fish.species);
    const qint64 opponent = below(4);

    const qint64 share = below(1000);
    if (share < 600)
        return alone("cast", fish.points, species);
    if (share < 630)
        return alone("trip", 10 * below(300));
    if (share < 830)
        return alone("landing", fish.points, species,
                     habits.lightest + below(habits.heaviest - habits.lightest + 1));
    if (share < 850)
        return alone("outing", 10 * below(50), water);
    if (share < 940)
        return {share < 930 ? "nim" : "nim-practice", 2, {{{}, below(2) * (1 + opponent), opponent}}};
    if (share < 997)
        return alone("ladder", 1 + below(3), 1 + below(30));
    if (share < 999)
        return ofClass(share < 998 ? "studio" : "daredevil", 200, 2000, 5 + 5 * below(2), 100);
    return ofClass("tournament", 0, 6 * qint64{classSize}, classSize - 1, classSize - 1);
}

void addResults(storage::Transaction &tx, const std::vector<PlayerId> &players, int count, quint64 seed)
{
    constexpr qint64 year = qint64{365} * 24 * 3600;
    const qint64 now = storage::Transaction::now();
    const qint64 midnight = QDate::currentDate().startOfDay().toSecsSinceEpoch();
    const qint64 earlier = count - count / 50;
    const auto timeOf = [&](qint64 number) {
        return number < earlier ? midnight - year + year * number / earlier
                                : midnight + (now - midnight) * (number - earlier) / (count - earlier);
    };
    tx.run("INSERT INTO seasons VALUES (1, 'Earlier', ?), (2, 'Present', ?)", timeOf(0), timeOf(count / 5));
    Random random = Random::seeded(seed);
    for (int number = 0; number < count; ++number) {
        const MadeUpResult result = makeUpResult(random);
        const qint64 id = tx.insert("INSERT INTO results VALUES (NULL, ?, ?, ?, ?, ?)", seed, number,
                                    std::string_view(result.kind), timeOf(number), result.seats);
        const std::vector<int> ranks = ranksOf(result.entries, &storage::Entry::score);
        const std::size_t first = random.below(static_cast<int>(players.size()));
        for (std::size_t seat = 0; const storage::Entry &entry : result.entries) {
            const bool lostToComputer = result.seats == 2 && entry.score == 0;
            tx.run("INSERT INTO entries VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, NULL, ?)",
                   players[(first + seat) % players.size()], std::string_view(result.kind), timeOf(number),
                   id, seat, entry.score, lostToComputer ? 2 : ranks[seat], entry.variant, entry.detail,
                   number < count / 5 ? 1 : 2);
            ++seat;
        }
    }
    storage::recountTotals(tx, players);
}

} // namespace

QList<Member> pupils(int count)
{
    const QStringList syllables{"ba", "ko", "li", "mu", "ne", "ra", "so", "ti", "vé", "zu"};
    QList<Member> members;
    for (int number = 0; number < count; ++number) {
        // A multiplier with no factor 2 or 5 shuffles the numbers below a million without a repeat.
        QString name;
        for (const QChar digit : QString::number(1'000'000 + qint64{number} * 618'031 % 1'000'000).mid(1))
            name += syllables.at(digit.digitValue());
        members.append({name.left(6) + ' ' + name.mid(6), 50 + number % 100});
    }
    return members;
}

void fill(const test::Sandbox &sandbox, int players, int rosterSize, int results, quint64 seed)
{
    test::must(storage::Database(sandbox.folder().databasePath()).write([&](storage::Transaction &tx) {
        const QList<Member> members = pupils(players);
        std::vector<PlayerId> ids;
        // Backwards, so that the current roster is a full one.
        for (int number = (players - 1) / rosterSize; number >= 0; --number) {
            const Roster roster =
                storage::importRoster(tx, QString("Class %1").arg(number + 1),
                                      members.mid(qsizetype{number} * rosterSize, rosterSize));
            std::ranges::copy(storage::memberIds(tx, roster.id), std::back_inserter(ids));
        }
        storage::setCurrentPlayer(tx, idOf(storage::findPlayer(tx, members.front().name)));
        addResults(tx, ids, results, seed);
    }));
}

void copyData(const test::Sandbox &from, const test::Sandbox &to)
{
    test::must(saveCopy(from.folder().databasePath(), to.folder().databasePath()));
}

} // namespace parlour::bench
