#include "app/model/SimulationWorker.h"

#include <QDeadlineTimer>

namespace pendula {

void SimulationWorker::advance(const Simulation &from, double target, int generation)
{
    const QDeadlineTimer deadline(std::chrono::milliseconds(12), Qt::PreciseTimer);
    emit advanced(record(from, target, [&] { return deadline.hasExpired(); }), target, generation);
}

} // namespace pendula
