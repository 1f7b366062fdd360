#pragma once

#include "app/files/SceneFile.h"

#include <QJsonObject>

#include <functional>

namespace pendula {

/// Gives what `read` makes of a file, with a warning for each typed number that a release misread.
/// The first took `1 + 20 cm` for (1 + 20) cm, and `2²³` for 2^2^3. The second too took `1·5` for
/// 5, and `9 +- 1` for 8. If the right values are
/// refused, the earlier ones are kept, because a file that once opened must always open.
[[nodiscard]] SceneFile
readWithEarlierNumbers(const QJsonObject &json,
                       const std::function<SceneFile(const QJsonObject &)> &read);

} // namespace pendula
