#pragma once

#include <QObject>
#include <QThreadPool>

#include <atomic>
#include <functional>
#include <memory>

namespace pendula {

/// Runs one piece of work at a time off the window's thread. Starting another cancels the last.
class BackgroundJob : public QObject
{
    Q_OBJECT

public:
    /// What to do on the window's thread once the work is over.
    using Ending = std::function<void()>;
    /// Takes the share that is done. After a cancel it throws, and so unwinds the work.
    using Report = std::function<void(double share)>;
    using Work = std::function<Ending(const Report &)>;

    BackgroundJob();
    ~BackgroundJob() override;

    [[nodiscard]] bool isRunning() const { return m_cancelled != nullptr; }
    [[nodiscard]] double progress() const { return m_percent / 100.0; }

    void start(const Work &work);
    void cancel();

signals:
    void changed();
    /// The work threw an Error.
    void failed(const QString &message);

private:
    using Flag = std::shared_ptr<std::atomic_bool>;

    void run(const Work &work, const Flag &cancelled);

    QThreadPool m_pool;
    Flag m_cancelled; ///< Of the work that is running; null if there is none.
    int m_percent = 0;
};

} // namespace pendula
