#pragma once

#include <QString>

#include <vector>

namespace pendula {

/// A formula, or a part of one.
struct MathNode {
    enum class Kind {
        Row,      ///< Its parts side by side.
        Letter,   ///< In italics.
        Upright,  ///< A number, or a sign that needs no space.
        Word,     ///< Such as sin.
        Operator, ///< With space to both sides, unless it begins a row.
        Fraction, ///< Of two parts.
        Root,
        Brackets, ///< As high as its part. `text` has both.
        Dots,     ///< Above its part, as many as `text` has.
        Scripts,  ///< The base, then what is below, then what is above; either may be empty.
        Table,    ///< Its parts are rows of cells.
    };

    Kind kind = Kind::Row;
    QString text;
    std::vector<MathNode> parts;
};

/// Reads any text as a formula, in a little of TeX: ^, _, {}, \frac, \sqrt, \dot, \ddot, and \table
/// with & and a semicolon. Any other \name is an upright word, and brackets always grow.
[[nodiscard]] MathNode parseMath(const QString &source);

/// As it would be read aloud.
[[nodiscard]] QString spokenMath(const MathNode &node);

} // namespace pendula
