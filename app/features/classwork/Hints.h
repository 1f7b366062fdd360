#pragma once

#include "app/scene/Scene.h"

namespace pendula {

/// Gives the hint for a wrong reply: on its uncertainty, on a usual slip, or else the question's
/// own.
[[nodiscard]] QString hintOn(const Question &question, const QString &reply, const Scene &scene);

} // namespace pendula
