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

    /// One action is one transaction. `step` loads the match, applies a rule and saves. Only after the commit
    /// does `adopt` take the new state and signal it. A failure changes nothing, not even the next draw.
    Result<> play(const ResultSource &source, const std::function<void(storage::Action &)> &step,
                  const std::function<void()> &adopt);
    /// For an action that was committed in the background, once its model has adopted it.
    void announce(ResultKind kind, const std::vector<Award> &awards);

    bool hasPlayed() const { return m_hasPlayed; }

signals:
    void played(parlour::ResultKind kind);
    void earned(const std::vector<parlour::Award> &awards);

private:
    PlayerSession &m_session;
    bool m_hasPlayed = false;
};

} // namespace parlour
