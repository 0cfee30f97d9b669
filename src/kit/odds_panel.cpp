#include "kit/odds_panel.h"

#include "kit/bind_keys.h"
#include "kit/painting.h"
#include "kit/theme.h"
#include "ui_odds_panel.h"

#include <QPainter>

#include <algorithm>

namespace parlour {
namespace {

class ChanceBar : public QWidget {
public:
    ChanceBar(double chance, bool isBest) : m_chance(chance), m_isBest(isBest) {}

protected:
    void paintEvent(QPaintEvent * /*event*/) override
    {
        QPainter painter(this);
        mirrorWithLanguage(painter, rect());
        QRectF bar(0, height() * 0.25, width(), height() * 0.5);
        paintBox(painter, bar, 3, theme().line);
        bar.setWidth(m_chance > 0 ? std::max(2.0, m_chance * width()) : 0);
        paintBox(painter, bar, 3, m_isBest ? theme().accent : theme().outline);
    }

private:
    double m_chance;
    bool m_isBest;
};

QLabel *choiceLabel(const QString &text, bool isBest)
{
    auto *label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    QFont weight; // The rest of the font is inherited.
    weight.setBold(isBest);
    label->setFont(weight);
    return label;
}

} // namespace

OddsPanel::OddsPanel(QWidget *parent) : QWidget(parent), m_ui(std::make_unique<Ui::OddsPanel>())
{
    m_ui->setupUi(this);
    m_ui->choices->setColumnStretch(1, 1);
    m_ui->odds->hide();
    setFocusProxy(m_ui->oddsBox);
    bindKeys(m_ui->oddsBox, Qt::Key_O);
    connect(m_ui->oddsBox, &QCheckBox::toggled, m_ui->odds, &QWidget::setVisible);
}

OddsPanel::~OddsPanel() = default;

void OddsPanel::setOddsText(const OddsText &odds)
{
    m_ui->need->setText(odds.need);
    m_ui->note->setText(odds.choices.empty() ? tr("There are no odds to show just now.") : odds.note);
    m_ui->note->setHidden(m_ui->note->text().isEmpty());
    qDeleteAll(std::exchange(m_cells, {}));
    m_spokenChoices.clear();
    const auto addCell = [this](QWidget *cell, int column, Qt::Alignment alignment = {}) {
        m_ui->choices->addWidget(cell, static_cast<int>(m_spokenChoices.size()), column, alignment);
        m_cells += cell;
        cell->show();
    };
    for (const auto &[name, chance] : odds.choices) {
        const double best = std::ranges::max(odds.choices, {}, &OddsText::Choice::chance).chance;
        const bool isBest = best > 0 && qFuzzyCompare(chance, best);
        addCell(choiceLabel(name, isBest), 0);
        addCell(new ChanceBar(chance, isBest), 1);
        addCell(choiceLabel(percent(chance), isBest), 2, Qt::AlignRight);
        m_spokenChoices += name + u' ' + percent(chance);
    }
}

QString OddsPanel::text() const
{
    const QStringList need{m_ui->need->text()};
    return (m_ui->oddsBox->isChecked() ? need + m_spokenChoices : need).join(u'\n');
}

QAbstractButton *OddsPanel::oddsBox() const
{
    return m_ui->oddsBox;
}

QString OddsPanel::percent(double chance)
{
    const bool isSettled = chance <= 0 || chance >= 1;
    const double shown = isSettled ? chance : std::clamp(chance, 0.0001, 0.9999);
    const QString text =
        tr("%1%", "a percentage").arg(QLocale().toString(100 * shown, 'f', isSettled ? 0 : 2));
    if (shown == chance)
        return text;
    return (chance < shown ? "<\u00A0" : ">\u00A0") + text;
}

} // namespace parlour
