#include "app/ui/award_toasts.h"

#include "kit/scene.h"
#include "play/ui/toast.h"

#include <QMainWindow>
#include <QStackedWidget>

namespace parlour {

AwardToasts::AwardToasts(const Context &context, QMainWindow &window, const QStackedWidget &pages)
    : QObject(&window), m_window(window), m_pages(pages), m_isGentle(context.preferences.isGentle())
{
    connect(&context.session.host(), &MatchHost::earned, this, [this](const std::vector<Award> &awards) {
        m_pending.insert(m_pending.end(), awards.begin(), awards.end());
        showPending();
    });
}

void AwardToasts::setPaused(bool isPaused)
{
    m_isPaused = isPaused;
    showPending();
}

void AwardToasts::showPending()
{
    if (m_isPaused || m_pending.empty())
        return;
    for (const Scene *scene : m_pages.currentWidget()->findChildren<Scene *>()) {
        if (scene->isMoving()) {
            connect(scene, &Scene::settled, this, &AwardToasts::showPending, Qt::UniqueConnection);
            return;
        }
    }
    if (!m_toast)
        m_toast = new Toast(m_window, m_isGentle);
    m_toast->add(std::exchange(m_pending, {}));
}

} // namespace parlour
