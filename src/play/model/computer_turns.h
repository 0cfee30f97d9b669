#pragma once

#include "players/model/player_session.h"

#include <QTimer>

namespace parlour {

/// Has a model play the turns that no person decides. A view only says when someone is watching, and at what
/// pace.
class ComputerTurns : public QObject {
    Q_OBJECT

public:
    ComputerTurns(const DataSession &session, std::function<bool()> isDue, std::function<Result<>()> play);

    /// The next turn that is due comes after that pause. Playing it holds the others again, until the view
    /// has shown it.
    void resume(std::chrono::milliseconds pause);
    void hold() { m_pause.stop(); }
    bool isWaiting() const { return m_pause.isActive(); }

signals:
    void failed(const parlour::Error &error);

private:
    std::function<bool()> m_isDue;
    QTimer m_pause;
};

} // namespace parlour
