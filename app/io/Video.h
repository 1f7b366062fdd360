#pragma once

#include "app/io/Export.h"

namespace pendula {

/// Empty if ffmpeg is there; otherwise, how to get it.
[[nodiscard]] QString missingFfmpegText();

/// Renders the run from its start to its end, frame by frame and at the scene's warp, and has
/// ffmpeg encode it. No frame is kept, so the memory does not grow with the length.
void writeVideo(QIODevice &device, Format format, Export job, const Progress &progress);

} // namespace pendula
