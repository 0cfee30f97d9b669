#pragma once

#include <QDialog>

namespace parlour {

class Session;

/// The current player's achievements, and their progress towards the rest. It deletes itself.
class Gallery : public QDialog {
    Q_OBJECT

public:
    Gallery(Session &session, bool isGentle, QWidget *parent);
};

} // namespace parlour
