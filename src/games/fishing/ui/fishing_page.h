#pragma once

#include "games/fishing/model/fishing_commands.h"
#include "play/ui/context.h"

namespace Ui {
class FishingPage;
}

namespace parlour {

class FishingModes;

/// The classic game and the side panel. FishingModes has the header and the other views.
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
    void connectControls();
    bool takeKey(const QKeyEvent &event);
    /// Shows a failure, and returns whether it was a success.
    bool runCommand(const QString &line);
    void runTyped();
    void cast();

    void signIn(const std::optional<Player> &player);

    void showState();
    void showStandings();
    void showOddsText();
    void makeRoomForOdds();
    void showCast(const CastReport &report);
    void announceCast();
    void logCast(const Player &fisher, const CastRecord &cast);

    std::unique_ptr<Ui::FishingPage> m_ui;
    Session &m_session;
    FishingModel &m_model;
    FishingCommands m_commands;
    std::unique_ptr<FishingModes> m_modes;
    std::optional<CastReport> m_pendingReport; ///< Until the scene has shown it.
    bool m_showsTrips = false;                 ///< From the start of a trip until the cast after its last.
};

} // namespace parlour
