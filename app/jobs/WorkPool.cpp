#include "app/jobs/WorkPool.h"

#include <QCoreApplication>
#include <QSemaphore>

#include "app/platform/System.h"

namespace pendula {

QThreadPool &workPool()
{
    // Beside work that takes every core: an export, its preview, a study, the shadow run, storing.
    constexpr int spareThreads = 5;
    static QThreadPool pool;
    [[maybe_unused]] static const bool isSetUp = [] {
        pool.setMaxThreadCount(usableCores() + spareThreads);
        pool.setExpiryTimeout(-1); // In a browser a new thread is slow to come.
        qAddPostRoutine([] { pool.waitForDone(); });
        return true;
    }();
    return pool;
}

void runInBackground(std::function<void()> work)
{
    workPool().start([work = std::move(work)] {
        giveWayToTheWindow();
        work();
    });
}

void inParallel(int threads, const std::function<void()> &work,
                const std::function<void()> &whileWaiting, QThreadPool &pool)
{
    // Shared, since a thread still touches it after releasing it.
    const auto finished = std::make_shared<QSemaphore>();
    const auto help = [&work, finished] {
        work();
        finished->release();
    };
    int helpers = 0;
    while (helpers + 1 < threads && pool.tryStart(help))
        ++helpers;
    work();
    while (!finished->tryAcquire(helpers, 10))
        whileWaiting();
}

bool CancelRelay::shouldStop()
{
    if (QThread::currentThread() == m_owner && !m_hasThrown && m_nextReport.hasExpired()) {
        m_nextReport.setRemainingTime(10);
        try {
            m_report();
        } catch (...) {
            m_thrown = std::current_exception();
            m_hasThrown = true;
        }
    }
    return m_hasThrown;
}

void CancelRelay::rethrow() const
{
    if (m_thrown)
        std::rethrow_exception(m_thrown);
}

} // namespace pendula
