#pragma once

#include "app/figure/ColorLegend.h"
#include "app/figure/Viewport.h"
#include "core/chaos/Cloud.h"

#include <QImage>

namespace pendula {

/// A dot for each tip, coloured by its offset, on a transparent image of `size`. The viewport is
/// in the image's px.
[[nodiscard]] QImage cloudPicture(const Cloud &cloud, const Viewport &viewport, QSize size);

[[nodiscard]] ColorLegend cloudLegend(const CloudRequest &request);

} // namespace pendula
