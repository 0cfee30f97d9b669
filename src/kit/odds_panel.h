#pragma once

#include "base/odds_text.h"

#include <QWidget>

class QAbstractButton;

namespace Ui {
class OddsPanel;
}

namespace parlour {

/// Says what a player needs. Its box "Show the odds" (O) adds a bar for each choice, the best in bold.
class OddsPanel : public QWidget {
    Q_OBJECT

public:
    explicit OddsPanel(QWidget *parent = nullptr);
    ~OddsPanel() override;

    /// To be called once the scene has settled, so as not to give a result away.
    void setOddsText(const OddsText &odds);
    /// What is in view, for a screen reader.
    QString text() const;
    QAbstractButton *oddsBox() const;

    /// "13.38%". Only the impossible is "0%", and only the certain "100%".
    static QString percent(double chance);

private:
    std::unique_ptr<Ui::OddsPanel> m_ui;
    QWidgetList m_cells; ///< A name, a bar and a figure for each choice.
    QStringList m_spokenChoices;
};

} // namespace parlour
