#include "core/fit/BobFinder.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace pendula {
namespace {

double distanceOf(DataPoint one, DataPoint other)
{
    return std::hypot(one.x - other.x, one.y - other.y);
}

} // namespace

/// How much each pixel of a square of a frame looks like a bob, summed so that any box is quick.
class BobFinder::Patch
{
public:
    Patch(const BobFinder &finder, Pixels frame, int link, DataPoint middle, double reach)
        : m_left(std::clamp(int(middle.x - reach), 0, finder.m_width - 1)),
          m_top(std::clamp(int(middle.y - reach), 0, finder.m_height - 1)),
          m_columns(std::clamp(int(middle.x + reach) + 1, m_left + 1, finder.m_width) - m_left),
          m_rows(std::clamp(int(middle.y + reach) + 1, m_top + 1, finder.m_height) - m_top),
          m_sums(std::size_t(m_columns + 1) * (m_rows + 1))
    {
        constexpr int noise = 25;
        constexpr int unlike = 220; ///< A colour this far from the bob's counts least.
        const Bob &bob = finder.m_bobs[link];
        for (int y = 0; y < m_rows; ++y) {
            int row = 0;
            for (int x = 0; x < m_columns; ++x) {
                const std::size_t at =
                    (std::size_t(m_top + y) * finder.m_width + m_left + x) * bytesInAPixel;
                const int change =
                    std::max(0, colourDistance(&frame[at], &finder.m_background[at]) - noise);
                const int likeness =
                    256 - std::min(unlike, colourDistance(&frame[at], bob.colour.data())) * 3 / 4;
                row += change * likeness / 256;
                m_sums[placeOf(x + 1, y + 1)] = m_sums[placeOf(x + 1, y)] + row;
            }
        }
    }

    /// How far a bob of this radius would stand out from what is around it.
    [[nodiscard]] double contrast(DataPoint at, double radius) const
    {
        const int inner = std::max(1, int(0.75 * radius));
        const int outer = int(1.5 * radius) + 2;
        const double within = sum(at, inner);
        const double innerArea = std::pow(2 * inner + 1, 2);
        return within / innerArea
               - 0.6 * (sum(at, outer) - within) / (std::pow(2 * outer + 1, 2) - innerArea);
    }

    /// The place of the greatest contrast, when that is multiplied by `favour`.
    template <typename Favour>
    [[nodiscard]] DataPoint best(double radius, Favour favour) const
    {
        const int stride = std::max(1, int(radius / 3));
        std::pair<double, DataPoint> found{-1, {double(m_left), double(m_top)}};
        for (int y = m_top; y < m_top + m_rows; y += stride) {
            for (int x = m_left; x < m_left + m_columns; x += stride) {
                const DataPoint at{double(x), double(y)};
                if (const double plain = contrast(at, radius);
                    plain > found.first && plain * favour(at) > found.first)
                    found = {plain * favour(at), at};
            }
        }
        return found.second;
    }

    /// Moves `at` to the centre of what is around it.
    [[nodiscard]] DataPoint centred(DataPoint at, double radius) const
    {
        const double reach = 1.5 * radius + 1;
        for (int round = 0; round < 3; ++round) {
            DataPoint moment{};
            double total = 0;
            for (int y = int(at.y - reach); y <= int(at.y + reach); ++y) {
                for (int x = int(at.x - reach); x <= int(at.x + reach); ++x) {
                    if (std::pow(x - at.x, 2) + std::pow(y - at.y, 2) > reach * reach)
                        continue;
                    const double weight = sum({double(x), double(y)}, 0);
                    moment = {moment.x + weight * x, moment.y + weight * y};
                    total += weight;
                }
            }
            if (total > 0)
                at = {moment.x / total, moment.y / total};
        }
        return at;
    }

private:
    [[nodiscard]] std::size_t placeOf(int x, int y) const
    {
        return std::size_t(y) * (m_columns + 1) + x;
    }

