#include "app/ui/projector.h"

#include <QApplication>
#include <QScreen>
#include <QWidget>

namespace parlour {
namespace {

constexpr int linesOnScreen = 36;

/// Widgets with a size of their own follow, so that no page has to be built anew.
void changeFont(const QFont &font)
{
    const qreal factor = font.pointSizeF() / QApplication::font().pointSizeF();
    QList<std::pair<QWidget *, QFont>> own;
    for (QWidget *widget : QApplication::allWidgets()) {
        const QFont present = widget->font();
        if (widget->testAttribute(Qt::WA_SetFont) && (present.resolveMask() & QFont::SizeResolved) != 0 &&
            present.pointSizeF() > 0)
            own.emplaceBack(widget, present);
    }
    QApplication::setFont(font);
    for (auto &[widget, scaled] : own) {
        scaled.setPointSizeF(scaled.pointSizeF() * factor);
        widget->setFont(scaled);
    }
}

} // namespace

Projector::Projector(QWidget &window)
    : m_window(window),
      m_stateBefore(window.windowState() & ~Qt::WindowFullScreen),
      m_geometryBefore(window.geometry()),
      m_fontBefore(QApplication::font())
{
    const QScreen &screen = *window.screen();
    const qreal pixels = std::ceil(screen.size().height() / qreal{linesOnScreen});
    QFont font = m_fontBefore;
    font.setPointSizeF(std::max(font.pointSizeF(), pixels * 72 / screen.logicalDotsPerInchY()));
    changeFont(font);
    for (QWidget *widget : window.findChildren<QWidget *>()) {
        if (widget->testAttribute(Qt::WA_WState_Polished))
            enlarge(*widget);
    }
    qApp->installEventFilter(this);
    if (!m_stateBefore) // For a display without a window manager.
        window.setGeometry(screen.geometry());
    window.setWindowState(m_stateBefore | Qt::WindowFullScreen);
}

Projector::~Projector()
{
    qApp->removeEventFilter(this);
    changeFont(m_fontBefore);
    for (const auto &[widget, minimum, maximum] : std::as_const(m_limitsBefore)) {
        if (widget) {
            widget->setMinimumSize(minimum);
            widget->setMaximumSize(maximum);
        }
    }
    m_window.setWindowState(m_stateBefore);
    if (!m_stateBefore)
        m_window.setGeometry(m_geometryBefore);
}

bool Projector::eventFilter(QObject *watched, QEvent *event)
{
    if (event->type() == QEvent::Polish && watched->isWidgetType())
        enlarge(*static_cast<QWidget *>(watched));
    return false;
}

void Projector::enlarge(QWidget &widget)
{
    const qreal zoom = QApplication::font().pointSizeF() / m_fontBefore.pointSizeF();
    const Limits before{&widget, widget.minimumSize(), widget.maximumSize()};
    const QSize unlimited(QWIDGETSIZE_MAX, QWIDGETSIZE_MAX);
    if (widget.isWindow()) {
        if (widget.inherits("QDialog") && widget.testAttribute(Qt::WA_Resized))
            widget.resize(widget.size() * zoom);
        return;
    }
    // A fixed size is one that the widget's owner works out.
    const bool isFixed = before.minimum.width() == before.maximum.width() ||
                         before.minimum.height() == before.maximum.height();
    if (isFixed || (before.minimum.isNull() && before.maximum == unlimited))
        return;
    m_limitsBefore += before;
    widget.setMaximumSize((before.maximum * zoom).boundedTo(unlimited));
    widget.setMinimumSize(before.minimum * zoom);
}

} // namespace parlour
