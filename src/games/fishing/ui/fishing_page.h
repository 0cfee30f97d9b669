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

/// The classic game, the header and the side panel. Angler and the aquarium are made when first shown.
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
    void resizeEvent(QResizeEvent * /*event*/) override { makeRoomForOdds(); }

private:
    void connectControls();
    bool takeKey(const QKeyEvent &event);
    /// Shows a failure, and returns whether it was a success.
    bool runCommand(const QString &line);
    void runTyped();
    void cast();
    void signIn(const std::optional<Player> &player);
    void chooseMode(fishing::Mode mode);

    /// For the mode and the current player.
    QWidget *wantedView();
    void addView(QWidget *view);
    bool isAngling() const;

    void showState();
    void showMode();
    void showHeader();
    void showStandings();
    void showOddsText();
    void makeRoomForOdds();
    void showCast(const CastReport &report);
    void announceCast();
    void logCast(const Player &fisher, const CastRecord &cast);
    void logAnglerCast(const AnglerReport &report);

    std::unique_ptr<Ui::FishingPage> m_ui;
    Context m_context;
    Session &m_session;
    FishingModel &m_model;
    FishingCommands m_commands;
    AnglerView *m_angler = nullptr;
    AquariumView *m_aquarium = nullptr;
    bool m_wantsAquarium = false;
};

} // namespace parlour
