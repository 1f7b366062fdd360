#pragma once

#include "core/fit/BobFinder.h"

#include <optional>

namespace pendula {

// A bob that swings only a few of its own widths covers some pixels for most of the time. The
// median of the frames then has a ghost of it, which only its colour can tell from the wall.

struct Glimpse {
    Tap tap; ///< This is moved on to the bob.
    Colour colour;
};

/// Finds what moves near a tap on `frame`, if anything does.
[[nodiscard]] std::optional<Glimpse> glimpseOfBob(const Backdrop &backdrop, int width,
                                                  const Tap &tap, Pixels frame);

/// Gives the backdrop's picture, with the wall wherever that has the bob.
[[nodiscard]] std::vector<std::uint8_t> wallBehind(const Backdrop &backdrop, int width,
                                                   const Colour &bob);

} // namespace pendula
