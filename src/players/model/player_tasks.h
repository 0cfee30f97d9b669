#pragma once

#include "base/job.h"
#include "players/model/player_session.h"
#include "players/store/roster_store.h"

namespace parlour {

/// The steps on players and rosters that can take long. They run one at a time, off the GUI thread, and
/// one that is refused or cancelled changes nothing.
class PlayerTasks : public QObject {
    Q_OBJECT

public:
    /// Whom to erase: a roster with its own members, or players.
    using Erasure = std::variant<Roster, std::vector<PlayerId>>;

    /// A destructive step, described so that the user can be asked first. All its text is plain text.
    struct Proposal {
        QString question;
        QString consequences;
        QString verb; ///< For the button that agrees.
        std::variant<PlayerSession::Change, Erasure> step;
        std::optional<Erasure> thorough; ///< To be offered in its place.
    };

    /// A change that can be undone, and then reports that sentence.
    static PlayerSession::Change
    undoable(const QString &report, std::optional<storage::BackupReason> backup,
             const std::function<void(storage::Transaction &, const Progress &)> &work);

    explicit PlayerTasks(PlayerSession &session, QObject *parent = nullptr);
    ~PlayerTasks() override;

    PlayerSession &session() { return m_session; }
    Job &job() { return m_job; }

    // Each of these fails with the reason why the step is not possible now. There must be a player.
    Result<Proposal> proposeRosterDeletion(const Roster &roster);
    Result<Proposal> proposeLeavingRoster(const Roster &roster, const std::vector<PlayerId> &players);
    Result<Proposal> proposeReset(const std::vector<PlayerId> &players);
    Result<Proposal> proposeDeletion(const std::vector<PlayerId> &players);
    Result<Proposal> proposeErasure(const Erasure &whom);
    Result<Proposal> proposeJoin(PlayerId leaver, PlayerId heir);

    void carryOut(const Proposal &proposal);
    /// Until anything else is saved.
    bool canUndo() const { return m_session.undo() && !m_job.isRunning(); }
    void undo();
    void addToRoster(const Roster &roster, const std::vector<PlayerId> &players);
    void exportRoster(const Roster &roster, const QString &path);

signals:
    void succeeded(const QString &message);
    void failed(const parlour::Error &error);

private:
    void start(const PlayerSession::Change &change);
    void start(const Erasure &whom);
    void report(const Result<QString> &outcome);

    PlayerSession &m_session;
    Job m_job;
};

} // namespace parlour
