#include "app/features/chaos/MapWorkers.h"

#include "app/jobs/WorkPool.h"
#include "app/platform/System.h"
#include "app/scene/parameters/Parameter.h"
#include "app/text/Error.h"
#include "app/text/Text.h"

#include <QDeadlineTimer>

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

MapWorkers::MapWorkers(const MapRequest &request, int rows, int threads, Progress progress)
    : m_request(request), m_rows(rows), m_threads(threads > 0 ? threads : usableCores()),
      m_progress(std::move(progress))
{
    checkMap(request);
}

std::vector<double> MapWorkers::compute(std::span<const Cell> cells)
{
    constexpr int mostCellsPerThread = 16'384;
    const QDeadlineTimer longEnough(std::chrono::milliseconds(100));
    std::vector<double> values(cells.size());
    std::atomic<std::size_t> taken = 0;
    CancelRelay relay([this] { m_progress(share()); });
    inParallel(
        m_threads,
        [&] {
            computeCells(
                m_request, cells, [&] { return taken++; },
                [&](std::size_t index, double value) {
                    values[index] = value;
                    ++m_done;
                },
                [&] { return relay.shouldStop(); });
        },
        [&] { relay.shouldStop(); });
    relay.rethrow();
    if (std::ssize(cells) >= batchSize() && !longEnough.hasExpired())
        m_cellsPerThread = std::min(2 * m_cellsPerThread, mostCellsPerThread);
    return values;
}

double MapWorkers::share() const
{
    return double(m_done) / m_rows / m_request.size;
}

} // namespace pendula
