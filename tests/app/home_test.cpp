#include "play/store/ledger.h"
#include "support/window.h"

using namespace parlour;
using namespace parlour::test;

class HomeTest : public QObject {
    Q_OBJECT

private slots:
    void namesTheModesAndTheNearestGoal()
    {
        const Sandbox sandbox;
        Window window(sandbox, homePage);
        QVERIFY(control<QPushButton>(*window, "NIM")
                    .accessibleDescription()
                    .contains("One game · Championship · Ladder"));
        QVERIFY(!visibleText(*window).contains("Next goal"));

        must(window.session.registerPlayer("Ada", Session::Then::MakeCurrent));
        window->showPage(fishingPage);
        click(*window, "Cast");
        window->showPage(homePage);
        QCOMPARE(QString(window.session.nearestGoal()->achievement->key), "three-waters");
        QVERIFY(visibleText(*window).contains(QRegularExpression("Next goal: .* You have 1 of 3[.]")));
    }

    void namesTheLastChampion()
    {
        const Sandbox sandbox;
        Window window(sandbox, homePage);
        QVERIFY(!visibleText(*window).contains("champion"));
        for (const auto &[winner, loser, name] : {std::tuple(4, 3, "Jango"), {5, 4, "Din"}}) {
            must(window.session.changePlayers(
                [&, first = PlayerId{winner}, second = PlayerId{loser}](storage::Transaction &tx) {
                    recordResult(tx, {"tournament"}, {{second, 2, 1, 0}, {first, 4, 1, 2}});
                }));
            QVERIFY(visibleText(*window).contains(QString("Last champion: ") + name));
        }
    }
};

QTEST_MAIN(HomeTest)
#include "home_test.moc"
