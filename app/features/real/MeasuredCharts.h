#pragma once

#include "app/drawing/Chart.h"

namespace pendula {

/// The scene's readings and its model, between two times in s.
[[nodiscard]] Chart comparisonChart(const Scene &scene, double from, double to, bool degrees);

/// The readings less the model: all of them for one link, and those between the times for two.
[[nodiscard]] Chart misfitChart(const Scene &scene, double from, double to, bool degrees);

} // namespace pendula
