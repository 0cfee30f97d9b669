#include "tournament/ui/result_panel.h"

#include "kit/announce.h"
#include "kit/art.h"
#include "kit/bind_keys.h"
#include "kit/dialogs.h"
#include "kit/held_keys.h"
#include "kit/paper.h"
#include "kit/speaker.h"
#include "tournament/model/tournament_text.h"
#include "tournament/ui/bracket_chart.h"
#include "tournament/ui/printout.h"
#include "ui_result_panel.h"

#include <QDir>
#include <QPrinter>

namespace parlour {

ResultPanel::ResultPanel(const Setting &setting)
    : TournamentPanel(setting), m_ui(std::make_unique<Ui::ResultPanel>())
{
    m_ui->setupUi(this);
    m_ui->podium->follow(preferences());
    m_ui->pdfButton->setIcon(art::icon("pdf"));
    bindKeys(m_ui->printButton, Qt::CTRL | Qt::Key_P);
    bindKeys(m_ui->pdfButton, Qt::CTRL | Qt::Key_S);
    connect(m_ui->nextButton, &QPushButton::clicked, this, [this] { banner().report(model().goOn()); });
    connect(m_ui->printButton, &QPushButton::clicked, this, &ResultPanel::print);
    connect(m_ui->pdfButton, &QPushButton::clicked, this, &ResultPanel::saveAsPdf);
    connect(m_ui->views, &QTabBar::currentChanged, this, &ResultPanel::showView);
}

ResultPanel::~ResultPanel() = default;

QAbstractButton *ResultPanel::primaryButton() const
{
    return m_ui->nextButton;
}

void ResultPanel::present()
{
    const Tournament &held = *model().held();
    const tournament::State &state = held.state;
    const bool isPodium = state.phase == tournament::Phase::Podium;
    const QSignalBlocker blocker(m_ui->views);
    m_views.clear();
    while (m_ui->views->count() > 0)
        m_ui->views->removeTab(0);
    const auto offer = [this](View view, const QString &title) {
        m_views.push_back(view);
        m_ui->views->addTab(title);
    };
    if (isPodium)
        offer(View::Podium, tr("Podium"));
    else
        offer(View::Stage, model().game().title);
    // After the last stage they would name the champion.
    if (isPodium || !state.isInLastStage())
        offer(View::Totals, isPodium ? tr("Points") : tr("Totals so far"));
    if (!model().isGentle() && (isPodium || state.stage().format == tournament::Format::Knockout) &&
        BracketChart::of(held))
        offer(View::Bracket, tr("Bracket"));
    m_ui->views->updateGeometry(); // A hidden tab bar does not report its new size.
    m_ui->views->setVisible(m_views.size() > 1);
    for (QWidget *paper :
         std::initializer_list<QWidget *>{m_ui->certificates, m_ui->printButton, m_ui->pdfButton})
        paper->setVisible(isPodium);
    if (isPodium)
        m_ui->podium->setResult(RankingViewModel::ofPoints(held, model().games()),
                                TournamentText::champion(held));
    showView();
    if (isPodium)
        m_ui->podium->celebrate();
    else
        playSound(*this, Sound::Win);
    ignoreStraySpace(*this);
    if (isVisible())
        announce(this, m_ui->headline->accessibleDescription().section(u'\n', 0, 0));
}

void ResultPanel::showView()
{
    const Tournament &held = *model().held();
    const tournament::State &state = held.state;
    const bool isPodium = state.phase == tournament::Phase::Podium;
    const View view = m_views.at(m_ui->views->currentIndex());
    m_ui->podium->setVisible(view == View::Podium);
    m_ui->headline->setVisible(view != View::Podium);
    m_ui->chart->setVisible(view != View::Podium);
    const bool isOverall = isPodium || view == View::Totals;
    const RankingViewModel ranking =
        isOverall ? RankingViewModel::ofPoints(held, model().games()) : RankingViewModel::ofStage(held);
    m_ui->headline->setContent(
        {.entrant = ranking.rows.front().entrant,
         .headline = isPodium    ? TournamentText::champion(held)
                     : isOverall ? tr("Totals so far")
                                 : TournamentText::stageWinner(held, model().game().title),
         .odds = {tr("1 point a stage, 1 more for each entrant beaten, and ½ for each one tied.")},
         .next = isPodium ? QString()
                 : state.isInLastStage()
                     ? tr("Next: the podium")
                     : TournamentText::tr("Next: %1")
                           .arg(gameOf(model().games(), state.stages[state.current + 1])->title)});
    if (view == View::Bracket)
        m_ui->chart->showChart(BracketChart::of(held));
    else
        m_ui->chart->showRanking(ranking, model().isGentle());
}

Printout ResultPanel::printout() const
{
    return {model(),
            m_ui->certificates->isChecked() ? Printout::Pages::WithCertificates : Printout::Pages::Result};
}

void ResultPanel::print()
{
    banner().report(askForPrinter(this, printout().title(),
                                  [this, printout = printout()](const std::shared_ptr<QPrinter> &printer) {
                                      banner().report(printout.print(*printer));
                                  }));
}

void ResultPanel::saveAsPdf()
{
    const Tournament &held = *model().held();
    const QString name =
        QStringList{TournamentText::title(), held.roster.name, held.finishedAt->date().toString(Qt::ISODate)}
            .join(' ');
    askFileToSave(this, {tr("Save as PDF"), tr("PDF files (*.pdf)"), name + ".pdf"},
                  [this, printout = printout()](const QString &path) {
                      if (banner().report(printout.saveAsPdf(path)))
                          banner().say(Banner::Tone::Success,
                                       tr("Saved as %1.").arg(QDir::toNativeSeparators(path)));
                  });
}

} // namespace parlour
