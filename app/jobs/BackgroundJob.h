#pragma once

#include "app/jobs/Progress.h"

#include <QFutureWatcher>

#include <functional>
#include <memory>

namespace pendula {

/// Runs one piece of work at a time off the window's thread. Starting another cancels the last.
///
/// Nothing waits for cancelled work, not even the destructor. So work owns copies of all that it
/// reads, and touches its starter only in what it hands back.
class BackgroundJob : public QObject
{
    Q_OBJECT

public:
    /// What to do on the window's thread. After a cancel it is dropped.
    using Ending = std::function<void()>;
    /// After a cancel its Progress throws, and so unwinds it.
    using Work = std::function<Ending(const Progress &)>;
    /// Hands back a result before the work is over.
    using Post = std::function<void(const Ending &)>;

    BackgroundJob();
    ~BackgroundJob() override { m_watcher.cancel(); }

    [[nodiscard]] bool isRunning() const { return m_isRunning; }
    [[nodiscard]] double progress() const { return m_watcher.progressValue() / 100.0; }

    void start(const Work &work);
    void startPosting(const std::function<Ending(const Progress &, const Post &)> &work);
    void cancel();

signals:
    void changed();
    /// The work threw an Error.
    void failed(const QString &message);

private:
    /// A future keeps all its results, so each is emptied once it has been carried out.
    using Result = std::shared_ptr<Ending>;

    QFutureWatcher<Result> m_watcher;
    bool m_isRunning = false;
};

} // namespace pendula
