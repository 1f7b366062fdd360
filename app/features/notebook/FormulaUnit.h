#pragma once

#include "app/text/Formula.h"
#include "app/text/UnitReader.h"

namespace pendula {

[[nodiscard]] Dimension quotientOf(Dimension above, const Dimension &below);

/// Of a formula whose variables are trialFields, or have the dimensions in `others`. Empty if it
/// mixes dimensions.
[[nodiscard]] Dimension formulaDimension(Formula &formula, QMap<QString, Dimension> others);

} // namespace pendula
