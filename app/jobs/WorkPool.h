#pragma once

#include <QDeadlineTimer>
#include <QThreadPool>

#include <atomic>
#include <exception>
#include <functional>

namespace pendula {

/// The threads of all background work. The application waits for them before it ends.
[[nodiscard]] QThreadPool &workPool();

/// Runs `work` in the pool, on a thread that gives way to the window's.
void runInBackground(std::function<void()> work);

/// Calls `work` on this thread, and on as many others as `pool` has free, `threads` in all at most.
/// So it never waits for a thread, and the calls must share out their tasks among themselves.
/// `whileWaiting` is called here every 10 ms or so until the others have returned too.
/// Neither may throw.
void inParallel(
    int threads, const std::function<void()> &work,
    const std::function<void()> &whileWaiting = [] {}, QThreadPool &pool = workPool());

/// Lets work on several threads be cancelled by a report that throws.
class CancelRelay
{
public:
    explicit CancelRelay(std::function<void()> report) : m_report(std::move(report)) {}

    /// For any thread. On the one that made this, it calls the report every 10 ms or so.
    bool shouldStop();
    /// Throws what the report threw, if it did. Call it once the other threads have returned.
    void rethrow() const;

private:
    std::function<void()> m_report;
    const QThread *m_owner = QThread::currentThread();
    QDeadlineTimer m_nextReport{0};
    std::exception_ptr m_thrown;
    std::atomic<bool> m_hasThrown = false;
};

} // namespace pendula
