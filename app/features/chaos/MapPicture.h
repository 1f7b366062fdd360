#pragma once

#include "app/features/chaos/MapColors.h"
#include "app/jobs/ResultJob.h"

#include <QImage>

namespace pendula {

/// A map as far as it has come.
struct MapPicture {
    MapRequest request;
    MapColors colors;
    /// A byte for each cell, with θ₂ rising upwards. A cell that is still to come has the colour of
    /// one near it. Null before the first, coarse pass.
    QImage image;
    double share = 0;          ///< Of the cells that are done, from 0 to 1.
    std::int64_t failures = 0; ///< Cells that were too stiff to follow.
};

/// Draws a map coarsely and then ever more finely, and shows `onSharpened` each stage. `threads`,
/// `progress` and errors are as for MapWorkers.
[[nodiscard]] MapPicture drawMap(const MapRequest &request, int threads, const Progress &progress,
                                 const std::function<void(const MapPicture &)> &onSharpened = {});

using MapJob = ResultJob<MapRequest, MapPicture, drawMap>;

} // namespace pendula
