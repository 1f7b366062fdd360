#pragma once

#include "app/scene/Experiment.h"

#include <QJsonObject>

namespace pendula {

/// Throws InputError.
[[nodiscard]] Experiment readExperiment(const QJsonValue &json);
[[nodiscard]] QJsonObject toJson(const Experiment &experiment);

} // namespace pendula
