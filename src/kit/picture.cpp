#include "kit/picture.h"

#include "kit/art.h"

#include <QPainter>

namespace parlour {

void Picture::setArt(const QString &name, const QColor &overlay)
{
    m_name = name;
    m_overlay = overlay;
    update();
}

void Picture::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(this);
    if (m_name.isEmpty())
        return;
    art::paint(painter, m_name, rect());
    if (m_overlay.isValid())
        art::paintSilhouette(painter, m_name, rect(), m_overlay);
}

} // namespace parlour
