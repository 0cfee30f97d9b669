#include "kit/odds_panel.h"

#include "kit/bind_keys.h"
#include "kit/painting.h"
#include "kit/theme.h"
#include "ui_odds_panel.h"

#include <QPainter>

namespace parlour {

class ChanceBar : public QWidget {
public:
    using QWidget::QWidget;

    void setChance(double chance, bool isBest)
    {
        m_chance = chance;
        m_isBest = isBest;
        update();
    }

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
    double m_chance = 0;
    bool m_isBest = false;
};

struct OddsPanel::Row {
    QLabel *name;
    ChanceBar *bar;
    QLabel *chance;
};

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
    while (m_rows.size() < odds.choices.size()) {
        const auto line = static_cast<int>(m_rows.size());
        const Row &row = m_rows.emplace_back(Row{new QLabel, new ChanceBar, new QLabel});
        row.name->setTextFormat(Qt::PlainText);
        row.chance->setTextFormat(Qt::PlainText);
        m_ui->choices->addWidget(row.name, line, 0);
        m_ui->choices->addWidget(row.bar, line, 1);
        m_ui->choices->addWidget(row.chance, line, 2, Qt::AlignRight);
    }
    double best = 0;
    for (const OddsText::Choice &choice : odds.choices)
        best = std::max(best, choice.chance);
    for (std::size_t line = 0; line < m_rows.size(); ++line) {
        const auto &[name, bar, chance] = m_rows[line];
        const bool isUsed = line < odds.choices.size();
        for (QWidget *part : std::initializer_list<QWidget *>{name, bar, chance})
            part->setVisible(isUsed);
        if (!isUsed)
            continue;
        const OddsText::Choice &choice = odds.choices[line];
        const bool isBest = best > 0 && qFuzzyCompare(choice.chance, best);
        QFont weight; // The rest of the font is inherited.
        weight.setBold(isBest);
        name->setText(choice.name);
        name->setFont(weight);
        bar->setChance(choice.chance, isBest);
        chance->setText(percent(choice.chance));
        chance->setFont(weight);
    }
}

QString OddsPanel::text() const
{
    QStringList lines{m_ui->need->text()};
    for (const Row &row : m_rows) {
        if (row.name->isVisibleTo(this))
            lines.append(row.name->text() + u' ' + row.chance->text());
    }
    return lines.join(u'\n');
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
