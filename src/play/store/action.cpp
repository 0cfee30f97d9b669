#include "play/store/action.h"

#include "db/schema.h"

#include <QRandomGenerator>
#include <QSysInfo>

namespace parlour::storage {
namespace {

void saveGenerator(Transaction &tx, GeneratorId generator, const Random &random)
{
    tx.run("UPDATE generators SET state = ? WHERE game = ?", random.state(), generator);
}

/// Computers that were set up from one disk image can share either of the two.
qint64 thisComputer()
{
    return digestOf(QSysInfo::machineUniqueId() + ' ' + QSysInfo::machineHostName());
}

} // namespace

Random loadGenerator(Transaction &tx, GeneratorId generator)
{
    Rows rows = tx.select("SELECT state FROM generators WHERE game = ?", generator);
    rows.expect();
    return Random(static_cast<quint64>(rows.bits(0)));
}

void seedGenerators(Transaction &tx, quint64 seed)
{
    std::vector<int> streams;
    for (Rows rows = tx.select("SELECT game FROM generators"); rows.next();)
        streams.push_back(rows.smallCount(0));
    for (const int stream : streams)
        saveGenerator(tx, GeneratorId{stream}, Random::seeded(seed, static_cast<quint64>(stream)));
    tx.run("UPDATE choices SET computer = ?", thisComputer());
}

bool areGeneratorsOurs(Transaction &tx)
{
    return tx.select("SELECT 1 FROM choices WHERE computer = ?", thisComputer()).next();
}

void takeOverGenerators(Transaction &tx)
{
    if (tx.select("SELECT 1 FROM choices WHERE computer <> ?", thisComputer()).next())
        seedGenerators(tx, QRandomGenerator::system()->generate64());
    tx.run("UPDATE choices SET computer = ?", thisComputer());
}

Recorded Action::run(Transaction &tx, GeneratorId generator, const std::function<void(Action &)> &step)
{
    Action action{tx, loadGenerator(tx, generator)};
    step(action);
    saveGenerator(tx, generator, action.random);
    return std::move(action.recorded);
}

void Action::record(ResultKind kind, const std::vector<Entry> &entries)
{
    if (std::ranges::none_of(entries, [](const Entry &entry) { return entry.player.has_value(); }))
        return;
    recordResult(tx, kind, entries);
    if (std::ranges::count(recorded.kinds, kind) == 0)
        recorded.kinds.push_back(kind);
}

} // namespace parlour::storage
