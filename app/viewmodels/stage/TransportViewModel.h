#pragma once

#include "app/model/Playback.h"
#include "app/model/chaos/ChaosLab.h"
#include "app/viewmodels/ViewModel.h"

namespace pendula {

/// Play, step, restart, the clock and the timeline, and what the run has to report.
class TransportViewModel : public pendula::ViewModel
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Comes from AppViewModel")
    Q_PROPERTY(bool playing READ isPlaying NOTIFY changed)
    Q_PROPERTY(int pace READ pace WRITE setPace NOTIFY changed)
    Q_PROPERTY(QString clock READ clock NOTIFY changed)
    Q_PROPERTY(double position READ position NOTIFY changed)
    Q_PROPERTY(double horizon READ horizon NOTIFY changed)
    Q_PROPERTY(QString horizonLabel READ horizonLabel NOTIFY changed)
    Q_PROPERTY(QString failure READ failure NOTIFY changed)
    Q_PROPERTY(QString remark READ remark NOTIFY changed)

public:
    TransportViewModel(Document &document, Preferences &preferences, Playback &playback,
                       ChaosLab &chaos, QObject *parent);

    [[nodiscard]] bool isPlaying() const { return m_playback.isPlaying(); }
    /// Gives 0 for slow, 1 for normal, and −1 for anything faster.
    [[nodiscard]] int pace() const
    {
        return scene().presentation.warp > 1 ? -1 : (scene().presentation.warp < 1 ? 0 : 1);
    }
    void setPace(int pace);
    [[nodiscard]] QString clock() const;
    /// Where the present lies in what is recorded, from 0 to 1.
    [[nodiscard]] double position() const { return positionOf(m_playback.time()); }
    /// The path can no longer be trusted from this position on.
    [[nodiscard]] double horizon() const;
    /// Empty while no such moment is known.
    [[nodiscard]] QString horizonLabel() const;
    [[nodiscard]] QString failure() const { return m_playback.failure(); }
    /// What is unusual about the run just now, if anything.
    [[nodiscard]] QString remark() const;

    Q_INVOKABLE void togglePlaying() { m_playback.setPlaying(!isPlaying()); }
    Q_INVOKABLE void step(int direction) { m_playback.step(direction); }
    Q_INVOKABLE void restart();
    Q_INVOKABLE void clearTrails() { m_playback.clearTrails(); }
    Q_INVOKABLE void setScrubbing(bool scrubbing) { m_playback.setHeld(scrubbing); }
    Q_INVOKABLE void scrubTo(double position);
    /// Moves along the timeline by so many tenths of a second.
    Q_INVOKABLE void nudge(int tenths);

signals:
    void changed();

private:
    [[nodiscard]] double positionOf(double time) const;
    void seekWithinHistory(double time);

    Playback &m_playback;
    ChaosLab &m_chaos;
};

} // namespace pendula
