#pragma once

#include "app/jobs/BackgroundJob.h"
#include "app/jobs/Pacer.h"
#include "app/text/Error.h"

namespace pendula {

/// Computes the result of one request at a time in the background, and shows it as it grows. No
/// call waits for it. `compute` takes the request, a number of threads (zero for all), a Progress,
/// and a function that it may show unfinished results.
template <typename Request, typename Result, auto compute>
class ResultJob
{
public:
    explicit ResultJob(std::function<void()> onChanged) : m_onChanged(std::move(onChanged)) {}

    [[nodiscard]] const std::optional<Request> &request() const { return m_request; }
    [[nodiscard]] const Result &result() const { return m_result; }
    /// Whether the result is of the request in hand, and not of an earlier one.
    [[nodiscard]] bool isCurrent() const { return m_answered && m_answered == m_request; }
    /// Says why the last request could not be carried out, or is empty.
    [[nodiscard]] QString refusal() const { return m_refusal; }
    /// Runs from 0 to 1, which it reaches only when the work is over.
    [[nodiscard]] double share() const
    {
        return m_job.isRunning() ? std::min(m_job.progress(), 0.999) : 1;
    }

    /// Works towards `request`, unless it has that in hand or done. The last result stays until
    /// the new one has its first part.
    void resume(const Request &request)
    {
        if (std::exchange(m_request, request) == request)
            return;
        m_job.startPosting(
            [this, request](const Progress &report,
                            const BackgroundJob::Post &post) -> BackgroundJob::Ending {
                Pacer parts;
                const auto showPart = [&](const Result &part) {
                    if (parts.isDue())
                        post([=, this] { show(request, part); });
                };
                try {
                    return [=, this, whole = compute(request, 0, report, showPart)] {
                        show(request, whole);
                    };
                } catch (const Error &error) {
                    return [this, reason = error.sentence()] { show({}, {}, reason); };
                }
            });
    }

    /// Stops the work within about 10 ms, and keeps the result as it is.
    void suspend()
    {
        if (m_job.isRunning())
            m_request.reset();
        m_job.cancel();
    }

    void clear()
    {
        m_job.cancel();
        m_request = m_answered = std::nullopt;
        m_result = {};
        m_refusal.clear();
    }

private:
    void show(const std::optional<Request> &request, const Result &result,
              const QString &refusal = {})
    {
        m_answered = request;
        m_result = result;
        m_refusal = refusal;
        m_onChanged();
    }

    std::optional<Request> m_request; ///< There is none if the work was stopped short.
    std::optional<Request> m_answered;
    Result m_result{};
    QString m_refusal;
    std::function<void()> m_onChanged;
    BackgroundJob m_job;
};

} // namespace pendula
