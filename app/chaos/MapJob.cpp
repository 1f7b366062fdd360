#include "app/chaos/MapJob.h"

#include "app/chaos/MapCrew.h"

#include <QDeadlineTimer>

namespace pendula {

MapJob::MapJob(QObject *parent) : QObject(parent)
{
    connect(&m_job, &BackgroundJob::failed, this, &MapJob::failed);
}

void MapJob::start(const MapRequest &request)
{
    checkMap(request);
    const auto showing = [this](const MapPicture &picture) -> BackgroundJob::Ending {
        return [this, picture] {
            m_picture = picture;
            emit changed();
        };
    };
    m_job.startPosting([request, showing](const auto &report, const auto &post) {
        constexpr int millisecondsBetweenPictures = 50;
        QDeadlineTimer nextPicture(0);
        return showing(drawMap(request, 0, report, [&](const MapPicture &stage) {
            if (nextPicture.hasExpired()) {
                post(showing(stage));
                nextPicture.setRemainingTime(millisecondsBetweenPictures);
            }
        }));
    });
}

} // namespace pendula
