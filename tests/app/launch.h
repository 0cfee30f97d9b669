#pragma once

#include "support/data_files.h"

#include <QProcess>

namespace parlour::test {

enum class Platform { None, Offscreen };

/// The real program as a child process, with the sandbox as its home. It is killed if it outlives this.
class Launch {
public:
    Launch(const Sandbox &sandbox, const QStringList &arguments, Platform platform = Platform::None)
    {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        for (const QString &name : environment.keys()) {
            if (name.startsWith("XDG_") || name.endsWith("DISPLAY") || name.startsWith("QT_QPA_") ||
                name.startsWith("DBUS_"))
                environment.remove(name);
        }
        environment.insert("HOME", sandbox.file("."));
        environment.insert("XDG_RUNTIME_DIR", sandbox.file("."));
        if (platform == Platform::Offscreen)
            environment.insert("QT_QPA_PLATFORM", "offscreen");
        process.setProcessEnvironment(environment);
        process.setWorkingDirectory(sandbox.file("."));
        process.start(PARLOUR_PROGRAM, arguments);
    }

    ~Launch()
    {
        process.kill();
        process.waitForFinished(patience);
    }
    Q_DISABLE_COPY_MOVE(Launch)

    /// Waits for the end, and returns the exit status: -1 for a crash or a hang.
    int status()
    {
        process.waitForFinished(patience);
        output += process.readAllStandardOutput().replace('\r', "");
        errors += process.readAllStandardError();
        return !isRunning() && process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1;
    }

    bool isRunning() const { return process.state() != QProcess::NotRunning; }

    QProcess process;
    QString output;
    QString errors;
};

} // namespace parlour::test
