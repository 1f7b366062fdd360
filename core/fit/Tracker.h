#pragma once

#include "core/fit/BobFinder.h"

namespace pendula {

struct Track {
    std::vector<double> times; ///< s, of every frame
    /// For each link, its bob's pixel in each frame; NaN where it was lost.
    std::vector<std::vector<DataPoint>> places;
    /// The median share of a frame that differs from the background. It is large if the camera
    /// moves.
    double unrest = 0;
};

/// Follows bobs through a video. It holds only some seconds of frames, however long that is.
class Tracker
{
public:
    /// Each link has a tap, and is followed from its first.
    Tracker(int width, int height, std::vector<Tap> taps);

    void add(double time, Pixels frame);
    [[nodiscard]] Track finish();

private:
    void catchUp();
    [[nodiscard]] bool takeTap(int link, double time, Pixels frame);

    std::vector<Tap> m_taps; ///< Those still to come
    BobFinder m_finder;
    Backdrop m_samples;
    std::vector<double> m_waitingTimes;
    std::vector<std::uint8_t> m_waitingFrames; ///< One after another
    std::vector<double> m_unrest;
    Track m_track;
};

} // namespace pendula
