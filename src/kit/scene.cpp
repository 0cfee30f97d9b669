#include "kit/scene.h"

#include "kit/card.h"
#include "kit/painting.h"
#include "kit/rules_card.h"
#include "kit/speaker.h"
#include "kit/theme.h"

#include <QPaintEvent>
#include <QPainter>

namespace parlour {

Scene::Scene(QWidget *parent) : QWidget(parent)
{
    setAttribute(Qt::WA_OpaquePaintEvent);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    m_animation.setStartValue(0.0);
    m_animation.setEndValue(1.0);
    connect(&m_animation, &QVariantAnimation::valueChanged, this, [this](const QVariant &phase) {
        update();
        if (isMoving())
            playCues(phase.toReal());
    });
    connect(&m_animation, &QVariantAnimation::finished, this, [this] {
        update();
        emit settled();
    });
}

void Scene::follow(const Preferences &preferences)
{
    m_speed = preferences.speed();
    connect(&preferences, &Preferences::speedChanged, this, [this](Speed speed) { m_speed = speed; });
}

void Scene::settle()
{
    // Reaching the end emits finished(), and a slot may then start the next animation.
    while (isMoving())
        m_animation.setCurrentTime(m_animation.duration());
}

void Scene::showRules(const QString &picture, const QString &text)
{
    if (!m_rules)
        m_rules = new RulesCard(this);
    m_rules->setRules(picture, text);
    m_rules->show();
    resizeEvent(nullptr);
    dropBackdrop();
}

void Scene::hideRules()
{
    if (!showsRules())
        return;
    m_rules->hide();
    arrange();
    dropBackdrop();
}

bool Scene::showsRules() const
{
    return m_rules && !m_rules->isHidden();
}

QRectF Scene::rulesBox() const
{
    return {width() * 0.1, height() * 0.35, width() * 0.8, height() * 0.3};
}

void Scene::resizeEvent(QResizeEvent * /*event*/)
{
    arrange();
    if (m_rules)
        m_rules->setGeometry(rulesBox().toRect());
}

void Scene::play(int milliseconds, const QList<Cue> &cues)
{
    hideRules();
    settle();
    update();
    m_cues = cues;
    if (m_speed == Speed::Instant || !isVisible()) {
        playCues(1);
        emit settled();
        return;
    }
    m_animation.setDuration(m_speed == Speed::Fast ? milliseconds * 2 / 5 : milliseconds);
    m_animation.start();
    playCues(0);
}

void Scene::playCues(qreal upTo)
{
    std::optional<Cue> last;
    while (!m_cues.isEmpty() && m_cues.first().phase <= upTo)
        last = m_cues.takeFirst();
    if (last)
        playSound(*this, last->sound);
}

qreal Scene::phaseBetween(qreal from, qreal to, QEasingCurve::Type easing) const
{
    return QEasingCurve(easing).valueForProgress((phase() - from) / (to - from));
}

void Scene::dropBackdrop()
{
    m_backdrop = {};
    update();
}

void Scene::paintEvent(QPaintEvent * /*event*/)
{
    const qreal ratio = devicePixelRatio();
    if (m_backdrop.size() != size() * ratio) {
        m_backdrop = QPixmap(size() * ratio);
        m_backdrop.setDevicePixelRatio(ratio);
        m_backdrop.fill(theme().card);
        QPainter painter(&m_backdrop);
        painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
        paintBackdrop(painter);
    }
    QPainter painter(this);
    painter.drawPixmap(0, 0, m_backdrop);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    painter.save();
    paintForeground(painter);
    painter.restore();
    roundOffCorners(painter, rect(), Card::radius, theme().window);
}

void Scene::changeEvent(QEvent *event)
{
    if (event->type() == QEvent::PaletteChange)
        dropBackdrop();
    QWidget::changeEvent(event);
}

void Scene::hideEvent(QHideEvent * /*event*/)
{
    settle();
}

} // namespace parlour
