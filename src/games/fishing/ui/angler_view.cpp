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

QString lines(QStringList texts)
{
    texts.removeAll(QString());
    return texts.join('\n');
}

QString describe(const AnglerReport &report)
{
    QStringList texts;
    if (report.ending)
        texts = {AnglerText::headline(report), AnglerText::remark(report)};
    if (report.outing.isSpent())
        texts += {AnglerText::summary(report), FishingText::praise(report.outingFeat)};
    return lines(texts);
}

} // namespace

AnglerView::AnglerView(const Context &context, Banner &banner)
    : AnglerView(context.session.host().match<AnglerModel>(), context.preferences, banner)
{
    MatchHost &host = context.session.host();
    m_start = [this, &host] { return host.match<AnglerModel>().start(m_water); };
    const auto followWater = [this, &host] {
        m_water = host.match<FishingModel>().water();
        // Choosing another water dismisses a finished outing.
        if (!state().outing && state().report && state().report->outing.water != m_water)
            report(m_model.press());
        showState();
    };
    connect(&host.match<FishingModel>(), &FishingModel::changed, this, followWater);
    m_water = host.match<FishingModel>().water();
    showState();
}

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

Scene &AnglerView::scene() const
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
    m_banner.report(state().outing || !m_start ? m_model.press() : m_start());
}

void AnglerView::report(const Result<> &result)
{
    if (!result)
        m_banner.report(result);
}

void AnglerView::showState()
{
    const QString words = lines({AnglerText::prompt(state()), AnglerText::note(state())});
    const QString description =
        lines({state().report ? describe(*state().report) : words, AnglerText::progress(state())});
    if (description != m_ui->scene->accessibleDescription()) {
        m_ui->scene->setAccessibleDescription(description);
        if (isVisible() && !words.isEmpty())
            announce(this, state().phase == m_phase ? words : description);
    }
    showControls();
    playSounds();
    m_ui->scene->showState(state(), m_water);
    updateTimer();
    if (std::exchange(m_phase, state().phase) != state().phase || !state().isRunning())
        emit progressed();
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

void AnglerView::playSounds()
{
    if (state().phase != Phase::Fishing) {
        m_soundState = {};
        return;
    }
    const Line &line = *state().line;
    const Fight *fight = state().fight();
    const SoundState before =
        std::exchange(m_soundState, {line.phase(), line.nibbles(), fight ? fight->signs() : Signs(),
                                     m_soundState.reeledAt});
    const Signs &signs = m_soundState.signs;
    const bool isWarned = (signs.isComing && !before.signs.isComing) ||
                          (signs.strain == Strain::Tight && before.signs.strain != Strain::Tight);
    const bool hasLeapt = signs.move == Move::Leap && before.signs.isComing && !signs.isComing;
    if (!before.phase) {
        playSound(*this, Sound::Whoosh);
    } else if ((before.phase == Line::Phase::Flight && line.phase() != before.phase) || hasLeapt) {
        playSound(*this, Sound::Splash);
    } else if (line.nibbles() > before.nibbles) {
        playSound(*this, Sound::Drip);
    } else if (line.phase() == Line::Phase::Dive && line.phase() != before.phase) {
        playSound(*this, Sound::Plunge);
    } else if (isWarned) {
        playSound(*this, Sound::Creak);
    } else if (fight && state().isHeld && fight->steps() >= m_soundState.reeledAt) {
        m_soundState.reeledAt = fight->steps() + stepsPerReelSound;
        playSound(*this, Sound::Ratchet);
    }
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
    if (event->type() == QEvent::WindowDeactivate)
        m_model.pause();
    if (event->type() == QEvent::WindowDeactivate || event->type() == QEvent::WindowActivate)
        updateTimer();
    return QWidget::event(event);
}

void AnglerView::showEvent(QShowEvent * /*event*/)
{
    updateTimer();
}

void AnglerView::hideEvent(QHideEvent * /*event*/)
{
    m_model.pause();
    m_ticker.stop();
}

} // namespace parlour
