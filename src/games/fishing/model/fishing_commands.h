#pragma once

#include "games/fishing/model/fishing_model.h"
#include "games/fishing/model/trial.h"

namespace parlour {

/// The command box. Its words are English in every language.
class FishingCommands : public QObject {
    Q_OBJECT

public:
    explicit FishingCommands(FishingModel &model) : m_model(model), m_trial(model.session()) {}

    /// A command's reply comes through replied(), and a cast through the model's own signal.
    Result<> run(const QString &line);
    static bool needsPin(const QString &line)
    {
        return line.simplified().startsWith("register ", Qt::CaseInsensitive);
    }

signals:
    void replied(const QString &headline, const QString &detail);
    void quitRequested();

private:
    struct Command {
        const char *word;
        const char *argument; ///< As help shows it; null where the command takes none.
        const char *effect;
        Result<> (FishingCommands::*run)(const QString &argument);
    };
    static std::span<const Command> commands();

    Result<> registerPlayer(const QString &name);
    Result<> fish(const QString &name);
    Result<> cast(const QString &);
    Result<> scores(const QString &);
    Result<> test(const QString &count);
    Result<> help(const QString &);
    Result<> quit(const QString &);

    FishingModel &m_model;
    Trial m_trial;
};

} // namespace parlour
