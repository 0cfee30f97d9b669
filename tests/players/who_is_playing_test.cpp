#include "players/store/member_store.h"
#include "players/store/player_store.h"
#include "players/ui/avatar.h"
#include "players/ui/avatar_dialog.h"
#include "support/old_data.h"
#include "support/players.h"
#include "support/window.h"

#include <QDialog>
#include <QLineEdit>
#include <QListView>
#include <QPushButton>

using namespace parlour;
using namespace parlour::test;
using storage::Transaction;

namespace {

QList<Member> pupils(int first, int count, int step = 1)
{
    QList<Member> members;
    for (int index = 0; index < count; ++index)
        members.append({"Pupil " + QString::number(first + index * step)});
    return members;
}

QWidget &openPicker(const Window &window)
{
    window->findChild<QAction *>("choosePlayerAction")->trigger();
    return *QApplication::activePopupWidget();
}

/// As a screen reader finds them.
QStringList tiles(const QWidget &root)
{
    QAccessibleTableInterface *table =
        QAccessible::queryAccessibleInterface(&control<QListView>(root, "Players"))->tableInterface();
    QStringList names;
    for (int row = 0; row < table->rowCount(); ++row)
        names.append(table->cellAt(row, 0)->text(QAccessible::Name));
    return names;
}

void clickTile(const QWidget &root, const QString &name)
{
    auto &grid = control<QListView>(root, "Players");
    const int number = static_cast<int>(tiles(root).indexOf(name));
    const QModelIndex tile = grid.model()->index(number, 0);
    grid.scrollTo(tile);
    QTest::mouseClick(grid.viewport(), Qt::LeftButton, {}, grid.visualRect(tile).center());
}

void press(const QWidget &root, std::initializer_list<Qt::Key> keys)
{
    for (const Qt::Key key : keys)
        QTest::keyClick(root.focusWidget(), key);
}

QStringList offered(const Window &window, const QString &search = {})
{
    QWidget &picker = openPicker(window);
    control<QLineEdit>(picker, "Your name").setText(search);
    const QStringList names = tiles(picker);
    picker.close();
    return names;
}

Player named(Session &session, const QString &name)
{
    return *must(session.read([&](Transaction &tx) { return storage::findPlayer(tx, name); }));
}

int chosenAvatars(Session &session)
{
    return must(session.read([](Transaction &tx) { return tx.count("SELECT count(avatar) FROM players"); }));
}

QSet<QString> avatarsOfRoster(Session &session)
{
    QSet<QString> pictures;
    for (const storage::ListedPlayer &listed : must(session.read([](Transaction &tx) {
             return storage::listedPlayers(tx, listedIds(tx, {storage::currentRoster(tx).id}));
         })))
        pictures.insert(art::avatar(listed.player));
    return pictures;
}

bool isInsult(Avatar avatar)
{
    return QStringList{"Pig", "Dog", "Cow", "Monkey"}.contains(AvatarDialog::figureName(avatar.figure));
}

} // namespace

class WhoIsPlayingTest : public QObject {
    Q_OBJECT

    std::optional<Sandbox> m_sandbox;

private slots:
    void init() { m_sandbox.emplace(); }

    void theFirstCastTakesThreeClicks()
    {
        Window window(*m_sandbox, homePage);
        QTest::mouseClick(&control<QPushButton>(*window, "Fishing"), Qt::LeftButton);
        QCOMPARE(tiles(*window), (QStringList{"Boba", "Jango", "Din", "Someone new"}));
        clickTile(*window, "Jango");
        click(*window, "Cast");
        QVERIFY(visibleText(*window).contains("Jango caught: Minnow"));
        QVERIFY(!findControl<QListView>(*window, "Players"));
    }

