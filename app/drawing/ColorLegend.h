#pragma once

#include "app/drawing/Axis.h"

#include <QColor>

namespace pendula {

/// What the colours of a picture stand for.
struct ColorLegend {
    /// A colour that is not on the ramp.
    struct Swatch {
        QRgb color;
        QString label;

        bool operator==(const Swatch &) const = default;
    };

    Axis scale;
    std::vector<QRgb> ramp; ///< Evenly spaced from the scale's start to its end; two or more.
    std::vector<Swatch> swatches;

    /// At `share`, from 0 to 1, of the way along the ramp.
    [[nodiscard]] QRgb colorAt(double share) const;

    bool operator==(const ColorLegend &) const = default;
};

} // namespace pendula
