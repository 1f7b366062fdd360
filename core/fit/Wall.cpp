#include "core/fit/Wall.h"

#include <algorithm>
#include <cmath>

namespace pendula {
namespace {

/// A pixel goes by the place of its first byte.
bool hasChanged(const Backdrop &backdrop, std::size_t pixel, Pixels frame)
{
    return std::ranges::any_of(backdrop.samples(), [&](const auto &sample) {
        return colourDistance(&sample[pixel], &frame[pixel]) > clearDistance;
    });
}

/// Gives the middle one of the colours that the pixel has while the bob is off it. That is null if
/// `usual` is such a colour already, or if the bob never leaves.
const std::uint8_t *uncovered(const Backdrop &backdrop, std::size_t pixel,
                              const std::uint8_t *usual, const Colour &bob)
{
    const auto distanceIn = [&](const auto &sample) {
        return colourDistance(&sample[pixel], bob.data());
    };
    int farthest = 0;
    for (const auto &sample : backdrop.samples())
        farthest = std::max(farthest, distanceIn(sample));
    if (farthest < clearDistance || farthest < 2 * colourDistance(usual, bob.data()))
        return nullptr;
    std::vector<std::pair<int, const std::uint8_t *>> clear;
    for (const auto &sample : backdrop.samples()) {
        if (4 * distanceIn(sample) > 3 * farthest)
            clear.emplace_back(distanceIn(sample), &sample[pixel]);
    }
    const auto middle = clear.begin() + std::ssize(clear) / 2;
    std::ranges::nth_element(clear, middle);
    return middle->second;
}

} // namespace

std::optional<Glimpse> glimpseOfBob(const Backdrop &backdrop, int width, const Tap &tap,
                                    Pixels frame)
{
    const int height = int(frame.size() / bytesInAPixel) / width;
    const int reach = std::max(width, height) / 10;
    std::vector<std::size_t> moving;
    std::vector<std::size_t> still;
    for (int y = std::max(0, int(tap.y) - reach); y < std::min(height, int(tap.y) + reach);
         y += 2) {
        for (int x = std::max(0, int(tap.x) - reach); x < std::min(width, int(tap.x) + reach);
             x += 2) {
            const std::size_t pixel = (std::size_t(y) * width + x) * bytesInAPixel;
            (hasChanged(backdrop, pixel, frame) ? moving : still).push_back(pixel);
        }
    }

    // Every pixel that moves has the bob's colour at some time, and few of the still ones have it.
    const auto someOf = [](const std::vector<std::size_t> &all, std::size_t most) {
        std::vector<std::size_t> some;
        for (std::size_t place = 0; place < std::min(most, all.size()); ++place)
            some.push_back(all[place * all.size() / std::min(most, all.size())]);
        return some;
    };
    const std::vector<std::size_t> movingWitnesses = someOf(moving, 100);
    const std::vector<std::size_t> stillWitnesses = someOf(still, 200);
    const auto likeness = [](int distance) {
        return std::max(0.0, 1 - double(distance) / (2 * clearDistance));
    };
    const auto gapTo = [&](std::size_t pixel) {
        const auto [y, x] = std::div(int(pixel / bytesInAPixel), width);
        return std::hypot(x - tap.x, y - tap.y);
    };
    std::vector<std::pair<double, std::size_t>> scores;
    for (const std::size_t candidate : someOf(moving, 400)) {
        double score = 0;
        double weights = 0;
        for (const std::size_t pixel : movingWitnesses) {
            int nearest = 2 * clearDistance;
            for (const auto &sample : backdrop.samples())
                nearest = std::min(nearest, colourDistance(&sample[pixel], &frame[candidate]));
            const double weight = 1 / (1 + std::pow(4 * gapTo(pixel) / reach, 2));
            score += weight * likeness(nearest);
            weights += weight;
        }
        score /= weights;
        for (const std::size_t pixel : stillWitnesses)
            score -= likeness(colourDistance(&frame[pixel], &frame[candidate]))
                     / double(stillWitnesses.size());
        scores.emplace_back(score, candidate);
    }
    if (scores.empty() || std::ranges::max(scores).first < 0.2)
        return std::nullopt;

    // A hand may do as well as the bob that it holds, and then the tap decides.
    std::erase_if(scores, [least = 0.7 * std::ranges::max(scores).first](const auto &one) {
        return one.first < least;
    });
    const std::size_t nearest =
        std::ranges::min(scores, {}, [&](const auto &one) { return gapTo(one.second); }).second;
    const auto [y, x] = std::div(int(nearest / bytesInAPixel), width);
    Glimpse glimpse{{tap.time, tap.link, double(x), double(y)}, {}};
    std::copy_n(&frame[nearest], bytesInAPixel, glimpse.colour.begin());
    return glimpse;
}

std::vector<std::uint8_t> wallBehind(const Backdrop &backdrop, int width, const Colour &bob)
{
    std::vector<std::uint8_t> wall = backdrop.picture();
    const std::size_t rowBytes = std::size_t(width) * bytesInAPixel;
    // This follows the last pixel that was mended, while only the bob's colour has come since.
    const std::size_t nowhere = wall.size();
    std::size_t covered = nowhere;
    for (std::size_t pixel = 0; pixel < wall.size(); pixel += bytesInAPixel) {
        const int distance = colourDistance(&wall[pixel], bob.data());
        if (pixel % rowBytes == 0)
            covered = nowhere;
        if (const std::uint8_t *clear = distance < 2 * clearDistance
                                            ? uncovered(backdrop, pixel, &wall[pixel], bob)
                                            : nullptr) {
            // What the bob never uncovers is taken to be like the wall beside it.
            for (std::size_t place = std::min(covered, pixel); place <= pixel;
                 place += bytesInAPixel)
                std::copy_n(clear, bytesInAPixel, &wall[place]);
            covered = pixel + bytesInAPixel;
        } else if (distance > 2 * clearDistance) {
            covered = nowhere;
        }
    }
    return wall;
}

} // namespace pendula
