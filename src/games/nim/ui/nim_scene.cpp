#include "games/nim/ui/nim_scene.h"

#include "games/nim/model/nim_text.h"
#include "games/nim/ui/table_art.h"
#include "kit/art.h"
#include "kit/card.h"
#include "kit/digit_keys.h"
#include "kit/labels.h"
#include "kit/painting.h"
#include "kit/theme.h"

#include <QMouseEvent>
#include <QPainter>

namespace parlour {
namespace {

constexpr int moveMilliseconds = 520;
constexpr int starMilliseconds = 260;
/// The share of its move for which the computer points at its pieces before it takes them.
constexpr qreal pointing = 0.38;

Sound endingSound(const NimGame &game)
{
    const nim::Match &match = game.match;
    if (match.endsChampionship() && match.isPerson(match.championship()->champion()))
        return Sound::Fanfare;
    if (!match.isPerson(*match.winner()))
        return Sound::Miss;
    return game.level == nim::ladderLevels ? Sound::GrandFanfare : Sound::Win;
}

} // namespace

NimScene::NimScene(QWidget *parent) : Scene(parent), m_count(new ElidedLabel(this))
{
    setMouseTracking(true);
    m_count->setObjectName("piecesLeft");
    m_count->setAlignment(Qt::AlignCenter);
    connect(this, &Scene::settled, this, [this] { showCount(m_game.match.moveCount()); });
    NimScene::arrange();
}

void NimScene::showGame(const NimGame &game, int freshMoves, bool withCoach)
{
    settle();
    update();
    m_game = game;
    m_freshMoves = freshMoves;
    m_withCoach = withCoach;
    m_hovered.reset();
    m_sinceDigit.invalidate();
    arrange();
    showCount(game.match.moveCount() - freshMoves);
    if (freshMoves == 0)
        return;

    QList<Cue> cues;
    for (int step = 0; step < freshMoves; ++step)
        cues.append({movesShare() * (step + 0.8) / freshMoves, Sound::Clack});
    for (int star = 0; star < game.stars; ++star)
        cues.append({std::lerp(movesShare(), 1.0, (star + 0.1) / game.stars), Sound::Sparkle});
    if (game.match.isOver())
        cues.append({1, endingSound(game)});
    play(freshMoves * moveMilliseconds + game.stars * starMilliseconds, cues);
}

void NimScene::offerOpponents(bool isOffered)
{
    m_offersOpponents = isOffered;
    update();
}

void NimScene::setFooter(int height)
{
    if (std::exchange(m_footer, height) == height)
        return;
    dropBackdrop();
    arrange();
}

void NimScene::showCount(int movesShown)
{
    const nim::Position position = m_game.match.positionBefore(movesShown);
    const bool hasState = movesShown == m_game.match.moveCount();
    // Some languages count 0 as singular, and yet would not say this with it.
    m_count->setText(position.isOver() ? NimText::tr("0 pieces left")
                                       : NimText::tr("%n piece(s) left", nullptr, position.piecesLeft()));
    setAccessibleDescription(QStringList{NimText::heaps(position), NimText::rules(m_game.match.start),
                                         hasState ? NimText::state(m_game) : QString()}
                                 .join(' '));
}

void NimScene::showChoice(nim::Move move)
{
    m_choice = move;
    update();
}

bool NimScene::takeKey(const QKeyEvent &event)
{
    const int key = event.key();
    const auto digit = digitOf(event);
    if (!isOpen() || (!digit && (key < Qt::Key_Left || key > Qt::Key_Down)))
        return false;
    const nim::Position position = m_game.match.position();
    const int heaps = static_cast<int>(position.heaps.size());
    auto [heap, count] = m_choice;
    if (digit) {
        // Digits in quick succession make one number, as long as that many may be taken.
        const bool follows = m_sinceDigit.isValid() && !m_sinceDigit.hasExpired(1000);
        count = follows && position.allows({heap, count * 10 + *digit}) ? count * 10 + *digit : *digit;
        m_sinceDigit.start();
    } else if ((key == Qt::Key_Up || key == Qt::Key_Down) && heaps > 1) {
        do {
            heap = (heap + (key == Qt::Key_Up ? heaps - 1 : 1)) % heaps;
        } while (position.heaps[heap] == 0);
        count = std::clamp(count, 1, position.maxFrom(heap));
    } else {
        const int step = key == Qt::Key_Right || key == Qt::Key_Up ? 1 : -1;
        count = std::max(1, std::min(count + step, position.maxFrom(heap)));
    }
    emit chosen({heap, count});
    return true;
}

void NimScene::arrange()
{
    m_keepsRoomForRules |= showsRules();
    const int forRules = m_keepsRoomForRules ? qRound(rulesBox().height()) : 0;
    m_layout = TableLayout(size().expandedTo({400, 220}), std::max(m_footer, forRules + 8),
                           m_game.match.start, m_withCoach);
    m_count->setFont(sceneFont(m_layout.unit * 1.1));
    m_count->setGeometry(m_layout.plaque.adjusted(m_layout.unit / 3, 0, -m_layout.unit / 3, 0));
}

void NimScene::paintBackdrop(QPainter &painter)
{
    art::paintCovering(painter, art::scenery("nim"), rect());
    nim::paintFurniture(painter, m_layout);
}

void NimScene::paintForeground(QPainter &painter)
{
    const qreal done = phaseBetween(0, movesShare()) * m_freshMoves;
    const int movesShown = m_game.match.moveCount() - m_freshMoves + static_cast<int>(done);
    nim::paintSeats(painter, m_layout, m_game, movesShown);
    if (movesShown < m_game.match.moveCount())
        paintMove(painter, movesShown, done - std::floor(done));
    else
        paintAtRest(painter);
    if (m_offersOpponents) {
        const QRectF face = m_layout.seat(nim::Side::Away).avatar;
        const QRectF badge =
            squareAt(face.topRight() + QPointF(-0.08, 0.08) * face.width(), face.width() * 0.5);
        paintBox(painter, badge, badge.width() / 2, theme().accent, theme().card, 2);
        art::paintSilhouette(painter, "icons/edit", squareAt(badge.center(), badge.width() * 0.6),
                             theme().onAccent);
    }
    if (hasFocus() && window()->testAttribute(Qt::WA_KeyboardFocusChange))
        paintBox(painter, rect(), Card::radius, Qt::transparent, theme().accent, 3);
}

void NimScene::paintAtRest(QPainter &painter) const
{
    const nim::Match &match = m_game.match;
    if (match.isOver()) {
        nim::paintHeaps(painter, m_layout, match, match.moveCount(), {});
        const qreal starsShown = m_game.stars > 0 ? m_game.stars * phaseBetween(movesShare(), 1) : 0;
        return nim::paintResult(painter, m_layout, m_game, starsShown);
    }
    nim::Marks marks{.heap = m_choice.heap, .pointedAt = m_hovered, .hasCoach = m_withCoach};
    if (match.position().allows(m_choice) && match.isPerson(match.toMove()))
        marks.chosen = m_choice;
    nim::paintHeaps(painter, m_layout, match, match.moveCount(), marks);
}

qreal NimScene::movesShare() const
{
    const qreal moves = std::max(1, m_freshMoves) * moveMilliseconds;
    return moves / (moves + m_game.stars * starMilliseconds);
}

void NimScene::paintMove(QPainter &painter, int index, qreal share) const
{
    const nim::Match &match = m_game.match;
    const nim::Move move = match.moves[index];
    const qreal wait = match.isPerson(match.sideOfMove(index)) ? 0 : pointing;
    if (share < wait)
        return nim::paintHeaps(painter, m_layout, match, index, {move.heap, {}, move, m_withCoach});
    nim::paintHeaps(painter, m_layout, match, index + 1, {.heap = move.heap, .hasCoach = m_withCoach});
    nim::paintFlight(painter, m_layout, match, index, (share - wait) / (1 - wait));
}

QRectF NimScene::rulesBox() const
{
    const qreal high = std::min(height() * 0.19, width() * 0.14);
    return {width() * 0.04, height() - high - 8, width() * 0.92, high};
}

void NimScene::mouseMoveEvent(QMouseEvent *event)
{
    hover(moveAt(event->position().toPoint()));
    setCursor(m_hovered || isOnOpponent(event->position().toPoint()) ? Qt::PointingHandCursor
                                                                     : Qt::ArrowCursor);
}

void NimScene::mousePressEvent(QMouseEvent *event)
{
    settle();
    if (event->button() != Qt::LeftButton)
        return;
    if (const auto move = moveAt(event->position().toPoint()))
        emit chosen(*move);
    else if (isOnOpponent(event->position().toPoint()))
        emit opponentClicked();
}

void NimScene::mouseDoubleClickEvent(QMouseEvent *event)
{
    if (event->button() == Qt::LeftButton && moveAt(event->position().toPoint()) == m_choice)
        emit confirmed();
    else
        mousePressEvent(event);
}

void NimScene::leaveEvent(QEvent * /*event*/)
{
    hover({});
}

std::optional<nim::Move> NimScene::moveAt(QPoint point) const
{
    const auto spot = isOpen() ? m_layout.spotAt(point) : std::nullopt;
    const nim::Position position = m_game.match.position();
    const int count = spot ? std::min(position.heaps[spot->heap] - spot->piece, position.limit) : 0;
    return count > 0 ? std::optional(nim::Move{spot->heap, count}) : std::nullopt;
}

bool NimScene::isOnOpponent(QPoint point) const
{
    const TableLayout::Seat seat = m_layout.seat(nim::Side::Away);
    return m_offersOpponents && (seat.starts | seat.name).contains(point);
}

void NimScene::hover(std::optional<nim::Move> move)
{
    if (std::exchange(m_hovered, move) != move)
        update();
}

} // namespace parlour
