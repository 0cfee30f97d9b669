#pragma once

#include "base/job.h"
#include "db/undo_point.h"

#include <QPointer>
#include <QTimer>

#include <future>

namespace parlour {

/// The GUI thread's hold on the data: its connection, the jobs that have their own, and Undo.
class DataSession : public QObject {
    Q_OBJECT

public:
    /// The folder must have been prepared.
    explicit DataSession(storage::DataFolder folder);

    const storage::DataFolder &folder() const { return m_folder; }

    /// Starts the full check in the background. Nothing is written until it has passed.
    void check();
    /// The same once a new window has had time to paint, or as soon as anything is to be written.
    void checkSoon();
    /// The outcome of that, however long it takes.
    Result<> awaitCheck();

    template <typename Work>
    storage::Database::ResultOf<Work> read(Work work)
    {
        const Result<> ready = followFile(Qt::QueuedConnection);
        return reportingDamage(ready ? m_database.read(std::move(work)) : ready.error());
    }

    /// Waits a moment for the check and for any other writer, and is then refused as busy.
    template <typename Work>
    storage::Database::ResultOf<Work> write(Work work)
    {
        const Result<> ready = prepareToWrite();
        auto result = reportingDamage(ready ? m_database.write(std::move(work)) : ready.error());
        if (result)
            setUndo({});
        return result;
    }

    /// For what is only shown: a failure gives an empty value, and is reported through failed(). Once the
    /// data can be read again, readableAgain() follows.
    template <typename Work>
    auto readOrReport(Work work)
    {
        auto result = read(std::move(work));
        if (!result && result.error().kind != Error::Kind::Damaged)
            reportFailedRead(result.error());
        return result ? std::move(*result) : std::remove_cvref_t<decltype(*result)>{};
    }

    /// Has the job run `work(Database &, const Progress &)` on a connection of its own, and then `done`.
    template <typename Work, typename Done>
    void readInBackground(Job &job, Work work, Done done)
    {
        job.start(
            [work = std::move(work), path = m_folder.databasePath()](const Progress &progress) {
                storage::Database database(path);
                return work(database, progress);
            },
            [this, done = std::move(done)](auto result) { done(reportingDamage(std::move(result))); });
    }

    /// The same for work that writes, which play waits for: see isBusy().
    template <typename Work, typename Done>
    void writeInBackground(Job &job, Work work, Done done)
    {
        using Outcome = std::invoke_result_t<Work, storage::Database &, const Progress &>;
        if (const Result<> ready = awaitWriter(); !ready) {
            QTimer::singleShot(0, &job, [ready, done] { done(Outcome(ready.error())); });
            return;
        }
        readInBackground(
            job,
            [checked = checkOutcome(), work = std::move(work)](storage::Database &database,
                                                               const Progress &progress) -> Outcome {
                const Result<> &allowed = checked.get();
                return allowed ? work(database, progress) : allowed.error();
            },
            [this, done = std::move(done)](Outcome &&outcome) {
                if (outcome)
                    setUndo({});
                done(std::move(outcome));
            });
        m_writer = &job;
        emit longWriteStarted(&job);
    }

    /// Whether a job is writing.
    bool isBusy() const { return m_writer && m_writer->isRunning(); }
    Job *longWrite() const { return m_writer; }
    /// Waits a moment for that job, whose `done` is then called. Every write begins with this.
    Result<> awaitWriter();

    /// The way back from the last step, until anything else is saved.
    const std::optional<storage::UndoPoint> &undo() const { return m_undo; }
    void setUndo(std::optional<storage::UndoPoint> point);

    /// Passes a result on, and emits failed() if it tells of damage.
    template <typename T>
    Result<T> reportingDamage(Result<T> result)
    {
        if (!result && result.error().kind == Error::Kind::Damaged)
            emit failed(result.error());
        return result;
    }

signals:
    /// Another file is at the database's path, and is now the one in use.
    void fileReplaced();
    void readableAgain();
    void longWriteStarted(parlour::Job *job);
    void undoChanged();
    /// The full check has passed.
    void checked();
    /// A fault that no page can deal with. It may come in mid-paint, so connect with a queue.
    void failed(const parlour::Error &error);

private:
    /// Opens a file that has taken the place of the open one, and signals that in the given way.
    Result<> followFile(Qt::ConnectionType signalling);
    /// A check that could not be done is begun again.
    std::shared_future<Result<>> checkOutcome();
    Result<> prepareToWrite();
    void reportFailedRead(const Error &error);

    storage::DataFolder m_folder;
    storage::Database m_database;
    std::optional<storage::UndoPoint> m_undo;
    QPointer<Job> m_writer;
    QTimer m_readRetry;
    std::shared_future<Result<>> m_checkOutcome;
    Job m_check;
};

} // namespace parlour
