#pragma once

#include "base/page_id.h"
#include "db/data_folder.h"
#include "players/reader/format.h"

namespace parlour {

enum ExitStatus { ExitDone = 0, ExitFailed = 1, ExitUsage = 2 };

/// What the command line asks for.
struct Options {
    Q_DECLARE_TR_FUNCTIONS(Options)

public:
    /// The Error is wrong usage.
    static Result<Options> parse(QStringList arguments);
    static QString helpText();

    bool needsWindow() const
    {
        return !showHelp && !showVersion && !importFile && !exportTable && mergePaths.isEmpty() && !clearsPin;
    }
    storage::DataFolder dataFolder() const;
    QString settingsPath() const;

    bool showHelp = false;
    bool showVersion = false;
    QString dataDir; ///< Empty for the platform's standard places.
    QString language;
    QString style; ///< Qt's -style. QApplication takes it out of the arguments.
    QString previewFile;
    std::optional<PageId> page;
    std::optional<quint64> seed;
    std::optional<QString> importFile;
    roster::ReadOptions reading;
    std::optional<QString> exportTable;
    std::optional<QDate> since;
    QStringList mergePaths;
    bool clearsPin = false;
};

} // namespace parlour
