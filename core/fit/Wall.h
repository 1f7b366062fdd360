#pragma once

#include "core/fit/BobFinder.h"

#include <optional>

namespace pendula {

// A bob that swings only a few of its own widths covers some pixels for most of the time. The
// median of the frames then has a ghost of it, which only its colour can tell from the wall.

/// Gives the colour of what moves near a tap on `frame`, or none if nothing does.
[[nodiscard]] std::optional<Colour> colourOfBob(const Backdrop &backdrop, int width, const Tap &tap,
                                                Pixels frame);

/// Gives the backdrop's picture, with the wall wherever that has the bob.
[[nodiscard]] std::vector<std::uint8_t> wallBehind(const Backdrop &backdrop, int width,
                                                   const Colour &bob);

} // namespace pendula
