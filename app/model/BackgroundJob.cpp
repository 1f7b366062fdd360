#include "app/model/BackgroundJob.h"

#include "app/scene/Error.h"

namespace pendula {
namespace {

struct Cancelled : std::exception {
};

} // namespace

BackgroundJob::BackgroundJob()
{
    m_pool.setMaxThreadCount(1);
    m_pool.setThreadPriority(QThread::LowPriority); // The pendulum keeps swinging smoothly.
}

BackgroundJob::~BackgroundJob()
{
    if (m_cancelled)
        *m_cancelled = true;
    m_pool.waitForDone();
}

void BackgroundJob::start(const Work &work)
{
    cancel();
    m_cancelled = std::make_shared<std::atomic_bool>(false);
    m_percent = 0;
    m_pool.start([this, work, cancelled = m_cancelled] { run(work, cancelled); });
    emit changed();
}

void BackgroundJob::cancel()
{
    if (const Flag flag = std::exchange(m_cancelled, nullptr)) {
        *flag = true;
        emit changed();
    }
}

void BackgroundJob::run(const Work &work, const Flag &cancelled)
{
    const auto post = [&](const Ending &act) {
        QMetaObject::invokeMethod(this, [this, act, cancelled] {
            if (cancelled == m_cancelled)
                act();
        });
    };
    int reported = 0;
    const Report report = [&](double share) {
        if (*cancelled)
            throw Cancelled();
        if (const int percent = share > 0 ? qRound(std::min(share, 1.0) * 100) : 0;
            percent > reported) {
            reported = percent;
            post([this, percent] {
                m_percent = percent;
                emit changed();
            });
        }
    };

    Ending ending;
    try {
        report(0);
        ending = work(report);
    } catch (const Cancelled &) {
        return;
    } catch (const Error &error) {
        ending = [this, message = error.message()] { emit failed(message); };
    }
    post([this, ending] {
        m_cancelled.reset();
        emit changed();
        ending();
    });
}

} // namespace pendula
