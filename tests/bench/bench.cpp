// Prints the figures of docs/dev/performance.md. Arguments, if any, name the parts to run.

#include "bench/bench.h"

#include "base/languages.h"

#include <QElapsedTimer>
#include <QProcess>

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

double millisecondsFor(const QString &program, const QStringList &arguments)
{
    return millisecondsFor([&] {
        QProcess process;
        process.start(program, arguments);
        if (!process.waitForFinished(-1) || process.exitStatus() != QProcess::NormalExit ||
            process.exitCode() != 0)
            qFatal("%s failed: %s", qPrintable(program), process.readAllStandardError().constData());
    });
}

Wait waitFor(const std::function<void()> &start, const std::function<bool()> &isDone)
{
    Wait wait;
    const auto pass = [] { return millisecondsFor([] { QCoreApplication::processEvents(); }); };
    wait.total = millisecondsFor([&] {
        wait.busy.push_back(millisecondsFor(start));
        wait.busy.back() += pass();
        while (!isDone()) {
            QTest::qSleep(1);
            if (const double busy = pass(); busy > 0.1) // Less is a pass that found nothing to do.
                wait.busy.push_back(busy);
        }
        wait.busy.back() += pass();
    });
    return wait;
}

QString figureText(double figure, const QString &unit, std::optional<double> limit)
{
    const int decimals = unit == "×" && figure < 5 ? 2 : figure < 100 ? 1 : 0;
    return QLocale(QLocale::English).toString(figure, 'f', decimals) + unit +
           (limit && figure > *limit ? " **missed**" : "");
}

void printRow(const QStringList &header, const QStringList &cells)
{
    static QStringList lastHeader;
    if (std::exchange(lastHeader, header) != header) {
        std::printf("\n| %s |\n|---|%s\n", qPrintable(header.join(" | ")),
                    qPrintable(QString("--:|").repeated(header.size() - 1)));
    }
    std::printf("| %s |\n", qPrintable(cells.join(" | ")));
    std::fflush(stdout);
}

void report(const QString &work, double figure, const QString &unit, std::optional<double> limit)
{
    printRow({"Work", "Measured", "Target"},
             {work, figureText(figure, unit, limit),
              limit ? QLocale(QLocale::English).toString(*limit) + unit : QString()});
}

} // namespace parlour::bench

int main(int argc, char *argv[])
{
    using namespace parlour;
    using namespace parlour::bench;
    const QApplication application(argc, argv);
    const Translation english("en");

    std::optional<test::Sandbox> school;
    // Each part has a copy of its own to change.
    const auto atSchool = [&](void (*measure)(const test::Sandbox &)) {
        return [&school, measure] {
            if (!school)
                fill(school.emplace(), 2000, classSize, 250'000);
            const test::Sandbox copy;
            copyData(*school, copy);
            measure(copy);
        };
    };
    const std::vector<std::pair<QString, std::function<void()>>> parts{{"start", atSchool(measureStartUp)},
                                                                       {"clicks", atSchool(measureClicks)},
                                                                       {"frames", atSchool(measureFrames)},
                                                                       {"boards", atSchool(measureBoards)},
                                                                       {"upkeep", atSchool(measureUpkeep)},
                                                                       {"upgrade", atSchool(measureUpgrade)},
                                                                       {"merge", measureMerging},
                                                                       {"import", measureImport},
                                                                       {"limit", measureLimit}};

    QStringList names;
    for (const auto &[name, measure] : parts)
        names += name;
    const QStringList wanted = QCoreApplication::arguments().mid(1);
    if (!std::ranges::all_of(wanted, [&](const QString &name) { return names.contains(name); })) {
        std::fprintf(stderr, "The parts are: %s\n", qPrintable(names.join(' ')));
        return 2;
    }
    for (const auto &[name, measure] : parts) {
        if (wanted.isEmpty() || wanted.contains(name))
            measure();
    }
}
