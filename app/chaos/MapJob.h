#pragma once

#include "app/chaos/MapPicture.h"
#include "app/jobs/BackgroundJob.h"

namespace pendula {

/// Draws one map at a time in the background, on every core. No call waits for it.
class MapJob : public QObject
{
    Q_OBJECT

public:
    explicit MapJob(QObject *parent = nullptr);

    /// Replaces the map in hand, whose picture stays until the new one has its first. Throws
    /// InputError as checkMap does.
    void start(const MapRequest &request);
    /// The threads stop within about 10 ms, and the picture stays as it is.
    void cancel() { m_job.cancel(); }

    [[nodiscard]] bool isRunning() const { return m_job.isRunning(); }
    [[nodiscard]] const MapPicture &picture() const { return m_picture; }

signals:
    /// The picture is sharper, or the job has ended by itself. Some twenty times a second at most.
    void changed();
    /// Out of memory.
    void failed(const QString &message);

private:
    MapPicture m_picture;
    BackgroundJob m_job;
};

} // namespace pendula
