#include "app/application.h"
#include "db/backups.h"
#include "support/data_files.h"
#include "support/window.h"

using namespace parlour;
using namespace parlour::test;

namespace {

class FreshLuckTest : public QObject {
    Q_OBJECT

private slots:
    void copiedOrRestoredDataGetsFreshLuck()
    {
        const Sandbox sandbox;
        const QString path = sandbox.folder().databasePath();
        const QString backup = must(storage::backUp(sandbox.folder(), storage::BackupReason::Daily));
        const auto luck = [&] { return column(path, "SELECT state FROM generators"); };
        const auto luckAfter = [&](std::optional<quint64> seed, bool restores) {
            Application application({.dataDir = sandbox.folder().path(), .seed = seed});
            application.open();
            if (restores) {
                emit application.window()->restoreRequested(backup);
                if (!QTest::qWaitFor(
                        [&] {
                            return application.window() &&
                                   visibleText(*application.window()).contains("restored");
                        },
                        patience))
                    qFatal("Nothing was restored");
            }
            return luck();
        };
        const QStringList seeded = luck();
        QCOMPARE(luckAfter({}, false), seeded);
        tamper(path, "UPDATE choices SET computer = 1");
        const QStringList fresh = luckAfter({}, false);
        QVERIFY(fresh != seeded);
        QCOMPARE(luckAfter({}, false), fresh);
        tamper(path, "UPDATE choices SET computer = 1");
        QCOMPARE(luckAfter(1, true), seeded);
        QVERIFY(luckAfter({}, true) != seeded);
    }
};

} // namespace

QTEST_MAIN(FreshLuckTest)

#include "fresh_luck_test.moc"
