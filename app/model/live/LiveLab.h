#pragma once

#include "app/features/live/Timing.h"
#include "app/model/Document.h"
#include "app/model/live/CameraWatch.h"
#include "app/platform/Gyroscope.h"

#include <QDeadlineTimer>
#include <QTimer>

namespace pendula {

/// Times a real pendulum as it swings, by the scene's camera or phone. Only turnOn turns either
/// on, and never a scene or a link. Nothing that it holds is stored, until it is recorded.
class LiveLab : public QObject
{
    Q_OBJECT

public:
    explicit LiveLab(Document &document);

    [[nodiscard]] ReadingSource source() const { return m_source; }
    [[nodiscard]] bool isOn() const { return m_camera || m_gyroscope; }
    /// Its picture is null unless the camera is giving one.
    [[nodiscard]] const CameraWatch::View &view() const { return m_view; }
    [[nodiscard]] const Take &take() const { return m_take; }
    /// This is the last good one of the take. It outlasts any fault.
    [[nodiscard]] const std::optional<Timing> &timing() const { return m_timing; }
    /// Says why the source has stopped by itself, or is empty.
    [[nodiscard]] const QString &fault() const { return m_fault; }
    /// Says why the take has no timing yet, or is empty.
    [[nodiscard]] const QString &advice() const { return m_advice; }
    /// Whether the bob has been out of sight for long enough to say so.
    [[nodiscard]] bool hasLostTheBob() const;

    /// The phone begins a new take at once, and the camera at the next tap.
    void turnOn();
    void turnOff();
    void useNextCamera();
    void tap(QPointF pixel);
    /// Is told the length in m that has been typed, if one has.
    void setLength(std::optional<double> length);
    /// Adds the timing to the notebook, as one undo step, and forgets it. Throws InputError.
    void record(double length);

signals:
    /// There is a new frame or there are new readings.
    void moved();
    void changed();

private:
    void followScene();
    void beginTake();
    void fail(const QString &fault);
    void poll();
    void fit();
    void adopt(Timing timing);

    Document &m_document;
    ReadingSource m_source = ReadingSource::Simulation;
    int m_cameraNumber = 0;
    std::optional<CameraWatch> m_camera;
    std::optional<Gyroscope> m_gyroscope;
    CameraWatch::View m_view;
    double m_lastSeen = 0; ///< s, by the camera's clock
    Take m_take;
    std::optional<double> m_length;
    std::optional<Timing> m_timing;
    QString m_fault;
    QString m_advice;
    QTimer m_polling;
    BackgroundJob m_fitting;
    QDeadlineTimer m_nextFit;
    bool m_hasUnfitted = false; ///< Readings have come since the last fit began.
};

} // namespace pendula
