#include "games/studio/ui/studio_results.h"

#include "base/text_format.h"
#include "games/studio/rules/chart.h"
#include "games/studio/ui/studio_art.h"
#include "kit/announce.h"
#include "kit/art.h"
#include "kit/gentle.h"
#include "kit/held_keys.h"
#include "kit/plain_text.h"
#include "kit/theme.h"
#include "players/ui/player_delegate.h"
#include "ui_studio_results.h"

#include <QHeaderView>
#include <QHelpEvent>
#include <QToolTip>

namespace parlour {
namespace {

using Column = StudioResultsTable::Column;

/// Medals for ranks, pictures for treasures, and tooltips for both treasures and names.
class ResultsDelegate : public PlayerDelegate {
public:
    using PlayerDelegate::PlayerDelegate;

    void paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const override
    {
        const Contestant *row =
            static_cast<const StudioResultsTable *>(index.model())->contestant(index.row());
        const bool isMedal = row && index.column() == Column::Rank && row->rank <= 3;
        if (!row || (!isMedal && index.column() != Column::Finds))
            return PlayerDelegate::paint(painter, option, index);

        option.widget->style()->drawPrimitive(QStyle::PE_PanelItemViewItem, &option, painter, option.widget);
        if (isMedal)
            return art::paint(*painter, art::medal(row->rank), option.rect.adjusted(0, 5, 0, -5));
        const QColor ink = option.state.testFlag(QStyle::State_Selected) ? theme().onAccent : theme().text;
        QRectF cell = option.rect;
        cell.setWidth(cell.width() / std::ssize(studio::allTreasures));
        const qreal side = std::round(cell.height() * 0.48);
        painter->save();
        mirrorWithLanguage(*painter, option.rect);
        for (const studio::Treasure treasure : row->seat.foundOrder) {
            art::paint(*painter, art::treasure(treasure),
                       squareAt({cell.center().x(), cell.top() + 4 + side / 2}, side));
            paintFitted(*painter, cell.adjusted(1, side + 4, -1, -2),
                        formatNumber(row->seat.pointsFrom(treasure).value()), scaledFont(0.85), ink);
            cell.translate(cell.width(), 0);
        }
        painter->restore();
    }

