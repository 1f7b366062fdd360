#include "app/chaos/MapJob.h"

#include "app/chaos/MapCrew.h"
#include "app/scene/Error.h"

#include <QDeadlineTimer>

namespace pendula {

MapJob::MapJob(QObject *parent) : QObject(parent)
{
    m_pool.setMaxThreadCount(1);
}

MapJob::~MapJob()
{
    cancel();
}

void MapJob::start(const MapRequest &request)
{
    checkMap(request);
    m_isRunning = true;
    m_pool.start([this, request, generation = ++m_generation] { draw(request, generation); });
}

void MapJob::cancel()
{
    ++m_generation;
    m_isRunning = false;
}

void MapJob::draw(const MapRequest &request, int generation)
{
    constexpr int millisecondsBetweenPictures = 50;
    struct Superseded {
    };

    const auto onOwnThread = [&](const auto &deliver) {
        const auto ifWanted = [this, generation, deliver] {
            if (generation == m_generation)
                deliver();
        };
        QMetaObject::invokeMethod(this, ifWanted, Qt::QueuedConnection);
    };
    const auto publish = [&](const MapPicture &picture, bool isLast) {
        onOwnThread([this, picture, isLast] {
            m_picture = picture;
            m_isRunning = !isLast;
            emit changed();
        });
    };
    const auto stopIfSuperseded = [&](double) {
        if (generation != m_generation)
            throw Superseded();
    };
    QDeadlineTimer nextPicture(0);
    const auto publishIfDue = [&](const MapPicture &picture) {
        if (nextPicture.hasExpired()) {
            publish(picture, false);
            nextPicture.setRemainingTime(millisecondsBetweenPictures);
        }
    };

    try {
        publish(drawMap(request, 0, stopIfSuperseded, publishIfDue), true);
    } catch (const Superseded &) {
        return;
    } catch (const Error &error) {
        onOwnThread([this, message = error.message()] {
            m_isRunning = false;
            emit failed(message);
        });
    }
}

} // namespace pendula
