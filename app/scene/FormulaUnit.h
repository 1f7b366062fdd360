#pragma once

#include "app/scene/Formula.h"

namespace pendula {

/// The unit of a formula of recordables, as in "m/s²" or "rad²". None if it mixes dimensions.
[[nodiscard]] QString formulaUnit(Formula &formula);

} // namespace pendula
