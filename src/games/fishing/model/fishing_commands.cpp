#include "games/fishing/model/fishing_commands.h"

#include "base/player_name.h"
#include "base/text_format.h"
#include "games/fishing/model/fishing_text.h"
#include "players/store/player_store.h"

namespace parlour {

std::span<const FishingCommands::Command> FishingCommands::commands()
{
    static constexpr auto table = std::to_array<Command>({
        {"register", "NAME", QT_TR_NOOP("Adds a player."), &FishingCommands::registerPlayer},
        {"fish", "NAME", QT_TR_NOOP("Makes that player the fisher."), &FishingCommands::fish},
        {"cast", nullptr, QT_TR_NOOP("Casts once."), &FishingCommands::cast},
        {"scores", nullptr, QT_TR_NOOP("Shows the scores."), &FishingCommands::scores},
        {"test", "[N]", QT_TR_NOOP("Checks the odds with N trial casts, or 10,000. No score changes."),
         &FishingCommands::test},
        {"help", nullptr, QT_TR_NOOP("Lists the commands."), &FishingCommands::help},
        {"quit", nullptr, QT_TR_NOOP("Shows the scores, then closes Parlour."), &FishingCommands::quit},
        {"exit", nullptr, QT_TR_NOOP("The same as quit, as is Ctrl+D in the empty box."),
         &FishingCommands::quit},
    });
    return table;
}

Result<> FishingCommands::run(const QString &line)
{
    const QString words = line.simplified();
    if (words.isEmpty())
        return {};
    const QString word = words.section(' ', 0, 0);
    const QString argument = words.section(' ', 1);
    for (const Command &command : commands()) {
        if (word.compare(QLatin1StringView(command.word), Qt::CaseInsensitive) != 0)
            continue;
        if (!command.argument && !argument.isEmpty())
            return Error{tr("The command “%1” takes nothing after it. Type help to list the commands.")
                             .arg(command.word)};
        return (this->*command.run)(argument);
    }
    return Error{tr("“%1” is not a command. Type help to list the commands.")
                     .arg(isolated(word.left(PlayerName::lengthLimit)))};
}

Result<> FishingCommands::registerPlayer(const QString &name)
{
    const auto player = m_model.session().registerPlayer(name, PlayerSession::Then::Stay);
    if (!player)
        return player.error();
    emit replied(tr("%1 is registered.").arg(isolated(player->name)),
                 tr("To play, type: fish %1").arg(isolated(player->name)));
    return {};
}

Result<> FishingCommands::fish(const QString &name)
{
    const auto tidy = PlayerName::checked(name);
    if (!tidy)
        return tidy.error();
    const auto found =
        m_model.session().read([&](storage::Transaction &tx) { return storage::findPlayer(tx, *tidy); });
    if (!found)
        return found.error();
    const std::optional<Player> &player = *found;
    if (!player)
        return Error{tr("There is no player called “%1”. Register the name first.").arg(isolated(*tidy))};
    if (player->isSpecial())
        return Error{tr("%1 plays only the studio game.").arg(isolated(player->name))};
    auto chosen = m_model.session().choosePlayer(player);
    if (chosen)
        emit replied(tr("%1 is fishing now.").arg(isolated(player->name)), {});
    return chosen;
}

Result<> FishingCommands::cast(const QString & /*nothing*/)
{
    // It is always a classic cast, so the page must be in that mode.
    const Result<> chosen = m_model.chooseMode(fishing::Mode::Classic);
    return chosen ? m_model.cast() : chosen;
}

Result<> FishingCommands::scores(const QString & /*nothing*/)
{
    constexpr int listed = 100;
    const auto [top, players] = m_model.topFishers(listed);
    QStringList lines{FishingText::current(m_model.session().currentPlayer(), m_model.fisher().score)};
    for (const Standing &fisher : top)
        lines += tr("%1. %2: %3", "rank, name, points")
                     .arg(formatNumber(fisher.rank), isolated(fisher.player.name),
                          FishingText::points(fisher.totals.total));
    if (players > listed)
        lines += tr("These are the top 100. The scoreboard has everyone.");
    emit replied(tr("Scores"), lines.join('\n'));
    return {};
}

Result<> FishingCommands::test(const QString &count)
{
    // Help writes the default with a group separator, so people type them too.
    int casts = count.isEmpty() ? Trial::usualCasts : QLocale().toInt(count);
    if (casts == 0)
        casts = QLocale(QLocale::English).toInt(count);
    if (casts < 1 || casts > Trial::maxCasts)
        return Error{tr("“%1” is not a number of casts. Give a whole number from 1 to %2.")
                         .arg(isolated(count.left(PlayerName::lengthLimit)), formatNumber(Trial::maxCasts))};
    m_trial.start(m_model.water(), casts, [this, casts](const fishing::Fairness &fairness) {
        emit replied(tr("%Ln trial cast(s): %1", nullptr, casts).arg(FishingText::name(fairness.water)),
                     FishingText::shares(fairness));
    });
    return {};
}

Result<> FishingCommands::help(const QString & /*nothing*/)
{
    QStringList lines;
    for (const Command &command : commands())
        lines.append(QString("%1 %2").arg(command.word, command.argument).trimmed() + " – " +
                     tr(command.effect));
    emit replied(tr("Commands"), lines.join('\n'));
    return {};
}

Result<> FishingCommands::quit(const QString &nothing)
{
    auto shown = scores(nothing);
    emit quitRequested();
    return shown;
}

} // namespace parlour
