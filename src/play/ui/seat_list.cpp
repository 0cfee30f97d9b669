#include "play/ui/seat_list.h"

#include "base/player_name.h"
#include "kit/digit_keys.h"
#include "kit/painting.h"
#include "kit/plain_text.h"
#include "kit/theme.h"

#include <QAbstractButton>
#include <QAccessibleWidget>
#include <QKeyEvent>
#include <QPainter>

namespace parlour {
namespace {

class SeatButton : public QAbstractButton {
public:
    using QAbstractButton::QAbstractButton;

protected:
    /// The second click would rub out what the first has marked.
    void mouseDoubleClickEvent(QMouseEvent * /*event*/) override {}

    void paintEvent(QPaintEvent * /*event*/) override
    {
        QPainter painter(this);
        if (underMouse())
            paintBox(painter, rect(), height() / 6.0, {}, Qt::white, isDown() ? 4 : 2);
    }
};

class AccessibleSeat : public QAccessibleWidget {
public:
    explicit AccessibleSeat(SeatButton *seat) : QAccessibleWidget(seat, QAccessible::ListItem) {}

    QStringList actionNames() const override { return {pressAction()}; }
    void doAction(const QString & /*name*/) override { static_cast<SeatButton *>(widget())->click(); }
};

QAccessibleInterface *seatInterface(const QString & /*className*/, QObject *object)
{
    if (auto *list = qobject_cast<SeatList *>(object))
        return new QAccessibleWidget(list, QAccessible::List);
    auto *seat = dynamic_cast<SeatButton *>(object);
    return seat ? new AccessibleSeat(seat) : nullptr;
}

} // namespace

SeatList::SeatList(QWidget *parent) : QWidget(parent)
{
    QAccessible::installFactory(seatInterface);
    setAccessibleName(tr("Entrants"));
    setFocusPolicy(Qt::TabFocus);
}

void SeatList::setItems(const std::vector<Item> &items)
{
    if (items.size() != m_seats.size())
        leave();
    for (; m_seats.size() > items.size(); m_seats.pop_back()) {
        m_seats.back()->hide();
        m_seats.back()->deleteLater();
    }
    for (int index = 0; const Item &item : items) {
        if (index == std::ssize(m_seats)) {
            QAbstractButton *added = m_seats.emplace_back(new SeatButton(this));
            added->setFocusPolicy(Qt::NoFocus);
            added->setAttribute(Qt::WA_Hover);
            added->show();
            connect(added, &QAbstractButton::clicked, this, [this, index] {
                leave();
                emit tapped(index);
            });
        }
        QAbstractButton &seat = *m_seats[index++];
        if (seat.accessibleName() != item.name) {
            seat.setAccessibleName(item.name);
            seat.setToolTip(plainToolTip(item.name));
        }
        if (seat.accessibleDescription() != item.status)
            seat.setAccessibleDescription(item.status);
        seat.setGeometry(item.place);
    }
}

QString SeatList::statusOf(int index) const
{
    return index < std::ssize(m_seats) ? m_seats[index]->accessibleDescription() : QString();
}

bool SeatList::takeKey(const QKeyEvent &event)
{
    if (m_seats.empty() || event.modifiers().testAnyFlags(Qt::ControlModifier | Qt::MetaModifier))
        return false;
    switch (event.key()) {
    case Qt::Key_Left: step({-1, 0}); return true;
    case Qt::Key_Right: step({1, 0}); return true;
    case Qt::Key_Up: step({0, -1}); return true;
    case Qt::Key_Down: step({0, 1}); return true;
    case Qt::Key_Backspace: type(m_typed.chopped(m_typed.isEmpty() ? 0 : 1)); return true;
    case Qt::Key_Space: // Within a name, it must never cast or roll.
        if (m_typed.isEmpty())
            return false;
        if (find(m_typed + u' ') || !m_current) {
            type(m_typed + u' ');
            return true;
        }
        [[fallthrough]];
    case Qt::Key_Return:
    case Qt::Key_Enter: {
        const bool wasMeant = m_current || !m_typed.isEmpty();
        m_typed.clear();
        update();
        if (m_current)
            emit tapped(*m_current);
        return wasMeant;
    }
    default: break;
    }
    const QString text = event.text();
    if (text.isEmpty() || !text.front().isPrint() || (m_typed.isEmpty() && digitOf(event)))
        return false;
    type(m_typed + text);
    return true;
}

void SeatList::type(const QString &text)
{
    setFocus(); // A button would take the spaces.
    leave();
    m_typed = text;
    if (const auto found = text.isEmpty() ? std::nullopt : find(text))
        moveTo(*found);
}

void SeatList::leave()
{
    m_typed.clear();
    m_current.reset();
    update();
}

std::optional<int> SeatList::find(const QString &start) const
{
    // The stop keeps a space at the end, which tells Ann B. from Anna.
    const QString key = PlayerName::searchKey(start + u'.').chopped(1);
    const auto found = std::ranges::find_if(m_seats, [&](const QAbstractButton *seat) {
        return PlayerName::searchKey(seat->accessibleName()).startsWith(key);
    });
    return found == m_seats.end() ? std::nullopt : std::optional(static_cast<int>(found - m_seats.begin()));
}

void SeatList::step(QPoint direction)
{
    const QPoint from = m_seats[m_current.value_or(0)]->geometry().center();
    const auto distance = [&](const QAbstractButton *seat) {
        const QPoint way = seat->geometry().center() - from;
        const int ahead = QPoint::dotProduct(way, direction);
        return std::pair(
            ahead <= 2, way.isNull() ? 0 : 4 * (way - ahead * direction).manhattanLength() + std::abs(ahead));
    };
    m_typed.clear();
    moveTo(m_current ? static_cast<int>(std::ranges::min_element(m_seats, {}, distance) - m_seats.begin())
                     : 0);
}

void SeatList::moveTo(int index)
{
    m_current = index;
    QAccessibleEvent focus(m_seats[index], QAccessible::Focus);
    QAccessible::updateAccessibility(&focus);
    update();
}

void SeatList::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(this);
    if (!m_typed.isEmpty()) {
        const qreal em = fontInfo().pixelSize() * 1.4;
        const QRectF box(width() / 2.0 - em * 8, em * 0.3, em * 16, em * 1.8);
        paintBox(painter, box, em * 0.9, Qt::white, QColor(0x1F2A40), 3);
        paintFitted(painter, box, m_current ? m_typed : tr("No name starts with “%1”").arg(m_typed),
                    sceneFont(em), QColor(0x1F2A40));
    }
    if (!m_current)
        return;
    const QRectF seat = m_seats[*m_current]->geometry();
    const qreal line = std::max(3.0, height() / 170.0);
    paintBox(painter, seat.adjusted(-line, -line, line, line), line * 4, {}, QColor(0x1F2A40), line * 2);
    paintBox(painter, seat, line * 3, {}, Qt::white, line);
}

void SeatList::focusInEvent(QFocusEvent *event)
{
    if (!m_seats.empty() &&
        (event->reason() == Qt::TabFocusReason || event->reason() == Qt::BacktabFocusReason))
        moveTo(m_current.value_or(0));
}

} // namespace parlour
