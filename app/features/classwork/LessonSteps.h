#pragma once

#include "app/scene/Scene.h"

namespace pendula {

/// The scene at a step of its lesson. The pupil's trials, replies and group carry over.
[[nodiscard]] Scene sceneAtStep(const Scene &scene, int step);

/// The scene after a pupil has gone from step to step as far as this one. An earlier step shows its
/// own set-up, and going on again brings back all that this replaced.
[[nodiscard]] Scene walkedToStep(Scene scene, int step);

/// The scene as it was set up for that question, with the group's hidden values.
[[nodiscard]] Scene sceneOfQuestion(const Scene &scene, int slot);

} // namespace pendula
