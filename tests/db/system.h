#pragma once

#include <QDir>
#include <QTest>

#ifdef Q_OS_WIN
#include <qt_windows.h>
#else
#include <csignal>
#endif

// What differs between Unix and Windows for the tests of the data.

#ifdef Q_OS_WIN
#define SKIP_ON_WINDOWS(reason) QSKIP(reason)
#else
#define SKIP_ON_WINDOWS(reason) static_cast<void>(0)
#endif

namespace parlour::test {

#ifdef Q_OS_WIN
inline constexpr const char *temporaryVariable = "TMP";
inline constexpr int killedStatus = 0xF291; ///< The exit code after QProcess::kill().

inline bool killThisProcess()
{
    return TerminateProcess(GetCurrentProcess(), killedStatus) != 0;
}
#else
inline constexpr const char *temporaryVariable = "TMPDIR";
inline constexpr int killedStatus = SIGKILL;

inline bool killThisProcess()
{
    return std::raise(SIGKILL) == 0;
}
#endif

/// A path as a message has it.
inline QString native(const QString &path)
{
    return QDir::toNativeSeparators(path);
}

} // namespace parlour::test
