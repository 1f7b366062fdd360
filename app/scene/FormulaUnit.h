#pragma once

#include "app/scene/Formula.h"

namespace pendula {

/// The power of each base unit: kg, m, rad, s, and any unit that only a pupil knows.
using Dimension = QMap<QString, double>;

/// Of a unit as it is spelt, such as "cm" or "swings".
[[nodiscard]] Dimension dimensionOf(const QString &unit);
[[nodiscard]] Dimension quotientOf(Dimension above, const Dimension &below);
/// As in "m/s²" or "rad²".
[[nodiscard]] QString unitText(const Dimension &dimension);

/// Of a formula whose variables are recordables, or have the dimensions in `others`. Empty if it
/// mixes dimensions.
[[nodiscard]] Dimension formulaDimension(Formula &formula, QMap<QString, Dimension> others);

} // namespace pendula
