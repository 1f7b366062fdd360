#include "app/chaos/SweepJob.h"

#include "app/jobs/WorkPool.h"
#include "app/platform/System.h"
#include "app/scene/Error.h"

#include <bit>
#include <numeric>

namespace pendula {

SweepResult runSweep(const SweepPlan &plan, int threads,
                     const std::function<void(double)> &progress,
                     const std::function<void(const SweepResult &)> &onSharpened)
{
    constexpr int millisecondsBetweenPictures = 50;
    const SweepRequest request = plan.request();
    const std::size_t count = request.setups.size();
    std::vector<std::size_t> order(count);
    std::iota(order.begin(), order.end(), 0);
    std::ranges::sort(order, {},
                      [](std::size_t index) { return std::pair(-std::countr_zero(index), index); });

    std::vector<SweepPoint> points(count);
    std::vector<std::atomic<bool>> isDone(count);
    std::atomic<std::size_t> taken = 0;
    std::atomic<int> done = 0;
    const auto soFar = [&] {
        SweepResult result{plan};
        for (std::size_t place = 0; place < count; ++place) {
            if (isDone[place])
                result.points.push_back({points[place], plan.valueAt(static_cast<int>(place))});
        }
        return result;
    };

    QDeadlineTimer nextPicture(millisecondsBetweenPictures / 2);
    Tether tether([&] {
        progress(double(done) / plan.points);
        if (onSharpened && done > 0 && nextPicture.hasExpired()) {
            onSharpened(soFar());
            nextPicture.setRemainingTime(millisecondsBetweenPictures);
        }
    });
    const auto next = [&] {
        const std::size_t turn = taken++;
        return turn < count ? order[turn] : count;
    };
    const auto keep = [&](std::size_t place, SweepPoint point) {
        points[place] = std::move(point);
        isDone[place] = true;
        ++done;
    };
    inParallel(
        threads > 0 ? threads : usableCores(),
        [&] { computeSweep(request, next, keep, [&] { return tether.shouldStop(); }); },
        [&] { tether.shouldStop(); });
    tether.rethrow();
    return soFar();
}

void SweepJob::pursue(const SweepPlan &plan)
{
    if (std::exchange(m_plan, plan) == plan)
        return;
    const auto showing = [this](const SweepResult &result,
                                const QString &refusal = {}) -> BackgroundJob::Ending {
        return [=, this] {
            m_result = result;
            m_refusal = refusal;
            emit changed();
        };
    };
    m_job.startPosting([plan, showing](const auto &report, const auto &post) {
        try {
            return showing(
                runSweep(plan, 0, report, [&](const SweepResult &part) { post(showing(part)); }));
        } catch (const InputError &error) {
            const QString reason = error.message();
            return showing({}, reason.left(1).toUpper() + reason.mid(1) + u'.');
        }
    });
}

void SweepJob::rest()
{
    if (m_job.isRunning())
        m_plan.reset();
    m_job.cancel();
}

void SweepJob::clear()
{
    m_job.cancel();
    m_plan.reset();
    m_result = {};
    m_refusal.clear();
}

double SweepJob::share() const
{
    if (!m_job.isRunning())
        return 1;
    return isCurrent() ? std::min(m_result.share(), 0.999) : 0;
}

std::function<SweepResult(const std::function<void(double)> &)> SweepJob::finisher() const
{
    return [plan = m_plan.value_or(m_result.plan), result = m_result](const auto &progress) {
        return result.plan == plan && result.share() == 1 ? result : runSweep(plan, 0, progress);
    };
}

} // namespace pendula
