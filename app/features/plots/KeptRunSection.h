#pragma once

#include "app/scene/KeptRun.h"
#include "app/text/Json.h"

namespace pendula {

// A graph's kept curves in a scene file. The readers throw InputError.

[[nodiscard]] KeptRun readKeptRun(const QJsonValue &json);
[[nodiscard]] QJsonObject toJson(const KeptRun &run);

} // namespace pendula
