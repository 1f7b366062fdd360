#pragma once

#include "app/figure/Chart.h"

namespace pendula {

inline constexpr double spectrumSeconds = 80;

/// The spectrum of the quantity `settings.y` over the last spectrumSeconds, with its peaks marked.
[[nodiscard]] Chart spectrumChart(const Recording &recording, const GraphSettings &settings,
                                  int pendulum, bool degrees);

/// Two columns of the notebook, with the fit and the theory that are asked for.
[[nodiscard]] Chart notebookChart(const Scene &scene, const GraphSettings &settings, bool degrees);
/// How far each point of that chart lies above its fit.
[[nodiscard]] Chart residualsChart(const Scene &scene, const GraphSettings &settings, bool degrees);

/// Widens two extents to hold the points of `marks`.
void addMarks(const std::vector<Mark> &marks, Extent &across, Extent &up);

} // namespace pendula
