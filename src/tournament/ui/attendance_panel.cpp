#include "tournament/ui/attendance_panel.h"

#include "kit/digit_keys.h"
#include "kit/painting.h"
#include "kit/plain_text.h"
#include "kit/theme.h"
#include "play/ui/entrant_art.h"
#include "players/ui/avatar.h"
#include "players/ui/pin_guard.h"
#include "tournament/model/tournament_text.h"
#include "ui_attendance_panel.h"

#include <QMouseEvent>
#include <QPainter>
#include <QScrollBar>
#include <QStyledItemDelegate>

namespace parlour {

using tournament::nobody;

class AttendancePanel::Tiles : public QStyledItemDelegate {
public:
    explicit Tiles(AttendancePanel &panel) : QStyledItemDelegate(&panel), m_panel(panel) {}

    /// A second line keeps first and last names whole.
    static qreal nameHeight(const AttendancePanel &panel)
    {
        const bool hasSpaces = std::ranges::any_of(
            panel.m_attendees, [](const Attendee &a) { return a.player.name.contains(u' '); });
        return panel.fontMetrics().height() * (hasSpaces ? 2.1 : 1.1);
    }

    static qreal textHeight(const AttendancePanel &panel)
    {
        const bool hasTeams =
            std::ranges::any_of(panel.m_attendees, [](const Attendee &a) { return a.team != nobody; });
        return nameHeight(panel) + panel.fontMetrics().height() * (hasTeams ? 1.2 : 0) + 12;
    }

    static QRectF teamTag(const AttendancePanel &panel, const QRectF &tile)
    {
        const qreal height = panel.fontMetrics().height() * 1.15;
        return {tile.left() + 6, tile.bottom() - height - 6, tile.width() - 12, height};
    }

    QSize sizeHint(const QStyleOptionViewItem & /*option*/, const QModelIndex & /*index*/) const override
    {
        return m_panel.m_ui->people->gridSize();
    }

