#include "games/fishing/ui/fishing_modes.h"

#include "games/fishing/model/angler_text.h"
#include "games/fishing/model/fishing_text.h"
#include "games/fishing/ui/angler_view.h"
#include "games/fishing/ui/aquarium_view.h"
#include "games/fishing/ui/boat_scene.h"
#include "games/fishing/ui/fishing_art.h"
#include "games/fishing/ui/rigging_questions.h"

#include "kit/art.h"
#include "kit/bind_keys.h"
#include "ui_fishing_page.h"

namespace parlour {

using fishing::Mode;

FishingModes::FishingModes(const Context &context, Ui::FishingPage &ui, Page &page)
    : m_context(context), m_model(context.session.host().match<FishingModel>()), m_ui(ui), m_page(page)
{
    for (const fishing::Water water : fishing::allWaters)
        m_ui.waters->addTab(FishingText::name(water));

    m_ui.fairnessButton->setIcon(art::icon("chart"));
    bindKeys(m_ui.aquariumButton, Qt::ALT | Qt::Key_J);
    bindKeys(m_ui.fairnessButton, Qt::ALT | Qt::Key_I);
    connect(m_ui.waters, &QTabBar::currentChanged, this, [this](int index) {
        if (!m_ui.banner->report(m_model.chooseWater(static_cast<fishing::Water>(index))))
            showHeader();
    });

    connect(m_ui.fairnessButton, &QPushButton::clicked, this, [this] {
        m_ui.scene->settle();
        LookBack::open(fishingQuestions(m_context, {}), &m_page, 1);
    });
    connect(m_ui.classicButton, &QPushButton::clicked, this, [this] { chooseMode(Mode::Classic); });
    connect(m_ui.anglerButton, &QPushButton::clicked, this, [this] { chooseMode(Mode::Angler); });
    connect(m_ui.aquariumButton, &QPushButton::clicked, this, [this] {
        m_wantsAquarium = true;
        showMode();
        m_page.takeFocus();
    });
}

FishingModes::~FishingModes()
{
    delete m_angler; // Hiding it later would settle its scene, whose slots use this object.
}

QAbstractButton *FishingModes::primaryButton() const
{
    if (m_ui.views->currentWidget() == m_aquarium)
        return m_aquarium->primaryButton();
    return isAngling() ? m_angler->primaryButton() : m_ui.castButton;
}

void FishingModes::leaveAquarium()
{
    if (std::exchange(m_wantsAquarium, false))
        showMode();
}

void FishingModes::chooseMode(Mode mode)
{
    m_wantsAquarium = false;
    m_ui.banner->report(m_model.chooseMode(mode));
    showMode();
    m_page.takeFocus();
}

bool FishingModes::isAngling() const
{
    return m_ui.views->currentWidget() == m_angler;
}

void FishingModes::showMode()
{
    const bool isClassic = !m_wantsAquarium && m_model.mode() == Mode::Classic;
    m_ui.classicButton->setChecked(isClassic);
    m_ui.anglerButton->setChecked(!isClassic && !m_wantsAquarium);
    m_ui.aquariumButton->setChecked(m_wantsAquarium);
    m_ui.castButton->setEnabled(isClassic);
    // Every mode asks who is playing on the classic scene.
    QWidget *view = m_ui.classicView;
    if (m_context.session.currentPlayer() && m_wantsAquarium) {
        aquarium().reload();
        view = m_aquarium;
    } else if (m_context.session.currentPlayer() && !isClassic) {
        view = &angler();
    }
    if (QWidget *before = m_ui.views->currentWidget(); before != view) {
        const bool hadFocus = before->isAncestorOf(m_page.focusWidget());
        static_cast<QBoxLayout *>(view->layout())->insertWidget(1, m_ui.banner);
        m_ui.banner->clear();
        m_ui.views->setCurrentWidget(view);
        if (hadFocus)
            m_page.takeFocus();
    }
    m_ui.side->setHidden(view == m_aquarium);
    if (view == m_angler)
        static_cast<BoatScene &>(m_angler->scene()).carry(*m_ui.watersCard, 0.7);
    else
        m_ui.scene->carry(*m_ui.watersCard, 6.8);
    showHeader();
    emit modeShown();
}

void FishingModes::showHeader()
{
    const QSignalBlocker quiet(m_ui.waters);
    m_ui.waters->setCurrentIndex(static_cast<int>(m_model.water()));
    m_ui.watersCard->setVisible(m_context.session.currentPlayer() &&
                                !(isAngling() && m_angler->state().outing));
    m_ui.caption->setText(isAngling() ? AnglerText::progress(m_angler->state()) : QString());
    if (isAngling() && m_angler->state().phase == AnglerState::Phase::Ashore)
        m_angler->scene().showRules("angler", AnglerText::rules());
    else if (m_angler)
        m_angler->scene().hideRules();
}

void FishingModes::addView(QWidget *view)
{
    m_ui.views->addWidget(view);
    QWidget *previous = m_ui.aquariumButton;
    for (QWidget *control : view->findChildren<QWidget *>()) {
        if (control->focusPolicy() != Qt::NoFocus)
            QWidget::setTabOrder(std::exchange(previous, control), control);
    }
}

AnglerView &FishingModes::angler()
{
    if (!m_angler) {
        m_angler = new AnglerView(m_context, *m_ui.banner);
        addView(m_angler);
        connect(m_angler, &AnglerView::progressed, this, &FishingModes::showHeader);
        connect(m_angler, &AnglerView::reportShown, this, &FishingModes::logOuting);
    }
    return *m_angler;
}

AquariumView &FishingModes::aquarium()
{
    if (!m_aquarium) {
        m_aquarium = new AquariumView(m_context);
        addView(m_aquarium);
        connect(m_aquarium, &AquariumView::fishingWanted, this, [this] { chooseMode(m_model.mode()); });
    }
    return *m_aquarium;
}

void FishingModes::logOuting(const AnglerReport &report)
{
    if (report.ending) {
        m_ui.log->add(AnglerText::headline(report), AnglerText::remark(report),
                      art::picture(report.isLanded() ? report.fish->species : fishing::Species::Nothing));
    }
    if (report.outing.isSpent()) {
        m_ui.log->add(AnglerText::summary(report), FishingText::praise(report.outingFeat), "trophy");
        emit outingFinished();
    }
}

} // namespace parlour
