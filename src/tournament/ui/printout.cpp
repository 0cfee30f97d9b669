#include "tournament/ui/printout.h"

#include "base/languages.h"
#include "base/save_file.h"
#include "base/text_format.h"
#include "kit/art.h"
#include "kit/painting.h"
#include "kit/paper.h"
#include "tournament/model/tournament_text.h"
#include "tournament/ui/bracket_chart.h"
#include "tournament/ui/list_chart.h"
#include "tournament/ui/victory_scene.h"

#include <QPagedPaintDevice>
#include <QPainter>

namespace parlour {
namespace {

// The page is drawn this wide, whatever the paper and its resolution.
constexpr qreal pageWidth = 2200;
constexpr qreal headingHeight = 130;
constexpr qreal gap = 60;
constexpr Chart::Type type{14, 56};

QImage podiumOf(const RankingViewModel &points, const QString &headline)
{
    VictoryScene scene;
    scene.resize(qRound(pageWidth), qRound(pageWidth * 0.48));
    scene.setResult(points, headline);
    QImage image(scene.size(), QImage::Format_RGB32);
    scene.render(&image);
    QPainter painter(&image);
    roundOffCorners(painter, image.rect(), 36, Qt::white);
    return image;
}

} // namespace

QString Printout::title() const
{
    return tr("Tournament: %1").arg(isolated(m_held.roster.name));
}

QString Printout::date() const
{
    return languageLocale().toString(m_held.finishedAt->date(), QLocale::LongFormat);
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
        paintText(painter, {pageWidth * 0.64, 0, pageWidth * 0.36, 100}, date(), sceneFont(42, QFont::Normal),
                  colours.muted, Qt::AlignRight);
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

    const RankingViewModel points = RankingViewModel::ofPoints(m_held, m_games);
    if (m_pages == Pages::Certificates) {
        for (int printed = 0; const RankingViewModel::Row &row : points.rows) {
            for (const Player &player : row.entrant.players) {
                if (row.rank <= 3 && player.id != computerEntrant && (printed++ == 0 || paper.newPage()))
                    paintCertificate(painter, {0, 0, pageWidth, pageHeight}, row, player);
            }
        }
        return {};
    }
    startPage();
    const QImage podium = podiumOf(points, TournamentText::champion(m_held));
    {
        const Unmirrored readable(painter, {0, top, pageWidth, 0});
        painter.drawImage(QPointF(0, top), podium);
    }
    top += podium.height() + gap;
    ListChart list(m_isGentle ? points.gentle() : points);
    place(list, static_cast<qreal>(std::min<qsizetype>(std::ssize(points.rows), 32)) * 40);
    if (const auto bracket = BracketChart::of(m_held); bracket && !m_isGentle)
        place(*bracket, 400 + static_cast<qreal>(points.rows.size()) * 60);
    return {};
}

void Printout::paintCertificate(QPainter &painter, const QRectF &page, const RankingViewModel::Row &row,
                                const Player &player) const
{
    const Theme &colours = lightTheme();
    paintBox(painter, page, 70, {}, QColor(0xF6B93B), 40);
    paintBox(painter, page.adjusted(64, 64, -64, -64), 30, {}, colours.primary, 8);
    const auto band = [&](qreal from, qreal to) {
        return QRectF(180, page.height() * from, page.width() - 360, page.height() * (to - from));
    };
    const auto write = [&](qreal from, qreal to, const QString &text, const QFont &font,
                           const QColor &colour) {
        paintParagraph(painter, band(from, to), text, font, colour, Qt::AlignCenter);
    };
    write(0.06, 0.16, tr("Certificate"), sceneFont(220), colours.primary);
    const QRectF picture = band(0.18, 0.52);
    Figure{player, row.entrant.team}.paint(painter, {picture.center().x(), picture.bottom()},
                                           picture.height() * 0.92);
    art::paint(painter, art::medal(row.rank), squareAt({page.width() * 0.8, picture.center().y()}, 460));
    art::paint(painter, "trophy", squareAt({page.width() * 0.2, picture.center().y()}, 460));
    write(0.54, 0.66, player.name, sceneFont(200), colours.text);
    const QStringList places{tr("First place"), tr("Second place"), tr("Third place")};
    write(0.67, 0.75, places.at(row.rank - 1) + (row.entrant.team ? " · " + row.entrant.name : QString()),
          sceneFont(130), colours.accent);
    write(0.78, 0.92, title() + u'\n' + date(), sceneFont(80, QFont::Normal), colours.muted);
}

Result<> Printout::saveAsPdf(const QString &path) const
{
    const auto pdf = pdfOf(title(), 300, [this](QPagedPaintDevice &paper) { return print(paper); });
    return pdf ? saveFile(path, *pdf) : pdf.error();
}

} // namespace parlour
