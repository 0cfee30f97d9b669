#include "kit/event_log.h"
#include "kit/theme.h"

#include <QListWidget>
#include <QScrollBar>
#include <QSignalSpy>
#include <QTest>

using namespace parlour;

class FingerScrollingTest : public QObject {
    Q_OBJECT

    QPointingDevice *m_screen = QTest::createTouchDevice();

    /// From the height `from` to `to` in the view, where the finger rests before it is lifted.
    void drag(QAbstractScrollArea &view, int from, int to)
    {
        QWindow *window = view.windowHandle();
        QTest::touchEvent(window, m_screen).press(0, {50, from});
        for (int step = 1; step <= 10 && from != to; ++step) {
            QTest::qWait(20);
            QTest::touchEvent(window, m_screen).move(0, {50, from + (to - from) * step / 10});
        }
        QTest::qWait(200);
        QTest::touchEvent(window, m_screen).release(0, {50, to});
    }

private slots:
    void initTestCase() { applyTheme(ThemeChoice::Light); }

    void aTapClicksAndADragScrollsWithoutClicking()
    {
        QListWidget list;
        for (int row = 0; row < 200; ++row)
            list.addItem(QString::number(row));
        list.resize(200, 300);
        list.show();
        QVERIFY(QTest::qWaitForWindowExposed(&list));
        const QSignalSpy clicks(&list, &QListWidget::clicked);

        drag(list, 250, 250);
        QCOMPARE(clicks.count(), 1);
        QCOMPARE(list.verticalScrollBar()->value(), 0);

        drag(list, 250, 50);
        QTRY_VERIFY(list.verticalScrollBar()->value() >= 3);
        QVERIFY2(list.verticalScrollBar()->value() < 50, "Rows were taken for pixels");
        QCOMPARE(clicks.count(), 1);
    }

    void aLogScrollsBack()
    {
        EventLog log;
        log.resize(200, 300);
        log.show();
        QVERIFY(QTest::qWaitForWindowExposed(&log));
        for (int event = 0; event < 50; ++event)
            log.add("Something happened");
        const int end = log.verticalScrollBar()->value();
        drag(log, 50, 250);
        QTRY_VERIFY(log.verticalScrollBar()->value() < end - 3);
    }
};

QTEST_MAIN(FingerScrollingTest)
#include "finger_scrolling_test.moc"
