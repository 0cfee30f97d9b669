#pragma once

#include "support/window.h"

namespace parlour::bench {

using Samples = std::vector<double>;

constexpr int classSize = 30;
constexpr double frameMilliseconds = 16.7;

double percentile(Samples samples, int percent);
inline double median(const Samples &samples)
{
    return percentile(samples, 50);
}

double millisecondsFor(const std::function<void()> &work);
/// Of a whole process, which must succeed.
double millisecondsFor(const QString &program, const QStringList &arguments);

struct Wait {
    double total = 0;
    Samples busy; ///< Each stretch in which the window could not paint.
};
/// Calls `start`, and runs the event loop until `isDone` and the frame that follows.
Wait waitFor(const std::function<void()> &start, const std::function<bool()> &isDone = [] { return true; });

/// With its unit, and marked if it is over the limit.
QString figureText(double figure, const QString &unit, std::optional<double> limit = {});
/// Prints one row of a Markdown table, after the header if that is not the last one printed.
void printRow(const QStringList &header, const QStringList &cells);
void report(const QString &work, double figure, const QString &unit, std::optional<double> limit = {});

QList<Member> pupils(int count);
/// Imports the players in rosters of that size, and records results of every kind over the past year. One in
/// 50 is of today, and the later of two seasons holds four in five. The first pupil is the current player.
void fill(const test::Sandbox &sandbox, int players, int rosterSize, int results, quint64 seed = 1);
void copyData(const test::Sandbox &from, const test::Sandbox &to);

// Steps that are timed at several sizes.
/// Each board for All time, Today and the present season, by name.
std::map<QString, Wait> showEveryBoard(test::Window &window);
enum class Removal { Reset, Deletion };
/// With the question that comes first, and the backup.
Wait remove(test::Window &window, Removal removal, const std::vector<PlayerId> &players);
Wait undo(test::Window &window);
std::vector<PlayerId> everyone(test::Window &window);

void measureStartUp(const test::Sandbox &school);
void measureClicks(const test::Sandbox &school);
void measureFrames(const test::Sandbox &school);
void measureBoards(const test::Sandbox &school);
void measureUpkeep(const test::Sandbox &school);
void measureImport();
void measureMerging();
void measureUpgrade(const test::Sandbox &school);
void measureLimit();

} // namespace parlour::bench
