#pragma once

#include <QCoreApplication>

class QWidget;

namespace parlour {

class Session;

/// The current player's achievements, and their progress towards the rest.
class Gallery {
    Q_DECLARE_TR_FUNCTIONS(Gallery)

public:
    static void open(Session &session, bool isGentle, QWidget *parent);
};

} // namespace parlour
