#pragma once

#include "play/model/session.h"
#include "scores/merge_report.h"

namespace parlour {

/// Adds the scores of other computers: backups, databases or data folders.
class Merger : public QObject {
    Q_OBJECT

public:
    using Reports = std::vector<MergeReport>;

    /// Merges each file whole or not at all, after one backup. There is a report for each, also after a
    /// Cancel.
    static Reports merge(const storage::DataFolder &folder, const GameList &games, const QStringList &paths,
                         const Progress &progress = ignoreProgress, const MergeChoices &choices = {});
    /// What merge() would report. It is found by merging into a copy, so the two cannot differ.
    static Reports dryRun(const storage::DataFolder &folder, const GameList &games, const QStringList &paths,
                          const Progress &progress = ignoreProgress, const MergeChoices &choices = {});
    /// Such as “2 new players and 40 results”.
    static QString describe(const MergeGains &gains);
    /// A sentence for each thing that was assumed: two of one name who stay apart, and dates in the future.
    static QStringList notices(const MergeGains &gains);
    /// Names the file, and says what it added, with any notices, or why it was refused.
    static QString describe(const MergeReport &report);

    explicit Merger(Session &session) : m_session(session) {}
    ~Merger() override;

    void startPreview(const QStringList &paths, const MergeChoices &choices = {});
    void startMerge(const QStringList &paths, const MergeChoices &choices = {});
    Job &job() { return m_job; }

signals:
    void previewed(const parlour::Merger::Reports &reports);
    void merged(const parlour::Merger::Reports &reports);

private:
    Session &m_session;
    Job m_job;
};

} // namespace parlour
