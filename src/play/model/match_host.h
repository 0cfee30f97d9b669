#pragma once

#include "play/store/action.h"
#include "players/model/player_session.h"

namespace parlour {

/// Where a match is played: the generator that it draws from, and the kind of result that it leads to.
struct ResultSource {
    storage::GeneratorId generator{};
    ResultKind kind;
};

/// Holds the matches under way, and carries out their actions. It belongs to the session, so a match goes on
/// undisturbed when its page is hidden, or is built anew in another language.
class MatchHost : public QObject {
    Q_OBJECT

public:
    explicit MatchHost(PlayerSession &session) : m_session(session) {}

    PlayerSession &session() const { return m_session; }

    /// The model of that type that a game's page plays on. It is made when first asked for.
    template <typename Match>
    Match &match()
    {
        auto *held = findChild<Match *>(QString(), Qt::FindDirectChildrenOnly);
        if (!held) {
            held = new Match(*this);
            held->setParent(this);
        }
        return *held;
    }

    /// One action is one transaction. `step` loads the match, plays and saves. Only after the commit does
    /// `adopt` take the new state and signal it. A failure changes nothing, not even the next draw.
    Result<> play(const ResultSource &source, const std::function<void(storage::Action &)> &step,
                  const std::function<void()> &adopt);

    using LongStep = std::function<void(storage::Action &, const Progress &)>;
    /// The same as a job, for an action that can take long. The step must own its inputs.
    void playInBackground(Job &job, const ResultSource &source, const LongStep &step,
                          const std::function<void()> &adopt, const std::function<void(const Error &)> &fail);

    /// For a trial, a race or a secret: new luck each time, which a seed fixes and no game ever draws.
    Random drawTrialLuck();

    bool hasPlayed() const { return m_hasPlayed; }

signals:
    /// Once for the kind of the action's source, and then once for each other kind that it recorded. A model
    /// that shows such results reloads, unless the generator is its own.
    void played(parlour::ResultKind kind, parlour::storage::GeneratorId generator);
    void earned(const std::vector<parlour::Award> &awards);

private:
    void announce(const ResultSource &source, const storage::Recorded &recorded);
    PlayerSession &m_session;
    bool m_hasPlayed = false;
};

} // namespace parlour
