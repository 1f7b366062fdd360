#pragma once

#include "app/drawing/Chart.h"
#include "app/features/chaos/MapPicture.h"
#include "core/chaos/Cloud.h"
#include "core/chaos/Lyapunov.h"
#include "core/chaos/SectionOrbits.h"

namespace pendula {

// The screen and the exports share these. Each has its result in words as its summary.

/// Of A and B on a log axis, with the split and the fitted line. Without B it has a message.
[[nodiscard]] Chart separationChart(const Recording &recording);

/// The exponent and its error, as the time grows.
[[nodiscard]] Chart lyapunovChart(const LyapunovMeter &meter);

/// Why the scene has no section, or may not show it; else empty.
[[nodiscard]] QString sectionRefusal(const Scene &scene);
/// Its marks are the edge that the energy sets, and then specks for each orbit.
[[nodiscard]] Chart sectionChart(const PoincareSection &section,
                                 const std::vector<SectionOrbit> &orbits, bool degrees);

/// Its axes span the map. To zoom or pan, move them with Axis::between; the raster stays in place.
[[nodiscard]] Chart mapChart(const MapPicture &picture, bool degrees);

/// Without axes, as a raster whose longer side has `pixels`. It shows `wanted`, in m from the
/// pivot, or else all that the chain can reach.
[[nodiscard]] Chart cloudChart(const Cloud &cloud, int pixels, const QRectF &wanted = {});

} // namespace pendula
