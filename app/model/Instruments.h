#pragma once

#include "app/figure/Graph.h"
#include "app/model/Playback.h"

#include <QLineF>

namespace pendula {

/// Where the instruments stand, and what the graphs keep. None of it is saved.
class Instruments : public QObject
{
    Q_OBJECT

public:
    explicit Instruments(const Playback &playback);

    /// In simulated seconds.
    [[nodiscard]] double stopwatch() const;
    [[nodiscard]] bool isStopwatchRunning() const { return m_runningSince.has_value(); }
    void startOrStopStopwatch();
    void resetStopwatch();
    /// Notes that a stopped watch's reading has been recorded, until it is next started or reset.
    void markStopwatchRead() { m_isRead = !isStopwatchRunning(); }
    [[nodiscard]] bool isStopwatchRead() const { return m_isRead; }

    /// In m. Until it is moved, it lies beside the pendulum.
    [[nodiscard]] QLineF ruler(const Scene &scene) const;
    void setRuler(const std::optional<QLineF> &ruler);

    /// The protractor's arm, in rad from straight down. Until it is moved, it lies at the first
    /// rod's start.
    [[nodiscard]] double arm() const;
    void setArm(double angle);

    void reset();

    std::array<KeptCurves, graphCount> kept;

signals:
    void changed();

private:
    const Playback &m_playback;
    double m_banked = 0; ///< s on the stopwatch when it was last stopped
    std::optional<double> m_runningSince;
    bool m_isRead = false;
    std::optional<QLineF> m_ruler;
    std::optional<double> m_arm;
};

} // namespace pendula
