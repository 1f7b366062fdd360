#include "app/drawing/ColorLegend.h"

#include <algorithm>
#include <cmath>

namespace pendula {

QRgb ColorLegend::colorAt(double share) const
{
    const double place = std::clamp(share, 0.0, 1.0) * double(ramp.size() - 1);
    const std::size_t stop = std::min(static_cast<std::size_t>(place), ramp.size() - 2);
    const auto mix = [&](int (*channel)(QRgb)) {
        return qRound(
            std::lerp(channel(ramp[stop]), channel(ramp[stop + 1]), place - double(stop)));
    };
    return qRgb(mix(qRed), mix(qGreen), mix(qBlue));
}

} // namespace pendula
