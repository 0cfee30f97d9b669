#include "players/ui/player_picker.h"

#include "kit/art.h"
#include "kit/painting.h"
#include "kit/theme.h"
#include "players/model/player_tiles.h"
#include "players/ui/avatar.h"
#include "players/ui/avatar_dialog.h"
#include "players/ui/pin_guard.h"
#include "ui_player_picker.h"

#include <QKeyEvent>
#include <QPainter>
#include <QScreen>

namespace parlour {

PlayerPicker *PlayerPicker::popUp(PlayerSession &session, QWidget *anchor)
{
    auto *picker = new PlayerPicker(anchor);
    picker->setWindowFlags(Qt::Popup);
    picker->setAttribute(Qt::WA_DeleteOnClose);
    picker->attach(session);
    picker->ensurePolished();

    const QRect room =
        (anchor->window()->geometry() & anchor->screen()->availableGeometry()).adjusted(8, 8, -8, -8);
    const QPoint beside = anchor->mapToGlobal(anchor->rect().topRight());
    picker->resize(picker->sizeHint().boundedTo(room.size()));
    picker->move(std::min(beside.x(), room.right() + 1 - picker->width()),
                 std::min(beside.y(), room.bottom() + 1 - picker->height()));
    picker->show();
    picker->setFocus();
    return picker;
}

PlayerPicker::PlayerPicker(QWidget *parent) : Card(parent), m_ui(std::make_unique<Ui::PlayerPicker>())
{
    m_ui->setupUi(this);
    setFocusProxy(m_ui->name);
    m_ui->registerButton->setIcon(art::icon("add-player"));
}

PlayerPicker::~PlayerPicker() = default;

void PlayerPicker::attach(PlayerSession &session)
{
    m_session = &session;
    m_tiles = new PlayerTiles(session, this);
    m_ui->players->attach(*m_tiles, *m_ui->name);
    m_ui->avatarButton->setIcon(art::pictureIcon(art::avatar(session.currentPlayer())));
    showStep();

    connect(m_ui->name, &QLineEdit::textChanged, this, &PlayerPicker::showStep);
    connect(m_ui->players, &PlayerGrid::clicked, this, &PlayerPicker::activate);
    connect(m_ui->avatars, &QListWidget::clicked, this, &PlayerPicker::registerTyped);
    connect(m_ui->registerButton, &QPushButton::clicked, this, &PlayerPicker::registerTyped);
    connect(m_ui->guestButton, &QPushButton::clicked, this, [this] { pick(std::nullopt); });
    connect(m_ui->avatarButton, &QPushButton::clicked, this, &PlayerPicker::changeAvatar);
    connect(m_ui->backButton, &QPushButton::clicked, this, [this] {
        m_isNewcomer = false;
        m_ui->name->clear();
        showStep();
        setFocus();
    });
}

void PlayerPicker::askForNewcomer()
{
    m_isNewcomer = true;
    showStep();
    setFocus();
}

bool PlayerPicker::hasTypedName() const
{
    return !m_ui->name->text().trimmed().isEmpty();
}

void PlayerPicker::takeTypedName()
{
    if (const auto known = m_tiles->playerAt(m_tiles->exactRow()))
        pick(known);
    else
        registerTyped();
}

void PlayerPicker::paintEvent(QPaintEvent *event)
{
    if (!isWindow())
        return Card::paintEvent(event);
    QPainter painter(this);
    paintBox(painter, rect(), 0, theme().card, theme().accent, 2);
}

void PlayerPicker::keyPressEvent(QKeyEvent *event)
{
    if (event->key() != Qt::Key_Return && event->key() != Qt::Key_Enter)
        Card::keyPressEvent(event);
    else if (auto *button = qobject_cast<QPushButton *>(focusWidget()))
        button->click();
    else if (isWindow() && m_ui->avatars->isHidden())
        activate(m_ui->players->currentIndex());
    else
        takeTypedName();
}

void PlayerPicker::activate(const QModelIndex &tile)
{
    if (const auto player = m_tiles->playerAt(tile.row()))
        pick(player);
    else if (tile.isValid())
        askForNewcomer();
}

/// The avatars take the place of the players once it is clear that this is someone new.
void PlayerPicker::showStep()
{
    const bool isNew = m_isNewcomer || (hasTypedName() && m_tiles->playerCount() == 0);
    if (isNew && m_ui->steps->currentIndex() == 0)
        listAvatars();

    m_ui->title->setText(isNew ? tr("Type your name, and pick a face") : tr("Who’s playing?"));
    m_ui->steps->setCurrentIndex(isNew ? 1 : 0);
    m_ui->backButton->setHidden(!isNew);
    m_ui->guestButton->setHidden(isNew || !isWindow());
    m_ui->avatarButton->setHidden(isNew || !m_session->currentPlayer());
    m_ui->banner->clear();
}

void PlayerPicker::listAvatars()
{
    m_avatars = m_session->freeAvatars();
    m_ui->avatars->clear();
    m_ui->avatars->setIconSize({zoomed(46), zoomed(46)});
    for (const Avatar avatar : m_avatars) {
        auto *item = new QListWidgetItem(art::pictureIcon(art::avatar(avatar)), {}, m_ui->avatars);
        item->setData(Qt::AccessibleTextRole, AvatarDialog::figureName(avatar.figure));
        item->setSizeHint({zoomed(51), zoomed(53)});
    }
}

void PlayerPicker::registerTyped()
{
    if (!hasTypedName()) {
        askForNewcomer();
        return m_ui->banner->say(Banner::Tone::Hint, tr("Type your name, and press Enter."));
    }
    const bool hasChosen = !m_ui->avatars->isHidden() && !m_ui->avatars->selectedItems().isEmpty();
    const auto avatar = hasChosen ? std::optional(m_avatars.at(m_ui->avatars->currentRow())) : std::nullopt;
    if (isWindow() && m_session->pin().isLocked())
        hide(); // A pop-up would keep the keys from the dialog.
    PinGuard(*m_session, this).pass([this, avatar] {
        const auto player = m_session->welcome(m_ui->name->text(), avatar);
        if (player)
            return pick(*player);
        show();
        setFocus();
        m_ui->banner->report(player);
    });
}

void PlayerPicker::changeAvatar()
{
    close();
    QWidget *window = parentWidget()->window();
    PinGuard(*m_session, window).pass([session = m_session, window] {
        if (const auto &player = session->currentPlayer())
            (new AvatarDialog(*session, *player, window))->open();
    });
}

void PlayerPicker::pick(const std::optional<Player> &player)
{
    if (isWindow())
        close();
    else
        m_ui->backButton->click();
    emit picked(player);
}

} // namespace parlour
