#pragma once

#include "games/fishing/model/fishing_commands.h"
#include "play/ui/context.h"

namespace Ui {
class FishingPage;
}

namespace parlour {

class AnglerView;
class AquariumView;
struct AnglerReport;

/// The header, the side panel and the classic game. Angler and the aquarium are made when first shown.
class FishingPage : public Page {
    Q_OBJECT

public:
    explicit FishingPage(const Context &context, QWidget *parent = nullptr);
    ~FishingPage() override;

    QAbstractButton *primaryButton() const override;
    void takeFocus() override;

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;

private:
    void connectHeader();
    void connectControls();
    bool takeKey(const QKeyEvent &event);
    /// Shows a failure, and returns whether it was a success.
    bool runCommand(const QString &line);
    void runTyped();
    void cast();
    /// Picks the player of just that name, or else registers it.
    void takeName();
    void registerTyped();
    void chooseFisher();
    void signIn(const std::optional<Player> &player);

    // In fishing_modes.cpp.
    void chooseMode(fishing::Mode mode);
    void showMode();
    void showHeader();
    void fitHeader();
    void addView(QWidget *view);
    AnglerView &angler();
    AquariumView &aquarium();
    bool isAngling() const;
    void logOuting(const AnglerReport &report);

    void showState();
    void showStandings();
    void showOddsText();
    void makeRoomForOdds();
    void showCast(const CastReport &report);
    void tellOfCast();
    void logCast(const Player &fisher, const CastRecord &cast);

    std::unique_ptr<Ui::FishingPage> m_ui;
    Context m_context;
    Session &m_session;
    FishingModel &m_model;
    FishingCommands m_commands;
    AnglerView *m_angler = nullptr;
    AquariumView *m_aquarium = nullptr;
    bool m_wantsAquarium = false;
    std::optional<CastReport> m_pendingReport; ///< Until the scene has shown it.
    bool m_showsTrips = false;                 ///< From the start of a trip until the cast after its last.
};

} // namespace parlour
