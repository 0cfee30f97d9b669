#include "tournament/ui/list_chart.h"

#include "base/text_format.h"
#include "kit/art.h"
#include "kit/painting.h"
#include "play/ui/entrant_art.h"

#include <QPainter>

namespace parlour {
namespace {

// In ems.
constexpr qreal nameBegins = 3.1;
constexpr qreal minName = 5;
constexpr qreal squeeze = 1.2; ///< How much narrower a name gets where the list would otherwise scroll.
constexpr qreal maxName = 10;
constexpr qreal minPitch = 1.4;
constexpr qreal titlesHeight = 1.3;
constexpr qreal titleType = 0.8;
constexpr qreal gutter = 0.3;
constexpr qreal membersType = 0.75;

} // namespace

ListChart::ListChart(RankingViewModel ranking) : m_ranking(std::move(ranking))
{
    constexpr qreal probe = 40;
    const QFontMetricsF metrics(sceneFont(probe));
    for (qsizetype column = 0; column < m_ranking.titles.size(); ++column) {
        QString longest = "000"; // So that the columns do not jump at the first scores.
        for (const RankingViewModel::Row &row : m_ranking.rows)
            longest = row.cells[column].size() > longest.size() ? row.cells[column] : longest;
        const qreal title = metrics.horizontalAdvance(m_ranking.titles[column]) * titleType;
        m_cellEms.push_back(std::max(title, metrics.horizontalAdvance(longest)) / probe + 0.5);
    }
    for (const RankingViewModel::Row &row : m_ranking.rows) {
        m_nameEms = std::clamp(metrics.horizontalAdvance(row.entrant.name) / probe + 0.6, m_nameEms, maxName);
        m_membersEms =
            std::max(m_membersEms, metrics.horizontalAdvance(row.entrant.members) / probe * membersType);
    }
}

qreal ListChart::arrange(const QSizeF &room, Type type)
{
    const int count = std::max(1, static_cast<int>(m_ranking.rows.size()));
    const qreal ems = std::reduce(m_cellEms.begin(), m_cellEms.end(), nameBegins + minName + gutter);
    const auto rowsIn = [&](int columns) { return (count + columns - 1) / columns; };
    const auto membersHeight = [&](qreal widthEms) {
        return std::ceil(m_membersEms / (widthEms - 1)) * membersType * 1.25;
    };
    int columns = 1;
    m_em = 0;
    const qreal squeezed = ems - squeeze;
    for (int tried = 1; tried == 1 || room.width() / tried >= squeezed * type.least; ++tried) {
        const qreal width = room.width() / tried;
        const qreal byWidth = std::max(type.least, width / (ems + std::max(0.0, m_nameEms - minName)));
        const qreal pitch = minPitch + membersHeight(std::max(ems, width / std::min(type.most, byWidth)));
        const qreal em =
            std::min({type.most, byWidth, room.height() / (rowsIn(tried) * pitch + titlesHeight)});
        if (em > m_em * 1.1 || (em > m_em && m_em < type.least)) {
            m_em = em;
            columns = tried;
        }
    }
    m_em = std::floor(std::min(std::max(m_em, type.least), room.width() / squeezed));
    m_rows = rowsIn(columns);
    const qreal top = m_em * titlesHeight;
    m_columnWidth = std::min(room.width() / columns, m_em * (ems + (m_membersEms > 0 ? 30 : 12)));
    m_membersHeight = m_em * membersHeight(m_columnWidth / m_em);
    m_pitch = std::floor(m_membersHeight + std::clamp((room.height() - top) / m_rows - m_membersHeight,
                                                      m_em * minPitch, m_em * 2));
    m_origin = {(room.width() - columns * m_columnWidth) / 2, top};
    return top + m_rows * m_pitch;
}

QRectF ListChart::rowBox(int index) const
{
    const auto [column, row] = std::div(index, m_rows);
    return QRectF(m_origin + QPointF(column * m_columnWidth, row * m_pitch), QSizeF(m_columnWidth, m_pitch))
        .adjusted(m_em * gutter / 2, 1, -m_em * gutter / 2, -1);
}

void ListChart::paint(QPainter &painter, const Theme &colours) const
{
    for (int index = 0; index < std::ssize(m_ranking.rows); ++index) {
        if (index % m_rows == 0) {
            const QRectF titles(rowBox(index).left(), 0, rowBox(index).width(), m_origin.y());
            paintCells(painter, titles, m_ranking.titles, sceneFont(m_em * titleType), colours.muted,
                       colours.muted);
        }
        paintRow(painter, colours, index);
    }
}

void ListChart::paintRow(QPainter &painter, const Theme &colours, int index) const
{
    using enum RankingViewModel::Mark;
    const RankingViewModel::Row &row = m_ranking.rows[index];
    QRectF box = rowBox(index);
    if (row.mark == Up)
        paintBox(painter, box, m_em * 0.4, colours.goldSoft, colours.gold, std::max(2.0, m_em / 12));
    else if (row.mark == Next)
        paintBox(painter, box, m_em * 0.4, colours.accentSoft);
    else if (index % m_rows % 2 == 0)
        paintBox(painter, box, m_em * 0.4, colours.sunken);

    box.setHeight(box.height() - m_membersHeight);
    paintParagraph(painter,
                   {box.left() + m_em * 0.4, box.bottom(), box.width() - m_em * 0.7, m_membersHeight},
                   row.entrant.members, sceneFont(m_em * membersType, QFont::Normal), colours.text,
                   Qt::AlignLeft | Qt::AlignTop);
    const QRectF rank = squareAt({box.left() + m_em * 0.8, box.center().y()}, m_em * 1.25);
    if (row.rank >= 1 && row.rank <= 3 && row.hasScored)
        art::paint(painter, art::medal(row.rank), rank);
    else if (row.rank > 0)
        paintText(painter, rank, formatNumber(row.rank), sceneFont(m_em * 0.85), colours.muted,
                  Qt::AlignHCenter);
    paintAvatar(painter, rank.translated(m_em * 1.4, 0), row.entrant);

    const QColor ink = row.mark == Away ? colours.muted : colours.text;
    const qreal end = paintCells(painter, box, row.cells, sceneFont(m_em, QFont::Normal), colours.muted, ink);
    QFont font = sceneFont(m_em);
    font.setItalic(row.mark == Away);
    paintName(painter, {QPointF(box.left() + m_em * nameBegins, box.top()), QPointF(end, box.bottom())},
              row.entrant, font, ink);
}

qreal ListChart::paintCells(QPainter &painter, const QRectF &box, const QStringList &cells, const QFont &font,
                            const QColor &colour, const QColor &lastColour) const
{
    QFont bold = font;
    bold.setBold(true);
    qreal left = box.right() - m_em * 0.35;
    for (qsizetype column = cells.size() - 1; column >= 0; --column) {
        const bool isLast = column == cells.size() - 1;
        const qreal width = cells.last().isEmpty() ? 0 : m_cellEms[column] * m_em;
        left -= width;
        paintText(painter, {left, box.top(), width, box.height()}, cells[column], isLast ? bold : font,
                  isLast ? lastColour : colour, Qt::AlignRight);
    }
    return left;
}

std::optional<qreal> ListChart::focus() const
{
    const auto up =
        std::ranges::find(m_ranking.rows, RankingViewModel::Mark::Up, &RankingViewModel::Row::mark);
    if (up == m_ranking.rows.end())
        return std::nullopt;
    return rowBox(static_cast<int>(up - m_ranking.rows.begin())).center().y();
}

} // namespace parlour
