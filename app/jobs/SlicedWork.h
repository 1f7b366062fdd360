#pragma once

#include "app/jobs/BackgroundJob.h"
#include "core/chaos/Stop.h"

namespace pendula {

/// Short enough that an edit soon has the thread for other work.
inline constexpr std::chrono::milliseconds workSlice(50);

/// Brings a plain value with `advance(Stop)` and `isFinished()` to its end in the background. Each
/// slice works on a copy, so the value can be read at any time.
template <typename Value>
class SlicedWork
{
public:
    explicit SlicedWork(std::function<void()> onAdvanced) : m_onAdvanced(std::move(onAdvanced)) {}

    [[nodiscard]] const std::optional<Value> &value() const { return m_value; }
    [[nodiscard]] bool isFinished() const { return !m_value || m_value->isFinished(); }

    /// It waits for resume.
    void replace(std::optional<Value> value)
    {
        pause();
        m_value = std::move(value);
    }

    void pause() { m_job.cancel(); }

    void resume()
    {
        if (isFinished() || m_job.isRunning())
            return;
        m_job.start([this, before = *m_value](const Progress &) {
            Value after = before;
            after.advance(stopAfter(workSlice));
            return [this, after] {
                m_value = after;
                resume();
                m_onAdvanced();
            };
        });
    }

private:
    std::optional<Value> m_value;
    std::function<void()> m_onAdvanced;
    BackgroundJob m_job;
};

/// Brings such a value to its end on the calling thread.
template <typename Value>
[[nodiscard]] Value finished(Value value, const Progress &progress)
{
    while (!value.isFinished()) {
        value.advance(stopAfter(workSlice));
        progress(value.share());
    }
    return value;
}

} // namespace pendula
