#include "app/model/FrameClock.h"

namespace pendula {

FrameClock::FrameClock(Playback &playback) : m_playback(playback)
{
    m_timer.start();
    connect(&playback, &Playback::statusChanged, this, &FrameClock::followPlayback);
    followPlayback();
}

void FrameClock::updateCurrentTime(int /*milliseconds*/)
{
    // Animation time counts frames rather than seconds on some displays.
    const qint64 now = m_timer.nsecsElapsed();
    m_playback.tick(static_cast<double>(now - std::exchange(m_lastTick, now)) / 1e9);
}

void FrameClock::followPlayback()
{
    if (!m_playback.isRunning()) {
        stop();
    } else if (state() != Running) {
        m_lastTick = m_timer.nsecsElapsed();
        start();
    }
}

} // namespace pendula
