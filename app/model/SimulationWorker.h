#pragma once

#include "core/History.h"

#include <QObject>

namespace pendula {

/// Runs the simulation on the thread that it lives in. All that it needs comes with each request,
/// so it shares nothing with the window and needs no lock.
class SimulationWorker : public QObject
{
    Q_OBJECT

public slots:
    /// Runs `from` towards `target` seconds, for less than a frame of real time.
    void advance(const pendula::Simulation &from, double target, int generation);

signals:
    void advanced(const pendula::Batch &batch, double target, int generation);
};

} // namespace pendula
