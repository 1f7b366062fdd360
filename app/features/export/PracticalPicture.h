#pragma once

#include "app/drawing/Sketch.h"

namespace pendula {

/// Draws the apparatus of a practical, for the card of a lab sheet that has no readings yet.
void paintPractical(Sketch &sketch, const QRectF &area, ReadingSource source);

} // namespace pendula
