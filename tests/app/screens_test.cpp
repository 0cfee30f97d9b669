#include "app/screen_tour.h"
#include "base/languages.h"
#include "games/studio/ui/race_lane.h"
#include "games/studio/ui/race_layout.h"
#include "kit/painting.h"
#include "support/screen.h"

using namespace parlour;
using namespace parlour::test;

/// With PARLOUR_SHEETS set to a folder, it also saves contact sheets there.
class ScreensTest : public QObject {
    Q_OBJECT

private slots:
    void cleanup() { QLocale::setDefault(QLocale::c()); }

    void everyScreenFits_data()
    {
        QTest::addColumn<QString>("code");
        QTest::addColumn<QSize>("size");
        QTest::addColumn<bool>("isProjected");
        for (const QString &code : languageCodes()) {
            QTest::addRow("%s-small", qPrintable(code)) << code << QSize(900, 500) << false;
            QTest::addRow("%s-default", qPrintable(code)) << code << QSize(1100, 700) << false;
            QTest::addRow("%s-projector768", qPrintable(code)) << code << QSize(1366, 768) << true;
            QTest::addRow("%s-projector1080", qPrintable(code)) << code << QSize(1920, 1080) << true;
        }
    }

    void everyScreenFits()
    {
        QFETCH(QString, code);
        QFETCH(QSize, size);
        QFETCH(bool, isProjected);
        const Translation translation(code);
        Tour tour(size, isProjected);
        tour.walk();
        if (const QString folder = qEnvironmentVariable("PARLOUR_SHEETS"); !folder.isEmpty())
            QVERIFY(tour.sheets.save(folder, QTest::currentDataTag(), size));
        for (const QString &fault : std::as_const(tour.faults))
            qWarning("%s", qPrintable(fault));
        QCOMPARE(tour.faults.size(), 0);
    }

    /// A race keeps its lanes as pixels.
    void everyLaneFits()
    {
        Contestant contestant{
            0, {studio::berserkerId, "Berserker"}, {.role = studio::Role::Berserker, .health = -120}};
        for (const studio::Treasure treasure : studio::allTreasures)
            contestant.seat.finds[treasure] = 12;
        for (const QString &code : languageCodes()) {
            const Translation translation(code);
            for (const auto &[size, least] :
                 {std::pair(QSize(530, 370), 0), {{710, 560}, 0}, {{880, 590}, 22}, {{1280, 860}, 30}}) {
                for (const int seats : {3, 6, 14, 32, 200}) {
                    const QRectF box = RaceLayout(size, seats, 12, least).lane(0);
                    TextRecorder recorder;
                    QPainter painter(&recorder);
                    RaceLane(box, least).paintPlate(painter, contestant, {});
                    QCOMPARE(recorder.faultsWithin(box), QStringList());
                    QVERIFY(recorder.count("Bers") == 1 && recorder.count("120") == 1);
                }
            }
        }
    }

    void theChecksNoticeFaults()
    {
        struct Careless : QWidget {
            void paintEvent(QPaintEvent * /*event*/) override
            {
                QPainter painter(this);
                painter.drawText(10, 20, "under");
                painter.drawText(14, 22, "over");
                painter.drawText(190, 50, "outside");
                paintText(painter, {0, 60, 50, 20}, "Far too long", font(), Qt::black);
            }
        } careless;
        careless.resize(200, 100);
        careless.show();
        const QString faults = paintedTextFaults(careless, "WW").join('\n');
        QVERIFY2(faults.contains("paints “over” over “under”") && faults.contains("cuts off “outside”") &&
                     faults.contains("shortens"),
                 qPrintable(faults));
    }

    void theProjectorEnlargesIconsAndTickBoxesAndComesBack()
    {
        const Sandbox sandbox;
        Window window(sandbox, studioPage);
        const auto sizes = [&] {
            return std::array{control(*window, "Play rounds").iconSize().width(),
                              window->style()->pixelMetric(QStyle::PM_IndicatorWidth),
                              window->findChild<QWidget *>("panel")->minimumWidth(),
                              control<QTableView>(*window, "Who is here").rowHeight(0)};
        };
        const auto before = sizes();
        QTest::keyClick(&*window, Qt::Key_F11);
        QTRY_VERIFY(std::ranges::equal(sizes(), before, [](int now, int was) { return now >= 1.5 * was; }));
        QTest::keyClick(&*window, Qt::Key_F11);
        QTRY_VERIFY(sizes() == before);
    }
};

int main(int argc, char *argv[])
{
    qputenv("QTEST_FUNCTION_TIMEOUT", "1800000"); // The usual five minutes are for all the rows together.
    const auto application = applicationOnScreens({{1920, 1080}, {1366, 768}}, argc, argv);
    ScreensTest test;
    return QTest::qExec(&test, argc, argv);
}

#include "screens_test.moc"
