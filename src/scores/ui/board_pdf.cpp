#include "scores/ui/board_pdf.h"

#include "base/languages.h"
#include "base/text_format.h"
#include "kit/art.h"
#include "kit/painting.h"
#include "kit/paper.h"
#include "scores/ui/board_painter.h"

#include <QPainter>

#include <numeric>

namespace parlour {
namespace {

// The page is laid out in these dots.
constexpr int dotsPerInch = 192;
constexpr int textSize = 28;
constexpr qreal bannerHeight = 232;
constexpr qreal podiumHeight = 156;
constexpr qreal footerHeight = 64;
constexpr qreal gap = 28;

/// Draws art from images of its own, since the kit's cache is the GUI thread's. The file holds each once.
class PrintedArt {
public:
    void operator()(QPainter &painter, const QString &name, const QRectF &box)
    {
        QImage &image = m_images[name];
        if (image.isNull())
            image = art::image(name, {400, 400});
        QRectF fitted({}, QSizeF(image.size()).scaled(box.size(), Qt::KeepAspectRatio));
        fitted.moveCenter(box.center());
        const Unmirrored readable(painter, box);
        painter.drawImage(fitted, image);
    }

private:
    QHash<QString, QImage> m_images;
};

void paintBanner(QPainter &painter, const BoardPainter &look, qreal width, const QString &scope)
{
    constexpr qreal margin = 56;
    constexpr qreal emblem = 260;
    const Theme &colours = look.colours;
    paintBox(painter, {0, 0, width, bannerHeight}, look.em(), colours.accentSoft);
    look.art(painter, look.board.emblem, {width - margin - emblem, gap, emblem, bannerHeight - 2 * gap});
    const qreal room = width - 2 * margin - emblem - gap;
    paintText(painter, {margin, 22, room, 100}, look.board.heading, look.sized(2.9, QFont::Bold),
              colours.text);
    paintText(painter, {margin, 118, room, 48}, scope, look.sized(1.25, QFont::Bold), colours.accent);
    paintText(painter, {margin, 168, room, 40}, look.board.rule, look.sized(0.85), colours.muted);
}

/// For each column, the row with the longest text in it. Measuring every row of a long board takes too long.
Result<std::vector<Standing>> widestRows(const BoardTable &table, const Progress &progress)
{
    std::vector<Standing> widest;
    for (const BoardColumn &column : table.columns) {
        if (!progress(0, 1))
            return Error::cancelled();
        const auto length = [&](const Standing &row) { return column.text(row).size(); };
        if (!table.rows.empty())
            widest.push_back(std::ranges::max(table.rows, {}, length));
    }
    return widest;
}

/// Shrinks the type until all columns fit the width, and until a class fits the height of the first page.
BoardPainter fitted(const BoardPainter &look, const BoardTable &table, std::span<const Standing> widest,
                    const QSizeF &room)
{
    constexpr qreal largestClass = 36;
    constexpr qreal tightEms = 2;
    const std::vector<qreal> widths = look.neededWidths(table.columns, widest);
    const qreal rows = static_cast<qreal>(table.rows.size());
    const qreal rowHeight =
        rows > largestClass ? tightEms * look.em()
                            : std::min(look.rowHeight(), (room.height() - look.titleHeight()) / (rows + 0.1));
    BoardPainter smaller = look;
    smaller.font = look.sized(std::min({1.0, 0.92 * room.width() / std::reduce(widths.begin(), widths.end()),
                                        rowHeight / tightEms / look.em()}));
    smaller.rowEms = std::min(look.rowEms, rowHeight / smaller.em());
    return smaller;
}

/// The titles, and the rows under them.
void paintTable(QPainter &painter, const BoardPainter &look, qreal top, const BoardTable &table,
                const std::vector<qreal> &widths, std::span<const Standing> rows)
{
    const qreal width = std::reduce(widths.begin(), widths.end());
    const auto forEachCell = [&](qreal height, const auto &paint) {
        qreal left = 0;
        for (std::size_t i = 0; i < widths.size(); left += widths[i++])
            paint(QRectF(left, top, widths[i], height), table.columns[i]);
        top += height;
    };
    forEachCell(look.titleHeight(),
                [&](const QRectF &box, const BoardColumn &column) { look.paintTitle(painter, box, column); });
    painter.fillRect(QRectF(0, top - 4, width, 2), look.colours.line);
    for (bool isShaded = true; const Standing &row : rows) {
        if (isShaded = !isShaded; isShaded)
            paintBox(painter, {0, top, width, look.rowHeight()}, look.em() / 2, look.colours.window);
        forEachCell(look.rowHeight(), [&](const QRectF &box, const BoardColumn &column) {
            look.paintCell(painter, box, row, column);
        });
    }
}

} // namespace

Result<QByteArray> BoardPdf::operator()(const BoardTable &table, const Progress &progress) const
{
    return pdfOf(board.heading, dotsPerInch,
                 [&](QPagedPaintDevice &paper) { return paint(paper, table, progress); });
}

Result<> BoardPdf::paint(QPagedPaintDevice &paper, const BoardTable &table, const Progress &progress) const
{
    const auto widest = widestRows(table, progress);
    if (!widest)
        return widest.error();
    const qreal scale = static_cast<qreal>(paper.logicalDpiX()) / dotsPerInch;
    const qreal width = paper.width() / scale;
    const qreal bottom = paper.height() / scale - footerHeight;

    BoardPainter look{board, lightTheme(), font, PrintedArt()};
    look.font.setPixelSize(textSize);
    look.font.setHintingPreference(QFont::PreferNoHinting);

    QPainter painter(&paper);
    if (!painter.isActive())
        return Error{tr("The printer could not be started.")};
    painter.scale(scale, scale);
    mirrorWithLanguage(painter, {0, 0, width, bottom});
    painter.setRenderHint(QPainter::LosslessImageRendering);
    paintBanner(painter, look, width, scope);
    qreal top = bannerHeight + gap;
    if (!table.podium.empty()) {
        look.paintPodium(painter, {0, top, width, podiumHeight}, table.podium);
        top += podiumHeight + gap / 2;
    }

    const BoardPainter grid = fitted(look, table, *widest, {width, bottom - top});
    const auto widths = BoardPainter::spread(grid.neededWidths(table.columns, *widest), width);
    const QString date = languageLocale().toString(QDate::currentDate(), QLocale::LongFormat);
    std::span<const Standing> rest = table.rows;
    for (int page = 1; page == 1 || !rest.empty(); ++page, top = 0) {
        if (!progress(std::ssize(table.rows) - std::ssize(rest), std::ssize(table.rows)))
            return Error::cancelled();
        if (page > 1)
            paper.newPage();
        const auto room = static_cast<std::size_t>((bottom - top - grid.titleHeight()) / grid.rowHeight());
        const auto rows = rest.first(std::min(room, rest.size()));
        rest = rest.subspan(rows.size());
        paintTable(painter, grid, top, table, widths, rows);
        const QRectF footer(0, bottom + gap, width, footerHeight - gap);
        paintText(painter, footer, QStringList{"Parlour", board.heading, date}.join(" · "), look.sized(0.8),
                  look.colours.muted);
        paintText(painter, footer, tr("Page %1").arg(formatNumber(page)), look.sized(0.8), look.colours.muted,
                  Qt::AlignRight);
    }
    return {};
}

} // namespace parlour
