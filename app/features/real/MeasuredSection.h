#pragma once

#include "app/scene/RealPendulumData.h"
#include "app/text/Json.h"

namespace pendula {

// A real pendulum's readings in a scene file. The readers throw InputError.

[[nodiscard]] RealPendulumData readMeasured(const QJsonValue &json);
/// It must have a record.
[[nodiscard]] QJsonObject toJson(const RealPendulumData &measured);

} // namespace pendula
