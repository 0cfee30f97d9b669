#include "scores/ui/podium_strip.h"

#include "kit/art.h"
#include "kit/painting.h"
#include "scores/ui/board_painter.h"

#include <QPainter>

namespace parlour {

void PodiumStrip::setWinners(const Board &board, std::vector<Standing> winners)
{
    m_board = &board;
    m_winners = std::move(winners);
    QStringList lines;
    for (const Standing &row : m_winners) {
        const Board::Feat feat = board.feat(row);
        lines += QStringList{formatNumber(row.rank), row.player.name, feat.headline, feat.detail}.join(", ");
    }
    setAccessibleDescription(lines.join('\n'));
    update();
}

void PodiumStrip::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(this);
    mirrorWithLanguage(painter, rect());
    if (m_board)
        BoardPainter{*m_board, theme(), font(), art::paint}.paintPodium(painter, rect(), m_winners);
}

} // namespace parlour
