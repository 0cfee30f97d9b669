#include "app/console.h"

#include "app/games.h"
#include "app/instance.h"
#include "players/model/import_draft.h"
#include "players/reader/reader.h"
#include "players/store/pin.h"
#include "players/store/roster_store.h"
#include "scores/model/merger.h"
#include "scores/model/table_export.h"

#include <QDeadlineTimer>
#include <QTemporaryDir>

#ifdef Q_OS_WIN
#include <fcntl.h>
#include <io.h>
#include <qt_windows.h>
#endif

namespace parlour {
namespace {

// The steps of a run throw their Error, which runWithoutWindow() prints.
using storage::orAbort;

struct Console {
    Q_DECLARE_TR_FUNCTIONS(Console)
};

/// Writes UTF-8 byte for byte to a file or a pipe, and as characters to a Windows console. Returns the cause
/// of a failure.
std::optional<QString> writeText(std::FILE *stream, const QByteArray &text)
{
#ifdef Q_OS_WIN
    const HANDLE handle = GetStdHandle(stream == stdout ? STD_OUTPUT_HANDLE : STD_ERROR_HANDLE);
    if (DWORD done = 0; GetConsoleMode(handle, &done)) {
        const QString wide = QString::fromUtf8(text);
        if (WriteConsoleW(handle, wide.utf16(), static_cast<DWORD>(wide.size()), &done, nullptr))
            return std::nullopt;
        return qt_error_string();
    }
    if (_fileno(stream) >= 0)
        _setmode(_fileno(stream), _O_BINARY);
#endif
    QFile output;
    if (output.open(stream, QIODevice::WriteOnly) && output.write(text) == text.size() && output.flush())
        return std::nullopt;
    return output.errorString();
}

void print(const QByteArray &text)
{
    if (const auto fault = writeText(stdout, text))
        throw Error{Console::tr("Could not write to standard output: %1.").arg(*fault)};
}

roster::Draft readPlayers(const Options &options, roster::Format &format)
{
    Result<roster::Draft> reading =
        roster::readFile(*options.importFile, options.reading, ignoreProgress, &format);
    if (format.needsEncoding)
        throw Error{Console::tr("%1 If Excel saved it, try --encoding %2.")
                        .arg(reading.error().message, QString(tabular::likelyEncoding().name).toLower())};
    roster::Draft players = orAbort(std::move(reading));
    if (players.isInDoubt())
        throw Error{
            Console::tr(
                "Nothing was imported: the names in %1 could be in more than one place. Say what each column holds, as in --columns %2.")
                .arg(*options.importFile, roster::namesOf(players.columns()))};
    constexpr int maxProblemsListed = 100;
    QStringList lines = players.notices() + players.leftOutLines() + players.problemLines(maxProblemsListed);
    if (const int unlisted = players.problemCount() - maxProblemsListed; unlisted > 0)
        lines += Console::tr("%n more problem(s) are not listed.", nullptr, unlisted);
    if (!lines.isEmpty())
        printError(lines.join('\n'));
    if (players.problemCount() > 0)
        throw Error{
            Console::tr("Nothing was imported: %1 has %n problem(s).", nullptr, players.problemCount())
                .arg(*options.importFile)};
    return players;
}

/// Returns a notice, if one is due.
QString importPlayers(storage::Transaction &tx, const roster::Draft &players, const QString &rosterName)
{
    ImportDraft draft(players, {}, storage::rostersOfShortNames(tx));
    draft.setDestination(rosterName);
    storage::importRoster(tx, rosterName, draft.members());
    const QString namesakes = draft.namesakeText();
    return namesakes.isEmpty() ? QString()
                               : Console::tr("%1 Each was taken for the same player.").arg(namesakes);
}

void importAndExport(const Options &options)
{
    // The file comes first, so that a refused one changes nothing at all.
    roster::Format format;
    const roster::Draft players = options.importFile ? readPlayers(options, format) : roster::Draft();
    const bool writes =
        options.importFile || options.seed || options.clearsPin || !options.mergePaths.isEmpty();
    storage::DataFolder folder = options.dataFolder();
    std::optional<QTemporaryDir> scratch;
    if (const auto present = folder.checkNotLost(); !present) {
        printError(present.error().message + ' ' +
                   Console::tr("Going on with no scores. Open Parlour's window to restore a backup."));
        // A new database in its place would keep the window from offering the backup.
        if (!writes && scratch.emplace().isValid())
            folder = storage::DataFolder(scratch->path(), folder.schema());
    }
    const auto reportOnce = [quiet = QDeadlineTimer(1000)](qint64, qint64) mutable {
        if (quiet.hasExpired()) {
            printError(Console::tr("Bringing the scores up to date…"));
            quiet = QDeadlineTimer::Forever;
        }
        return true;
    };
    orAbort(folder.prepare(reportOnce));
    storage::Snapshot::sweep();
    // Long reading is done on a copy, so that a window can play on meanwhile.
    storage::Snapshot copy = orAbort(storage::Snapshot::take(folder.databasePath()));
    orAbort(copy.upgradeAndCheck(folder.schema()));
    int refused = 0;
    if (writes) {
        QString notice;
        orAbort(storage::Database(folder.databasePath()).write([&](storage::Transaction &tx) {
            if (options.seed)
                storage::seedGenerators(tx, *options.seed);
            if (options.clearsPin)
                storage::setPin(tx, {});
            if (options.importFile)
                notice = importPlayers(tx, players, roster::rosterNameFor(*options.importFile, format));
        }));
        if (!notice.isEmpty())
            printError(notice);
        for (const MergeReport &report : Merger::merge(folder, games(), options.mergePaths)) {
            printError(Merger::describe(report));
            refused += report.gains ? 0 : 1;
        }
        Instance(folder).send({Instance::Request::Reload});
    }
    if (options.exportTable) {
        if (writes)
            copy = orAbort(storage::Snapshot::take(folder.databasePath()));
        storage::Database database(copy.path(), storage::Database::Access::Inspect);
        print(orAbort(exportTable(database, games(), *options.exportTable, options.since)));
    }
    if (refused > 0)
        throw Error{Console::tr("%n file(s) could not be merged.", nullptr, refused)};
}

} // namespace

void printError(const QString &line)
{
    writeText(stderr, line.toUtf8() + '\n');
}

ExitStatus runWithoutWindow(const Options &options)
try {
    if (options.showHelp)
        print(Options::helpText().toUtf8());
    else if (options.showVersion)
        print("Parlour " + QCoreApplication::applicationVersion().toUtf8() + '\n');
    else
        importAndExport(options);
    return ExitDone;
} catch (const Error &error) {
    printError(error.message);
    return ExitFailed;
}

} // namespace parlour
