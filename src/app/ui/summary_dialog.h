#pragma once

#include "play/ui/context.h"

#include <QDialog>

namespace parlour {

/// Each game's results so far, shown when quitting. It deletes itself.
class SummaryDialog : public QDialog {
    Q_OBJECT

public:
    SummaryDialog(const Context &context, QWidget *parent);
};

} // namespace parlour
