#pragma once

#include "app/jobs/Progress.h"
#include "app/scene/Scene.h"

#include <QImage>

namespace pendula {

inline constexpr QSize cardSize(460, 260);

/// Draws what a scene's large pane will come to show, without axes or words, for its card in the
/// gallery. A lesson is shown half-way through. Throws Error if its run or its tool fails.
[[nodiscard]] QImage cardPicture(const Scene &opened, QSize size, bool isDark,
                                 const Progress &progress);

} // namespace pendula
