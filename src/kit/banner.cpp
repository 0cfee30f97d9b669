#include "kit/banner.h"

#include "base/rules/enum_array.h"
#include "kit/announce.h"
#include "kit/art.h"
#include "kit/labels.h"
#include "kit/painting.h"
#include "kit/plain_text.h"
#include "kit/theme.h"

#include <QHBoxLayout>
#include <QPainter>

namespace parlour {

Banner::Banner(QWidget *parent) : QFrame(parent), m_icon(new QWidget), m_label(new Paragraph)
{
    auto *row = new QHBoxLayout(this);
    row->setContentsMargins(10, 8, 10, 8);
    m_icon->setMinimumSize(22, 20);
    row->addWidget(m_icon);
    row->addWidget(m_label, 1);

    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
    clear();
}

void Banner::say(Tone tone, const QString &text)
{
    m_tone = tone;
    m_label->setText(text);
    dropOffers();
    show();
    update();
    announce(this, text);
}

void Banner::offer(const QString &label, std::function<void()> action)
{
    auto *button = new QPushButton(withoutMnemonic(label));
    button->setAutoDefault(false);
    static_cast<QBoxLayout *>(layout())->insertWidget(2 + static_cast<int>(m_offers.size()), button);
    button->show();
    m_offers += button;
    connect(button, &QPushButton::clicked, this, std::move(action));
}

void Banner::dropOffers()
{
    // Later, since it may be one of them that replaces the message.
    for (QPushButton *button : std::exchange(m_offers, {})) {
        button->hide();
        button->deleteLater();
    }
}

void Banner::setDismissible()
{
    auto *close = new QPushButton(art::icon("close"), {});
    close->setFlat(true);
    close->setAccessibleName(tr("Dismiss"));
    layout()->addWidget(close);
    connect(close, &QPushButton::clicked, this, &Banner::clear);
}

void Banner::clear()
{
    hide();
    m_label->clear();
    dropOffers();
}

QString Banner::text() const
{
    return m_label->text();
}

void Banner::paintEvent(QPaintEvent * /*event*/)
{
    struct Look {
        const char *icon;
        QColor ground, ink;
    };
    const Theme &colours = theme();
    const EnumArray<Tone::Problem, Look> looks{{{{"icons/info", colours.goldSoft, colours.gold},
                                                 {"icons/check", colours.accentSoft, colours.accent},
                                                 {"icons/warning", colours.dangerSoft, colours.danger}}}};
    const Look &look = looks[m_tone];
    QPainter painter(this);

    paintBox(painter, rect(), 10, look.ground, withAlpha(look.ink, 0.35));
    art::paintSilhouette(painter, look.icon, m_icon->geometry().adjusted(1, 0, -1, 0), look.ink);
}

} // namespace parlour
