#pragma once

#include "app/scene/Formula.h"
#include "app/scene/UnitReader.h"

namespace pendula {

[[nodiscard]] Dimension quotientOf(Dimension above, const Dimension &below);

/// Of a formula whose variables are recordables, or have the dimensions in `others`. Empty if it
/// mixes dimensions.
[[nodiscard]] Dimension formulaDimension(Formula &formula, QMap<QString, Dimension> others);

} // namespace pendula
