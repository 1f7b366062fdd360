#include "app/model/Instruments.h"

#include "app/figure/Viewport.h"
#include "core/Kinematics.h"

namespace pendula {

Instruments::Instruments(const Playback &playback) : m_playback(playback)
{
    // A watch that is running at a restart times the new run from its release.
    connect(&playback, &Playback::restarted, this, [this] {
        if (m_runningSince) {
            m_banked = 0;
            m_runningSince = 0;
        }
        emit changed();
    });
}

double Instruments::stopwatch() const
{
    return m_banked + (m_runningSince ? std::max(0.0, m_playback.time() - *m_runningSince) : 0);
}

void Instruments::startOrStopStopwatch()
{
    m_banked = stopwatch();
    m_isRead = false;
    m_runningSince = m_runningSince ? std::nullopt : std::optional(m_playback.time());
    emit changed();
}

void Instruments::resetStopwatch()
{
    m_banked = 0;
    m_runningSince.reset();
    m_isRead = false;
    emit changed();
}

QLineF Instruments::ruler(const Scene &scene) const
{
    const double reach = sceneReach(scene);
    return m_ruler.value_or(
        QLineF(0.6 * reach, 0.2 * reach, 0.6 * reach, 0.2 * reach - roundStepBelow(reach)));
}

void Instruments::setRuler(const std::optional<QLineF> &ruler)
{
    if (std::exchange(m_ruler, ruler) != ruler)
        emit changed();
}

double Instruments::arm() const
{
    const Run &start = m_playback.recording().history.checkpointAt(0).run(pendulumA);
    return m_arm.value_or(wrapAngle(start.baseline().state.angle[0]));
}

void Instruments::setArm(double angle)
{
    m_arm = wrapAngle(angle) + 0.0;
    emit changed();
}

void Instruments::reset()
{
    kept = {};
    m_ruler.reset();
    m_arm.reset();
    resetStopwatch();
}

} // namespace pendula
