#pragma once

#include "core/integrators/Integrator.h"

namespace pendula {

struct StepResult {
    StepStatus status = StepStatus::Ok;
    bool refined = false; ///< The guard split the step.
};

/// One step of the textbook method. On failure `state` is untouched.
StepStatus plainStep(const Integrator &integrator, const Dynamics &dynamics, State &state,
                     double dt);

/// One step, redone as two halves, recursively, wherever it fails or changes energy plus heat,
/// less work, by more than `allowedError` joules. The effort is bounded. On failure `state` is
/// untouched.
StepResult guardedStep(const Integrator &integrator, const Dynamics &dynamics, State &state,
                       double dt, double allowedError);

} // namespace pendula
