#include "kit/rules_card.h"

#include "kit/art.h"
#include "kit/painting.h"
#include "kit/theme.h"

#include <QPainter>

namespace parlour {

RulesCard::RulesCard(QWidget *parent) : QLabel(parent)
{
    setTextFormat(Qt::PlainText);
    setWordWrap(true);
    setAttribute(Qt::WA_TransparentForMouseEvents);
}

void RulesCard::setRules(const QString &picture, const QString &text)
{
    m_picture = "rules/" + picture;
    setText(text);
    update();
}

void RulesCard::paintEvent(QPaintEvent * /*event*/)
{
    constexpr qreal pictureShape = 1.6;
    QPainter painter(this);
    mirrorWithLanguage(painter, rect());
    const qreal pad = std::min(height() / 12.0, width() / 40.0);
    paintBox(painter, rect(), 1.8 * pad, withAlpha(theme().card, 0.96), theme().line);

    QRectF words = QRectF(rect()).adjusted(pad, pad, -pad, -pad);
    const qreal side = std::min(words.height() * pictureShape, words.width() * 0.38);
    art::paint(painter, m_picture, {words.topLeft(), QSizeF(side, words.height())});
    words.setLeft(words.left() + side + 1.5 * pad);
    paintParagraph(painter, words, text(), sceneFont(words.width() / 19, QFont::Normal), theme().text);
}

} // namespace parlour
