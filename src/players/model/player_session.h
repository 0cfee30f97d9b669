#pragma once

#include "base/job.h"
#include "db/data_folder.h"
#include "players/store/removal.h"

#include <QDeadlineTimer>
#include <QObject>

namespace parlour {

/// The GUI thread's hold on the data: its connection, who is playing, and word of what has changed. Every
/// model is built on one. It is the part of a Session that knows nothing of games.
class PlayerSession : public QObject {
    Q_OBJECT

public:
    /// The folder must have been prepared.
    explicit PlayerSession(storage::DataFolder folder);

    const storage::DataFolder &folder() const { return m_folder; }
    virtual storage::AllRecords playerRecords() const = 0;

    template <typename Work>
    auto read(Work work)
    {
        return reportingDamage(m_database.read(std::move(work)));
    }

    template <typename Work>
    auto write(Work work)
    {
        return reportingDamage(m_database.write(std::move(work)));
    }

    /// For what is only shown: a failure gives an empty value, and is reported through failed().
    template <typename Work>
    auto readOrReport(Work work)
    {
        auto result = m_database.read(std::move(work));
        if (!result)
            emit failed(result.error());
        return result ? std::move(*result) : std::remove_cvref_t<decltype(*result)>{};
    }

    /// Commits a change to players or rosters, and tells every model of it.
    template <typename Work>
    auto changePlayers(Work work)
    {
        auto result = write(std::move(work));
        if (result)
            notePlayersChanged();
        return result;
    }

    /// Has the job run `work(Database &, const Progress &)` on a connection of its own, and then `done`.
    template <typename Work, typename Done>
    void inBackground(Job &job, Work work, Done done)
    {
        job.start(
            [work = std::move(work), path = m_folder.databasePath()](const Progress &progress) {
                storage::Database database(path);
                return work(database, progress);
            },
            [this, done = std::move(done)](auto result) { done(reportingDamage(std::move(result))); });
    }

    /// Passes a result on, and emits failed() if it tells of damage.
    template <typename T>
    Result<T> reportingDamage(Result<T> result)
    {
        if (!result && result.error().kind == Error::Kind::Damaged)
            emit failed(result.error());
        return result;
    }

    const std::optional<Player> &currentPlayer() const { return m_currentPlayer; }
    Result<> choosePlayer(const std::optional<Player> &player);

    enum class Then { Stay, MakeCurrent };
    Result<Player> registerPlayer(const QString &username, Then then);

    /// A step on players or rosters. It is done on another thread, and returns a sentence that says what was
    /// done.
    using Work = std::function<Result<QString>(const storage::DataFolder &, const Progress &)>;
    /// What undoes the last removal, reset, deletion or join. It is kept here, since pages come and go.
    const Work &undo() const { return m_undo; }
    void setUndo(Work work) { m_undo = std::move(work); }

    bool hasPin();
    /// An empty one removes it.
    Result<> setPin(const QString &pin);
    bool needsPin() { return m_pinWaiver.hasExpired() && hasPin(); }
    Result<> enterPin(const QString &pin);
    /// While this is on, a PIN that has been entered is good for two minutes. Otherwise it is good for one
    /// step.
    void setRemembersPin(bool remembers);

    /// To be called once players or rosters have changed, whether in this program or another.
    void notePlayersChanged();

signals:
    void currentPlayerChanged();
    /// Anything may have changed: names, rosters, scores. Models load their state again.
    void playersChanged();
    /// A fault that no page can deal with. It may come in mid-paint, so connect with a queue.
    void failed(const parlour::Error &error);

private:
    void adopt(const std::optional<Player> &player);

    storage::DataFolder m_folder;
    storage::Database m_database;
    std::optional<Player> m_currentPlayer;
    Work m_undo;
    bool m_remembersPin = false;
    QDeadlineTimer m_pinWaiver{0};
};

} // namespace parlour
