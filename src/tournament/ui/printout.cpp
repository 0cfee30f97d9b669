#include "tournament/ui/printout.h"

#include "base/languages.h"
#include "base/save_file.h"
#include "base/text_format.h"
#include "kit/painting.h"
#include "kit/paper.h"
#include "tournament/model/tournament_text.h"
#include "tournament/ui/bracket_chart.h"
#include "tournament/ui/list_chart.h"
#include "tournament/ui/victory_painter.h"

#include <QPagedPaintDevice>

namespace parlour {
namespace {

// The page is drawn this wide, whatever the paper and its resolution.
constexpr qreal pageWidth = 2200;
constexpr qreal headingHeight = 130;
constexpr qreal gap = 60;
constexpr Chart::Type type{14, 56};

} // namespace

QString Printout::title() const
{
    return tr("Tournament: %1").arg(isolated(m_held.roster.name));
}

Result<> Printout::print(QPagedPaintDevice &paper) const
{
    QPainter painter;
    if (!painter.begin(&paper))
        return Error{tr("Nothing could be printed. Check the printer, or save the result as a PDF."),
                     Error::Kind::Failed};
    const qreal scale = paper.width() / pageWidth;
    const qreal pageHeight = paper.height() / scale;
    painter.scale(scale, scale);
    mirrorWithLanguage(painter, {0, 0, pageWidth, pageHeight});
    painter.setRenderHints(QPainter::Antialiasing | QPainter::LosslessImageRendering);
    const Theme &colours = lightTheme();
    qreal top = 0;
    const auto startPage = [&] {
        paintText(painter, {0, 0, pageWidth * 0.62, 100}, title(), sceneFont(76), colours.text);
        paintText(painter, {pageWidth * 0.64, 0, pageWidth * 0.36, 100},
                  languageLocale().toString(m_held.finishedAt->date(), QLocale::LongFormat),
                  sceneFont(42, QFont::Normal), colours.muted, Qt::AlignRight);
        top = headingHeight;
    };
    const auto place = [&](Chart &chart, qreal heightWanted) {
        if (pageHeight - top < heightWanted && paper.newPage())
            startPage();
        const qreal height = chart.arrange({pageWidth, pageHeight - top}, type);
        painter.save();
        painter.translate(0, top);
        chart.paint(painter, colours);
        painter.restore();
        top += height + gap;
    };

    startPage();
    const RankingViewModel points =
        RankingViewModel::ofPoints(m_held, m_games, RankingViewModel::Detail::PointsOnly);
    QImage podium(qRound(pageWidth), qRound(pageWidth * 0.48), QImage::Format_RGB32);
    {
        QPainter onImage(&podium);
        const VictoryPainter victory(onImage, podium.size());
        victory.paintGrounds();
        victory.paintCeremony(points, TournamentText::champion(m_held), 1);
        roundOffCorners(onImage, podium.rect(), 36, Qt::white);
    }
    {
        const Unmirrored readable(painter, {0, top, pageWidth, 0});
        painter.drawImage(QPointF(0, top), podium);
    }
    top += podium.height() + gap;
    ListChart list(points);
    place(list, static_cast<qreal>(std::min<qsizetype>(std::ssize(points.rows), 32)) * 40);
    if (const auto bracket = BracketChart::of(m_held))
        place(*bracket, 400 + static_cast<qreal>(points.rows.size()) * 60);
    return {};
}

Result<> Printout::saveAsPdf(const QString &path) const
{
    const auto pdf = pdfOf(title(), 300, [this](QPagedPaintDevice &paper) { return print(paper); });
    return pdf ? saveFile(path, *pdf) : pdf.error();
}

} // namespace parlour
