#pragma once

#include "app/model/Playback.h"

#include <QAbstractAnimation>
#include <QElapsedTimer>

namespace pendula {

/// Ticks a Playback once a frame while it runs, and sleeps otherwise. It is an animation because
/// Qt drives those in step with the display.
class FrameClock : public QAbstractAnimation
{
public:
    explicit FrameClock(Playback &playback);

    [[nodiscard]] int duration() const override { return -1; }

private:
    void updateCurrentTime(int milliseconds) override;
    void followPlayback();

    Playback &m_playback;
    QElapsedTimer m_timer;
    qint64 m_lastTick = 0; ///< ns
};

} // namespace pendula
