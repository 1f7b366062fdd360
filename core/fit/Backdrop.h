#pragma once

#include <array>
#include <cstdint>
#include <cstdlib>
#include <span>
#include <vector>

namespace pendula {

/// Rows of pixels with no gaps, each of three colours and a spare byte.
using Pixels = std::span<const std::uint8_t>;
inline constexpr int bytesInAPixel = 4;
using Colour = std::array<std::uint8_t, bytesInAPixel>;
/// Two colours that are this far apart differ by more than a camera's noise.
inline constexpr int clearDistance = 75;

/// The sum of how far two pixels' colours differ, from 0 to 765.
[[nodiscard]] inline int colourDistance(const std::uint8_t *one, const std::uint8_t *other)
{
    return std::abs(one[0] - other[0]) + std::abs(one[1] - other[1]) + std::abs(one[2] - other[2]);
}

/// What a fixed camera would see with nothing moving: the median of some frames spread over all
/// that it has been shown. Frames in which nothing has moved count once, so a bob that is held for
/// a long time is no part of it.
class Backdrop
{
public:
    void show(Pixels frame);
    [[nodiscard]] const std::vector<std::vector<std::uint8_t>> &samples() const
    {
        return m_samples;
    }
    [[nodiscard]] std::vector<std::uint8_t> picture() const;

private:
    std::vector<std::vector<std::uint8_t>> m_samples;
    int m_spacing = 1; ///< Frames from one sample to the next, at least
    int m_waited = 0;
};

/// If more of a frame than this share differs from the background, the camera is moving.
inline constexpr double mostUnrest = 0.12;

/// The share of pixels in which two frames clearly differ, from a sample of them.
[[nodiscard]] double changedShare(Pixels one, Pixels other);

} // namespace pendula