    void thoseWhoRegisterChooseAnAvatarAndAreTheOnesWhoPlay()
    {
        Window window(*m_sandbox, fishingPage);
        QWidget *picker = &*window;
        for (const char *name : {"Mum", "Dad", "Mia", "Leo"}) {
            QTest::keyClicks(picker->focusWidget(), name);
            const auto &avatars = control<QListView>(*picker, "Avatars");
            QTest::mouseClick(avatars.viewport(), Qt::LeftButton, {},
                              avatars.visualRect(avatars.model()->index(9, 0)).center());
            QCOMPARE(window.session.currentPlayer()->name, name);
            QCOMPARE(AvatarDialog::figureName(window.session.currentPlayer()->avatar().figure), "Lion");
            picker = &openPicker(window);
        }
        QCOMPARE(tiles(*picker), (QStringList{"Mum", "Dad", "Mia", "Leo", "Someone new"}));
        picker->close();
        QCOMPARE(avatarsOfRoster(window.session).size(), 4);
        QCOMPARE(must(window.session.read(storage::currentRoster)).name, "Our players");
        window->showPage(studioPage);
        const QString race = control<QWidget>(*window, "Race").accessibleDescription();
        QVERIFY(race.contains("Mum is up") && race.contains("Leo:") && !race.contains("Boba"));
    }

    void aNewcomerJoinsAClassBehindThePin()
    {
        m_sandbox->import("Class", {{"Ada"}});
        Window window(*m_sandbox, homePage);
        must(window.session.pin().set("1234"));
        QTest::keyClicks(openPicker(window).focusWidget(), "Bo\r");
        QCOMPARE(currentMembers(window.session).size(), 1);
        QTest::keyClicks(&control<QLineEdit>(*QApplication::activeModalWidget(), "PIN"), "1234\r");
        QTRY_COMPARE(currentMembers(window.session).size(), 2);
        QCOMPARE(window.session.currentPlayer()->name, "Bo");
        QCOMPARE(must(window.session.read(storage::currentRoster)).name, "Class");
    }

    void theRosterComesFirstAndThenThoseWithoutOne()
    {
        m_sandbox->import("Other class", {{"Yan"}, {"Xia"}});
        m_sandbox->import("Class", {{"Zed"}, {"Bo"}});
        Window window(*m_sandbox, homePage);
        must(window.session.registerPlayer("Ada", Session::Then::Stay));
        QCOMPARE(offered(window), (QStringList{"Zed", "Bo", "Ada", "Someone new"}));
        QCOMPARE(offered(window, "a"), (QStringList{"Ada", "Xia", "Yan", "Someone new"}));
        must(window.session.choosePlayer(named(window.session, "Yan")));
        QCOMPARE(offered(window), (QStringList{"Zed", "Bo", "Ada", "Yan", "Someone new"}));
    }

    void demoPlayersStayOutUnlessTheyHaveResults()
    {
        Window window(*m_sandbox, fishingPage);
        clickTile(*window, "Boba");
        click(*window, "Cast");
        must(window.session.choosePlayer({}));
        QCOMPARE(offered(window, "n"), (QStringList{"Din", "Jango", "Someone new"}));
        m_sandbox->import("Class", {{"Ann"}});
        QCOMPARE(offered(window, "n"), (QStringList{"Ann", "Someone new"}));
        QCOMPARE(offered(window, "o"), (QStringList{"Boba", "Someone new"}));
        // Otherwise a real Din could neither register nor be found.
        QCOMPARE(offered(window, "DIN"), (QStringList{"Din", "Someone new"}));
        must(window.session.changePlayers([](Transaction &tx) {
            storage::setCurrentRoster(tx, storage::findRoster(tx, "Knuckleheads")->id);
        }));
        QCOMPARE(offered(window), (QStringList{"Boba", "Someone new"}));
        m_sandbox->import("Class", {{"Ann"}, {"Jango"}});
        QCOMPARE(offered(window, "n"), (QStringList{"Ann", "Jango", "Someone new"}));
    }

