#include "core/fit/Backdrop.h"

#include <algorithm>
#include <array>
#include <cstring>

namespace pendula {
namespace {

constexpr std::size_t mostSamples = 24;

} // namespace

void Backdrop::show(Pixels frame)
{
    constexpr double leastChange = 3e-4;
    if (!m_samples.empty()
        && (++m_waited < m_spacing || changedShare(frame, m_samples.back()) < leastChange))
        return;
    m_waited = 0;
    if (m_samples.size() == mostSamples) {
        // Two of every three stay, so that the samples never keep step with the swing.
        int place = 0;
        std::erase_if(m_samples, [&](const auto &) { return ++place % 3 == 0; });
        m_spacing += (m_spacing + 1) / 2;
    }
    m_samples.emplace_back(frame.begin(), frame.end());
}

std::vector<std::uint8_t> Backdrop::picture() const
{
    // Blocks of a fixed size are sorted side by side, which the compiler does in vectors.
    constexpr std::size_t block = 64;
    const std::size_t count = m_samples.size();
    std::vector<std::uint8_t> median(m_samples.front().size());
    std::array<std::array<std::uint8_t, block>, mostSamples> rows{};
    for (std::size_t start = 0; start < median.size(); start += block) {
        const std::size_t length = std::min(block, median.size() - start);
        for (std::size_t row = 0; row < count; ++row)
            std::memcpy(rows[row].data(), m_samples[row].data() + start, length);
        // Each pass takes the least of those that are left.
        std::array<std::uint8_t, block> least{};
        for (std::size_t pass = 0; pass <= count / 2; ++pass) {
            least = rows[pass];
            for (std::size_t row = pass + 1; row < count; ++row) {
                for (std::size_t byte = 0; byte < block; ++byte) {
                    const std::uint8_t one = least[byte];
                    const std::uint8_t other = rows[row][byte];
                    least[byte] = one < other ? one : other;
                    rows[row][byte] = one < other ? other : one;
                }
            }
        }
        std::memcpy(median.data() + start, least.data(), length);
    }
    return median;
}

double changedShare(Pixels one, Pixels other)
{
    constexpr std::size_t stride = 13L * bytesInAPixel;

    int changed = 0;
    for (std::size_t place = 0; place + bytesInAPixel <= one.size(); place += stride)
        changed += colourDistance(&one[place], &other[place]) > clearDistance ? 1 : 0;
    return double(changed) * stride / double(one.size());
}

} // namespace pendula
