#include "tournament/ui/result_panel.h"

#include "kit/announce.h"
#include "kit/art.h"
#include "kit/bind_keys.h"
#include "kit/dialogs.h"
#include "kit/held_keys.h"
#include "kit/paper.h"
#include "kit/speaker.h"
#include "play/ui/look_back.h"
#include "tournament/model/tournament_text.h"
#include "tournament/ui/bracket_chart.h"
#include "ui_result_panel.h"

#include <QDir>
#include <QMenu>
#include <QPrinter>

namespace parlour {

ResultPanel::ResultPanel(const Setting &setting)
    : TournamentPanel(setting), m_ui(std::make_unique<Ui::ResultPanel>())
{
    m_ui->setupUi(this);
    m_ui->podium->follow(preferences());
    using enum Printout::Pages;
    auto *paper = new QMenu(this);
    // The keys also work before the podium, while the button is hidden.
    addAction(paper->addAction(tr("Print…"), Qt::CTRL | Qt::Key_P, [this] { print(Results); }));
    addAction(paper->addAction(tr("Save as PDF…"), Qt::CTRL | Qt::Key_S, [this] { saveAsPdf(Results); }));
    paper->addSeparator();
    paper->addAction(tr("Print certificates…"), [this] { print(Certificates); });
    paper->addAction(tr("Save certificates as PDF…"), [this] { saveAsPdf(Certificates); });
    m_ui->paperButton->setMenu(paper);
    m_ui->paperButton->setIcon(art::icon("print"));
    connect(m_ui->nextButton, &QPushButton::clicked, this, [this] { banner().report(model().goOn()); });
    bindKeys(m_ui->lookBackButton, Qt::ALT | Qt::Key_I);
    connect(m_ui->lookBackButton, &QPushButton::clicked, this, &ResultPanel::lookBack);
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
    while (m_ui->views->count() > 0)
        m_ui->views->removeTab(0);
    const auto offer = [this](View view, const QString &title) {
        m_ui->views->setTabData(m_ui->views->addTab(title), QVariant::fromValue(view));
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
    m_ui->views->setVisible(m_ui->views->count() > 1);
    m_ui->lookBackButton->setVisible(!stagesToLookBackOn().empty());
    m_ui->paperButton->setVisible(isPodium);
    for (QAction *action : actions())
        action->setEnabled(state.isFinished());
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

std::vector<int> ResultPanel::stagesToLookBackOn() const
{
    const tournament::State &state = model().held()->state;
    std::vector<int> stages;
    for (int stage = state.phase == tournament::Phase::Podium ? 0 : state.current; stage <= state.current;
         ++stage) {
        if (gameOf(model().games(), state.stages[stage])->lookBack)
            stages.push_back(stage);
    }
    return stages;
}

void ResultPanel::lookBack()
{
    const Tournament &held = *model().held();
    std::vector<Question *> questions;
    for (const int stage : stagesToLookBackOn()) {
        std::vector<GameValue> notes;
        for (const StageNote &note : held.notes) {
            if (note.stage == stage)
                notes.push_back(note.value);
        }
        std::ranges::copy(gameOf(model().games(), held.state.stages[stage])->lookBack(context(), notes),
                          std::back_inserter(questions));
    }
    LookBack::open(questions, this);
}

void ResultPanel::showView()
{
    const Tournament &held = *model().held();
    const tournament::State &state = held.state;
    const bool isPodium = state.phase == tournament::Phase::Podium;
    const auto view = m_ui->views->tabData(m_ui->views->currentIndex()).value<View>();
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

void ResultPanel::print(Printout::Pages pages)
{
    const Printout printout(model(), pages);
    banner().report(
        askForPrinter(this, printout.title(), [this, printout](const std::shared_ptr<QPrinter> &printer) {
            banner().report(printout.print(*printer));
        }));
}

void ResultPanel::saveAsPdf(Printout::Pages pages)
{
    const Tournament &held = *model().held();
    const QString name =
        QStringList{pages == Printout::Pages::Results ? TournamentText::title() : tr("Certificates"),
                    held.roster.name, held.finishedAt->date().toString(Qt::ISODate)}
            .join(' ');
    askFileToSave(this, {tr("Save as PDF"), tr("PDF files (*.pdf)"), name + ".pdf"},
                  [this, printout = Printout(model(), pages)](const QString &path) {
                      if (banner().report(printout.saveAsPdf(path)))
                          banner().say(Banner::Tone::Success,
                                       tr("Saved as %1.").arg(QDir::toNativeSeparators(path)));
                  });
}

} // namespace parlour
