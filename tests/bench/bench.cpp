// Prints the figures of docs/performance.md. Arguments, if any, name the parts to run.

#include "bench/bench.h"

#include "base/languages.h"

#include <QElapsedTimer>
#include <QFile>

namespace parlour::bench {

double percentile(Samples samples, int percent)
{
    std::ranges::sort(samples);
    return samples.at(samples.size() * percent / 100);
}

double millisecondsFor(const std::function<void()> &work)
{
    QElapsedTimer timer;
    timer.start();
    work();
    return static_cast<double>(timer.nsecsElapsed()) / 1e6;
}

double residentMebibytes(qint64 processId)
{
    QFile status(QString("/proc/%1/status").arg(processId));
    if (!status.open(QIODevice::ReadOnly))
        qFatal("Memory is read from /proc, which is not there");
    return QString(status.readAll()).section("VmRSS:", 1).section("kB", 0, 0).toDouble() / 1024;
}

void report(const QString &work, double figure, const QString &unit, std::optional<double> limit)
{
    const QString target =
        limit ? QString("%1%2%3").arg(*limit).arg(unit, figure <= *limit ? "" : " **missed**") : QString();
    std::printf("| %s | %.*f%s | %s |\n", qPrintable(work), unit == "×" ? 2 : 1, figure, qPrintable(unit),
                qPrintable(target));
    std::fflush(stdout);
}

} // namespace parlour::bench

int main(int argc, char *argv[])
{
    using namespace parlour;
    using namespace parlour::bench;
    const QApplication application(argc, argv);
    const Translation english("en");
    const auto wants = [](const char *part) {
        return QCoreApplication::arguments().size() == 1 || QCoreApplication::arguments().contains(part);
    };
    const test::Sandbox classroom;
    const test::Sandbox school;
    fillSchool(classroom, 30);
    if (wants("start") || wants("school"))
        fillSchool(school, 100'000);

    std::printf("| Work | Measured | Target |\n|---|--:|--:|\n");
    if (wants("launch"))
        measureLaunch();
    if (wants("start"))
        measureStartUp(school);
    if (wants("class")) {
        measureActions(classroom, "30");
        measureFrames(classroom);
        measureChances();
    }
    if (wants("school")) {
        measureActions(school, "100,000");
        measureScoreboard(school);
        measureBoardChanges(school);
        measurePlayerSearch(school);
        measurePicker(school);
    }
    if (wants("tournament"))
        measureTournament();
    if (wants("jobs"))
        measureLongJobs();
    if (wants("merge"))
        measureMerging();
    if (wants("upgrade"))
        measureUpgrade();
    if (wants("import"))
        measureImport();
    if (wants("loops"))
        measureLoops();
    if (wants("memory"))
        measureMemoryGrowth();
}
