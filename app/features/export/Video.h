#pragma once

#include "app/features/export/Export.h"
#include "app/jobs/Progress.h"

namespace pendula {

/// Empty unless some players will refuse a video of this size in px; then, a sentence that says so.
[[nodiscard]] QString videoWarning(Format format, QSize size);

/// Renders the run from its start to its end, frame by frame and at the scene's warp, and has
/// the platform encode it. No frame is kept, so the memory does not grow with the length.
void writeVideo(QIODevice &device, Format format, Export job, const Progress &progress);

} // namespace pendula
