#include "tournament/ui/room_panel.h"

#include "base/text_format.h"
#include "kit/announce.h"
#include "kit/bind_keys.h"
#include "kit/digit_keys.h"
#include "kit/held_keys.h"
#include "kit/speaker.h"
#include "tournament/model/tournament_text.h"
#include "ui_room_panel.h"

namespace parlour {

using namespace tournament;

RoomPanel::RoomPanel(const Setting &setting)
    : TournamentPanel(setting), m_ui(std::make_unique<Ui::RoomPanel>())
{
    m_ui->setupUi(this);
    bindKeys(m_ui->elseButton, Qt::CTRL | Qt::Key_A);
    bindKeys(m_ui->finishButton, Qt::CTRL | Qt::Key_E);
    m_ui->playButton->installEventFilter(this);
    connect(m_ui->playButton, &QPushButton::clicked, this, &RoomPanel::playRound);
    connect(m_ui->elseButton, &QPushButton::clicked, this, &RoomPanel::markEveryoneElse);
    connect(m_ui->finishButton, &QPushButton::clicked, this, [this] {
        settle();
        emit finishRequested();
    });
    connect(&m_marks, &QButtonGroup::idToggled, this, [this](int index, bool isChosen) {
        if (isChosen && settle()) {
            m_scene->setChosenMark(index);
            showControls();
        }
    });
}

RoomPanel::~RoomPanel()
{
    m_isAnimating = false; // A scene settles as it is hidden.
}

QAbstractButton *RoomPanel::primaryButton() const
{
    return m_ui->playButton;
}

bool RoomPanel::isAtDesks() const
{
    return model().held()->state.stage().format == Format::Desks;
}

Room RoomPanel::room() const
{
    return roomOf(*model().held(), model().game(), model().isGentle());
}

void RoomPanel::makeScene()
{
    delete std::exchange(m_scene, together().makeScene());
    m_scene->follow(preferences());
    m_scene->setAccessibleName(model().game().title);
    m_scene->seats().installEventFilter(this);
    m_ui->sceneSlot->addWidget(m_scene);
    m_scene->showRoom(room());
    qDeleteAll(m_marks.buttons());
    setTabOrder(m_ui->playButton, &m_scene->seats());
    QWidget *before = &m_scene->seats();
    for (int index = 0; const StageGame::Mark &mark : together().marks) {
        auto *button = new QPushButton(mark.name);
        button->setCheckable(true);
        button->setFocusPolicy(Qt::TabFocus);
        m_marks.addButton(button, index++);
        m_ui->marks->addWidget(button);
        button->setVisible(together().marks.size() > 1);
        setTabOrder(std::exchange(before, button), button);
    }
    // Not the first, since that is where everyone begins.
    if (const QList<QAbstractButton *> buttons = m_marks.buttons(); !buttons.isEmpty())
        buttons.value(1, buttons.first())->setChecked(true);
    connect(m_scene, &RoomScene::markChosen, this, [this](int index) { m_marks.button(index)->click(); });
    connect(&m_scene->seats(), &SeatList::tapped, this, [this](int index) { tap(index, false); });
    connect(m_scene, &Scene::settled, this, [this] {
        if (!std::exchange(m_isAnimating, false))
            return;
        showControls();
        announce(this, m_ui->turn->accessibleDescription());
        if (m_scene->room().isOver)
            ignoreStraySpace(*this);
        else
            emit outcomeShown();
    });
}

void RoomPanel::present()
{
    const std::pair stage(model().held()->id, model().held()->state.current);
    const bool isNew = std::exchange(m_sceneFor, stage) != stage || !m_scene || !isVisible();
    if (isNew)
        makeScene();
    else
        m_scene->showRoom(room());
    showControls();
    if (isNew)
        announce(this, m_ui->turn->accessibleDescription());
}

void RoomPanel::showSteps(const std::vector<StageStep> &steps)
{
    m_scene->settle();
    m_isAnimating = true;
    m_scene->showSteps(steps, room());
}

void RoomPanel::showControls()
{
    const Tournament &held = *model().held();
    const Room &shown = m_scene->room();
    const std::vector<StageGame::Mark> &marks = together().marks;
    const auto pairsLeft = static_cast<int>(std::ranges::count_if(
        held.state.stage().pairings, [&](const Pairing &game) { return needsWinner(held.state, game); }));
    // Where the one mark leaves the round, there is nothing to draw once everyone has it.
    const bool hasEveryoneLeft =
        marks.size() == 1 && std::ranges::all_of(shown.seats, [&](const RoomSeat &seat) {
            return !seat.isOpen || seat.choice == marks.front().choice;
        });
    const bool isDone = shown.isOver || hasEveryoneLeft || (isAtDesks() && pairsLeft == 0);
    const bool hasKeys = std::ranges::any_of(shown.seats, &RoomSeat::key);
    QString words = isAtDesks() || m_scene->report().isEmpty() ? together().explanation : m_scene->report();
    if (isAtDesks() && std::ranges::count(held.state.entrants, Kind::Computer, &Entrant::kind) > 0)
        words += u' ' + tr("The host plays for the robots.");
    if (pairsLeft > 0 && m_ui->playButton->hasFocus())
        m_scene->seats().setFocus();
    m_ui->playButton->setEnabled(pairsLeft == 0);
    m_ui->playButton->setText(isDone || isAtDesks() ? tr("Next") : together().action);
    m_ui->elseButton->setEnabled(!isDone);
    const QString everyoneElse = isAtDesks() ? tr("Everyone else: the first of each other pair has won")
                                             : tr("Mark all who have no mark yet");
    m_ui->elseButton->setToolTip(everyoneElse + " (Ctrl+A)");
    m_ui->turn->setContent({.picture = model().game().picture,
                            .headline = shown.isOver ? tr("That was the last round")
                                        : isDone     ? tr("This round is over")
                                        : isAtDesks()
                                            ? tr("Tap each winner (%Ln pair(s) to go)", nullptr, pairsLeft)
                                            : marks.at(m_marks.checkedId()).prompt,
                            .odds = {isDone && !shown.isOver ? tr("Press Next, or change a mark.") : words},
                            .next = isDone             ? QString()
                                    : isAtDesks()      ? everyoneElse
                                    : !hasKeys         ? tr("Or type a name, then Enter")
                                    : marks.size() > 1 ? tr("Or press your own number to change")
                                                       : tr("Or press your own number"),
                            .leader = TournamentText::leader(held)});
}

bool RoomPanel::settle()
{
    m_scene->settle();
    return !m_scene->room().isOver;
}

void RoomPanel::tap(int index, bool cycles)
{
    if (!settle())
        return;
    const std::vector<RoomSeat> &seats = m_scene->room().seats;
    const RoomSeat &seat = seats.at(index);
    const QString name = seat.entrant.name;
    Result<> marked;
    if (isAtDesks()) {
        const int first = index - index % 2;
        marked = model().markWinners({{model().held()->state.stage().round, seats[first].number,
                                       seats[first + 1].number, seat.isMarked ? nobody : seat.number}});
    } else if (seat.isOpen && !seat.turn.seats.front().isComputer) {
        const std::vector<StageGame::Mark> &marks = together().marks;
        const auto present = std::ranges::find(marks, seat.choice, &StageGame::Mark::choice) - marks.begin();
        std::optional choice = marks.at(m_marks.checkedId()).choice;
        if (cycles && marks.size() > 1)
            choice = marks[(present + 1) % std::ssize(marks)].choice;
        else if (seat.isMarked && seat.choice == choice)
            choice.reset();
        marked = model().move({seat.turn.id, 0, choice});
    } else {
        if (seat.isAway)
            banner().say(Banner::Tone::Hint,
                         tr("%1 is away. “Who is here” brings them back.").arg(isolated(name)));
        return;
    }
    if (banner().report(marked)) {
        playSound(*this, Sound::Clack);
        announce(this, isolated(name) + ": " + m_scene->seats().statusOf(index));
    }
}

void RoomPanel::markEveryoneElse()
{
    if (!settle())
        return;
    if (isAtDesks()) {
        const State &state = model().held()->state;
        std::vector<Pairing> games;
        for (const Pairing &game : state.stage().pairings) {
            if (needsWinner(state, game))
                games.push_back({game.round, game.home, game.away, game.home});
        }
        banner().report(model().markWinners(games));
        return;
    }
    std::vector<StageMove> moves;
    for (const RoomSeat &seat : m_scene->room().seats) {
        if (seat.isOpen && !seat.isMarked)
            moves.push_back({seat.turn.id, 0, together().marks.at(m_marks.checkedId()).choice});
    }
    banner().report(model().answer(moves));
}

void RoomPanel::playRound()
{
    const bool wasMoving = m_scene->isMoving();
    if (settle()) {
        m_scene->seats().leave();
        banner().report(isAtDesks() ? model().goOn() : model().playOpenTurns());
    } else if (!wasMoving) {
        emit endShown();
    }
}

bool RoomPanel::takeKey(const QKeyEvent &event)
{
    const std::vector<RoomSeat> &seats = m_scene->room().seats;
    if (m_scene->seats().takeKey(event))
        return true;
    const int digit = digitOf(event).value_or(0);
    if (digit == 0)
        return false;
    if (const auto own = std::ranges::find(seats, digit, &RoomSeat::key); own != seats.end())
        tap(static_cast<int>(own - seats.begin()), true);
    else if (QAbstractButton *mark = m_marks.button(digit - 1);
             mark && std::ranges::none_of(seats, &RoomSeat::key))
        mark->click();
    return true;
}

} // namespace parlour
