#include "app/ui/help_pages.h"

#include "kit/theme.h"
#include "tournament/model/tournament_text.h"
#include "ui_help_dialog.h"

namespace parlour {
namespace {

QString section(const QString &heading, const QStringList &paragraphs)
{
    QString html = "<h3 style='color: " + theme().accent.name() + "'>" + heading.toHtmlEscaped() + "</h3>";
    for (const QString &paragraph : paragraphs)
        html += "<p style='line-height: 120%'>" + paragraph.toHtmlEscaped() + "</p>";
    return html;
}

QString keyTable(const QString &heading, const std::vector<Shortcut> &shortcuts)
{
    QString html = section(heading, {}) + "<table cellpadding='3'>";
    for (const auto &[keys, effect] : shortcuts) {
        const QString shown =
            keys.contains(' ') ? keys : QKeySequence(keys).toString(QKeySequence::NativeText);
        html += "<tr><td width='170'><b>" + shown.toHtmlEscaped() + "</b></td><td>" + effect.toHtmlEscaped() +
                "</td></tr>";
    }
    return html + "</table>";
}

} // namespace

void HelpPages::open(const Context &context, const std::optional<PageId> &page, QWidget *parent)
{
    const std::vector<Game> games = context.session.games().all();
    const bool isGentle = context.preferences.isGentle();
    auto *dialog = new QDialog(parent);
    Ui::HelpDialog ui;
    ui.setupUi(dialog);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    QStringList topics;
    int first = -1;
    const auto addTopic = [&](const PageId &id, const QString &title, const GameHelp &help) {
        const int index = ui.topics->addTab(title);
        first = id == page ? index : first;
        topics.emplaceBack();
        for (const auto &[heading, paragraphs] : help.sections)
            topics.back() += section(heading, paragraphs);
    };
    for (const Game &game : games)
        addTopic(game.id, game.title, game.help(isGentle));
    addTopic(tournamentPage, TournamentText::title(), TournamentText::help());
    const int general = ui.topics->addTab(tr("Players and scores"));
    const int keys = ui.topics->addTab(tr("Shortcuts"));
    topics << players() << shortcuts(games, isGentle);
    const auto showTopic = [text = ui.text, topics](int index) { text->setHtml(topics.at(index)); };
    ui.topics->setCurrentIndex(first >= 0 ? first : page ? general : keys);
    showTopic(ui.topics->currentIndex());
    QObject::connect(ui.topics, &QTabBar::currentChanged, dialog, showTopic);
    dialog->open();
}

QString HelpPages::players()
{
    return section(
               tr("Importing your list"),
               {tr("Choose Import players, drop a file on the window, or paste a list on the Players page. A workbook (.xlsx or .ods) or a text file has one player a row: a name and, if you like, a starting health, as in Ada,100. A preview shows what was understood before anything changes."),
                tr("Each file becomes a group. The current group plays the studio game. The current player, shown at the bottom left, fishes and plays NIM.")}) +
           section(
               tr("Rankings"),
               {tr("Scores has a tab for each game, and each board says how it ranks. Any board can show today, a season or all time. File → Add scores from other computers gathers a whole class’s results.")}) +
           section(
               tr("Your scores are safe"),
               {tr("Every result is saved before it is shown, and Parlour makes a backup on each day of use. The File menu can back up and restore by hand.")});
}

QString HelpPages::shortcuts(const std::vector<Game> &games, bool isGentle)
{
    std::vector<Shortcut> everywhere{{"Space", tr("The page’s large button: Cast, Roll or Take")},
                                     {"Ctrl+1", tr("Home")}};
    QString ofGames;
    for (const Game &game : games) {
        everywhere.push_back({game.shortcut, game.title});
        ofGames += keyTable(game.title, game.help(isGentle).shortcuts);
    }
    everywhere.insert(everywhere.end(), {{"Ctrl+5", tr("Players")},
                                         {"Ctrl+6", tr("Scores")},
                                         {"Ctrl+7", tr("Achievements")},
                                         {"Ctrl+T", TournamentText::title()},
                                         {"F11", tr("Projector")},
                                         {"Ctrl+U", tr("Choose a player")},
                                         {"Ctrl+O", tr("Import players")},
                                         {"Ctrl+,", tr("Preferences")},
                                         {"F1", tr("The rules of this game")},
                                         {"Ctrl+Q", tr("Quit")}});
    return keyTable(tr("Everywhere"), everywhere) + ofGames +
           keyTable(TournamentText::title(), TournamentText::help().shortcuts) +
           keyTable(tr("Players"), {{"Ctrl+V", tr("Paste a list of players")}, {"Ctrl+Z", tr("Undo")}}) +
           keyTable(tr("Scores"), {{"Ctrl+F", tr("Search by name")},
                                   {"Ctrl+M", tr("Find the current player")},
                                   {"Ctrl+R", tr("Open a player’s record")},
                                   {"Ctrl+E", tr("Export as CSV")},
                                   {"Ctrl+Shift+E", tr("Save as a workbook")},
                                   {"Ctrl+Shift+P", tr("Print…")},
                                   {"Ctrl+S", tr("Save as PDF")}});
}

} // namespace parlour
