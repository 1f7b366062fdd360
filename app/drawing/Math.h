#pragma once

#include "app/drawing/MathTree.h"

#include <QPainterPath>

namespace pendula {

/// A formula as outlines to be filled. Its origin is the left end of its baseline; all is in px.
struct MathBox {
    QPainterPath outline;
    double width = 0;
    double ascent = 0;
    double descent = 0;

    /// Adds `part` with its origin at `at`, and grows to hold it.
    void add(const MathBox &part, QPointF at);
};

/// Typesets a formula with letters of `size` px. Where it is wider than `width`, it goes on in a
/// new line at an operator.
[[nodiscard]] MathBox typeset(const MathNode &formula, double size, double width);

} // namespace pendula
