#pragma once

#include "app/text/Unit.h"

#include <QList>

#include <optional>

namespace pendula {

// The one reader of units, for headings, cells, fields and replies. It knows symbols and words in
// any letter case, and their products: m/s², ms-2, m·s⁻², m/s/s and "metres per second squared" are
// all the same.

/// What a text can mean as a unit.
struct UnitMeaning {
    Dimension dimension;
    UnitSpelling spelling; ///< Its text is the usual symbol, such as "cm/s²".
};

/// The likeliest meaning: `ms` is a millisecond, and `ms-1` a speed. None if it is no known unit.
[[nodiscard]] std::optional<UnitMeaning> readUnit(const QString &text);

/// How to convert from `text`, if it can mean a unit of the same kind as `wanted`.
[[nodiscard]] std::optional<UnitSpelling> readUnitLike(const QString &text, const QString &wanted);

/// The kind of the unit that is spelt `text`, or else Unit::None. The spelling keeps that text.
[[nodiscard]] std::pair<Unit, UnitSpelling> findUnit(const QString &text);

/// A unit that is not known, such as "swings", is a base unit of its own.
[[nodiscard]] Dimension dimensionOf(const QString &unit);

} // namespace pendula
