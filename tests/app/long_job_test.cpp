#include "games/studio/model/studio_model.h"
#include "kit/progress_dialog.h"
#include "support/data_files.h"
#include "support/window.h"

#include <QSignalSpy>
#include <QSpinBox>
#include <QThread>
#include <QWindow>

using namespace parlour;
using namespace parlour::test;

namespace {

/// Through the window system, which is what a modal dialog blocks.
void clickAsAUser(QWidget &widget)
{
    QWidget *window = widget.window();
    QTest::mouseClick(window->windowHandle(), Qt::LeftButton, {},
                      widget.mapTo(window, widget.rect().center()));
}

ProgressDialog *progressInView()
{
    return qobject_cast<ProgressDialog *>(QApplication::activeModalWidget());
}

} // namespace

/// Play waits for a job that writes, behind its progress dialog.
class LongJobTest : public QObject {
    Q_OBJECT

    std::optional<Sandbox> m_sandbox;
    QString m_path;

    QString casts() const
    {
        return column(m_path, "SELECT count(*) FROM entries WHERE kind = 'cast'").constFirst();
    }

private slots:
    void init() { m_path = m_sandbox.emplace().folder().databasePath(); }

    void playWaitsAndThenGoesOn_data()
    {
        QTest::addColumn<QString>("ending");
        for (const char *ending : {"Cancel", "Escape", "finished"})
            QTest::newRow(ending) << ending;
    }

    void playWaitsAndThenGoesOn()
    {
        QFETCH(const QString, ending);
        Window window(*m_sandbox, fishingPage);
        must(window.session.registerPlayer("Ada", Session::Then::MakeCurrent));
        QAbstractButton &cast = control(*window, "Cast");
        clickAsAUser(cast);
        QCOMPARE(casts(), "1");
        const QStringList before = everythingIn(m_path);

        std::atomic_bool mayFinish = false;
        std::optional<Result<QString>> outcome;
        Job job;
        const auto work = [&](storage::Transaction &tx, const Progress &progress) {
            storage::importRoster(tx, "School", {{"Zelda"}});
            while (!mayFinish) {
                storage::stopIfCancelled(progress, 1, 2);
                QThread::msleep(1);
            }
            return QString();
        };
        window.session.changePlayers(job, {work}, [&](const Result<QString> &result) { outcome = result; });
        QTRY_VERIFY_WITH_TIMEOUT(progressInView(), patience);

        const QSignalSpy clicks(&cast, &QAbstractButton::clicked);
        clickAsAUser(cast);
        QTest::keyClick(window->windowHandle(), Qt::Key_1, Qt::ControlModifier);
        QVERIFY(clicks.isEmpty());
        QCOMPARE(window->currentPage(), fishingPage);
        QVERIFY(job.isRunning());
        QCOMPARE(everythingIn(m_path), before);

        if (ending == "Cancel")
            clickAsAUser(control(*progressInView(), "Cancel"));
        else if (ending == "Escape")
            QTest::keyClick(progressInView(), Qt::Key_Escape);
        else
            mayFinish = true;
        QTRY_VERIFY_WITH_TIMEOUT(outcome, patience);
        QVERIFY(!progressInView());
        QCOMPARE(failsAs(*outcome, Error::Kind::Cancelled), !mayFinish);
        QCOMPARE(everythingIn(m_path) == before, !mayFinish);

        clickAsAUser(cast);
        QCOMPARE(casts(), "2");
    }

    void longStudioGameCanBeCancelled()
    {
        QList<Member> school;
        for (int number = 0; number < 20'000; ++number)
            school.append({QString("Pupil %1").arg(number)});
        m_sandbox->import("School", school);
        Window window(*m_sandbox, studioPage);
        const StudioModel &studio = window.session.host().match<StudioModel>();
        const QStringList before = everythingIn(m_path);

        auto *rounds = window->findChild<QSpinBox *>("rounds");
        rounds->setValue(40'000);
        clickAsAUser(*window->findChild<QAbstractButton *>("playButton"));
        QTRY_VERIFY_WITH_TIMEOUT(progressInView(), patience);
        clickAsAUser(control(*progressInView(), "Cancel"));
        QTRY_VERIFY_WITH_TIMEOUT(!window.session.isBusy(), patience);
        QVERIFY(!progressInView());
        QVERIFY(everythingIn(m_path) == before);
        QCOMPARE(studio.table().turnsDone(), 0);

        clickAsAUser(control(*window, "Roll"));
        QTRY_COMPARE_WITH_TIMEOUT(studio.table().turnsDone(), 1, patience);
    }
};

QTEST_MAIN(LongJobTest)
#include "long_job_test.moc"
