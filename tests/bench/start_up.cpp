#include "bench/bench.h"

#include "db/backups.h"

#include <QProcess>
#include <QScreen>
#include <QStandardPaths>
#include <QThread>

namespace parlour::bench {
namespace {

struct Launch {
    QString program;
    QStringList arguments;
    int row = 350; ///< Of the display, where it crosses the program's text.
    Samples times;
};

void stop(QProcess &process)
{
    process.kill();
    process.waitForFinished();
}

/// Until the display shows more than plain backgrounds along the row.
void timeFirstPicture(Launch &launch)
{
    const auto coloursInRow = [&] {
        const QImage row = QGuiApplication::primaryScreen()->grabWindow(0, 0, launch.row, -1, 1).toImage();
        QSet<QRgb> colours;
        for (int x = 0; x < row.width(); x += 2)
            colours += row.pixel(x, 0);
        return colours.size();
    };
    while (coloursInRow() > 1)
        QThread::msleep(10);
    QProcess process;
    launch.times.push_back(millisecondsFor([&] {
        process.start(launch.program, launch.arguments);
        for (const QDeadlineTimer patience(10'000); coloursInRow() < 4; QThread::usleep(700)) {
            if (patience.hasExpired())
                qFatal("%s showed nothing", qPrintable(launch.program));
        }
    }));
    stop(process);
}

/// Once the check and the daily backup are over.
double residentMebibytes(const Launch &launch, const storage::DataFolder &folder)
{
    QProcess process;
    process.start(launch.program, launch.arguments);
    for (const QDeadlineTimer patience(10'000);
         storage::listBackups(folder).isEmpty() && !patience.hasExpired();)
        QThread::msleep(100);
    QThread::msleep(500);
    QFile status(QString("/proc/%1/status").arg(process.processId()));
    if (!status.open(QIODevice::ReadOnly))
        qFatal("Memory is read from /proc, which is not there");
    const double kibibytes = QString(status.readAll()).section("VmRSS:", 1).section("kB", 0, 0).toDouble();
    stop(process);
    return kibibytes / 1024;
}

} // namespace

void measureStartUp(const test::Sandbox &school)
{
    const test::Sandbox empty;
    Launch mines{QStandardPaths::findExecutable("sgt-mines", {"/usr/games", "/usr/bin"}), {}, 100};
    Launch onEmpty{PARLOUR_PROGRAM, {"--data-dir", empty.folder().path(), "--page", "home"}};
    Launch onSchool{PARLOUR_PROGRAM, {"--data-dir", school.folder().path(), "--page", "home"}};
    // In turns, so that a change in the machine's load falls on all alike.
    for (int run = 0; run < 31; ++run) {
        for (Launch *launch : {&mines, &onEmpty, &onSchool})
            timeFirstPicture(*launch);
    }
    report("Start-up, with no scores", median(onEmpty.times), " ms");
    report("… against `sgt-mines`", median(onEmpty.times) / median(mines.times), "×", 1);
    report("… memory on Home", residentMebibytes(onEmpty, empty.folder()), " MiB", 52);
    report("Start-up at a school, against `sgt-mines`", median(onSchool.times) / median(mines.times), "×", 1);
    report("… memory on Home", residentMebibytes(onSchool, school.folder()), " MiB", 52);
}

} // namespace parlour::bench
