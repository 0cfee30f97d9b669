#pragma once

#include "base/progress.h"

#include <QDeadlineTimer>
#include <QFutureWatcher>

#include <memory>

namespace parlour {

/// Runs one piece of long work at a time off the GUI thread. Destroying it cancels the work and waits.
class Job : public QObject {
    Q_OBJECT

public:
    static constexpr int progressSteps = 1000;

    explicit Job(QObject *parent = nullptr);
    ~Job() override;

    /// Runs `work(const Progress &)` on another thread, then `done(its result)` on this one. The work must
    /// own its inputs, and open its own Database. `done` is called after cancel() too, since the work may
    /// have committed by then. Work that is still running is cancelled, and its `done` is never called.
    template <typename Work, typename Done>
    void start(Work work, Done done)
    {
        auto result = std::make_shared<std::optional<std::invoke_result_t<Work, const Progress &>>>();
        launch([result, work = std::move(work)](
                   const Progress &progress) mutable noexcept { result->emplace(work(progress)); },
               [result, done = std::move(done)]() mutable { done(std::move(**result)); });
    }

    /// Not Qt's global pool: painting waits for a thread of that one, and would stall while jobs filled it.
    static QThreadPool &threads();

    void cancel();
    /// Blocks until the work ends and `done` has been called, or until the deadline. Returns whether none is
    /// running.
    bool finishBy(QDeadlineTimer deadline);
    bool isRunning() const { return m_done != nullptr; }

signals:
    void runningChanged(bool running);
    /// From 0 to progressSteps.
    void progressed(int steps);

private:
    void launch(std::function<void(const Progress &)> work, std::function<void()> done);
    void finish();

    QFutureWatcher<void> m_watcher;
    QList<QFuture<void>> m_superseded;
    std::shared_ptr<std::atomic_bool> m_cancelled = std::make_shared<std::atomic_bool>();
    std::function<void()> m_done;
};

} // namespace parlour
