#include "games/fishing/ui/aquarium_scene.h"

#include "base/text_format.h"
#include "games/fishing/model/fishing_text.h"
#include "games/fishing/ui/fishing_art.h"
#include "games/fishing/ui/fishing_panels.h"
#include "kit/art.h"
#include "kit/painting.h"
#include "kit/theme.h"
#include "players/ui/avatar.h"

#include <QMouseEvent>
#include <QPainter>

namespace parlour {
namespace {

using fishing::Species;

struct Ornament {
    int species; ///< So many earn it.
    const char *picture;
    QRectF place; ///< In the tank.
};

constexpr std::array ornaments{
    Ornament{3, "ornaments/chest", {420, 668, 148, 144}},
    Ornament{7, "ornaments/anchor", {130, 590, 200, 230}},
    Ornament{11, "ornaments/castle", {1190, 350, 340, 456}},
    Ornament{16, "trophy", {690, 620, 200, 200}},
};

} // namespace

int AquariumScene::speciesToNextOrnament(qint64 species)
{
    const auto next = std::ranges::upper_bound(ornaments, species, {}, &Ornament::species);
    return next == ornaments.end() ? 0 : static_cast<int>(next->species - species);
}

void AquariumScene::setJournal(const Player &owner, const JournalEntries &journal)
{
    m_owner = owner;
    m_journal = journal;
    m_tank.stock(journal);
    setAccessibleDescription(tr("%1’s aquarium: %2 of %3 species")
                                 .arg(isolated(owner.name), formatNumber(speciesIn(journal)),
                                      formatNumber(fishing::everySpecies().size())));
    updateTimer();
    dropBackdrop();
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

void AquariumScene::mark(Species species)
{
    m_marked = species;
    update();
}

QPointF AquariumScene::inView(const QPointF &place) const
{
    return {place.x() * width() / Tank::size.width(), place.y() * height() / Tank::size.height()};
}

Swimmer AquariumScene::swimmer(const Tank::Specimen &fish) const
{
    return {art::picture(fish.species), inView(fish.at),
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

void AquariumScene::mouseMoveEvent(QMouseEvent *event)
{
    const auto &specimens = m_tank.specimens();
    const auto foremost = std::find_if(specimens.rbegin(), specimens.rend(), [&](const Tank::Specimen &fish) {
        return swimmer(fish).bounds().contains(event->position());
    });
    if (foremost != specimens.rend())
        emit pointedAt(foremost->species);
}

void AquariumScene::paintBackdrop(QPainter &painter)
{
    // The floor is always in view.
    const qreal scale = std::max(width() / Tank::size.width(), height() / Tank::size.height());
    const QRectF whole(
        QPointF((width() - scale * Tank::size.width()) / 2, height() - scale * Tank::size.height()),
        scale * Tank::size);
    art::paintCovering(painter, art::scenery("aquarium"), whole);
    for (const auto &[species, picture, place] : ornaments) {
        // It stands on the floor, and keeps in view.
        QRectF box({}, place.size() * std::min(scale, 1.3 * width() / Tank::size.width()));
        box.moveCenter(inView(place.center()));
        box.moveBottom(whole.top() + scale * place.bottom());
        art::paintSilhouette(painter, picture, box,
                             speciesIn(m_journal) < species ? withAlpha(Qt::white, 0.18) : QColor());
    }
    paintShelf(painter);
}

void AquariumScene::paintShelf(QPainter &painter) const
{
    const QRectF shelf(unit() * 0.7, unit() * 0.7, width() - unit() * 1.4, unit() * 5);
    panels::paintGlass(painter, shelf, unit());
    mirrorWithLanguage(painter, shelf);
    art::paint(painter, art::avatar(m_owner),
               squareAt(shelf.topLeft() + QPointF(2.5, 2.5) * unit(), unit() * 4));
    QRectF line = shelf.adjusted(unit() * 5.2, unit() * 0.3, -unit() * 0.5, -unit() * 2.7);
    paintFitted(painter, line, accessibleDescription(), sceneFont(unit() * 1.3), theme().text, Qt::AlignLeft);
    line = {line.bottomLeft(), QSizeF(line.width() / fishing::everySpecies().size(), unit() * 2.4)};
    for (const Species species : fishing::everySpecies()) {
        art::paintSilhouette(painter, art::picture(species), line.adjusted(1, 0, -1, 0),
                             m_journal[species].count > 0 ? QColor() : theme().line);
        line.translate(line.width(), 0);
    }
}

void AquariumScene::paintForeground(QPainter &painter)
{
    for (int bubble = 0; bubble < 10; ++bubble) {
        const qreal risen = std::fmod(m_tank.age() * (0.1 + 0.012 * (bubble % 3)) + bubble * 0.618, 1);
        const QPointF place((bubble % 2 == 0 ? 490 : 1350) + 26 * risen * std::sin(risen * 11 + bubble),
                            740 - 520 * risen);
        art::paint(painter, "angler/bubble", squareAt(inView(place), unit() * (0.6 + 0.2 * (bubble % 4))));
    }
    for (const Tank::Specimen &fish : m_tank.specimens())
        swimmer(fish).paint(painter);
    for (const QPointF &flake : m_tank.flakes())
        art::paint(painter, "angler/flake", squareAt(inView(flake), unit() * 0.9));

    if (const auto marked = std::ranges::find(m_tank.specimens(), m_marked, &Tank::Specimen::species);
        marked != m_tank.specimens().end()) {
        const QRectF fish = swimmer(*marked).bounds();
        const QRectF tag(QPointF(fish.center().x() - unit() * 4.5, fish.bottom()).toPoint(),
                         QSizeF(9, 2) * unit());
        panels::paintGlass(painter, tag, unit());
        paintFitted(painter, tag.adjusted(4, 0, -4, 0), FishingText::name(m_marked), sceneFont(unit() * 1.1),
                    theme().text);
    }
}

} // namespace parlour
