#pragma once

#include "app/features/stage/InstrumentPose.h"
#include "app/model/Playback.h"
#include "app/model/Preferences.h"

#include <QLineF>

namespace pendula {

/// Where the instruments stand. None of it is saved.
class Instruments : public QObject
{
    Q_OBJECT

public:
    Instruments(const Document &document, const Playback &playback, const Preferences &preferences);

    /// None in a view that has no instruments, unless the scene is at the simple level.
    [[nodiscard]] std::optional<InstrumentPose> onShow() const
    {
        const bool areOut =
            m_preferences.showsTools() || m_document.scene().presentation.isSimple();
        return areOut ? std::optional(m_pose) : std::nullopt;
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
    const Preferences &m_preferences;
    InstrumentPose m_pose;
    bool m_isRead = false;
};

} // namespace pendula
