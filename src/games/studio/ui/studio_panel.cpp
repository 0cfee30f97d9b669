#include "games/studio/ui/studio_panel.h"

#include "base/text_format.h"
#include "games/studio/model/studio_text.h"
#include "kit/announce.h"
#include "players/ui/avatar.h"
#include "ui_studio_panel.h"

namespace parlour {

StudioPanel::StudioPanel(QWidget *parent) : QWidget(parent), m_ui(std::make_unique<Ui::StudioPanel>())
{
    m_ui->setupUi(this);
    m_ui->standings->setEmptyText(tr("The race starts with the first roll."));
    connect(m_ui->computersButton, &QPushButton::clicked, this, &StudioPanel::computersRequested);
    connect(m_ui->odds->oddsBox(), &QAbstractButton::toggled, this, &StudioPanel::showStandings);
}

StudioPanel::~StudioPanel() = default;

void StudioPanel::showGame(const StudioModel &model, std::span<const LoggedStep> log)
{
    m_model = &model;
    m_ui->daredevilCard->setVisible(model.table().mode == studio::Mode::Daredevil);
    m_ui->log->clear();
    addToLog(log);
    showOddsText();
}

void StudioPanel::showReport(const StudioReport &report)
{
    // A long request keeps only its last steps, and the log should have no gap.
    if (std::ssize(report.steps) >= studioStepsKept)
        m_ui->log->clear();
    addToLog(report.steps);
}

void StudioPanel::resizeEvent(QResizeEvent * /*event*/)
{
    if (m_model)
        showStandings();
}

void StudioPanel::addToLog(std::span<const LoggedStep> steps)
{
    // One edit, so that the log is laid out once.
    QTextCursor edit(m_ui->log->document());
    edit.beginEditBlock();
    for (const LoggedStep &logged : steps) {
        m_ui->log->add(StudioText::event(logged), StudioText::sequel(logged), art::avatar(logged.player));
    }
    edit.endEditBlock();
    showStandings();
}

void StudioPanel::showStandings()
{
    const int lines = height() / (fontMetrics().height() + 10) - (m_ui->daredevilCard->isHidden() ? 0 : 8);
    // In a low window the odds take the place of the standings, which the lanes show too.
    m_ui->standingsCard->setVisible(lines >= 8 || m_ui->daredevilCard->isHidden() ||
                                    !m_ui->odds->oddsBox()->isChecked());
    const int wanted = std::clamp(lines / 3, 3, StudioModel::leadersKept);
    std::vector<StandingsView::Row> rows;
    for (const Contestant &leader : m_model->leaders()) {
        if (std::ssize(rows) < wanted)
            rows.push_back({leader.rank, leader.player, formatNumber(leader.seat.score().value())});
    }
    m_ui->standings->setRows(std::move(rows));
}

void StudioPanel::showOddsText()
{
    const studio::Table &table = m_model->table();
    if (const Contestant *up =
            table.mode == studio::Mode::Daredevil ? m_model->contestant(table.nextSeat) : nullptr) {
        m_ui->odds->setOddsText(StudioText::oddsText(table, *up, m_model->rival()));
        if (isVisible() && !up->seat.byComputer && !up->player.isSpecial())
            announce(this, m_ui->odds->text());
    }
}

} // namespace parlour
