#include "app/model/stage/Instruments.h"

#include "core/Kinematics.h"

namespace pendula {

Instruments::Instruments(const Document &document, const Playback &playback)
    : m_document(document), m_playback(playback)
{
    // A watch that is running at a restart times the new run from its release.
    connect(&playback, &Playback::restarted, this, [this] {
        if (m_pose.runningSince) {
            m_pose.banked = 0;
            m_pose.runningSince = 0;
        }
        emit changed();
    });
}

void Instruments::startOrStopStopwatch()
{
    m_pose.banked = stopwatch();
    m_isRead = false;
    m_pose.runningSince = m_pose.runningSince ? std::nullopt : std::optional(m_playback.time());
    emit changed();
}

void Instruments::resetStopwatch()
{
    m_pose.banked = 0;
    m_pose.runningSince.reset();
    m_isRead = false;
    emit changed();
}

void Instruments::setRuler(const std::optional<QLineF> &ruler)
{
    if (std::exchange(m_pose.movedRuler, ruler) != ruler)
        emit changed();
}

void Instruments::setArm(double angle)
{
    m_pose.movedArm = wrapAngle(angle) + 0.0;
    emit changed();
}

void Instruments::reset()
{
    m_pose.movedRuler.reset();
    m_pose.movedArm.reset();
    resetStopwatch();
}

} // namespace pendula
