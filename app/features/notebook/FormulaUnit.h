#pragma once

#include "app/text/Formula.h"
#include "app/text/UnitReader.h"

namespace pendula {

[[nodiscard]] Dimension quotientOf(Dimension above, const Dimension &below);

/// The formula's variables are trialFields, or have the dimensions in `others`. The result is empty
/// if it mixes dimensions.
[[nodiscard]] Dimension formulaDimension(Formula &formula, QMap<QString, Dimension> others);

} // namespace pendula
