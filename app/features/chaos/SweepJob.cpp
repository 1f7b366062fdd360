#include "app/features/chaos/SweepJob.h"

#include "app/jobs/Progress.h"
#include "app/jobs/WorkPool.h"
#include "app/platform/System.h"

#include <bit>
#include <numeric>

namespace pendula {

SweepResult runSweep(const SweepPlan &plan, int threads, const Progress &progress,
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
    CancelRelay relay([&] {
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
        [&] { computeSweep(request, next, keep, [&] { return relay.shouldStop(); }); },
        [&] { relay.shouldStop(); });
    relay.rethrow();
    return soFar();
}

std::function<SweepResult(const Progress &)> finisherOf(const SweepJob &job)
{
    return [plan = job.request().value_or(job.result().plan),
            result = job.result()](const auto &progress) {
        return result.plan == plan && result.share() == 1 ? result : runSweep(plan, 0, progress);
    };
}

} // namespace pendula
