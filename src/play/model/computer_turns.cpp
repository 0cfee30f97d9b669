#include "play/model/computer_turns.h"

namespace parlour {

ComputerTurns::ComputerTurns(const DataSession &session, std::function<bool()> isDue,
                             std::function<Result<>()> play)
    : m_isDue(std::move(isDue))
{
    m_pause.setSingleShot(true);
    connect(&m_pause, &QTimer::timeout, this, [this, &session, play = std::move(play)] {
        if (session.isBusy())
            m_pause.start(std::max(m_pause.interval(), 100));
        else if (const Result<> played = m_isDue() ? play() : Result<>(); !played)
            emit failed(played.error());
    });
}

void ComputerTurns::resume(std::chrono::milliseconds pause)
{
    if (m_isDue())
        m_pause.start(pause);
    else
        hold();
}

} // namespace parlour
