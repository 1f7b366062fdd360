#pragma once

#include "app/scene/Scene.h"

namespace pendula {

/// `scene` without a pupil's work, the class's codes and all that its terms keep from pupils. It is
/// for a picture or a line of text, which travels more freely than a file.
[[nodiscard]] Scene forPassingOn(Scene scene);

/// Gives the scene for passing on, set back to its beginning for each pupil to start afresh.
[[nodiscard]] Scene forHandingOut(Scene scene);

} // namespace pendula
