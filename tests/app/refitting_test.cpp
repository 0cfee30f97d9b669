#include "app/application.h"
#include "kit/text_dialog.h"
#include "support/clipping.h"
#include "support/players.h"
#include "support/window.h"

#include <QTableView>

using namespace parlour;
using namespace parlour::test;

/// What is in view makes room when its font or its text changes.
class RefittingTest : public QObject {
    Q_OBJECT

private slots:
    void aBoardFollowsTheProjectorsFontAndComesBack()
    {
        const Sandbox sandbox;
        Window window(sandbox, scoresPage);
        const auto &table = control<QTableView>(*window, "Scoreboard");
        const auto cell = [&] { return QSize(table.columnWidth(0), table.rowHeight(0)); };
        QTRY_VERIFY_WITH_TIMEOUT(table.model()->rowCount() > 0, patience);
        const QSize before = cell();
        QTest::keyClick(&*window, Qt::Key_F11);
        QTRY_VERIFY(cell().height() > before.height() && cell().width() > before.width());
        QTest::keyClick(&*window, Qt::Key_F11);
        QTRY_COMPARE(cell(), before);
    }

    void aDialogGrowsWithItsMessage()
    {
        const Sandbox sandbox;
        Application desktop({.dataDir = sandbox.folder().path()});
        desktop.open();
        const QString words = QString("Many words. ").repeated(15);
        askForText(desktop.window(), {"Title", words, "Name", "Go on"},
                   [&](const QString &) -> Result<> { return Error{words}; });
        QWidget &modal = *QApplication::activeModalWidget();
        QTRY_COMPARE(clippedIn(modal), QStringList());
        click(modal, "Go on");
        QCoreApplication::processEvents();
        QTRY_COMPARE(clippedIn(modal), QStringList());
        modal.close();
    }
};

QTEST_MAIN(RefittingTest)
#include "refitting_test.moc"
