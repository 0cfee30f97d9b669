#include "tournament/ui/turn_banner.h"

#include "kit/card.h"
#include "kit/odds_panel.h"
#include "kit/painting.h"
#include "kit/plain_text.h"
#include "kit/theme.h"
#include "tournament/ui/entrant_art.h"

#include <QPainter>

namespace parlour {
namespace {

QString wordsFor(const OddsText::Choice &choice)
{
    return choice.name + u' ' + OddsPanel::percent(choice.chance);
}

} // namespace

TurnBanner::TurnBanner(QWidget *parent) : QWidget(parent)
{
    QSizePolicy policy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    policy.setHeightForWidth(true);
    setSizePolicy(policy);
}

void TurnBanner::setContent(Content content)
{
    m_content = std::move(content);
    const OddsText &odds = m_content.odds;
    QStringList lines{m_content.headline, odds.need};
    std::ranges::transform(odds.choices, std::back_inserter(lines), wordsFor);
    lines << odds.note << m_content.next << m_content.leader;
    lines.removeAll(QString());
    setAccessibleDescription(lines.join('\n'));
    setToolTip(plainToolTip(odds.need + u' ' + odds.note));
    update();
}

qreal TurnBanner::emAt(int width) const
{
    return std::max<qreal>(fontInfo().pixelSize(), std::min(width / 62, window()->height() / 38));
}

int TurnBanner::heightForWidth(int width) const
{
    return qRound(emAt(width) * 3.8);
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
    paintAvatar(painter, squareAt({em * 2, main.center().y()}, em * 3), m_content.entrant);
    QRectF line(em * 4, em * 0.25, main.width() - em * 4.5, em * 1.9);
    paintText(painter, {line.left(), line.bottom(), line.width(), em * 1.3}, m_content.odds.need, plain,
              colours.text);
    line.setRight(paintChances(painter, line));
    paintText(painter, line, m_content.headline, sceneFont(em * 1.55), colours.text);
    if (wanted <= 0)
        return;
    const QRectF aside(width() - asideWidth, 0, asideWidth, height());
    paintBox(painter, aside, Card::radius, colours.accentSoft);
    QRectF upper = aside.adjusted(em * 0.7, em * 0.5, -em * 0.7, -em * 0.5);
    if (!m_content.leader.isEmpty())
        upper.setHeight(upper.height() / 2);
    paintText(painter, upper, m_content.next, plain, colours.text);
    paintText(painter, upper.translated(0, upper.height()), m_content.leader, bold, colours.accent);
}

} // namespace parlour
