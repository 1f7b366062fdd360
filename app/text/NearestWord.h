#pragma once

#include <QStringList>

namespace pendula {

/// The word among `known` that takes the fewest edits to reach from `word`.
[[nodiscard]] QString nearestWord(const QString &word, const QStringList &known);

} // namespace pendula
