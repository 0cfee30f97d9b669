#pragma once

#include "app/instance.h"
#include "db/system.h"
#include "players/reader/reader.h"
#include "support/autoplayer.h"
#include "support/data_files.h"

#include <QProcess>
#include <QThread>
#include <QTimer>

namespace parlour::test {

/// What a KilledPlayer can be told, one byte each.
enum class Order : char { Step = 's', Reload = 'r', PlayOn = 'p' };

/// Does what a window does beside play: opens the files of the data folder, as a file dialog, a preview and
/// a restore would, and hears from other launches.
inline void lookAround(const storage::DataFolder &folder)
{
    Instance instance(folder);
    if (instance.claim({}) != Instance::Role::First)
        qFatal("The folder is taken");
    QObject::connect(&instance, &Instance::received, [](const Instance::Message &message) {
        if (!message.file.isEmpty())
            std::ignore = roster::readFile(message.file);
    });
    const auto look = [&] {
        for (const char *suffix : {"", "-journal"})
            std::ignore = QFile(folder.databasePath() + suffix).open(QIODevice::ReadOnly);
        std::ignore = test::verify(folder.databasePath() + "-journal");
    };
    look();
    std::puts("ready");
    std::fflush(stdout);
    QTimer timer;
    QObject::connect(&timer, &QTimer::timeout, look);
    timer.start(3);
    QEventLoop().exec();
}

/// What the test program does as the child: plays from the given step on, and reports, until it is killed.
[[noreturn]] inline void playUntilKilled(const storage::DataFolder &folder, quint64 seed, int step)
{
    const auto report = [](const QString &line) {
        std::puts(qUtf8Printable(line));
        std::fflush(stdout);
    };
    report("started");
    must(folder.prepare());
    Autoplayer player(folder);
    player.show = [&](const QString &text) { report(QString::number(step) + ' ' + text); };
    QThread::create(lookAround, folder)->start();
    for (int order = 0; order != EOF;) {
        if (order != static_cast<int>(Order::PlayOn))
            order = std::getchar();
        if (order == static_cast<int>(Order::Reload)) {
            player.session.notePlayersChanged();
        } else {
            player.step(seed, step);
            ++step;
        }
    }
    std::_Exit(1);
}

/// A child process that plays as it is told.
class KilledPlayer {
public:
    KilledPlayer(const storage::DataFolder &folder, quint64 seed, int step)
    {
        m_process.setProcessChannelMode(QProcess::ForwardedErrorChannel);
        m_process.start(QCoreApplication::applicationFilePath(),
                        {"--child", folder.path(), QString::number(seed), QString::number(step)});
        awaitLines(1);
    }

    /// Waits until the data is open, and other launches are heard. It must come before any order.
    void awaitReady() { awaitLines(ownLines); }

    void tell(Order order)
    {
        m_process.putChar(static_cast<char>(order));
        m_process.waitForBytesWritten(patience);
    }

    void awaitShown(qsizetype results) { awaitLines(ownLines + results); }

    /// Returns all that it showed.
    QStringList killAfter(int microseconds)
    {
        QThread::usleep(microseconds);
        m_process.kill();
        m_process.waitForFinished(patience);
        if (m_process.exitCode() != killedStatus)
            qFatal("The child ended by itself, with %d", m_process.exitCode());
        QStringList lines = QString(m_output + m_process.readAll()).remove('\r').split('\n');
        lines.removeLast();
        return lines.mid(ownLines);
    }

private:
    static constexpr int ownLines = 2; ///< "started" and "ready".

    void awaitLines(qsizetype count)
    {
        for (m_output += m_process.readAll();
             m_output.count('\n') < count && m_process.waitForReadyRead(patience);)
            m_output += m_process.readAll();
    }

    QProcess m_process;
    QByteArray m_output;
};

} // namespace parlour::test
