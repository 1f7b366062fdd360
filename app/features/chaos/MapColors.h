#pragma once

#include "app/drawing/ColorLegend.h"
#include "core/chaos/Map.h"

#include <QList>

#include <span>

namespace pendula {

/// How a map's values become the pixels of an indexed image. The ramps run between blue and yellow
/// and change in lightness throughout, so they can be read with any kind of colour blindness.
class MapColors
{
public:
    MapColors() = default;
    /// With a scale that suits `sample`, some values from all over the map.
    MapColors(const MapRequest &request, std::span<const double> sample);

    [[nodiscard]] uchar indexOf(double value) const;
    [[nodiscard]] QList<QRgb> table() const;
    [[nodiscard]] ColorLegend legend(bool degrees, bool withFailures) const;

private:
    MapMeasure m_measure = MapMeasure::Flip;
    Axis m_scale;
};

} // namespace pendula
