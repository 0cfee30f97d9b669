// Plays a little of each game, and saves the manual's pictures in the folder given.

#include "base/languages.h"
#include "db/backups.h"
#include "games/fishing/model/fishing_model.h"
#include "games/fishing/on_the_water.h"
#include "games/nim/model/ladder_model.h"
#include "players/store/player_store.h"
#include "players/ui/import_dialog.h"
#include "scores/ui/merge_dialog.h"
#include "support/players.h"
#include "support/tournaments.h"
#include "support/window.h"

#include <QAction>
#include <QDir>

using namespace parlour;
using namespace parlour::test;

namespace {

void save(QWidget &window, const QString &name)
{
    QTest::qWait(200);
    const QDir folder(QCoreApplication::arguments().value(1));
    if (!folder.mkpath(".") || !window.grab().save(folder.filePath(name + ".png")))
        qFatal("Could not save %s", qPrintable(name));
}

void press(Window &window, const char *button, int times)
{
    for (int count = 0; count < times; ++count)
        click(*window, button);
}

void saveAngling(Window &window)
{
    auto &angler = window.session.host().match<AnglerModel>();
    for (const fishing::Water water : {fishing::Water::Lake, fishing::Water::River}) {
        must(angler.start(water));
        finishOuting(angler);
    }
    press(window, "Angler", 1);
    must(angler.start(fishing::Water::Sea));
    for (int cast = 0; cast < 6; ++cast) {
        bringIn(angler);
        throwAtLargest(angler);
    }
    while (!angler.state().fight() || !angler.state().fight()->signs().isComing)
        must(fishOn(angler));
    save(*window, "angler");
    bringIn(angler);
    window.preferences.setSpeed(Speed::Normal);
    press(window, "Aquarium", 1);
    QTest::qWait(2000);
    save(*window, "aquarium");
    window.preferences.setSpeed(Speed::Instant);
}

void saveLadder(Window &window)
{
    auto &ladder = window.session.host().match<LadderModel>();
    for (int win = 2; win < 22; ++win) {
        must(ladder.open(win * 2 / 3));
        while (ladder.isPlaying())
            must(ladder.take(nim::bestMove(ladder.game()->match.position())));
    }
    must(ladder.leave());
    press(window, "Ladder", 1);
    save(*window, "ladder");
}

void awaitText(const QWidget &dialog, const QString &text)
{
    if (!QTest::qWaitFor([&] { return visibleText(dialog).contains(text); }, patience))
        qFatal("“%s” never came into view", qPrintable(text));
}

/// On a second computer, which has part of the family and gathers the scores of the first.
void saveChores(const Sandbox &first, const QList<Member> &family)
{
    const Sandbox sandbox(9);
    sandbox.import("Family", family.first(3));
    Window window(sandbox, playersPage);
    save(*window, "players");
    window->showPage(tournamentPage);
    save(*window, "setup");

    const QString backup = sandbox.file("stick/laptop.db");
    QDir().mkpath(sandbox.file("stick"));
    must(storage::backUpTo(first.folder(), backup));
    window->findChild<QAction *>("mergeAction")->trigger();
    auto &merge = *window->findChild<MergeDialog *>();
    merge.addFiles({backup});
    awaitText(merge, "To be added");
    save(merge, "merge");
    merge.reject();

    const QByteArray list = "Class 7B\nFirst name,Last name,Born\nAmara,Okafor,2014\nBen,Fischer,2014\n"
                            "Chloe,Martin,2015\nDev,Rao,2014\nElif,Kaya,2014\nFelix,Berg,2015\n";
    window->previewFile(written(sandbox.file("Class 7B.csv"), list));
    auto &preview = *window->findChild<ImportDialog *>();
    awaitText(preview, "Makes a new group");
    save(preview, "import");
}

void saveClass(const Sandbox &sandbox)
{
    QList<Member> pupils;
    for (
        const QString &name :
        QString(
            "Amara Ben Chloe Dev Elif Felix Greta Hugo Ines Jun Kofi Lena Milo Nia Omar Pia Quinn Rosa Sami Tess Uma Vik Wren Yara")
            .split(' '))
        pupils.append({name});
    sandbox.import("Class 7B", pupils);
    Window window(sandbox, tournamentPage);
    QObject::disconnect(&window.session.host(), &MatchHost::earned, nullptr, nullptr);
    press(window, "Start tournament", 1);
    for (int index = 0; index < pupils.size(); ++index) {
        press(window, index % 3 == 0 ? "River" : index % 4 == 1 ? "Sea" : "Lake", 1);
        click(*window, pupils[index].name);
    }
    press(window, "Cast", 2);
    save(*window, "together");
    press(window, "Cast", 3);
    press(window, "Next", 1);
    press(window, "Look back", 1);
    click(*window, "Show the answer");
    save(*QApplication::activeModalWidget(), "look-back");
}

} // namespace

int main(int argc, char *argv[])
{
    const QApplication application(argc, argv);
    const Translation english("en");
    QCursor::setPos(0, 0); // Where it lights nothing up.
    const Sandbox sandbox(9);
    const QList<Member> family{{"Ada", 100}, {"Zoë", 90}, {"Mateo", 110}, {"Noor", 80}};
    sandbox.import("Family", family);
    Window window(sandbox, fishingPage);
    // No achievement notices in the pictures.
    QObject::disconnect(&window.session.host(), &MatchHost::earned, nullptr, nullptr);

    FishingModel fishing(window.session.host());
    for (const Member &member : family) {
        must(window.session.choosePlayer(
            must(window.session.read([&](auto &tx) { return storage::findPlayer(tx, member.name); }))));
        for (int cast = 0; cast < 12; ++cast)
            must(fishing.cast());
    }
    do {
        press(window, "Cast", 1);
    } while (!visibleText(*window).contains("Salmon"));
    save(*window, "fishing");
    window->showPage(scoresPage);
    QTest::qWait(500); // The board is ranked on another thread.
    save(*window, "scores");
    window->showPage(fishingPage);
    saveAngling(window);

    window->showPage(nimPage);
    press(window, "New game", 1);
    press(window, "Take", 2);
    save(*window, "nim");
    saveLadder(window);

    window->showPage(studioPage);
    press(window, "Roll", 27);
    applyTheme(ThemeChoice::Dark);
    save(*window, "studio");
    applyTheme(ThemeChoice::Light);
    window->showPage(homePage);
    save(*window, "home");

    auto &tournament = window.session.host().match<TournamentModel>();
    must(tournament.start(planOf(tournament)));
    playToThePodium(tournament);
    window->showPage(tournamentPage);
    save(*window, "podium");
    window->hide();
    saveChores(sandbox, family);
    saveClass(Sandbox(9));
}
