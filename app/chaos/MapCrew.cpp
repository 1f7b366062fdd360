#include "app/chaos/MapCrew.h"

#include "app/scene/Error.h"
#include "app/scene/Parameter.h"
#include "app/scene/Text.h"

#include <QScopeGuard>

namespace pendula {

void checkMap(const MapRequest &request)
{
    if (request.setup.chain.links < 2)
        throw InputError(Text::tr("A map is over two starting angles, and a single pendulum has "
                                  "only one: set links to 2 or more"));
    if (request.size < 1 || request.size > MapRequest::maxSize)
        throw InputError(Text::tr("A map has 1 to %1 px a side").arg(MapRequest::maxSize));
    const Parameter &angle = parameter("theta1");
    for (const auto [from, to] : {request.theta1, request.theta2}) {
        if (!(angle.valid.min <= from && to <= angle.valid.max
              && to - from >= MapRequest::narrowestRange))
            throw InputError(Text::tr("A map's angles must rise by at least %1 rad, within %2")
                                 .arg(MapRequest::narrowestRange)
                                 .arg(angle.validText()));
    }
    if (!(request.duration > 0))
        throw InputError(Text::tr("A map needs a duration above 0 s"));
    if (!(request.tolerance >= MapRequest::finestTolerance
          && request.tolerance <= MapRequest::coarsestTolerance))
        throw InputError(Text::tr("A map's tolerance is from %1 to %2")
                             .arg(MapRequest::finestTolerance)
                             .arg(MapRequest::coarsestTolerance));
}

MapCrew::MapCrew(const MapRequest &request, int threads, std::function<void(double)> progress)
    : m_request(request), m_progress(std::move(progress))
{
    checkMap(request);
    if (threads > 0)
        m_pool.setMaxThreadCount(threads);
}

std::vector<double> MapCrew::compute(std::span<const Cell> cells)
{
    constexpr int millisecondsBetweenReports = 10;
    std::vector<double> values(cells.size());
    std::atomic<std::size_t> taken = 0;
    std::atomic<bool> cancelled = false;

    const auto work = [&] {
        computeCells(
            m_request, cells, [&] { return taken++; },
            [&](std::size_t index, double value) {
                values[index] = value;
                ++m_done;
            },
            [&] { return cancelled.load(); });
        m_finished.release();
    };
    const int threads = m_pool.maxThreadCount();
    m_progress(share());
    for (int thread = 0; thread < threads; ++thread)
        m_pool.start(work);
    auto abandon = qScopeGuard([&] {
        cancelled = true;
        m_finished.acquire(threads);
    });
    while (!m_finished.tryAcquire(threads, millisecondsBetweenReports))
        m_progress(share());
    abandon.dismiss();

    m_failures += std::ranges::count(values, failedCell);
    return values;
}

double MapCrew::share() const
{
    return double(m_done) / m_request.size / m_request.size;
}

} // namespace pendula
