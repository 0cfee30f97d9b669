#pragma once

#include "players/model/player_tasks.h"
#include "players/store/member_store.h"
#include "scores/model/merger.h"
#include "scores/model/table_export.h"
#include "support/autoplayer.h"
#include "support/data_files.h"

namespace parlour::test {

/// One computer of a classroom, with Parlour open.
class Computer {
public:
    /// With a copy of that database, if one is given.
    explicit Computer(const QString &database = {})
    {
        if (!database.isEmpty())
            must(storage::Database(database, storage::Database::Access::Inspect)
                     .maintain([&](storage::Transaction &tx) { tx.run("VACUUM INTO ?", path()); }));
        must(folder().prepare());
        m_player.emplace(folder());
        m_tasks.emplace(session());
        QObject::connect(&*m_tasks, &PlayerTasks::failed, [this](const Error &error) { m_outcome = error; });
    }

    storage::DataFolder folder() const { return folderAt(m_directory.path()); }
    QString path() const { return folder().databasePath(); }
    Autoplayer &games() { return *m_player; }
    Session &session() { return m_player->session; }
    PlayerTasks &tasks() { return *m_tasks; }
    QStringList query(const QString &sql) const { return column(path(), sql); }

    /// Adds them if they are new.
    Player player(const QString &name)
    {
        return must(session().write([&](storage::Transaction &tx) {
            const auto known = storage::findPlayer(tx, name);
            return known ? *known : storage::addPlayer(tx, name);
        }));
    }

    void cast(const QString &name, int times = 1)
    {
        must(session().choosePlayer(player(name)));
        for (int cast = 0; cast < times; ++cast)
            must(games().fishing.cast());
    }

    /// With the current roster.
    void playStudio(int rounds, bool finishes = true)
    {
        StudioModel &studio = games().studio;
        must(studio.playRounds(rounds));
        studio.job().finishBy(QDeadlineTimer::Forever);
        if (finishes)
            must(studio.finish());
        studio.job().finishBy(QDeadlineTimer::Forever);
    }

    void rename(const QString &from, const QString &to)
    {
        must(session().changePlayers(
            [to, id = player(from).id](storage::Transaction &tx) { storage::renamePlayer(tx, id, to); }));
    }

    Result<> carryOut(const Result<PlayerTasks::Proposal> &proposal)
    {
        if (!proposal)
            return proposal.error();
        tasks().carryOut(*proposal);
        return outcome();
    }

    Result<> reset(const QString &name) { return carryOut(tasks().proposeReset({player(name).id})); }
    Result<> remove(const QString &name) { return carryOut(tasks().proposeDeletion({player(name).id})); }
    Result<> join(const QString &leaver, const QString &heir)
    {
        return carryOut(tasks().proposeJoin(player(leaver).id, player(heir).id));
    }

    Result<> undo()
    {
        if (!tasks().canUndo())
            return Error{"Undo is not offered."};
        tasks().undo();
        return outcome();
    }

    Result<MergeGains> merge(const QString &file)
    {
        const Merger::Reports reports = Merger::merge(folder(), parlour::games(), {file});
        session().notePlayersChanged();
        return reports.at(0).gains;
    }

    QString exported(const QString &table, std::optional<QDate> since = {}) const
    {
        storage::Database database(path());
        return must(exportTable(database, parlour::games(), table, since)).replace('\r', "");
    }

    /// Such as "Ada 3, Bo 1".
    QString casts() const
    {
        return query(
                   "SELECT name || ' ' || count(*) FROM entries JOIN players ON id = player_id WHERE kind = 'cast' GROUP BY name")
            .join(", ");
    }

private:
    Result<> outcome()
    {
        m_outcome = {};
        if (!tasks().job().finishBy(QDeadlineTimer(patience)))
            qFatal("The step did not end");
        return m_outcome;
    }

    QTemporaryDir m_directory;
    std::optional<Autoplayer> m_player;
    std::optional<PlayerTasks> m_tasks;
    Result<> m_outcome;
};

} // namespace parlour::test
