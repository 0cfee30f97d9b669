#include "games/fishing/ui/fishing_modes.h"

#include "games/fishing/model/angler_text.h"
#include "games/fishing/model/fishing_text.h"
#include "games/fishing/ui/angler_view.h"
#include "games/fishing/ui/aquarium_view.h"
#include "games/fishing/ui/fairness_dialog.h"
#include "games/fishing/ui/fishing_art.h"
#include "games/fishing/ui/journal.h"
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
    m_ui.journalButton->setIcon(art::icon("journal"));
    m_ui.fairnessButton->setIcon(art::icon("chart"));
    bindKeys(m_ui.journalButton, Qt::ALT | Qt::Key_J);
    bindKeys(m_ui.fairnessButton, Qt::ALT | Qt::Key_I);
    connect(m_ui.waters, &QTabBar::currentChanged, this, [this](int index) {
        if (!m_ui.banner->report(m_model.chooseWater(static_cast<fishing::Water>(index))))
            showHeader();
    });
    connect(m_ui.journalButton, &QPushButton::clicked, this, [this] {
        (isAngling() ? m_angler->scene() : *m_ui.scene).settle();
        Journal::open(m_model, &m_page);
    });
    connect(m_ui.fairnessButton, &QPushButton::clicked, this, [this] {
        m_ui.scene->settle();
        (new FairnessDialog(m_context.session, &m_page))->open();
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
    m_ui.waters->setHidden(view == m_aquarium);
    showHeader();
    emit modeShown();
}

void FishingModes::showHeader()
{
    const auto outing = isAngling() ? m_angler->state().outing : std::nullopt;
    const QSignalBlocker quiet(m_ui.waters);
    m_ui.waters->setCurrentIndex(static_cast<int>(outing ? outing->water : m_model.water()));
    m_ui.waters->setEnabled(!outing);
    m_ui.caption->setText(isAngling() ? AnglerText::progress(m_angler->state())
                          : m_ui.views->currentWidget() == m_aquarium ? m_aquarium->caption()
                                                                      : QString());
}

void FishingModes::fitHeader()
{
    const std::array tools{m_ui.journalButton, m_ui.fairnessButton};
    int needed = 9 * m_page.fontMetrics().height(); // For the caption and the gaps.
    for (const QWidget *part : std::initializer_list<QWidget *>{m_ui.title, m_ui.waters, m_ui.classicButton,
                                                                m_ui.anglerButton, m_ui.aquariumButton})
        needed += part->sizeHint().width();
    for (const QPushButton *tool : tools)
        needed += m_page.fontMetrics().horizontalAdvance(tool->accessibleName()) +
                  3 * m_page.fontMetrics().height();
    for (QPushButton *tool : tools)
        tool->setText(needed <= m_page.width() ? tool->accessibleName() : QString());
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
