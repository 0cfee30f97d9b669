#include "play/model/game.h"

#include "players/reader/reader.h"
#include "players/store/avatar_store.h"
#include "players/store/pin.h"
#include "players/store/player_store.h"
#include "players/store/roster_store.h"

#include <QFile>

namespace parlour {
namespace {

using storage::Transaction;

void addBundledRoster(Transaction &tx)
{
    QFile file(":/players.csv");
    const auto reading = roster::readBytes(file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray());
    storage::importRoster(tx, "Knuckleheads", reading->members());
    storage::takeOverGenerators(tx);
}

void finishUpgrade(Transaction &tx)
{
    storage::recountTotals(tx, storage::everyPlayer(tx));
    storage::separateLookalikes(tx, storage::currentRoster(tx).id);
}

} // namespace

std::vector<Game> GameList::all() const
{
    std::vector<Game> games(m_descriptions.size());
    std::ranges::transform(m_descriptions, games.begin(), [](auto describe) { return describe(); });
    return games;
}

std::vector<StageGame> GameList::stages() const
{
    std::vector<StageGame> offered;
    for (const Game &game : all()) {
        for (const auto stage : game.stages)
            offered.push_back(stage());
    }
    std::ranges::stable_sort(offered, {}, &StageGame::place);
    return offered;
}

std::vector<storage::GameStore> GameList::stores() const
{
    std::vector<storage::GameStore> kept;
    for (const Game &game : all()) {
        for (const auto store : game.stores)
            kept.push_back(store());
    }
    for (const Feature &feature : m_features)
        kept.push_back(feature.store(*this));
    return kept;
}

std::vector<std::pair<QString, std::vector<const Achievement *>>> GameList::achievements() const
{
    std::vector<std::pair<QString, std::vector<const Achievement *>>> sections;
    for (const Game &game : all())
        sections.emplace_back(game.title, game.achievements);
    for (const Feature &feature : m_features)
        sections.emplace_back(feature.title(), feature.achievements);
    std::erase_if(sections, [](const auto &section) { return section.second.empty(); });
    return sections;
}

QStringList GameList::pageNames() const
{
    QStringList names{homePage.name};
    for (const Game &game : all())
        names += game.id.name;
    names << playersPage.name << scoresPage.name;
    for (const Feature &feature : m_features)
        names += feature.id.name;
    return names;
}

storage::Schema GameList::schema() const
{
    storage::Schema schema = storage::Schema::bundled();
    schema.fillNew = addBundledRoster;
    schema.finishUpgrade = finishUpgrade;
    schema.keepOnRestore = storage::keepPin;
    schema.checks = {storage::checkRosters,
                     [kinds = kinds()](Transaction &tx) { storage::checkLedger(tx, kinds); }};
    for (const storage::GameStore &store : stores()) {
        if (store.checkValues)
            schema.checks.push_back(store.checkValues);
    }
    return schema;
}

std::vector<storage::KindRule> GameList::kinds() const
{
    std::vector<storage::KindRule> kinds;
    for (const storage::GameStore &store : stores())
        std::ranges::copy(store.kinds, std::back_inserter(kinds));
    return kinds;
}

storage::AllRecords GameList::playerRecords() const
{
    storage::AllRecords records{storage::ledgerRecords(kinds())};
    for (const storage::GameStore &store : stores())
        records.push_back(store.records);
    records.push_back(storage::achievementRecords());
    return records;
}

} // namespace parlour
