#pragma once

#include "players/model/pin_lock.h"
#include "players/store/player_records.h"

namespace parlour {

/// The part of a Session that knows players and no games: who is playing, and word of any change to them.
class PlayerSession : public DataSession {
    Q_OBJECT

public:
    explicit PlayerSession(storage::DataFolder folder);

    virtual storage::AllRecords playerRecords() const = 0;
    PinLock &pin() { return m_pin; }

    const std::optional<Player> &currentPlayer() const { return m_currentPlayer; }
    Result<> choosePlayer(const std::optional<Player> &player);

    enum class Then { Stay, MakeCurrent };
    /// Adds a player who is in no roster.
    Result<Player> registerPlayer(const QString &username, Then then);
    /// Adds a player to the current roster. Without an avatar, they are dealt one.
    Result<Player> welcome(const QString &username, std::optional<Avatar> avatar);

    /// For someone new: each figure, in a colour that no member of the current roster has it in.
    std::vector<Avatar> freeAvatars();
    /// These fail, naming who has it, unless it differs from those of the current roster.
    Result<> checkAvatar(PlayerId player, Avatar avatar);
    Result<> chooseAvatar(PlayerId player, Avatar avatar);

    /// Commits a change to players or rosters, and tells every model of it.
    template <typename Work>
    auto changePlayers(Work work)
    {
        auto result = write(std::move(work));
        if (result)
            reloadModels();
        return result;
    }

    /// A change to players or rosters that can take long. It returns a sentence that says what was done.
    struct Change {
        std::function<QString(storage::Transaction &, const Progress &)> work;
        bool canBeUndone = false;
        std::optional<storage::BackupReason> backup; ///< For one that can.
    };
    using Done = std::function<void(const Result<QString> &)>;

    /// Has the job make the change in one transaction, and tells every model of it.
    void changePlayers(Job &job, const Change &change, const Done &done);

    /// To be called once players or rosters have changed by other means, whether in this program or another.
    void notePlayersChanged();

signals:
    void currentPlayerChanged();
    /// Anything may have changed: names, rosters, scores. Models load their state again.
    void playersChanged();

private:
    void reloadModels();
    void adopt(const std::optional<Player> &player);

    PinLock m_pin{*this};
    std::optional<Player> m_currentPlayer;
};

} // namespace parlour
