#pragma once

#include <QtGlobal>

#include <atomic>
#include <ctime>
#include <sys/syscall.h>
#include <sys/time.h>
#include <unistd.h>

// Replaces the C library's real-time clock for the whole test program. Include it in one file only.

namespace parlour::test {

inline constexpr qint64 secondsInADay = qint64{24} * 3600;
inline std::atomic<qint64> clockError;

/// Makes the clock that many days fast, or slow if negative. 0 puts it right.
inline void setClockError(int days)
{
    clockError = days * secondsInADay;
}

} // namespace parlour::test

extern "C" Q_DECL_EXPORT int clock_gettime(clockid_t clock, timespec *time) noexcept
{
    const auto status = static_cast<int>(syscall(SYS_clock_gettime, clock, time));
    if (status == 0 && (clock == CLOCK_REALTIME || clock == CLOCK_REALTIME_COARSE))
        time->tv_sec += parlour::test::clockError;
    return status;
}

extern "C" Q_DECL_EXPORT int gettimeofday(timeval *time, void * /*zone*/) noexcept
{
    timespec now{};
    const int status = clock_gettime(CLOCK_REALTIME, &now);
    *time = {now.tv_sec, now.tv_nsec / 1000};
    return status;
}
