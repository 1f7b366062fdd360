#pragma once

#include "app/drawing/Curve.h"

class QPainter;

namespace pendula {

class Ink;

/// Puts a curve, as it stands at the recording's present, on a painter.
using CurvePainter = std::function<void(QPainter &, const Curve &, const Recording &)>;

/// As a few long paths, one for each band of colour, which keeps a vector file small.
void paintAsVectors(QPainter &painter, const Curve &curve, const Recording &recording);

/// As the screen's ink, a strip at a time, which bounds the memory that a large picture takes.
/// The painter's transform must be a plain scale.
void paintAsInk(QPainter &painter, const Curve &curve, const Recording &recording);

/// Paints frame after frame: `ink` keeps what it has drawn before.
void paintWithInk(Ink &ink, QPainter &painter, const Curve &curve, const Recording &recording);

} // namespace pendula
