#include "games/nim/ui/nim_scene.h"

#include "games/nim/model/nim_text.h"
#include "games/nim/rules/ladder.h"
#include "games/nim/ui/match_painter.h"
#include "games/nim/ui/result_painter.h"
#include "games/nim/ui/table_painter.h"
#include "kit/art.h"
#include "kit/card.h"
#include "kit/labels.h"
#include "kit/painting.h"
#include "kit/theme.h"

#include <QMouseEvent>
#include <QPainter>

namespace parlour {
namespace {

using Mark = TablePainter::Mark;

constexpr int moveMilliseconds = 520;
constexpr int starMilliseconds = 260;
/// The share of its move for which the computer points at its pieces before it takes them.
constexpr qreal pointing = 0.38;

Sound endingSound(const NimGame &game)
{
    const nim::Match &match = game.match;
    const auto tally = match.isReplay ? std::nullopt : match.championship();
    if (tally && tally->isOver() && match.isPerson(tally->champion()))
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
    hover({});
    arrange();
    showCount(game.match.moveCount() - freshMoves);
    if (freshMoves > 0)
        play(freshMoves * moveMilliseconds + game.stars * starMilliseconds, cues());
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

QList<Scene::Cue> NimScene::cues() const
{
    const nim::Match &match = m_game.match;
    QList<Cue> cues;
    for (int step = 0; step < m_freshMoves; ++step)
        cues.append({movesShare() * (step + 0.8) / m_freshMoves, Sound::Clack});
    for (int star = 0; star < m_game.stars; ++star)
        cues.append({std::lerp(movesShare(), 1.0, (star + 0.1) / m_game.stars), Sound::Sparkle});
    if (match.isOver())
        cues.append({1, endingSound(m_game)});
    return cues;
}

void NimScene::showCount(int movesShown)
{
    const nim::Position position = m_game.match.positionBefore(movesShown);
    const bool hasState = movesShown == m_game.match.moveCount();
    m_count->setText(NimText::piecesLeft(position.piecesLeft()));
    setAccessibleDescription(QStringList{NimText::heaps(position), NimText::rules(m_game.match.start),
                                         hasState ? NimText::state(m_game) : QString()}
                                 .join(' '));
}

void NimScene::showChoice(nim::Move move)
{
    m_choice = move;
    update();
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
    TablePainter(painter, m_layout, m_game.match.start).paintFelt();
    MatchPainter::paintDishesAndPlaque(painter, m_layout);
}

void NimScene::paintForeground(QPainter &painter)
{
    if (phase() < movesShare())
        paintMoving(painter);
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
    const nim::Position position = m_game.match.position();
    const TablePainter table(painter, m_layout, position);
    const MatchPainter match(painter, m_layout, m_game, m_game.match.moveCount());
    table.paintLanes(isOpen() ? std::optional(m_choice.heap) : std::nullopt);
    if (m_withCoach && !m_game.match.isOver())
        table.paintCoach();
    const nim::Move move = m_hovered.value_or(m_choice);
    const Mark mark = move == m_choice ? Mark::Chosen : Mark::Hovered;
    const bool hasChoice = isOpen() && position.allows(m_choice) &&
                           (m_game.id != 0 || m_game.match.isPerson(m_game.match.first));
    if (m_hovered && mark != Mark::Chosen)
        table.paintMark(move, mark);
    if (hasChoice)
        table.paintMark(m_choice, Mark::Chosen);
    table.paintPieces(m_game.match.start);
    match.paintSeats();
    match.paintLabels();
    if (m_hovered || hasChoice)
        table.paintTag(move, mark);
    if (m_game.match.isOver())
        ResultPainter(painter, m_layout, m_game)
            .paint(m_game.stars > 0 ? m_game.stars * phaseBetween(movesShare(), 1) : 0);
}

qreal NimScene::movesShare() const
{
    const qreal moves = std::max(1, m_freshMoves) * moveMilliseconds;
    return moves / (moves + m_game.stars * starMilliseconds);
}

void NimScene::paintMoving(QPainter &painter) const
{
    const qreal done = phaseBetween(0, movesShare()) * m_freshMoves;
    const int step = std::min(m_freshMoves - 1, static_cast<int>(done));
    const int index = m_game.match.moveCount() - m_freshMoves + step;
    const qreal wait = m_game.match.isPerson(m_game.match.sideOfMove(index)) ? 0 : pointing;
    // Up to 1. Below 0 the computer is still pointing at its pieces.
    const qreal flight = (done - step - wait) / (1 - wait);

    const nim::Move move = m_game.match.moves[index];
    const nim::Position position = m_game.match.positionBefore(flight < 0 ? index : index + 1);
    const TablePainter table(painter, m_layout, position);
    const MatchPainter match(painter, m_layout, m_game, index);
    table.paintLanes(move.heap);
    if (m_withCoach)
        table.paintCoach();
    if (flight < 0)
        table.paintMark(move, Mark::Hovered);
    table.paintPieces(m_game.match.start);
    match.paintSeats();
    match.paintLabels();
    if (flight < 0)
        table.paintTag(move, Mark::Hovered);
    else
        match.paintFlight(flight);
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
