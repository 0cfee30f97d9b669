#pragma once

#include "games/nim/rules/position.h"
#include "play/game_value.h"
#include "play/ui/context.h"
#include "play/ui/look_back.h"

#include <QButtonGroup>

namespace parlour {

/// “Which numbers lose?”: a number line for one heap of a table, on which the room marks its guesses.
class LosingQuestion : public Question {
    Q_OBJECT

public:
    /// Of several heaps, the last is the one that varies.
    explicit LosingQuestion(nim::Position table = {{13}, 3});

    Content content() const override;

private:
    nim::Position m_table;
    QButtonGroup m_guesses; ///< By the number of pieces.
};

/// On the last of those tables.
std::vector<Question *> nimQuestions(const Context &context, const std::vector<GameValue> &tables);

} // namespace parlour
