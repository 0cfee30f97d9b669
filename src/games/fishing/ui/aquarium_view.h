#pragma once

#include "games/fishing/model/fishing_model.h"
#include "play/ui/context.h"

namespace Ui {
class AquariumView;
}

namespace parlour {

/// The current player's aquarium, and its one button.
class AquariumView : public QWidget {
    Q_OBJECT

public:
    explicit AquariumView(const Context &context);
    ~AquariumView() override;

    QAbstractButton *primaryButton() const;
    /// Reads the journal again.
    void reload();
    /// How many species live in it, in words.
    QString caption() const;

signals:
    void fishingWanted();

private:
    std::unique_ptr<Ui::AquariumView> m_ui;
    const FishingModel &m_model;
    int m_species = 0;
};

} // namespace parlour
