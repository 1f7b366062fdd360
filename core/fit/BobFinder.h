#pragma once

#include "core/analysis/Fit.h"
#include "core/fit/Backdrop.h"

#include <array>

namespace pendula {

/// The user's word that a bob is at this pixel at this time in s.
struct Tap {
    double time;
    int link;
    double x;
    double y;

    bool operator==(const Tap &) const = default;
};

/// Finds bobs in the frames of a fixed camera, as patches that differ from the background.
class BobFinder
{
public:
    /// No patch that stands out less than this is a bob.
    static constexpr double faintest = 6;

    struct Bob {
        DataPoint place{};
        DataPoint velocity{}; ///< px/s
        double seenAt = 0;    ///< s
        double radius = 0;    ///< px; zero before its first tap
        double strength = 0;  ///< How much its patch usually stands out
        Colour colour{};
        bool isLost = false;
    };

    BobFinder(int width, int height, int links) : m_width(width), m_height(height), m_bobs(links) {}

    [[nodiscard]] const std::vector<Bob> &bobs() const { return m_bobs; }
    [[nodiscard]] Pixels background() const { return m_background; }
    void setBackground(std::vector<std::uint8_t> background)
    {
        m_background = std::move(background);
    }

    /// Takes what stands out most near the tap for that link's bob.
    void take(const Tap &tap, Pixels frame);
    /// Looks for the bob where it is expected, and gives false if it is not there.
    bool follow(int link, double time, Pixels frame);

private:
    class Patch;

    int m_width;
    int m_height;
    std::vector<Bob> m_bobs;
    double m_linkLength = 0; ///< px between two bobs, as they were tapped
    std::vector<std::uint8_t> m_background;
};

} // namespace pendula
