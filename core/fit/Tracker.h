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

struct Track {
    std::vector<double> times; ///< s, of every frame
    /// For each link, its bob's pixel in each frame; NaN where it was lost.
    std::vector<std::vector<DataPoint>> places;
    /// The median share of a frame that differs from the background. It is large if the camera
    /// moves.
    double unrest = 0;
};

/// Follows bobs through the frames of a fixed camera, as patches that differ from the background.
/// It holds only some seconds of frames, however long the video is.
class Tracker
{
public:
    /// Each link has a tap, and is followed from its first.
    Tracker(int width, int height, std::vector<Tap> taps);

    void add(double time, Pixels frame);
    [[nodiscard]] Track finish();

private:
    struct Bob {
        DataPoint place{};
        DataPoint velocity{}; ///< px/s
        double seenAt = 0;    ///< s
        double radius = 0;    ///< px; zero before its first tap
        double strength = 0;  ///< How much its patch usually stands out
        std::array<std::uint8_t, bytesInAPixel> colour{};
    };
    class Patch;

    void catchUp();
    [[nodiscard]] bool takeTap(int link, double time, Pixels frame);
    [[nodiscard]] bool follow(int link, double time, Pixels frame);

    int m_width;
    int m_height;
    std::vector<Tap> m_taps; ///< Those still to come
    std::vector<Bob> m_bobs;
    double m_linkLength = 0; ///< px between two bobs, as they were tapped
    Backdrop m_samples;
    std::vector<std::uint8_t> m_background;
    std::vector<double> m_waitingTimes;
    std::vector<std::uint8_t> m_waitingFrames; ///< One after another
    std::vector<double> m_unrest;
    Track m_track;
};

} // namespace pendula
