#include "kit/painting.h"
#include "support/window.h"

#include <QPainter>
#include <QTest>
#include <QTextLayout>

using namespace parlour;
using namespace parlour::test;

namespace {

const QString name = "سلمى";

/// Whether, as Qt lays the line out, everything before the name is to its left and everything after it to its
/// right, in order.
bool keepsItsOrder(const QString &line)
{
    QTextLayout layout(line);
    layout.beginLayout();
    const QTextLine laid = layout.createLine();
    layout.endLayout();
    QList<qreal> places;
    for (int at = 0; at < line.size(); ++at) {
        if (line[at].isLetterOrNumber() && !name.sliced(1).contains(line[at]))
            places.append(laid.cursorToX(at) + laid.cursorToX(at, QTextLine::Trailing));
    }
    return std::ranges::is_sorted(places);
}

class TextDirectionTest : public QObject {
    Q_OBJECT

private slots:
    void aParagraphOnPaperBeginsWhereTheLanguageDoes()
    {
        QImage paper(200, 30, QImage::Format_Grayscale8);
        paper.fill(Qt::white);
        const QImage blank = paper.copy(0, 0, 100, 30);
        QGuiApplication::setLayoutDirection(Qt::RightToLeft);
        QPainter painter(&paper);
        mirrorWithLanguage(painter, paper.rect());
        paintParagraph(painter, paper.rect(), "Ada", painter.font(), Qt::black, Qt::AlignLeft);
        painter.end();
        QGuiApplication::setLayoutDirection(Qt::LeftToRight);
        QCOMPARE(paper.copy(0, 0, 100, 30), blank);
        QVERIFY(paper.copy(100, 0, 100, 30) != blank);
    }

    void aRightToLeftNameLeavesItsSentenceInOrder()
    {
        const Sandbox sandbox;
        sandbox.import(name, {{name}});
        Window window(sandbox, fishingPage);
        QStringList lines;
        const auto collect = [&] {
            lines += visibleText(*window).split(QRegularExpression(R"([\n\x{2028}])")).filter(name);
        };
        for (const QString &command : QStringList{"fish " + name, "cast", "scores", "register " + name}) {
            control<QLineEdit>(*window, "Command").setText(command);
            QTest::keyClick(&control<QLineEdit>(*window, "Command"), Qt::Key_Return);
        }
        collect();
        window->showPage(studioPage);
        click(*window, "Roll");
        collect();
        window->showPage(homePage);
        collect();
        window->findChild<QAction *>("achievementsAction")->trigger();
        collect();

        QVERIFY2(lines.size() >= 9, qPrintable(lines.join('\n')));
        for (const QString &line : lines)
            QVERIFY2(keepsItsOrder(line), qPrintable(line));
        QVERIFY(!keepsItsOrder(name + " rolled 3."));
    }
};

} // namespace

QTEST_MAIN(TextDirectionTest)

#include "text_direction_test.moc"
