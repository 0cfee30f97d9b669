#include "players/ui/avatar_dialog.h"

#include "kit/theme.h"
#include "players/ui/avatar.h"
#include "ui_avatar_dialog.h"

#include <QToolButton>

namespace parlour {
namespace {

QToolButton *addSwatch(QButtonGroup &group, int id, const QString &name, int side)
{
    auto *button = new QToolButton;
    button->setAccessibleName(name);
    button->setToolTip(name);
    button->setCheckable(true);
    button->setAutoRaise(true);
    button->setFocusPolicy(Qt::StrongFocus);
    button->setIconSize({zoomed(side), zoomed(side)});
    group.addButton(button, id);
    return button;
}

} // namespace

AvatarDialog::AvatarDialog(PlayerSession &session, const Player &player, QWidget *parent)
    : QDialog(parent), m_ui(std::make_unique<Ui::AvatarDialog>()), m_session(session), m_player(player.id)
{
    constexpr int figuresInARow = 6;
    m_ui->setupUi(this);
    setAttribute(Qt::WA_DeleteOnClose);
    m_ui->title->setText(player.name);
    for (int figure = 0; figure < Avatar::figures; ++figure) {
        m_ui->figures->addWidget(addSwatch(m_figures, figure, figureName(figure), 56), figure / figuresInARow,
                                 figure % figuresInARow);
    }
    for (int colour = 0; colour < Avatar::colours; ++colour)
        m_ui->colours->addWidget(addSwatch(m_colours, colour, colourName(colour), 30));
    m_figures.button(player.avatar().figure)->setChecked(true);
    m_colours.button(player.avatar().colour)->setChecked(true);
    m_figures.checkedButton()->setFocus();
    showChosen();

    connect(&m_figures, &QButtonGroup::idToggled, this, &AvatarDialog::showChosen);
    connect(&m_colours, &QButtonGroup::idToggled, this, &AvatarDialog::showChosen);
    connect(m_ui->saveButton, &QPushButton::clicked, this, [this] {
        if (m_ui->banner->report(m_session.chooseAvatar(m_player, chosen())))
            accept();
    });
}

AvatarDialog::~AvatarDialog() = default;

QString AvatarDialog::figureName(int figure)
{
    const std::array<QString, Avatar::figures> names{
        tr("Fox"),    tr("Bear"),   tr("Cat"),     tr("Frog"),     tr("Panda"), tr("Owl"),
        tr("Rabbit"), tr("Pig"),    tr("Penguin"), tr("Lion"),     tr("Koala"), tr("Dog"),
        tr("Cow"),    tr("Monkey"), tr("Chick"),   tr("Elephant"), tr("Tiger"), tr("Octopus")};
    return names.at(figure);
}

QString AvatarDialog::colourName(int colour)
{
    const std::array<QString, Avatar::colours> names{tr("Teal"),   tr("Yellow"), tr("Blue"), tr("Pink"),
                                                     tr("Green"),  tr("Lilac"),  tr("Red"),  tr("Sky blue"),
                                                     tr("Purple"), tr("Lime")};
    return names.at(colour);
}

void AvatarDialog::showChosen()
{
    const Avatar avatar = chosen();
    for (int figure = 0; figure < Avatar::figures; ++figure)
        m_figures.button(figure)->setIcon(art::pictureIcon(art::avatar(Avatar{figure, avatar.colour})));
    for (int colour = 0; colour < Avatar::colours; ++colour)
        m_colours.button(colour)->setIcon(art::pictureIcon(art::avatar(Avatar{avatar.figure, colour})));
    m_ui->preview->setArt(art::avatar(avatar));
    m_ui->saveButton->setEnabled(m_ui->banner->report(m_session.checkAvatar(m_player, avatar)));
}

} // namespace parlour
