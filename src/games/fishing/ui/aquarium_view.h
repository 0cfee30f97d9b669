#pragma once

#include "games/fishing/model/fishing_model.h"
#include "play/ui/context.h"

namespace Ui {
class AquariumView;
}

namespace parlour {

/// The current player's aquarium, beside the journal of its species.
class AquariumView : public QWidget {
    Q_OBJECT

public:
    explicit AquariumView(const Context &context);
    ~AquariumView() override;

    QAbstractButton *primaryButton() const;
    /// Reads the journal again.
    void reload();

signals:
    void fishingWanted();

protected:
    void resizeEvent(QResizeEvent *event) override;

private:
    std::unique_ptr<Ui::AquariumView> m_ui;
    const FishingModel &m_model;
};

} // namespace parlour
