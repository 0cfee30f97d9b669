#include "games/studio/ui/studio_results.h"

#include "base/text_format.h"
#include "games/studio/rules/chart.h"
#include "games/studio/ui/results_delegate.h"
#include "games/studio/ui/studio_art.h"
#include "kit/announce.h"
#include "kit/gentle.h"
#include "kit/held_keys.h"
#include "ui_studio_results.h"

#include <QHeaderView>

namespace parlour {
namespace {

using Column = StudioResultsTable::Column;
using Kind = StudioResultsTable::Kind;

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

/// By the first rows, with room for a digit more, since measuring them all would load them all.
int widthOf(const QTableView &view, int section)
{
    const QAbstractItemModel &table = *view.model();
    int width = view.horizontalHeader()->sectionSizeHint(section);
    for (int row = 0; row < std::min(table.rowCount(), 50); ++row)
        width = std::max(
            width,
            view.fontMetrics().horizontalAdvance(table.index(row, section).data().toString() + "0") + 12);
    return width;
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
    for (const auto &[view, kind] :
         {std::pair(m_ui->ranking, Kind::Ranking), std::pair(m_ui->strong, Kind::Strong),
          std::pair(m_ui->wimpy, Kind::Wimpy), std::pair(m_ui->treasures, Kind::Treasures)}) {
        view->setModel(new StudioResultsTable(context.session, kind, m_isGentle, view));
        view->setItemDelegate(new ResultsDelegate(view));
        view->horizontalHeader()->setSectionsClickable(false);
    }
}

void StudioResults::showGame(const StudioGame &game, std::vector<Contestant> best)
{
    showChart(game.table, best);
    m_ui->podium->setRanking(std::move(best));
    for (QTableView *view : {m_ui->ranking, m_ui->strong, m_ui->wimpy, m_ui->treasures})
        static_cast<StudioResultsTable *>(view->model())->setGame(*game.id);
    fitTables();
    m_ui->strongTitle->setText(tr("Strong: %1").arg(formatNumber(m_ui->strong->model()->rowCount())));
    m_ui->wimpyTitle->setText(
        (m_isGentle ? tr("Tired: %1") : tr("Wimpy: %1")).arg(formatNumber(m_ui->wimpy->model()->rowCount())));
}

void StudioResults::showChart(const studio::Table &table, std::span<const Contestant> best)
{
    Plot plot{.range = {0, 0, 1, 1}};
    QStringList sentences;
    for (const Contestant &contestant :
         best.first(std::min<std::size_t>(best.size(), m_isGentle ? gentleRanks : maxCharted))) {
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
    for (QTableView *view : {m_ui->ranking, m_ui->strong, m_ui->wimpy, m_ui->treasures})
        fitCells(*view);
    // Strength has a tab of its own, so it gives way to the names.
    const auto &ranking = *static_cast<StudioResultsTable *>(m_ui->ranking->model());
    for (int section = 0; section < ranking.columnCount(); ++section) {
        if (ranking.columnAt(section) == Column::Strength)
            m_ui->ranking->setColumnHidden(section, width() < 54 * fontMetrics().lineSpacing());
    }
}

void StudioResults::fitCells(QTableView &view)
{
    const auto &table = *static_cast<StudioResultsTable *>(view.model());
    view.verticalHeader()->setDefaultSectionSize(fontMetrics().height() * (&view == m_ui->treasures ? 2 : 1) +
                                                 18);
    QHeaderView &header = *view.horizontalHeader();
    const Column stretching = &view == m_ui->treasures ? Column::Finds : Column::Player;
    for (int section = 0; section < table.columnCount(); ++section) {
        const Column column = table.columnAt(section);
        header.setSectionResizeMode(section,
                                    column == stretching ? QHeaderView::Stretch : QHeaderView::Interactive);
        if (column == Column::Player && column != stretching)
            header.resizeSection(section, fontMetrics().height() * 8);
        else if (column == Column::Rank) // The widest is in the last row.
            header.resizeSection(
                section, std::max(header.sectionSizeHint(section),
                                  fontMetrics().horizontalAdvance(formatNumber(table.rowCount())) + 12));
        else if (column != stretching)
            header.resizeSection(section, widthOf(view, section));
    }
}

} // namespace parlour
