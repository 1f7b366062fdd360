#pragma once

#include "app/text/Unit.h"

namespace pendula {

/// Arithmetic with no units left in it, and the unit that its result is in.
struct Arithmetic {
    QString text;
    UnitSpelling unit;
};

/// Turns each unit like `unit` into a factor of the term that it ends: `1 + 20 cm` becomes
/// `1 + 20/100`. A term without one is in `bare`. Inside a function the units are those of an
/// angle, and become radians. Any other unit is left, for Formula to refuse. `text` has plain
/// characters.
[[nodiscard]] Arithmetic withoutUnits(const QString &text, const QString &unit,
                                      const UnitSpelling &bare);

/// Rewrites arithmetic whose only units are those of an angle, and whose result is in SI.
[[nodiscard]] QString inRadians(const QString &text);

/// Whether `text` adds or subtracts, as `1-2` does and `1e-2` does not.
[[nodiscard]] bool hasSum(const QString &text);

} // namespace pendula
