#pragma once

#include "games/fishing/model/fishing_model.h"
#include "play/ui/context.h"

namespace Ui {
class FishingPage;
}

namespace parlour {

class AnglerView;
class AquariumView;
struct AnglerReport;

/// The Fishing page's header, and the views that it switches between. Angler and the aquarium are made when
/// first shown.
class FishingModes : public QObject {
    Q_OBJECT

public:
    FishingModes(const Context &context, Ui::FishingPage &ui, Page &page);
    ~FishingModes() override;

    bool isAngling() const;
    /// That of the current view.
    QAbstractButton *primaryButton() const;

    /// Switches to the view for the model's mode and the current player.
    void showMode();
    void leaveAquarium();

signals:
    void modeShown();
    void outingFinished();

private:
    void chooseMode(fishing::Mode mode);
    void showHeader();
    void addView(QWidget *view);
    AnglerView &angler();
    AquariumView &aquarium();
    void logOuting(const AnglerReport &report);

    Context m_context;
    FishingModel &m_model;
    Ui::FishingPage &m_ui;
    Page &m_page;
    AnglerView *m_angler = nullptr;
    AquariumView *m_aquarium = nullptr;
    bool m_wantsAquarium = false;
};

} // namespace parlour
