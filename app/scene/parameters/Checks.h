#pragma once

#include "app/scene/Scene.h"

namespace pendula {

// Limits that hold between parameters, and so wait until all are set. Each throws InputError.

/// Every link has mass, in its bob or in its rod; even one that the chain is not using.
void checkMasses(const Physics &physics);
/// The step is short enough for the drive.
void checkStep(const Scene &scene);

} // namespace pendula
