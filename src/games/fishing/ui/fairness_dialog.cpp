#include "games/fishing/ui/fairness_dialog.h"

#include "base/text_format.h"
#include "games/fishing/model/fishing_text.h"
#include "kit/dialogs.h"
#include "ui_fairness_dialog.h"

#include <QDir>

namespace parlour {

FairnessDialog::FairnessDialog(Session &session, QWidget *parent)
    : QDialog(parent),
      m_ui(std::make_unique<Ui::FairnessDialog>()),
      m_model(session.host().match<FishingModel>()),
      m_trial(session),
      m_survey(session)
{
    m_ui->setupUi(this);
    setAttribute(Qt::WA_DeleteOnClose);
    for (const fishing::Water each : fishing::allWaters)
        m_ui->waters->addTab(FishingText::name(each));
    m_ui->waters->setCurrentIndex(static_cast<int>(m_model.water()));
    m_ui->casts->setRange(1, Trial::maxCasts);
    m_ui->casts->setGroupSeparatorShown(true);
    m_ui->casts->setValue(Trial::usualCasts);
    m_ui->jobBar->follow(m_trial.job(), JobBar::Cancel::Shown);

    connect(m_ui->waters, &QTabBar::currentChanged, this, &FairnessDialog::showOwnCasts);
    connect(m_ui->ownButton, &QPushButton::clicked, this, &FairnessDialog::showOwnCasts);
    connect(m_ui->runButton, &QPushButton::clicked, this, [this] {
        m_survey.stopCounting();
        m_trial.start(water(), m_ui->casts->value());
    });
    connect(m_ui->closeButton, &QPushButton::clicked, this, &QDialog::reject);
    connect(m_ui->jobBar, &JobBar::shownChanged, m_ui->ownButton, &QWidget::setHidden);
    connect(&m_trial, &Trial::finished, this, [this](const fishing::Fairness &fairness) {
        present(tr("A trial, which changes no score"), fairness);
        m_ui->ownButton->setEnabled(true);
    });
    connectSurvey(session);
    showOwnCasts();
}

FairnessDialog::~FairnessDialog() = default;

void FairnessDialog::connectSurvey(Session &session)
{
    const auto offer = [this](const QString &name, const CastScope &group) {
        m_groups.push_back(group);
        m_ui->whose->addItem(name);
    };
    if (const auto &player = session.currentPlayer())
        offer(player->name, {player->id});
    offer(tr("All players"), {});
    for (const Roster &roster : m_survey.rosters())
        offer(roster.name, {.roster = roster.id});
    m_ui->period->follow(session);
    connect(m_ui->whose, &QComboBox::currentIndexChanged, this, &FairnessDialog::showOwnCasts);
    connect(m_ui->period, &QComboBox::currentIndexChanged, this, &FairnessDialog::showOwnCasts);
    connect(m_ui->exportButton, &QPushButton::clicked, this, [this] {
        askFileToSave(this, {tr("Export casts"), tr("CSV files (*.csv)"), "casts.csv"},
                      [this](const QString &path) { m_survey.save(scope(), path); });
    });
    connect(&m_survey, &CastSurvey::counted, this, [this](const fishing::Tally &tally) {
        present(tr("Real casts: %1, %2")
                    .arg(isolated(m_ui->whose->currentText()), isolated(m_ui->period->currentText())),
                judge(water(), tally));
    });
    connect(&m_survey, &CastSurvey::saved, this, [this](const QString &path) {
        m_ui->verdict->say(Banner::Tone::Success, tr("Saved as %1.").arg(QDir::toNativeSeparators(path)));
    });
    connect(&m_survey, &CastSurvey::failed, this,
            [this](const Error &error) { m_ui->verdict->report(Result<>(error)); });
}

CastScope FairnessDialog::scope() const
{
    CastScope chosen = m_groups.at(m_ui->whose->currentIndex());
    chosen.period = m_ui->period->period();
    return chosen;
}

fishing::Water FairnessDialog::water() const
{
    return static_cast<fishing::Water>(m_ui->waters->currentIndex());
}

void FairnessDialog::showOwnCasts()
{
    m_trial.job().cancel();
    m_survey.stopCounting();
    if (const CastScope chosen = scope(); chosen.player && chosen.period.isAllTime())
        present(tr("The real casts of %1").arg(isolated(m_ui->whose->currentText())),
                judge(water(), m_model.fisher().tallies[water()]));
    else
        m_survey.count(chosen, water());
    m_ui->ownButton->setEnabled(false);
}

void FairnessDialog::present(const QString &title, const fishing::Fairness &fairness)
{
    constexpr EnumArray<fishing::Verdict::Unusual, Banner::Tone> tones{
        {Banner::Tone::Hint, Banner::Tone::Hint, Banner::Tone::Success, Banner::Tone::Problem}};
    m_ui->source->setText(title);
    m_ui->chart->setFairness(fairness);
    m_ui->verdict->say(tones[fairness.verdict], FishingText::verdict(fairness));
}

} // namespace parlour