    void arrowsReachEveryTile()
    {
        m_sandbox->import("Class", pupils(1, 30));
        Window window(*m_sandbox, homePage);
        for (const int steps : {0, 9, 29}) {
            const QWidget &picker = openPicker(window);
            press(picker, {Qt::Key_Down});
            for (int step = 0; step < steps; ++step)
                press(picker, {Qt::Key_Right});
            press(picker, {Qt::Key_Space});
            QCOMPARE(window.session.currentPlayer()->name, "Pupil " + QString::number(steps + 1));
        }
        const QWidget &picker = openPicker(window);
        press(picker, {Qt::Key_Down, Qt::Key_End, Qt::Key_Right, Qt::Key_Down, Qt::Key_Return});
        QVERIFY(visibleText(picker).contains("Type your name"));
        press(picker, {Qt::Key_Down, Qt::Key_7, Qt::Key_Escape});
        QVERIFY(!QApplication::activePopupWidget());
    }

    void theKeysFollowTheRowsAsDrawn()
    {
        m_sandbox->import("Class", pupils(1, 200));
        Window window(*m_sandbox, fishingPage);
        auto &grid = control<QListView>(*window, "Players");
        const auto after = [&](Qt::Key key) {
            QTest::keyClick(&grid, key);
            return grid.visualRect(grid.currentIndex());
        };
        for (int width = 900; width < 1300; width += 37) {
            window->resize(width, 700);
            QCoreApplication::processEvents();
            const QRect first = after(Qt::Key_Home);
            QCOMPARE(grid.currentIndex().row(), 0);
            QCOMPARE(after(Qt::Key_Down), first.translated(0, first.height()));
            const QRect endOfRow = after(Qt::Key_Left);
            QCOMPARE(endOfRow.top(), first.top());
            QVERIFY(grid.viewport()->rect().contains(endOfRow));
            QVERIFY(grid.viewport()->width() - endOfRow.right() < first.width() / 4);
            after(Qt::Key_Down);
            QCOMPARE(after(Qt::Key_Up), endOfRow);
            QVERIFY(grid.viewport()->rect().contains(after(Qt::Key_PageDown)));
            QVERIFY(grid.viewport()->rect().contains(after(Qt::Key_End)));
            QCOMPARE(grid.currentIndex().data().toString(), "Someone new");
        }
    }

    void aNewcomerIsNotTakenForALongerName()
    {
        m_sandbox->import("Class", {{"Anna"}, {"Joanna"}});
        Window window(*m_sandbox, homePage);
        for (const auto &[typed, playing] : {std::pair("Ann", "Ann"), {"ANNA", "Anna"}}) {
            const QWidget &picker = openPicker(window);
            clickTile(picker, "Someone new");
            QTest::keyClicks(picker.focusWidget(), typed);
            press(picker, {Qt::Key_Return});
            QCOMPARE(window.session.currentPlayer()->name, playing);
        }
        QCOMPARE(offered(window), (QStringList{"Anna", "Joanna", "Ann", "Someone new"}));
    }

    void everyAvatarIsAPictureOfItsOwn()
    {
        QSet<QByteArray> pictures;
        for (int number = 0; number < Avatar::count; ++number) {
            const QImage image =
                art::pixmap(art::avatar(Avatar{number / Avatar::colours, number % Avatar::colours}), {24, 24},
                            1)
                    .toImage();
            pictures.insert({reinterpret_cast<const char *>(image.constBits()), image.sizeInBytes()});
        }
        QCOMPARE(pictures.size(), Avatar::count);
    }

    void noTwoClassmatesLookAlikeWhateverTheirIds()
    {
        m_sandbox->import("School", pupils(0, 40 * Avatar::count));
        m_sandbox->import("Class", pupils(0, 36, Avatar::count));
        OpenSession session(m_sandbox->folder());
        const QSet<QString> before = avatarsOfRoster(session);
        QCOMPARE(before.size(), 36);

        const PlayerId latecomer = named(session, pupils(37 * Avatar::count, 1).first().name).id;
        must(session.changePlayers([&](Transaction &tx) {
            storage::addMembers(tx, storage::currentRoster(tx).id, {&latecomer, 1});
        }));
        QCOMPARE(avatarsOfRoster(session).size(), 37);
        QVERIFY(avatarsOfRoster(session).contains(before));
        QCOMPARE(chosenAvatars(session), 0);
    }

