#pragma once

#include "players/reader/draft.h"
#include "players/reader/format.h"
#include "tabular/csv_writer.h"

namespace parlour::roster {

/// Reads a player file, on any thread, in three steps: a Grid of cells, its Layout, and the Draft. Faults in
/// rows are problems of the Draft. An Error, which names the file, means that it is no player file at all, is
/// past a limit or could not be read. The format is filled in even then, so that the user can choose anew.
Result<Draft> readFile(const QString &path, const ReadOptions &options = {},
                       const Progress &progress = ignoreProgress, Format *format = nullptr);

/// The same for content in memory. An Error calls it `shownName`, or "The file".
Result<Draft> readBytes(const QByteArray &bytes, const ReadOptions &options = {},
                        const Progress &progress = ignoreProgress, const QString &shownName = {},
                        Format *format = nullptr);

/// The file's name without folder and extension, and the sheet's if others hold a list too. It passes
/// PlayerName::checked().
QString rosterNameFor(const QString &path, const Format &format = {});

/// The columns `name,health`. Reading it gives the same members.
QByteArray rosterCsv(const QList<Member> &members, Bom bom);

} // namespace parlour::roster
