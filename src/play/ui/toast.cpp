#include "play/ui/toast.h"

#include "base/text_format.h"
#include "kit/announce.h"
#include "kit/art.h"
#include "kit/painting.h"
#include "kit/scene.h"
#include "kit/speaker.h"
#include "kit/theme.h"

#include <QMainWindow>
#include <QMenuBar>
#include <QPainter>
#include <QStackedWidget>
#include <QStyle>

namespace parlour {
namespace {

using namespace std::chrono_literals;

constexpr int gap = 14; ///< The same as a page's margin.
constexpr qsizetype maxBadges = 4;

QStringList distinct(const std::vector<Award> &awards, const std::function<QString(const Award &)> &textOf)
{
    QStringList texts;
    std::ranges::transform(awards, std::back_inserter(texts), textOf);
    texts.removeDuplicates();
    return texts;
}

QStringList badgesOf(const std::vector<Award> &awards)
{
    return distinct(awards, [](const Award &award) { return award.achievement->badge(); }).mid(0, maxBadges);
}

} // namespace

Toast::Toast(const Context &context, QMainWindow &window, const QStackedWidget &pages)
    : QWidget(&window), m_window(window), m_pages(pages), m_isGentle(context.preferences.isGentle())
{
    hide();
    setFont(scaledFont(1, QFont::Bold));
    setAttribute(Qt::WA_TransparentForMouseEvents);
    window.installEventFilter(this);
    window.menuBar()->installEventFilter(this); // Its height follows the projector's font.
    m_timer.setSingleShot(true);
    connect(&m_timer, &QTimer::timeout, this, [this] {
        hide();
        m_awards.clear();
    });
    connect(&context.session.host(), &MatchHost::earned, this, [this](const std::vector<Award> &awards) {
        m_pending.insert(m_pending.end(), awards.begin(), awards.end());
        showPending();
    });
}

void Toast::setPaused(bool isPaused)
{
    m_isPaused = isPaused;
    showPending();
}

QString Toast::textOf(const std::vector<Award> &awards) const
{
    QStringList parts;
    for (const QString &title :
         distinct(awards, [this](const Award &award) { return award.achievement->title(m_isGentle); })) {
        QStringList names;
        for (const Award &award : awards) {
            if (award.achievement->title(m_isGentle) == title)
                names += award.player.name;
        }
        //: An achievement, and those who have just earned it.
        parts += tr("“%1” for %2").arg(title, shortListOf(names));
    }
    return parts.join(" · ");
}

void Toast::showPending()
{
    if (m_isPaused || m_pending.empty())
        return;
    for (const Scene *scene : m_pages.currentWidget()->findChildren<Scene *>()) {
        if (scene->isMoving()) {
            connect(scene, &Scene::settled, this, &Toast::showPending, Qt::UniqueConnection);
            return;
        }
    }
    const std::vector<Award> awards = std::exchange(m_pending, {});
    announce(&m_window, textOf(awards));
    m_awards.insert(m_awards.end(), awards.begin(), awards.end());
    setAccessibleName(textOf(m_awards));
    place();
    show();
    raise();
    update();
    playSound(*this, Sound::Sparkle);
    m_timer.start(6s);
}

void Toast::place()
{
    const QMenuBar &menus = *m_window.menuBar();
    int taken = gap;
    for (QAction *menu : menus.actions())
        taken += menus.actionGeometry(menu).width();
    const int high = std::max(menus.height() + gap - 4, fontMetrics().height() + 4);
    const int wanted = fontMetrics().horizontalAdvance(accessibleName()) +
                       static_cast<int>(badgesOf(m_awards).size()) * high + 2 * gap;
    const int wide = std::min(wanted, m_window.width() - taken - gap);
    setGeometry(QStyle::visualRect(layoutDirection(), m_window.rect(),
                                   {m_window.width() - wide - gap, 2, wide, high}));
}

bool Toast::eventFilter(QObject * /*watched*/, QEvent *event)
{
    if (event->type() == QEvent::Resize && isVisible())
        place();
    return false;
}

void Toast::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(this);
    paintBox(painter, rect(), height() / 2.0, theme().goldSoft, theme().gold, 1.5);
    mirrorWithLanguage(painter, rect());
    int left = 3;
    for (const QString &badge : badgesOf(m_awards)) {
        art::paint(painter, badge, QRect(left, 2, height() - 4, height() - 4));
        left += height() - 2;
    }
    paintText(painter, rect().adjusted(left + 6, 0, -gap, 0), accessibleName(), font(), theme().text);
}

} // namespace parlour
