#include "games/nim/ui/losing_question.h"

#include "base/text_format.h"
#include "games/nim/model/nim_stage.h"
#include "games/nim/model/nim_text.h"
#include "ui_losing_question.h"

#include <QToolButton>

namespace parlour {

LosingQuestion::LosingQuestion(nim::Position table)
    : Question(tr("NIM"), tr("Which numbers lose?")), m_table(std::move(table))
{
    Ui::LosingQuestion ui;
    ui.setupUi(this);
    // Heaps without a limit keep none, however far the line goes.
    const bool hasLimit = m_table.heaps.size() == 1 || m_table.isLimited();
    m_table.limit = hasLimit ? m_table.limit : nim::maxPieces;
    ui.limit->setValue(m_table.limit);
    ui.limit->setVisible(hasLimit);
    ui.limitLabel->setVisible(hasLimit);
    ui.lastLoses->setChecked(m_table.ending == nim::Ending::LastLoses);
    m_guesses.setExclusive(false);
    for (int pieces = 1; pieces <= std::clamp(m_table.heaps.back(), 13, 21); ++pieces) {
        auto *button = new QToolButton;
        button->setText(formatNumber(pieces));
        button->setCheckable(true);
        button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        m_guesses.addButton(button, pieces);
        ui.numbers->addWidget(button, 1);
    }
    const auto askAnew = [this, ui] {
        m_table.limit = ui.limit->value();
        m_table.ending = ui.lastLoses->isChecked() ? nim::Ending::LastLoses : nim::Ending::LastWins;
        for (QAbstractButton *guess : m_guesses.buttons())
            guess->setChecked(false);
        setRevealed(false);
    };
    connect(&m_guesses, &QButtonGroup::idClicked, this, &Question::changed);
    connect(ui.limit, &QSpinBox::valueChanged, this, askAnew);
    connect(ui.lastLoses, &QCheckBox::toggled, this, askAnew);
}

Question::Content LosingQuestion::content() const
{
    using enum Plot::Series::Style;
    const int count = static_cast<int>(m_guesses.buttons().size());
    Plot plot{.title = NimText::rules(m_table),
              .range = {-0.5, 0, static_cast<qreal>(count), 2.4},
              .series = {{Dots, Plot::blue, {}, tr("Our guesses")},
                         {Crosses, Plot::coral, {}, isRevealed() ? tr("Loses") : QString()}},
              .xTitle = tr("Pieces left when it is your turn"),
              .hasYAxis = false,
              .dotSize = 2.2};
    QStringList others;
    for (const int heap : std::span(m_table.heaps).first(m_table.heaps.size() - 1))
        others += formatNumber(heap);
    if (!others.isEmpty())
        plot.xTitle =
            tr("Pieces in the last heap when it is your turn, beside heaps of %1").arg(listOf(others));
    QStringList losing;
    int found = 0;
    int wrong = 0;
    nim::Position position = m_table;
    for (int pieces = 1; pieces <= count; ++pieces) {
        position.heaps.back() = pieces;
        const bool isGuessed = m_guesses.button(pieces)->isChecked();
        plot.categories.push_back({formatNumber(pieces)});
        if (isGuessed) {
            plot.series[0].points.append({pieces - 1.0, 1.5});
            ++(position.isWinning() ? wrong : found);
        }
        if (!position.isWinning() && isRevealed()) {
            plot.series[1].points.append({pieces - 1.0, 0.5});
            losing += formatNumber(pieces);
        }
    }
    if (!isRevealed())
        return {
            {plot},
            tr("It is your turn, and the other player never slips. Mark the numbers from which you cannot win."),
            plot.title};
    QStringList words{
        losing.isEmpty()
            ? tr("None of these loses.")
            : tr("These lose: %1. From any other, one move leaves a table that loses.").arg(listOf(losing))};
    if (others.isEmpty() && losing.size() > 1)
        words += tr("They are %1 apart, because you can always make two moves add up to that.")
                     .arg(formatNumber(m_table.limit + 1));
    if (found + wrong > 0)
        words += tr("Right guesses: %1. Wrong guesses: %2.").arg(formatNumber(found), formatNumber(wrong));
    return {{plot}, words.join(u' '), plot.title};
}

std::vector<Question *> nimQuestions(const Context & /*context*/, const std::vector<GameValue> &tables)
{
    const auto match = tables.empty() ? std::nullopt : tables.back().to<NimStage::State>();
    return {match && match->start.isValidStart() ? new LosingQuestion(match->start) : new LosingQuestion};
}

} // namespace parlour