    void paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const override
    {
        const Attendee &attendee = m_panel.m_attendees.at(index.row());
        const Theme &colours = theme();
        const QRectF tile = option.rect;
        const bool hasFocus = option.state.testFlag(QStyle::State_HasFocus) &&
                              m_panel.window()->testAttribute(Qt::WA_KeyboardFocusChange);
        paintBox(*painter, tile.adjusted(2, 2, -2, -2), 10, attendee.isHere ? colours.accentSoft : QColor(),
                 hasFocus          ? colours.text
                 : attendee.isHere ? QColor()
                                   : colours.line,
                 hasFocus ? 2 : 1);
        const qreal room = tile.height() - textHeight(m_panel);
        const QRectF avatar = squareAt({tile.center().x(), tile.top() + 6 + room / 2}, room * 0.92);
        painter->setOpacity(attendee.isHere ? 1 : 0.25);
        art::paint(*painter, art::avatar(attendee.player), avatar);
        painter->setOpacity(1);
        if (attendee.isHere) {
            const QRectF tick =
                squareAt(avatar.center() + QPointF(0.42, 0.33) * avatar.width(), std::max(13.0, room * 0.28));
            paintBox(*painter, tick, tick.width() / 2, colours.accent);
            art::paintSilhouette(*painter, "icons/check", squareAt(tick.center(), tick.width() * 0.7),
                                 colours.onAccent);
        }
        QFont font = sceneFont(m_panel.fontInfo().pixelSize(), attendee.isHere ? QFont::Bold : QFont::Normal);
        font.setStrikeOut(!attendee.isHere);
        const QRectF name(tile.left() + 5, tile.top() + 6 + room, tile.width() - 10, nameHeight(m_panel));
        painter->save();
        painter->setClipRect(name, Qt::IntersectClip);
        paintParagraph(*painter, name, attendee.player.name, font,
                       attendee.isHere ? colours.text : colours.muted, Qt::AlignHCenter | Qt::AlignTop);
        painter->restore();
        if (attendee.isHere && attendee.team != nobody) {
            const QRectF tag = teamTag(m_panel, tile);
            paintBox(*painter, tag, tag.height() / 2, teamColour(attendee.team));
            paintFitted(*painter, tag.adjusted(3, 0, -3, 0), TournamentText::team(attendee.team),
                        sceneFont(tag.height() * 0.62), Qt::white);
        }
    }

protected:
    bool editorEvent(QEvent * /*event*/, QAbstractItemModel * /*model*/,
                     const QStyleOptionViewItem & /*option*/, const QModelIndex & /*index*/) override
    {
        return false; // The whole tile is the check box.
    }

private:
    AttendancePanel &m_panel;
};

AttendancePanel::AttendancePanel(QWidget *parent)
    : QWidget(parent), m_ui(std::make_unique<Ui::AttendancePanel>())
{
    m_ui->setupUi(this);
    m_ui->people->setItemDelegate(new Tiles(*this));
    m_ui->people->setModel(&m_items);
    m_ui->addButton->setIcon(art::icon("add-player"));
    for (QWidget *watched :
         std::initializer_list<QWidget *>{m_ui->people, m_ui->people->viewport(), m_ui->name})
        watched->installEventFilter(this);
    connect(m_ui->addButton, &QPushButton::clicked, this,
            [this] { PinGuard(m_model->session(), this).pass([this] { addVisitor(); }); });
}

AttendancePanel::~AttendancePanel()
{
    delete m_ui->people; // Its last events would use members that have been destroyed.
}

void AttendancePanel::setAttendees(std::vector<Attendee> attendees, int teams)
{
    m_attendees = std::move(attendees);
    m_teams = teams;
    showAttendees();
}

void AttendancePanel::toggle(int row)
{
    Attendee &attendee = m_attendees.at(row);
    attendee.isHere = !attendee.isHere;
    showAttendees();
}

void AttendancePanel::moveToTeam(int row, int team)
{
    m_attendees.at(row).team = team;
    showAttendees();
}

void AttendancePanel::addVisitor()
{
    const Result<Player> visitor = m_model->visitor(m_ui->name->text());
    m_ui->name->setFocus();
    if (!m_ui->banner->report(visitor))
        return;
    m_ui->name->clear();
    auto listed = std::ranges::find(m_attendees, visitor->id, [](const Attendee &a) { return a.player.id; });
    if (listed == m_attendees.end())
        listed = m_attendees.insert(listed, {.player = *visitor, .isVisitor = true});
    listed->isHere = true;
    showAttendees();
    m_ui->people->setCurrentIndex(m_items.index(static_cast<int>(listed - m_attendees.begin()), 0));
}

void AttendancePanel::showAttendees()
{
    std::vector<int> sizes(m_teams);
    for (const Attendee &attendee : m_attendees) {
        if (m_teams > 0 && attendee.isHere && attendee.team != nobody)
            ++sizes.at(attendee.team);
    }
    m_items.setRowCount(static_cast<int>(m_attendees.size()));
    for (int row = 0; Attendee & attendee : m_attendees) {
        if (m_teams > 0 && attendee.isHere && attendee.team == nobody) {
            attendee.team = static_cast<int>(std::ranges::min_element(sizes) - sizes.begin());
            ++sizes[attendee.team];
        }
        if (!m_items.item(row))
            m_items.setItem(row, new QStandardItem);
        QStandardItem &item = *m_items.item(row++);
        item.setFlags(Qt::ItemIsEnabled | Qt::ItemIsUserCheckable);
        item.setText(attendee.player.name);
        item.setToolTip(plainToolTip(attendee.player.name));
        item.setCheckState(attendee.isHere ? Qt::Checked : Qt::Unchecked);
        item.setAccessibleDescription(TournamentText::team(attendee.team));
    }
    fitTiles();
    emit edited();
}

/// The largest tiles with which everyone is in view, down to a size that still holds a name.
void AttendancePanel::fitTiles()
{
    QListView &view = *m_ui->people;
    const int width = std::max(1, view.width() - view.verticalScrollBar()->sizeHint().width() - 4);
    const int line = fontMetrics().height();
    const int text = qRound(Tiles::textHeight(*this));
    const int count = static_cast<int>(m_attendees.size());
    QSize tile;
    for (int columns = 1;; ++columns) {
        const int rows = std::max(1, (count + columns - 1) / columns);
        const int wide = width / columns;
        tile = {wide,
                std::clamp(view.height() / rows, text + line * 2, text + std::max(line * 2, wide * 3 / 4))};
        if ((tile.height() >= text + wide / 2 && tile.height() * rows <= view.height() && wide < line * 18) ||
            width / (columns + 1) < line * 9 / 2)
            break;
    }
    view.setGridSize(tile);
    view.viewport()->update();
}

bool AttendancePanel::eventFilter(QObject *watched, QEvent *event)
{
    QListView &view = *m_ui->people;
    const QEvent::Type type = event->type();
    if (watched == &view && (type == QEvent::Resize || type == QEvent::FontChange)) {
        fitTiles();
    } else if (watched == view.viewport() && type == QEvent::MouseButtonRelease) {
        const auto &click = *static_cast<QMouseEvent *>(event);
        const QModelIndex index = view.indexAt(click.position().toPoint());
        if (!index.isValid() || index != view.currentIndex() || click.button() != Qt::LeftButton)
            return false;
        const Attendee &attendee = m_attendees.at(index.row());
        if (m_teams > 0 && attendee.isHere &&
            Tiles::teamTag(*this, view.visualRect(index)).contains(click.position()))
            moveToTeam(index.row(), (attendee.team + 1) % m_teams);
        else
            toggle(index.row());
    } else if (type == QEvent::KeyPress) {
        const auto &key = *static_cast<QKeyEvent *>(event);
        window()->setAttribute(Qt::WA_KeyboardFocusChange); // From now on, the tiles show the cursor.
        const int row = watched == &view ? view.currentIndex().row() : -1;
        const int team = digitOf(key).value_or(0) - 1;
        if (watched == m_ui->name && (key.key() == Qt::Key_Return || key.key() == Qt::Key_Enter))
            m_ui->addButton->click();
        else if (row >= 0 && key.key() == Qt::Key_Space)
            toggle(row);
        else if (row >= 0 && team >= 0 && team < m_teams)
            moveToTeam(row, team);
        else
            return false;
        return true;
    }
    return false;
}

} // namespace parlour
