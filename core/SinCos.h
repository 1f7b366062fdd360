#pragma once

#include <array>
#include <bit>
#include <cstdint>

namespace pendula {

struct SinCos {
    double sin;
    double cos;
};

/// Sine and cosine to about 2e-16, from additions and multiplications alone. The C library's
/// differ between machines in the last bit, which chaos would turn into a different path.
[[nodiscard]] inline SinCos sinCos(double angle)
{
    // Adding 1.5 × 2^52 rounds to a whole number and leaves it in the low bits.
    constexpr double rounder = 0x1.8p52;
    const double shifted = angle * 0x1.45f306dc9c883p-1 + rounder;
    const double quarterTurns = shifted - rounder;

    // π/2 in three parts, the first two short enough for their products to be exact.
    const double x = angle - quarterTurns * 0x1.921fb544p0 - quarterTurns * 0x1.0b4611a6p-34
                     - quarterTurns * 0x1.3198a2e037073p-69;

    // Taylor series, whose first omitted terms are below 1e-17 for |x| ≤ π/4.
    const double z = x * x;
    constexpr std::array sinTerms{
        1 / 355687428096000.0, -1 / 1307674368000.0, 1 / 6227020800.0, -1 / 39916800.0,
        1 / 362880.0,          -1 / 5040.0,          1 / 120.0,        -1 / 6.0};
    constexpr std::array cosTerms{
        1 / 20922789888000.0, -1 / 87178291200.0, 1 / 479001600.0, -1 / 3628800.0,
        1 / 40320.0,          -1 / 720.0,         1 / 24.0,        -1 / 2.0};
    double odd = sinTerms[0];
    double even = cosTerms[0];
    for (std::size_t i = 1; i < sinTerms.size(); ++i) {
        odd = odd * z + sinTerms[i];
        even = even * z + cosTerms[i];
    }
    const double sin = x + x * z * odd;
    const double cos = 1 + z * even;

    switch (std::bit_cast<std::uint64_t>(shifted) % 4) {
    case 0:
        return {sin, cos};
    case 1:
        return {cos, -sin};
    case 2:
        return {-sin, -cos};
    default:
        return {-cos, sin};
    }
}

} // namespace pendula
