#include "games/fishing/ui/aquarium_scene.h"

#include "games/fishing/model/angler_text.h"
#include "games/fishing/model/fishing_text.h"
#include "games/fishing/ui/fishing_art.h"
#include "games/fishing/ui/fishing_panels.h"
#include "kit/announce.h"
#include "kit/art.h"
#include "kit/painting.h"
#include "kit/theme.h"
#include "play/board.h"

#include <QKeyEvent>
#include <QPainter>

namespace parlour {
namespace {

using fishing::Species;

/// Where bubbles rise from, in the scenery's drawing.
constexpr std::array vents{QPointF(470, 735), QPointF(1290, 700)};

QString invitation()
{
    return AquariumScene::tr("Nobody lives here yet. Every kind of fish that you catch moves in.");
}

} // namespace

AquariumScene::AquariumScene(QWidget *parent) : Scene(parent)
{
    setMouseTracking(true);
}

void AquariumScene::setJournal(const JournalEntries &journal)
{
    m_journal = journal;
    m_tank.stock(journal);
    m_picked = Species::Nothing;
    QStringList lines;
    for (const Species species : fishing::everySpecies()) {
        if (journal[species].count > 0)
            lines += FishingText::name(species) + ": " + describe(species);
    }
    setAccessibleDescription(lines.isEmpty() ? invitation() : lines.join('\n'));
    updateTimer();
    update();
}

void AquariumScene::setStill(bool isStill)
{
    m_isStill = isStill;
    updateTimer();
}

void AquariumScene::feed()
{
    m_tank.feed();
    for (int frame = 0; m_isStill && frame < 50; ++frame)
        m_tank.advance(0.04);
    update();
}

QString AquariumScene::describe(Species species) const
{
    const JournalEntry &entry = m_journal[species];
    const QString caught = tr("Caught %Ln time(s)", nullptr, pluralCount(entry.count));
    return entry.heaviest == 0 ? caught
                               : caught + " · " + tr("Heaviest: %1").arg(AnglerText::weight(entry.heaviest));
}

QTransform AquariumScene::world() const
{
    const qreal across = width() / Tank::size.width();
    const qreal scale = std::max(across, height() / Tank::size.height());
    return {scale,
            0,
            0,
            scale,
            (width() - scale * Tank::size.width()) / 2,
            height() - scale * Tank::size.height()};
}

QPointF AquariumScene::inView(const QPointF &place) const
{
    return {place.x() * width() / Tank::size.width(), place.y() * height() / Tank::size.height()};
}

qreal AquariumScene::unit() const
{
    return std::clamp(height() / 36.0, 13.0, 22.0);
}

Swimmer AquariumScene::swimmer(const Tank::Specimen &fish) const
{
    return {art::picture(fish.species),
            fish.species == Species::GoldBoot ? world().map(fish.at) : inView(fish.at),
            fish.length * std::min(width() / Tank::size.width(), height() / 800.0), fish.facing, fish.stroke};
}

void AquariumScene::updateTimer()
{
    if (m_isStill || !isVisible() || m_tank.specimens().empty()) {
        m_ticker.stop();
    } else if (!m_ticker.isActive()) {
        m_ticker.start(25, Qt::PreciseTimer, this);
        m_clock.start();
    }
}

void AquariumScene::timerEvent(QTimerEvent * /*event*/)
{
    m_tank.advance(std::min(0.1, static_cast<qreal>(m_clock.restart()) / 1000));
    update();
}

void AquariumScene::showEvent(QShowEvent * /*event*/)
{
    updateTimer();
}

void AquariumScene::hideEvent(QHideEvent * /*event*/)
{
    m_ticker.stop();
}

void AquariumScene::pick(Species species)
{
    if (std::exchange(m_picked, species) == species)
        return;
    if (hasFocus())
        announce(this, FishingText::name(species) + ": " + describe(species));
    update();
}

void AquariumScene::mouseMoveEvent(QMouseEvent *event)
{
    const auto &specimens = m_tank.specimens();
    const auto foremost = std::find_if(specimens.rbegin(), specimens.rend(), [&](const Tank::Specimen &fish) {
        return swimmer(fish).bounds().contains(event->position());
    });
    if (foremost != specimens.rend())
        pick(foremost->species);
}

void AquariumScene::mousePressEvent(QMouseEvent *event)
{
    m_picked = Species::Nothing;
    mouseMoveEvent(event);
    update();
}

void AquariumScene::keyPressEvent(QKeyEvent *event)
{
    const bool isBack = event->key() == Qt::Key_Left || event->key() == Qt::Key_Up;
    if (m_tank.specimens().empty() ||
        (!isBack && event->key() != Qt::Key_Right && event->key() != Qt::Key_Down))
        return Scene::keyPressEvent(event);
    constexpr int count = static_cast<int>(fishing::lastSpecies) + 1;
    Species next = m_picked;
    do {
        next = static_cast<Species>((static_cast<int>(next) + (isBack ? count - 1 : 1)) % count);
    } while (next == Species::Nothing || m_journal[next].count == 0);
    pick(next);
}

void AquariumScene::focusInEvent(QFocusEvent *event)
{
    // The label shows where the focus is.
    if (m_picked == Species::Nothing && !m_tank.specimens().empty())
        m_picked = m_tank.specimens().front().species;
    Scene::focusInEvent(event);
}

void AquariumScene::paintBackdrop(QPainter &painter)
{
    art::paintCovering(painter, art::scenery("aquarium"), world().mapRect(QRectF({}, Tank::size)));
}

void AquariumScene::paintForeground(QPainter &painter)
{
    paintBubbles(painter);
    for (const Tank::Specimen &fish : m_tank.specimens())
        swimmer(fish).paint(painter);
    for (const QPointF &flake : m_tank.flakes())
        art::paint(painter, "angler/flake", squareAt(inView(flake), unit() * 0.9));
    const auto picked = std::ranges::find(m_tank.specimens(), m_picked, &Tank::Specimen::species);
    if (m_tank.specimens().empty())
        paintInvitation(painter);
    else if (picked != m_tank.specimens().end())
        paintLabel(painter, swimmer(*picked));
}

void AquariumScene::paintBubbles(QPainter &painter) const
{
    for (int bubble = 0; bubble < 10; ++bubble) {
        const qreal risen = std::fmod(m_tank.age() * (0.1 + 0.012 * (bubble % 3)) + bubble * 0.618, 1);
        const QPointF vent = vents.at(bubble % 2);
        const QPointF centre(vent.x() + 26 * risen * std::sin(risen * 11 + bubble),
                             (vent.y() + 20) * (1 - risen) - 20);
        art::paint(painter, "angler/bubble", world().mapRect(squareAt(centre, 14 + 5 * (bubble % 4))));
    }
}

void AquariumScene::paintLabel(QPainter &painter, const Swimmer &fish) const
{
    const QRectF box(0, 0, unit() * 18, unit() * 3.6);
    const qreal left = std::min(fish.centre.x() - box.width() / 2, width() - box.width() - 6);
    const qreal above = fish.bounds().top() - box.height();
    painter.translate(QPointF(std::max(6.0, left), above < 6 ? fish.bounds().bottom() : above).toPoint());
    const QString words = describe(m_picked);
    const QRectF line = box.adjusted(unit() * 0.5, unit() * 0.35, -unit() * 0.5, -unit() * 1.7);
    panels::paintGlass(painter, box, unit());
    paintText(painter, line, FishingText::name(m_picked), sceneFont(unit() * 1.2), theme().text,
              Qt::AlignHCenter);
    paintFitted(painter, line.translated(0, unit() * 1.4), words, sceneFont(unit() * 0.92, QFont::Normal),
                theme().muted);
}

void AquariumScene::paintInvitation(QPainter &painter) const
{
    const QRectF card(width() / 2.0 - unit() * 12, height() * 0.4 - unit() * 6, unit() * 24, unit() * 12);
    panels::paintGlass(painter, card, unit());
    art::paintSilhouette(painter, art::picture(Species::Bluegill), card.adjusted(0, unit(), 0, -unit() * 6),
                         theme().outline);
    painter.setFont(sceneFont(unit() * 1.2));
    painter.setPen(theme().text);
    painter.drawText(card.adjusted(unit(), unit() * 6, -unit(), -unit() * 0.5),
                     Qt::AlignCenter | Qt::TextWordWrap, invitation());
}

} // namespace parlour
