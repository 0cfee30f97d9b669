#pragma once

#include "kit/model/preferences.h"
#include "kit/rules/sounds.h"

#include <QVariantAnimation>
#include <QWidget>

namespace parlour {

class RulesCard;

/// A picture with rounded corners, a cached backdrop and one animation at a time. It draws what it has
/// been told and decides nothing. Its accessible description is its text equivalent.
class Scene : public QWidget {
    Q_OBJECT

public:
    explicit Scene(QWidget *parent = nullptr);

    /// Takes the animation speed from the preferences, now and as it changes.
    void follow(const Preferences &preferences);
    bool isMoving() const { return m_animation.state() == QAbstractAnimation::Running; }
    /// Jumps to the end of the animation, if there is one.
    void settle();

    /// Shows a RulesCard where the scene has room for one, until hideRules() or the next animation.
    void showRules(const QString &picture, const QString &text);
    void hideRules();

signals:
    /// After each play(), at once where there is nothing to watch.
    void settled();

protected:
    struct Cue {
        qreal phase = 0;
        Sound sound{};
    };

    /// Runs phase() from 0 to 1 in that time at Normal speed. Call settle() before changing what is drawn.
    /// The cues come in order. Of those that are skipped, only the last is heard.
    void play(int milliseconds, const QList<Cue> &cues = {});
    /// 1 at rest.
    qreal phase() const { return isMoving() ? m_animation.currentValue().toReal() : 1; }
    /// How far the part of the animation between these two phases has come, from 0 to 1.
    qreal phaseBetween(qreal from, qreal to, QEasingCurve::Type easing = QEasingCurve::Linear) const;

    /// Painted once for each size and theme, or again after dropBackdrop().
    virtual void paintBackdrop(QPainter &painter) = 0;
    /// Painted over the backdrop, with antialiasing and smooth scaling on.
    virtual void paintForeground(QPainter &painter) = 0;
    void dropBackdrop();
    /// Where the rules cover nothing that is in use before the first move.
    virtual QRectF rulesBox() const;
    bool showsRules() const;
    /// Lays the scene out anew, for another size or to make room for the rules.
    virtual void arrange() {}

    void paintEvent(QPaintEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    void changeEvent(QEvent *event) override;
    void hideEvent(QHideEvent *event) override;

private:
    void playCues(qreal upTo);

    RulesCard *m_rules = nullptr;
    QList<Cue> m_cues;
    QVariantAnimation m_animation;
    Speed m_speed = Speed::Normal;
    QPixmap m_backdrop;
};

} // namespace parlour
