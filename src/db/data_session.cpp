#include "db/data_session.h"

#include <QTimer>

namespace parlour {
namespace {

using namespace std::chrono_literals;

/// Long enough to outlast a school's longest job, and short enough that the window does not seem to hang.
constexpr auto clickWait = 1s;

std::future<Result<>> readyFuture(const Result<> &result)
{
    std::promise<Result<>> promise;
    promise.set_value(result);
    return promise.get_future();
}

} // namespace

DataSession::DataSession(storage::DataFolder folder)
    : m_folder(std::move(folder)), m_database(m_folder.databasePath())
{
    m_database.setWait(clickWait);
    m_readRetry.setInterval(clickWait);
    m_readRetry.callOnTimeout(this, [this] {
        if (read([](storage::Transaction &) {})) {
            m_readRetry.stop();
            emit readableAgain();
        }
    });
    m_checkOutcome = readyFuture({});
}

void DataSession::check()
{
    const auto outcome = std::make_shared<std::promise<Result<>>>();
    m_checkOutcome = outcome->get_future();
    m_check.start(
        [outcome, folder = m_folder](const Progress &progress) {
            Result<> result = folder.verify(progress);
            outcome->set_value(result);
            storage::Snapshot::sweep();
            return result;
        },
        [this](const Result<> &result) {
            if (result)
                emit checked();
            else
                emit failed(result.error());
        });
}

void DataSession::checkSoon()
{
    // Like a check that could not run, which checkOutcome() starts anew.
    m_checkOutcome = readyFuture(Error{{}, Error::Kind::Failed});
    // Beside the check, a school's window comes 14 ms later (63 against 49).
    QTimer::singleShot(100ms, this, [this] { checkOutcome(); });
}

Result<> DataSession::awaitCheck()
{
    return checkOutcome().get();
}

std::shared_future<Result<>> DataSession::checkOutcome()
{
    if (m_checkOutcome.wait_for(0s) == std::future_status::ready && !m_checkOutcome.get() &&
        m_checkOutcome.get().error().kind == Error::Kind::Failed)
        check();
    return m_checkOutcome;
}

Result<> DataSession::followFile(Qt::ConnectionType signalling)
{
    if (!m_database.isReplaced())
        return {};
    if (auto prepared = m_folder.prepare(); !prepared)
        return prepared;
    m_database.close();
    m_undo.reset();
    check();
    QMetaObject::invokeMethod(this, &DataSession::fileReplaced, signalling);
    return {};
}

Result<> DataSession::awaitWriter()
{
    if (m_writer && !m_writer->finishBy(QDeadlineTimer(clickWait)))
        return storage::busyError(m_folder.databasePath());
    return followFile(Qt::DirectConnection);
}

Result<> DataSession::prepareToWrite()
{
    if (auto free = awaitWriter(); !free)
        return free;
    if (checkOutcome().wait_for(2 * clickWait) != std::future_status::ready)
        return Error{tr("Parlour is still checking the scores. Try again in a moment."), Error::Kind::Failed};
    return m_checkOutcome.get();
}

void DataSession::reportFailedRead(const Error &error)
{
    emit failed(error);
    if (error.message == storage::busyError(m_folder.databasePath()).message)
        m_readRetry.start();
}

void DataSession::setUndo(std::optional<storage::UndoPoint> point)
{
    const bool changes = m_undo || point;
    m_undo = std::move(point);
    if (changes)
        emit undoChanged();
}

} // namespace parlour