    [[nodiscard]] double sum(DataPoint at, int half) const
    {
        const int x = int(at.x) - m_left;
        const int y = int(at.y) - m_top;
        const int left = std::clamp(x - half, 0, m_columns);
        const int right = std::clamp(x + half + 1, 0, m_columns);
        const int top = std::clamp(y - half, 0, m_rows);
        const int bottom = std::clamp(y + half + 1, 0, m_rows);
        return m_sums[placeOf(right, bottom)] - m_sums[placeOf(left, bottom)]
               - m_sums[placeOf(right, top)] + m_sums[placeOf(left, top)];
    }

    int m_left;
    int m_top;
    int m_columns;
    int m_rows;
    std::vector<int> m_sums;
};

void BobFinder::take(const Tap &tap, Pixels frame)
{
    const int link = tap.link;
    const DataPoint tapped{std::clamp(tap.x, 0.0, m_width - 1.0),
                           std::clamp(tap.y, 0.0, m_height - 1.0)};
    Bob &bob = m_bobs[link];
    const auto takeColourAt = [&](DataPoint at) {
        std::copy_n(&frame[(std::size_t(at.y) * m_width + std::size_t(at.x)) * bytesInAPixel],
                    bytesInAPixel, bob.colour.begin());
    };
    takeColourAt(tapped);

    // The patch near the tap, and the size, that stand out most. A finger may miss by a little.
    const double largest = std::max(m_width, m_height) / 10.0;
    const Patch patch(*this, frame, link, tapped, 3 * largest);
    bob = {.place = tapped, .seenAt = tap.time, .radius = largest / 6, .colour = bob.colour};
    double bestScore = 0;
    for (int size = 0; 2.5 * std::pow(1.15, size) < largest; ++size) {
        const double radius = 2.5 * std::pow(1.15, size);
        const auto nearness = [&](DataPoint at) {
            return 1 / (1 + std::pow(distanceOf(at, tapped) / (radius + 6), 4));
        };
        const DataPoint at = patch.best(radius, nearness);
        // A bright spot on a bob stands out as much as the whole bob does.
        const double score = patch.contrast(at, radius) * nearness(at) * std::pow(radius, 0.3);
        if (score > bestScore) {
            bestScore = score;
            bob.place = at;
            bob.radius = radius;
        }
    }
    takeColourAt(bob.place);
    const Patch own(*this, frame, link, bob.place, 3 * bob.radius + 4);
    bob.place = own.centred(bob.place, bob.radius);
    bob.strength = own.contrast(bob.place, bob.radius);
    if (link > 0)
        m_linkLength = distanceOf(bob.place, m_bobs[0].place);
}

bool BobFinder::follow(int link, double time, Pixels frame)
{
    Bob &bob = m_bobs[link];
    if (bob.radius == 0)
        return false;
    const double elapsed = time - bob.seenAt;
    const bool wasLost = std::exchange(bob.isLost, true);
    const double coasted = std::min(elapsed, 0.15);
    const DataPoint expected{bob.place.x + bob.velocity.x * coasted,
                             bob.place.y + bob.velocity.y * coasted};
    const double doubt = 2 * bob.radius + 0.7 * distanceOf(expected, bob.place)
                         + 0.6 * m_width * std::min(elapsed, 1.0) / 4;

    const auto favour = [&](DataPoint at) {
        double share = 1 / (1 + std::pow(distanceOf(at, expected) / doubt, 2));
        if (link > 0) // Two bobs stay a link apart.
            share /= 1
                     + std::pow((distanceOf(at, m_bobs[0].place) - m_linkLength)
                                    / (0.12 * m_linkLength + 2),
                                2);
        return share;
    };
    const Patch patch(*this, frame, link, expected, 2 * doubt + 2 * bob.radius);
    const DataPoint found = patch.centred(patch.best(bob.radius, favour), bob.radius);
    const double strength = patch.contrast(found, bob.radius);
    if (strength < std::max(faintest, (wasLost ? 0.35 : 0.2) * bob.strength))
        return false;

    bob.velocity = wasLost && elapsed > 0.3
                       ? DataPoint{}
                       : DataPoint{(found.x - bob.place.x) / std::max(elapsed, 1e-3),
                                   (found.y - bob.place.y) / std::max(elapsed, 1e-3)};
    bob.isLost = false;
    bob.place = found;
    bob.seenAt = time;
    bob.strength = std::lerp(bob.strength, strength, 0.05);
    return true;
}

} // namespace pendula
