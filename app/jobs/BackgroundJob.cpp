#include "app/jobs/BackgroundJob.h"

#include "app/jobs/Pacer.h"
#include "app/jobs/WorkPool.h"
#include "app/text/Error.h"

#include <QPromise>

namespace pendula {
namespace {

struct Cancelled : std::exception {
};

} // namespace

BackgroundJob::BackgroundJob()
{
    connect(&m_watcher, &QFutureWatcherBase::progressValueChanged, this, &BackgroundJob::changed);
    connect(&m_watcher, &QFutureWatcherBase::resultReadyAt, this,
            [this](int index) { std::exchange(*m_watcher.resultAt(index), {})(); });
}

void BackgroundJob::start(const Work &work)
{
    startPosting([work](const Progress &report, const Post &) { return work(report); });
}

void BackgroundJob::startPosting(const std::function<Ending(const Progress &, const Post &)> &work)
{
    m_watcher.cancel();
    const auto promise = std::make_shared<QPromise<Result>>();
    promise->setProgressRange(0, 100);
    promise->start();
    m_watcher.setFuture(promise->future());
    m_isRunning = true;

    runInBackground([this, promise, work] {
        const Post post = [&](const Ending &act) {
            promise->addResult(std::make_shared<Ending>(act));
        };
        Pacer reports;
        const Progress report = [&](double share) {
            if (promise->isCanceled())
                throw Cancelled();
            if (reports.isDue())
                promise->setProgressValue(share > 0 ? qRound(std::min(share, 1.0) * 100) : 0);
        };
        Ending ending;
        try {
            report(0);
            ending = work(report, post);
        } catch (const Cancelled &) {
            return;
        } catch (const Error &error) {
            ending = [this, message = error.message()] { emit failed(message); };
        }
        post([this, ending] {
            m_isRunning = false;
            emit changed();
            ending();
        });
        promise->finish();
    });
    emit changed();
}

void BackgroundJob::cancel()
{
    m_watcher.cancel();
    if (std::exchange(m_isRunning, false))
        emit changed();
}

} // namespace pendula
