#pragma once

#include "app/text/Formula.h"
#include "app/text/UnitReader.h"

namespace pendula {

/// What a field knows about its reader's habits. Files and flags use the defaults.
struct NumberStyle {
    bool degrees = false;      ///< An angle with no unit and no π is in degrees.
    bool decimalComma = false; ///< `1,000` is one, and it is `1.000` that is ambiguous.

    /// For a field in the user's locale.
    [[nodiscard]] static NumberStyle ofField(bool degrees = false);
};

/// Reads a number or a small expression, such as `0,5`, `pi/1000`, `150 cm` or `00:10.03`, into SI.
/// A name in front and an uncertainty behind are passed over, as in `g = 9.8 ± 0.2`.
/// Throws InputError with the reason, unless the result is unambiguous and finite.
[[nodiscard]] double readNumber(const QString &text, Unit unit, NumberStyle style = {});
/// Here a number with no unit is in `bare`, unless it is an angle with π in it.
[[nodiscard]] double readNumber(const QString &text, Unit unit, const UnitSpelling &bare,
                                bool decimalComma);
/// Reads it into the unit that is spelt `unit`. Any spelling of a known one will do: m/s2 for m/s²,
/// or cm for m. A user's own unit, such as "swings", can only be left out or repeated.
[[nodiscard]] double readNumberIn(const QString &text, const QString &unit, bool decimalComma);

/// Reads on or off, yes or no, true or false, 1 or 0. Throws InputError for anything else.
[[nodiscard]] bool readSwitch(const QString &text);

} // namespace pendula
