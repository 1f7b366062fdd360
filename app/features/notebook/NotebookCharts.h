#pragma once

#include "app/drawing/Chart.h"

namespace pendula {

/// Two columns of the notebook, with the fit and the theory that are asked for.
[[nodiscard]] Chart notebookChart(const Scene &scene, const GraphSettings &settings, bool degrees);

/// How far each point of that chart lies above its fit.
[[nodiscard]] Chart residualsChart(const Scene &scene, const GraphSettings &settings, bool degrees);

} // namespace pendula
