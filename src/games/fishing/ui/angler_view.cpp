#include "games/fishing/ui/angler_view.h"

#include "games/fishing/model/angler_text.h"
#include "games/fishing/model/fishing_text.h"
#include "kit/announce.h"
#include "kit/banner.h"
#include "kit/bind_keys.h"
#include "kit/held_keys.h"
#include "kit/speaker.h"
#include "ui_angler_view.h"

namespace parlour {
namespace {

using namespace fishing;
using Phase = AnglerState::Phase;

/// After a longer gap between two frames the player has seen nothing, so it is taken for a pause.
constexpr qint64 longestGap = stepsPerSecond / 2;
constexpr int stepsPerReelSound = 24;

QString describe(const AnglerReport &report)
{
    QStringList texts;
    if (report.ending)
        texts = {AnglerText::headline(report), AnglerText::remark(report)};
    if (report.outing.isSpent())
        texts += {FishingText::finished(report.outing.score()), FishingText::praise(report.outingFeat)};
    return FishingText::joined(texts);
}

/// What is heard between one state that is shown and the next.
std::optional<Sound> soundBetween(const AnglerState &before, const AnglerState &now)
{
    if (now.phase != Phase::Fishing)
        return std::nullopt;
    if (before.phase != Phase::Fishing)
        return Sound::Whoosh;
    if (before.fight() && now.fight()) {
        const Signs was = before.fight()->signs();
        const Signs signs = now.fight()->signs();
        if (signs.move == Move::Leap && was.isComing && !signs.isComing)
            return Sound::Splash;
        if ((signs.isComing && !was.isComing) ||
            (signs.strain == Strain::Tight && was.strain != Strain::Tight))
            return Sound::Creak;
        if (now.isHeld &&
            now.fight()->steps() / stepsPerReelSound > before.fight()->steps() / stepsPerReelSound)
            return Sound::Ratchet;
    } else if (now.fight()) {
        return Sound::Ratchet;
    } else if (before.line->phase() == Line::Phase::Flight && now.line->phase() != Line::Phase::Flight) {
        return Sound::Splash;
    } else if (now.line->nibbles() > before.line->nibbles()) {
        return Sound::Drip;
    } else if (now.line->phase() == Line::Phase::Dive && before.line->phase() != Line::Phase::Dive) {
        return Sound::Plunge;
    }
    return std::nullopt;
}

} // namespace

AnglerView::AnglerView(Angling &model, const Preferences &preferences, Banner &banner)
    : m_ui(std::make_unique<Ui::AnglerView>()), m_model(model), m_banner(banner)
{
    m_ui->setupUi(this);
    m_ui->scene->follow(preferences);
    QSizePolicy keepsRoom = m_ui->passButton->sizePolicy();
    keepsRoom.setRetainSizeWhenHidden(true);
    m_ui->passButton->setSizePolicy(keepsRoom);
    bindKeys(m_ui->passButton, Qt::Key_W);

    const auto release = [this] { report(m_model.release()); };
    connect(m_ui->actButton, &QPushButton::pressed, this, &AnglerView::press);
    connect(m_ui->actButton, &QPushButton::released, this, release);
    connect(m_ui->actButton, &HoldButton::left, &m_model, &Angling::pause);
    connect(m_ui->scene, &AnglerScene::pressed, this, &AnglerView::press);
    connect(m_ui->scene, &AnglerScene::released, this, release);
    connect(m_ui->passButton, &QPushButton::clicked, this, [this] { report(m_model.pass()); });
    connect(m_ui->unhurried, &QCheckBox::clicked, this, [this](bool isChecked) {
        m_banner.report(m_model.setUnhurried(isChecked));
        m_ui->actButton->setFocus();
        showControls();
    });
    connect(m_ui->scene, &Scene::settled, this, &AnglerView::announceReport);
    connect(&m_model, &Angling::changed, this, &AnglerView::showState);
    connect(&m_model, &Angling::castEnded, this, [this](const AnglerReport &ended) {
        m_ui->scene->settle();
        m_pendingReport = ended;
        ignoreStraySpace(*this);
    });
    showState();
}

AnglerView::~AnglerView()
{
    m_model.disconnect(this);
    m_model.pause();
}

QAbstractButton *AnglerView::primaryButton() const
{
    return m_ui->actButton;
}

BoatScene &AnglerView::scene() const
{
    return *m_ui->scene;
}

void AnglerView::press()
{
    m_ui->actButton->setFocus();
    // In real time, this one was meant for the fight that has just ended.
    if (m_pendingReport && !state().isUnhurried)
        return;
    m_ui->scene->settle();
    m_banner.report(m_model.press());
}

void AnglerView::report(const Result<> &result)
{
    if (!result)
        m_banner.report(result);
}

void AnglerView::showState()
{
    const QString words = FishingText::joined({AnglerText::prompt(state()), AnglerText::note(state())});
    const QString description = FishingText::joined(
        {state().report ? describe(*state().report) : words, AnglerText::progress(state())});
    if (description != m_ui->scene->accessibleDescription()) {
        m_ui->scene->setAccessibleDescription(description);
        if (isVisible() && !words.isEmpty())
            announce(this, state().phase == m_shown.phase ? words : description);
    }
    showControls();
    if (const auto sound = soundBetween(std::exchange(m_shown, state()), state()))
        playSound(*this, *sound);
    m_ui->scene->showState(state());
    updateTimer();
}

void AnglerView::showControls()
{
    m_ui->actButton->setText(AnglerText::action(state()));
    m_ui->passButton->setText(AnglerText::otherAction(state()));
    const bool canPass = state().phase == Phase::Aiming || state().phase == Phase::Fishing;
    if (m_ui->passButton->hasFocus() && !canPass)
        m_ui->actButton->setFocus();
    m_ui->passButton->setVisible(state().isUnhurried);
    m_ui->passButton->setEnabled(canPass);
    m_ui->unhurried->setChecked(state().isUnhurried);
    m_ui->unhurried->setEnabled(!state().isLineOut());
}

void AnglerView::updateTimer()
{
    if (!state().isRunning() || !isVisible() || !isActiveWindow() || window()->isMinimized()) {
        m_ticker.stop();
    } else if (!m_ticker.isActive()) {
        m_ticker.start(16, Qt::PreciseTimer, this);
        m_clock.start();
        m_stepsTaken = 0;
    }
}

void AnglerView::timerEvent(QTimerEvent * /*event*/)
{
    const qint64 due = m_clock.elapsed() * stepsPerSecond / 1000;
    const qint64 steps = due - std::exchange(m_stepsTaken, due);
    if (steps > longestGap)
        m_model.pause();
    else
        report(m_model.advance(static_cast<int>(steps)));
}

void AnglerView::announceReport()
{
    if (!m_pendingReport)
        return;
    const AnglerReport ended = *std::exchange(m_pendingReport, std::nullopt);
    if (ended.outing.isSpent())
        ignoreStraySpace(*this);
    announce(this, describe(ended));
    emit reportShown(ended);
}

bool AnglerView::event(QEvent *event)
{
    switch (event->type()) {
    case QEvent::Hide:
    case QEvent::WindowDeactivate:
        m_model.pause();
        m_ticker.stop();
        break;
    case QEvent::Show:
    case QEvent::WindowActivate: updateTimer(); break;
    default: break;
    }
    return QWidget::event(event);
}

} // namespace parlour
