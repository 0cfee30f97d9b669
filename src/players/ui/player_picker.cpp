#include "players/ui/player_picker.h"

#include "kit/painting.h"
#include "kit/theme.h"
#include "players/ui/avatar.h"
#include "players/ui/avatar_dialog.h"
#include "ui_player_picker.h"

#include <QKeyEvent>
#include <QPainter>
#include <QScreen>

namespace parlour {

PlayerPicker *PlayerPicker::popUp(PlayerSession &session, QWidget *anchor)
{
    auto *picker = new PlayerPicker(session, anchor);
    // A dialog is too small to hold a class, so the size comes from the window behind it.
    const QWidget *window = anchor->window();
    while (window->parentWidget())
        window = window->parentWidget()->window();
    const QRect room = (window->geometry() & anchor->screen()->availableGeometry()).adjusted(8, 8, -8, -8);
    const QPoint beside = anchor->mapToGlobal(anchor->rect().topRight());
    picker->resize(picker->sizeHint().boundedTo(room.size()));
    picker->move(std::min(beside.x(), room.right() + 1 - picker->width()),
                 std::min(beside.y(), room.bottom() + 1 - picker->height()));
    picker->show();
    picker->m_ui->search->setFocus();
    return picker;
}

PlayerPicker::PlayerPicker(PlayerSession &session, QWidget *parent)
    : QFrame(parent, Qt::Popup), m_ui(std::make_unique<Ui::PlayerPicker>()), m_session(session)
{
    m_ui->setupUi(this);
    setAttribute(Qt::WA_DeleteOnClose);
    m_ui->players->attach(session, *m_ui->search);
    m_ui->registerButton->setIcon(art::icon("add-player"));
    m_ui->avatarButton->setIcon(art::pictureIcon(art::avatar(session.currentPlayer())));
    m_ui->avatarButton->setVisible(session.currentPlayer().has_value());
    connect(m_ui->search, &QLineEdit::textChanged, this, [this](const QString &text) {
        m_ui->banner->clear();
        m_ui->registerButton->setEnabled(!text.trimmed().isEmpty());
    });
    connect(m_ui->players, &PlayerGrid::picked, this, &PlayerPicker::pick);
    connect(m_ui->players, &PlayerGrid::newcomerWanted, this, &PlayerPicker::registerTyped);
    connect(m_ui->registerButton, &QPushButton::clicked, this, &PlayerPicker::registerTyped);
    connect(m_ui->guestButton, &QPushButton::clicked, this, [this] { pick(std::nullopt); });
    connect(m_ui->avatarButton, &QPushButton::clicked, this, &PlayerPicker::changeAvatar);
}

PlayerPicker::~PlayerPicker() = default;

void PlayerPicker::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(this);
    paintBox(painter, rect(), 0, theme().card, theme().accent, 2);
}

void PlayerPicker::keyPressEvent(QKeyEvent *event)
{
    if (event->key() != Qt::Key_Return && event->key() != Qt::Key_Enter)
        QFrame::keyPressEvent(event);
    else if (auto *button = qobject_cast<QPushButton *>(focusWidget()))
        button->click();
    else
        m_ui->players->activateCurrent();
}

void PlayerPicker::registerTyped()
{
    if (m_ui->search->text().trimmed().isEmpty()) {
        m_ui->banner->say(Banner::Tone::Hint, tr("Type your name, and press Enter."));
    } else if (const auto player = m_session.registerPlayer(m_ui->search->text(), PlayerSession::Then::Stay);
               m_ui->banner->report(player)) {
        pick(*player);
    }
}

void PlayerPicker::changeAvatar()
{
    close();
    if (const auto &player = m_session.currentPlayer())
        (new AvatarDialog(m_session, *player, parentWidget()->window()))->open();
}

void PlayerPicker::pick(const std::optional<Player> &player)
{
    close();
    emit picked(player);
}

} // namespace parlour
