#pragma once

#include "base/job.h"
#include "players/model/player_session.h"
#include "scores/board_query.h"

namespace parlour {

/// Turns the rows of a query into a file or into text for the clipboard, off the GUI thread.
class BoardExporter : public QObject {
    Q_OBJECT

public:
    /// Makes a file's content. It runs on another thread, and must own its inputs.
    using Format = std::function<Result<QByteArray>(const BoardTable &, const Progress &)>;

    /// The Format for spreadsheets: translated titles, a BOM, and numbers that are not localised.
    static Result<QByteArray> csv(const BoardTable &table, const Progress &progress);
    /// The Format for a workbook, whose numbers open rightly whatever the decimal mark.
    static Format xlsx(const QString &sheetName);

    explicit BoardExporter(PlayerSession &session, QObject *parent = nullptr);

    void save(const Board &board, const BoardQuery &query, const QString &path, const Format &format);
    /// The function runs on another thread after job() has ended, and cannot be cancelled: QPrinter::abort()
    /// does nothing on Linux or Windows, so a printer that has begun prints what it was given.
    void print(const Board &board, const BoardQuery &query,
               const std::function<Result<>(const BoardTable &, const Progress &)> &paint);
    void copy(const Board &board, const BoardQuery &query);
    /// For progress and Cancel. Cancelled work reports nothing and leaves no file.
    Job &job() { return m_job; }

signals:
    void saved(const QString &path);
    /// The text is tab-separated, begins with the titles, and has the system's decimal mark.
    void copied(const QString &text, int rows);
    void failed(const parlour::Error &error);

private:
    template <typename Use, typename Done>
    void start(const Board &board, const BoardQuery &query, Use use, Done done);

    PlayerSession &m_session;
    Job m_job;
    Job m_printing;
};

} // namespace parlour
