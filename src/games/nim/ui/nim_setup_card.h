#pragma once

#include "games/nim/model/nim_model.h"
#include "kit/card.h"

#include <memory>

class QDialog;
class QSpinBox;

namespace Ui {
class NimOptionsDialog;
class NimSetupCard;
} // namespace Ui

namespace parlour {

class NimTable;
class Session;

/// Single games and championships. A choice shows on the table at once, unless a game is at stake there.
class NimSetupCard : public Card {
    Q_OBJECT

public:
    explicit NimSetupCard(QWidget *parent = nullptr);
    ~NimSetupCard() override;

    /// Before anything else.
    void attach(Session &session, NimTable &table);
    bool isChampionship() const { return m_setup.championship; }
    /// Asks first, if a game would be given up or a championship lose its score.
    void requestChampionship(bool wanted);

    NimModel &model() const { return *m_model; }
    /// Updates the card and the table's message.
    void present();
    QString caption() const;

signals:
    void modeChanged();
    void ladderRequested();

protected:
    void keyPressEvent(QKeyEvent *event) override;

private:
    NimSetup setup() const;
    void showChoices();
    void lay();
    /// Makes the change and lays the table, once a game that is at stake has been given up.
    void change(const std::function<void()> &apply);
    void chooseOpponent(nim::Opponent opponent);
    void requestNewGame();

    std::unique_ptr<Ui::NimSetupCard> m_ui;
    std::unique_ptr<Ui::NimOptionsDialog> m_options;
    QDialog *m_optionsDialog;
    std::array<QSpinBox *, nim::maxHeaps> m_sizes{};
    Session *m_session = nullptr;
    NimModel *m_model = nullptr;
    NimTable *m_table = nullptr;
    NimSetup m_setup; ///< Its start is in the controls.
};

} // namespace parlour
