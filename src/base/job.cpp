#include "base/job.h"

#include <QPromise>
#include <QtConcurrentRun>

#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace parlour {

#ifdef __MINGW32__
/// Qt keeps the stack of compiled patterns in a thread_local, whose storage MinGW frees before its destructor
/// runs. A thread that had matched one would crash as it ended, or hang the program's exit.
static const bool arePatternsInterpreted = qputenv("QT_ENABLE_REGEXP_JIT", "0");
#endif

Job::Job(QObject *parent) : QObject(parent)
{
    connect(&m_watcher, &QFutureWatcherBase::progressValueChanged, this, &Job::progressed);
    connect(&m_watcher, &QFutureWatcherBase::finished, this, &Job::finish);
}

Job::~Job()
{
    cancel();
    m_watcher.waitForFinished();
    for (QFuture<void> &future : m_superseded)
        future.waitForFinished();
}

QThreadPool &Job::threads()
{
    static QThreadPool pool;
    return pool;
}

void Job::cancel()
{
    // Not QFuture::cancel(), which skips work that has not begun and so would leave `done` without a result.
    *m_cancelled = true;
}

bool Job::finishBy(QDeadlineTimer deadline)
{
    while (isRunning() && !m_watcher.future().isFinished() && !deadline.hasExpired())
        QThread::usleep(100); // A QFuture cannot be waited for with a deadline.
    if (m_watcher.future().isFinished())
        finish();
    return !isRunning();
}

void Job::launch(std::function<void(const Progress &)> work, std::function<void()> done)
{
    const bool wasRunning = isRunning();
    cancel();
    m_superseded.append(m_watcher.future());
    m_superseded.removeIf([](const QFuture<void> &future) { return future.isFinished(); });
    m_cancelled = std::make_shared<std::atomic_bool>();
    m_done = std::move(done);
    m_watcher.setFuture(QtConcurrent::run(&threads(), [work = std::move(work),
                                                       cancelled = m_cancelled](QPromise<void> &promise) {
        promise.setProgressRange(0, progressSteps);
        work([&](qint64 sofar, qint64 total) {
            promise.setProgressValue(static_cast<int>(sofar * progressSteps / std::max<qint64>(total, 1)));
            return !*cancelled;
        });
#ifdef __GLIBC__
        malloc_trim(0); // Or the cache of a closed database stays resident: 50 MiB after a school's checks.
#endif
    }));
    if (!wasRunning)
        emit runningChanged(true);
}

void Job::finish()
{
    if (const auto done = std::exchange(m_done, nullptr)) {
        emit runningChanged(false);
        if (!isRunning())
            done();
    }
}

} // namespace parlour
