#pragma once

#include "app/scene/Notebook.h"

namespace pendula {

/// How the simulated ones were computed and measured, by what each holds itself. Where they differ,
/// each sentence names its trials.
[[nodiscard]] QStringList methodSentences(const QList<Trial> &trials);

} // namespace pendula
