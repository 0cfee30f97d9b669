#include "app/options.h"

#include "app/games.h"
#include "app/standard_folder.h"
#include "base/languages.h"
#include "scores/model/table_export.h"

#include <QCommandLineParser>
#include <QFileInfo>
#include <QRegularExpression>

namespace parlour {
namespace {

void describe(QCommandLineParser &parser)
{
    parser.setApplicationDescription(
        Options::tr("Three small games for a family or a class that shares one computer."));
    parser.addPositionalArgument("FILE", Options::tr("A player file to open in the import preview."),
                                 "[FILE]");
    parser.addOptions({
        {"data-dir", Options::tr("Keep the scores, backups and settings in DIR."), "DIR"},
        {"page", Options::tr("Open on this page: %1.").arg(games().pageNames().join(", ")), "NAME"},
        {"seed", Options::tr("Reseed the games, so that the same actions give the same results."), "N"},
        {"lang", Options::tr("Use this language: %1.").arg(languageCodes().join(", ")), "CODE"},
        {"import", Options::tr("Import a player file, without a window."), "FILE"},
        {"sheet", Options::tr("Read this sheet of the imported workbook."), "NAME"},
        {"columns",
         Options::tr("Say what each column of the imported file holds: name, first, last, health or -."),
         "LIST"},
        {"encoding", Options::tr("Read the imported file in this encoding, if it is not Unicode."), "NAME"},
        {"export",
         Options::tr("Write a table as CSV to standard output, without a window: %1.")
             .arg(exportTables(games()).join(", ")),
         "TABLE"},
        {"since", Options::tr("Export only the results from this day on, such as 2026-09-01."), "DATE"},
        {"merge",
         Options::tr(
             "Add the scores of a backup, a database or a data folder, without a window. May be repeated."),
         "PATH"},
        {"clear-pin", Options::tr("Remove the PIN, without a window.")},
        {{"h", "help"}, Options::tr("Show this help.")},
        {{"v", "version"}, Options::tr("Show the version.")},
    });
}

Error notAmong(const QString &option, const QString &value, const QStringList &choices)
{
    return {Options::tr("“%1” is not a value of --%2. Choose one of: %3.")
                .arg(value, option, choices.join(", "))};
}

// These two throw the Error of wrong usage, which Options::parse() returns.

QString chosen(const QCommandLineParser &parser, const QString &option, const QStringList &choices)
{
    if (!choices.contains(parser.value(option).toLower()))
        throw notAmong(option, parser.value(option), choices);
    return parser.value(option).toLower();
}

void checkCombination(const QCommandLineParser &parser)
{
    for (const QString &option :
         QStringList{"data-dir", "import", "sheet", "columns", "export", "since", "merge"}) {
        if (parser.values(option).size() > 1 && option != "merge")
            throw Error{Options::tr("--%1 can be given only once.").arg(option)};
        if (parser.values(option).contains(QString()))
            throw Error{Options::tr("--%1 needs a value.").arg(option)};
    }
    const QStringList files = parser.positionalArguments();
    const bool hasTask = parser.isSet("import") || parser.isSet("export") || parser.isSet("merge") ||
                         parser.isSet("clear-pin");
    if (files.size() > (hasTask ? 0 : 1))
        throw Error{Options::tr("Unexpected argument “%1”. One FILE can be opened, and only with a window.")
                        .arg(files.last())};
    if (parser.isSet("since") && !parser.isSet("export"))
        throw Error{Options::tr("--since goes with --export.")};
    for (const QString &option : QStringList{"encoding", "sheet", "columns"}) {
        if (parser.isSet(option) && !parser.isSet("import"))
            throw Error{Options::tr("--%1 goes with --import.").arg(option)};
    }
}

/// Removes the options that Qt reads itself, with one dash or two, and returns their values by name.
QHash<QString, QString> takeQtOptions(QStringList &arguments)
{
    static const QStringList flags{"reverse", "widgetcount", "nograb", "dograb", "testability"};
    static const QStringList valued =
        QString(
            "platform platformpluginpath platformtheme plugin session style stylesheet "
            "qmljsdebugger qwindowgeometry qwindowicon qwindowtitle display geometry icon name title visual")
            .split(' ');
    static const QRegularExpression option("^--?(\\w+)(?:=(.*))?$");
    QHash<QString, QString> values;
    for (qsizetype at = 1; at < arguments.size() && arguments[at] != "--";) {
        const QRegularExpressionMatch match = option.match(arguments[at]);
        const QString name = match.captured(1);
        if (match.hasCaptured(2) ? valued.contains(name) : flags.contains(name)) {
            values[name] = match.captured(2);
            arguments.remove(at);
        } else if (valued.contains(name) && at + 1 < arguments.size()) {
            values[name] = arguments[at + 1];
            arguments.remove(at, 2);
        } else {
            ++at;
        }
    }
    return values;
}

} // namespace

Result<Options> Options::parse(QStringList arguments)
try {
    const QHash<QString, QString> qtOptions = takeQtOptions(arguments);
    QCommandLineParser parser;
    describe(parser);
    if (!parser.parse(arguments))
        return Error{parser.errorText()};
    checkCombination(parser);

    Options options{.showHelp = parser.isSet("help"),
                    .showVersion = parser.isSet("version"),
                    .dataDir = parser.value("data-dir"),
                    .language = parser.value("lang"),
                    .style = qtOptions.value("style"),
                    .mergePaths = parser.values("merge"),
                    .clearsPin = parser.isSet("clear-pin")};
    if (parser.isSet("page"))
        options.page = PageId{chosen(parser, "page", games().pageNames())};
    if (parser.isSet("export"))
        options.exportTable = chosen(parser, "export", exportTables(games()));
    if (parser.isSet("lang") && !languageFor(options.language))
        return notAmong("lang", options.language, languageCodes());
    if (!parser.positionalArguments().isEmpty())
        options.previewFile = QFileInfo(parser.positionalArguments().constFirst()).absoluteFilePath();
    if (parser.isSet("import"))
        options.importFile = parser.value("import");
    if (parser.isSet("since") &&
        !options.since.emplace(QDate::fromString(parser.value("since"), u"yyyy-MM-dd")).isValid())
        return Error{
            tr("“%1” is not a date. Give --since one such as 2026-09-01.").arg(parser.value("since"))};
    if (parser.isSet("sheet"))
        options.reading.sheet = parser.value("sheet");
    if (parser.isSet("seed")) {
        bool isNumber = false;
        options.seed = parser.value("seed").toULongLong(&isNumber);
        if (!isNumber)
            return Error{
                tr("“%1” is not a seed. Give --seed a whole number of 0 or more.").arg(parser.value("seed"))};
    }
    if (parser.isSet("encoding"))
        options.reading.encoding = storage::orAbort(tabular::encodingNamed(parser.value("encoding")));
    if (parser.isSet("columns"))
        options.reading.columns = storage::orAbort(roster::columnsNamed(parser.value("columns")));
    return options;
} catch (const Error &error) {
    return error;
}

QString Options::helpText()
{
    QCommandLineParser parser;
    describe(parser);
    return parser.helpText();
}

storage::DataFolder Options::dataFolder() const
{
    return {dataDir.isEmpty() ? standardFolder().path : dataDir, games().schema()};
}

QString Options::settingsPath() const
{
    return (dataDir.isEmpty() ? standardSettingsFolder() : dataDir) + "/settings.ini";
}

} // namespace parlour