    bool helpEvent(QHelpEvent *event, QAbstractItemView *view, const QStyleOptionViewItem & /*option*/,
                   const QModelIndex &index) override
    {
        if (!index.isValid() || event->type() != QEvent::ToolTip)
            return false;
        QToolTip::showText(event->globalPos(), plainToolTip(index.data().toString()), view);
        return true;
    }
};

QPolygonF scoresOf(const Contestant &contestant, const studio::Table &table)
{
    QPolygonF scores{QPointF(0, static_cast<qreal>(contestant.startHealth))};
    qint64 round = 0;
    for (const studio::Points score : contestant.seat.trail) {
        round = studio::nextChartedRound(round, table.seatCount);
        if (round >= table.roundsDone)
            break;
        scores.append({static_cast<qreal>(round), score.value()});
    }
    scores.append({static_cast<qreal>(table.roundsDone), contestant.seat.score().value()});
    return scores;
}

/// By the last row and the first ones, with room for a digit more, since measuring them all would load them
/// all.
int widthOf(const QTableView &view, int section)
{
    const QAbstractItemModel &table = *view.model();
    const auto widthAt = [&](int row) {
        return view.fontMetrics().horizontalAdvance(table.index(row, section).data().toString() + "0") + 12;
    };
    int width = std::max(view.horizontalHeader()->sectionSizeHint(section), widthAt(table.rowCount() - 1));
    for (int row = 0; row < std::min(table.rowCount(), 50); ++row)
        width = std::max(width, widthAt(row));
    return width;
}

/// The treasures take two lines and the room that is left, which otherwise goes to the names.
void showColumns(QTableView &view, const QList<int> &shown)
{
    const int line = view.fontMetrics().height();
    const bool hasFinds = shown.contains(Column::Finds);
    view.verticalHeader()->setDefaultSectionSize(line * (hasFinds ? 2 : 1) + 18);
    for (int section = 0; section < Column::ColumnCount; ++section) {
        view.setColumnHidden(section, !shown.contains(section));
        if (section == (hasFinds ? Column::Finds : Column::Name))
            view.horizontalHeader()->setSectionResizeMode(section, QHeaderView::Stretch);
        else if (shown.contains(section))
            view.setColumnWidth(section, section == Column::Name ? line * 8 : widthOf(view, section));
    }
}

} // namespace

StudioResults::StudioResults(QWidget *parent) : QWidget(parent), m_ui(std::make_unique<Ui::StudioResults>())
{
    m_ui->setupUi(this);
    m_ui->tabs->tabBar()->setAccessibleName(m_ui->tabs->accessibleName());
}

StudioResults::~StudioResults() = default;

void StudioResults::attach(const Context &context)
{
    m_ui->podium->follow(context.preferences);
    m_isGentle = context.preferences.isGentle();
    if (m_isGentle) {
        m_ui->tabs->setTabText(m_ui->tabs->indexOf(m_ui->strengthTab), tr("Strong and tired"));
        m_ui->wimpy->setAccessibleName(tr("Tired players"));
    }
    m_everyone = new StudioResultsTable(context.session, m_isGentle, this);
    m_strong = new StudioResultsTable(context.session, m_isGentle, this);
    m_wimpy = new StudioResultsTable(context.session, m_isGentle, this);
    for (const auto &[view, table] : {std::pair(m_ui->ranking, m_everyone),
                                      {m_ui->treasures, m_everyone},
                                      {m_ui->strong, m_strong},
                                      {m_ui->wimpy, m_wimpy}}) {
        view->setModel(table);
        view->setItemDelegate(new ResultsDelegate(view));
        view->horizontalHeader()->setSectionsClickable(false);
    }
}

void StudioResults::showGame(const StudioGame &game)
{
    m_everyone->setGame(*game.id);
    m_strong->setGame(*game.id, Strength::Strong);
    m_wimpy->setGame(*game.id, Strength::Wimpy);
    fitTables();
    m_ui->strongTitle->setText(tr("Strong: %1").arg(formatNumber(m_strong->rowCount())));
    m_ui->wimpyTitle->setText(
        (m_isGentle ? tr("Tired: %1") : tr("Wimpy: %1")).arg(formatNumber(m_wimpy->rowCount())));

    constexpr int maxCharted = 5;
    std::vector<Contestant> best;
    for (int row = 0; row < (m_isGentle ? gentleRanks : maxCharted) && m_everyone->contestant(row); ++row)
        best.push_back(*m_everyone->contestant(row));
    showChart(game.table, best);
    m_ui->podium->setRanking(std::move(best));
}

void StudioResults::showChart(const studio::Table &table, std::span<const Contestant> best)
{
    Plot plot{.range = {0, 0, 1, 1}};
    QStringList sentences;
    for (const Contestant &contestant : best) {
        // Each line keeps its lane's colour, unless that could give two lines the same.
        const int shade =
            table.seatCount <= art::laneColourCount ? contestant.place : static_cast<int>(plot.series.size());
        plot.series.push_back({Plot::Series::Style::Line, art::laneColour(shade), scoresOf(contestant, table),
                               contestant.player.name});
        plot.range |= plot.series.back().points.boundingRect();
        sentences.append(tr("%1 went from %2 to %3.")
                             .arg(isolated(contestant.player.name), formatNumber(contestant.startHealth),
                                  formatNumber(contestant.seat.score().value())));
    }
    m_ui->chart->setPlots({plot});
    m_ui->chart->setAccessibleDescription(sentences.join('\n'));
}

void StudioResults::celebrate()
{
    ignoreStraySpace(*this);
    m_ui->podium->celebrate();
    announce(m_ui->podium, m_ui->podium->accessibleDescription());
}

void StudioResults::resizeEvent(QResizeEvent * /*event*/)
{
    m_ui->tablesCard->setVisible(!hidesLowRanks(*this));
    fitTables(); // The projector changes the font too.
}

void StudioResults::fitTables()
{
    using enum StudioResultsTable::Column;
    // Strength has a tab of its own, so it gives way to the names.
    const bool isWide = width() >= 54 * fontMetrics().lineSpacing();
    showColumns(*m_ui->ranking, isWide ? QList<int>{Rank, Name, Ended, Health, Score}
                                       : QList<int>{Rank, Name, Health, Score});
    showColumns(*m_ui->strong, {Name, Health});
    showColumns(*m_ui->wimpy, {Name, Health});
    showColumns(*m_ui->treasures, {Name, Finds, Points});
}

} // namespace parlour
