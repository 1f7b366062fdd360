#pragma once

#include "app/drawing/ColorLegend.h"
#include "app/drawing/Viewport.h"
#include "core/chaos/Cloud.h"

#include <QImage>

namespace pendula {

/// A dot for each tip, coloured by its offset, on a transparent image of `size`. The viewport is
/// in the image's px. Under the dots, the rods of up to `withRods` pendulums from all over the
/// cloud add their light: the hue is the mean, and the strength goes with the logarithm of their
/// number.
[[nodiscard]] QImage cloudPicture(const Cloud &cloud, const Viewport &viewport, QSize size,
                                  int withRods = 0);

/// The longer side of the box around the tips, in m.
[[nodiscard]] double cloudSpan(const Cloud &cloud);

[[nodiscard]] ColorLegend cloudLegend(const CloudRequest &request);

} // namespace pendula
