#include "tournament/ui/turn_banner.h"

#include "kit/art.h"
#include "kit/card.h"
#include "kit/odds_panel.h"
#include "kit/painting.h"

#include "kit/theme.h"
#include "play/ui/entrant_art.h"

#include <QPainter>

namespace parlour {
namespace {

QString wordsFor(const OddsText::Choice &choice)
{
    return choice.name + u' ' + OddsPanel::percent(choice.chance);
}

} // namespace

void TurnBanner::setContent(Content content)
{
    m_content = std::move(content);
    const OddsText &odds = m_content.odds;
    QStringList lines{m_content.headline, odds.need};
    std::ranges::transform(odds.choices, std::back_inserter(lines), wordsFor);
    lines << odds.note << m_content.next << m_content.leader;
    lines.removeAll(QString());
    setAccessibleDescription(lines.join('\n'));

    update();
}

qreal TurnBanner::emAt(int width) const
{
    return std::max<qreal>(fontInfo().pixelSize(), std::min(width / 62, window()->height() / 38));
}

qreal TurnBanner::paintChances(QPainter &painter, const QRectF &line) const
{
    const qreal em = emAt(width());
    const auto &choices = m_content.odds.choices;
    qreal left = line.right();
    for (auto choice = choices.rbegin(); choice != choices.rend(); ++choice) {
        const double best = std::ranges::max(choices, {}, &OddsText::Choice::chance).chance;
        const bool isBest = best > 0 && qFuzzyCompare(choice->chance, best);
        const QFont font = sceneFont(em, isBest ? QFont::Bold : QFont::Normal);
        const qreal wide = QFontMetricsF(font).horizontalAdvance(wordsFor(*choice)) + em * 0.9;
        const QRectF chip(left - wide, line.center().y() - em * 0.75, wide, em * 1.5);
        paintBox(painter, chip, em * 0.75, isBest ? theme().accent : theme().card);
        paintText(painter, chip, wordsFor(*choice), font, isBest ? theme().onAccent : theme().text,
                  Qt::AlignHCenter);
        left = chip.left() - em * 0.3;
    }
    return left;
}

void TurnBanner::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(this);
    mirrorWithLanguage(painter, rect());
    const Theme &colours = theme();
    const qreal em = emAt(width());
    const QFont plain = sceneFont(em, QFont::Normal);
    const QFont bold = sceneFont(em);
    const qreal wanted = std::max(QFontMetricsF(plain).horizontalAdvance(m_content.next),
                                  QFontMetricsF(bold).horizontalAdvance(m_content.leader));
    const qreal asideWidth = wanted > 0 ? std::clamp(wanted + em * 1.6, width() * 0.2, width() * 0.34) : 0;
    const QRectF main(0, 0, width() - asideWidth - (wanted > 0 ? 10 : 0), height());
    paintBox(painter, main, Card::radius, colours.goldSoft);
    const QRectF picture = squareAt({em * 2.2, main.center().y()}, em * 3.4);
    if (m_content.picture.isEmpty())
        paintAvatar(painter, picture, m_content.entrant);
    else
        art::paint(painter, m_content.picture, picture);
    const QString words = (m_content.odds.need + u' ' + m_content.odds.note).trimmed();
    QRectF line(em * 4.4, words.isEmpty() ? em * 1.25 : em * 0.1, main.width() - em * 4.9, em * 1.9);
    paintParagraph(painter, {line.left(), line.bottom(), line.width(), em * 2.35}, words, plain,
                   colours.text);
    line.setRight(paintChances(painter, line));
    paintFitted(painter, line, m_content.headline, sceneFont(em * 1.55), colours.text, Qt::AlignLeft);
    if (wanted <= 0)
        return;
    const QRectF aside(width() - asideWidth, 0, asideWidth, height());
    paintBox(painter, aside, Card::radius, colours.accentSoft);
    QRectF upper = aside.adjusted(em * 0.7, em * 0.2, -em * 0.7, -em * 0.2);
    upper.setHeight(upper.height() * (m_content.leader.isEmpty() ? 1 : m_content.next.isEmpty() ? 0 : 0.42));
    paintParagraph(painter, upper, m_content.next, plain, colours.text);
    paintParagraph(painter, {upper.bottomLeft(), QPointF(upper.right(), aside.bottom() - em * 0.2)},
                   m_content.leader, bold, colours.accent);
}

} // namespace parlour
