#pragma once

#include "app/features/stage/InstrumentPose.h"
#include "app/model/Playback.h"
#include "app/scene/Arrangement.h"

#include <QLineF>

namespace pendula {

/// Where the instruments stand. None of it is saved.
class Instruments : public QObject
{
    Q_OBJECT

public:
    Instruments(const Document &document, const Playback &playback);

    /// There is none unless the instruments are out.
    [[nodiscard]] std::optional<InstrumentPose> onShow() const
    {
        return showsInstruments(m_document.scene()) ? std::optional(m_pose) : std::nullopt;
    }

    [[nodiscard]] double stopwatch() const { return m_pose.stopwatchAt(m_playback.time()); }
    [[nodiscard]] bool isStopwatchRunning() const { return m_pose.runningSince.has_value(); }
    void startOrStopStopwatch();
    void resetStopwatch();
    /// Notes that a stopped watch's reading has been recorded, until it is next started or reset.
    void markStopwatchRead() { m_isRead = !isStopwatchRunning(); }
    [[nodiscard]] bool isStopwatchRead() const { return m_isRead; }

    [[nodiscard]] QLineF ruler(const Scene &scene) const { return m_pose.ruler(scene); }
    void setRuler(const std::optional<QLineF> &ruler);

    [[nodiscard]] double arm() const { return m_pose.arm(m_playback.recording()); }
    void setArm(double angle);

    void reset();

signals:
    void changed();

private:
    const Document &m_document;
    const Playback &m_playback;
    InstrumentPose m_pose;
    bool m_isRead = false;
};

} // namespace pendula