    void aChosenAvatarIsKeptAndShownAndNotAClassmates()
    {
        m_sandbox->import("Class", {{"Ada"}, {"Bo"}});
        Window window(*m_sandbox, fishingPage);
        clickTile(*window, "Ada");
        click(*window, "Cast");
        const auto boat = [&] {
            window.session.notePlayersChanged(); // Clears the catch away.
            QWidget &scene = control<QWidget>(*window, "Fishing scene");
            return scene.grab(scene.rect().adjusted(0, scene.height() / 3, 0, 0)).toImage();
        };
        const QImage before = boat();
        click(openPicker(window), "My avatar…");
        const QDialog &dialog = *window->findChild<QDialog *>("AvatarDialog");
        const Avatar taken = named(window.session, "Bo").avatar();
        click(dialog, AvatarDialog::figureName(taken.figure));
        click(dialog, AvatarDialog::colourName(taken.colour));
        QVERIFY(visibleText(dialog).contains("Bo has that avatar"));
        QVERIFY(!control(dialog, "Use this avatar").isEnabled());
        QVERIFY(!window.session.chooseAvatar(window.session.currentPlayer()->id, taken));
        QCOMPARE(chosenAvatars(window.session), 0);

        click(dialog, "Octopus");
        click(dialog, "Teal");
        click(dialog, "Use this avatar");
        const Avatar chosen{17, 0};
        QCOMPARE(OpenSession(m_sandbox->folder()).currentPlayer()->avatar(), chosen);
        QCOMPARE(window.session.leaders({{"cast"}, Ranking::By::Total}, 1).at(0).player.avatar(), chosen);
        QCOMPARE(chosenAvatars(window.session), 1);
        QVERIFY(boat() != before);
    }

    void anUpgradeChoosesForNobody()
    {
        const storage::DataFolder folder = oldFolder(m_sandbox->file("old"));
        must(folder.prepare());
        OpenSession session(folder);
        QCOMPARE(chosenAvatars(session), 0);
    }

    void noInsultIsDealt()
    {
        for (const int figure : {7, 11, 12, 13})
            QVERIFY(isInsult({figure, 0}));
        m_sandbox->import("School", pupils(0, Avatar::dealtCount * Avatar::count));
        // They all start alike, so every avatar that can be dealt is.
        m_sandbox->import("Class", pupils(0, Avatar::dealtCount, Avatar::count));
        OpenSession session(m_sandbox->folder());
        QCOMPARE(avatarsOfRoster(session).size(), Avatar::dealtCount);
        for (const Player &player : must(session.read([](Transaction &tx) { return listPlayers(tx); })))
            QVERIFY2(!isInsult(player.avatar()), qPrintable(player.name));
    }

    void anUpgradeDealsInsultsAgainAndKeepsAChosenOne()
    {
        const storage::DataFolder folder = folderAt(m_sandbox->file("old"));
        must(folder.create());
        must(saveCopy(PARLOUR_FIXTURES "/format-2.db", folder.databasePath()));
        // Jango has chosen a pig, and Din was dealt what Boba has by default.
        const Avatar bobas = Avatar::nth(3);
        tamper(folder.databasePath(),
               QString("UPDATE choices SET roster_id = 1; UPDATE players SET dealt_avatar = 1 + 100 * "
                       "json_extract('[7, 11, 12, 13]', format('$[%d]', id % 4)) WHERE id > 2;"
                       "UPDATE players SET avatar = 702 WHERE name = 'Jango';"
                       "UPDATE players SET dealt_avatar = %1 WHERE name = 'Din'")
                   .replace("%1", QString::number(100 * bobas.figure + bobas.colour)));
        must(folder.prepare());
        OpenSession session(folder);
        for (const Player &player : must(session.read([](Transaction &tx) { return listPlayers(tx); })))
            QCOMPARE(isInsult(player.avatar()), player.name == "Jango");
        QCOMPARE(named(session, "Jango").avatar(), (Avatar{7, 2}));
        QCOMPARE(avatarsOfRoster(session).size(), 3);
        QCOMPARE(chosenAvatars(session), 1);
    }
};

QTEST_MAIN(WhoIsPlayingTest)
#include "who_is_playing_test.moc"
