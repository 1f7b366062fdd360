#pragma once

#include "app/drawing/Chart.h"

namespace pendula {

inline constexpr double spectrumSeconds = 80;

/// The spectrum of the quantity `settings.y` over the last spectrumSeconds, with its peaks marked.
[[nodiscard]] Chart spectrumChart(const Recording &recording, const GraphSettings &settings,
                                  int pendulum, bool degrees);

} // namespace pendula
