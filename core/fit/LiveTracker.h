#pragma once

#include "core/fit/BobFinder.h"
#include <optional>

namespace pendula {

/// Follows one bob from a tap on, and answers for each frame as it comes. Its memory does not grow.
class LiveTracker
{
public:
    enum class Sight {
        Waiting, ///< Nothing at the tap has moved yet.
        Seen,
        Lost,
        Shaken, ///< The whole picture has changed.
    };

    /// `frame` is the one that was tapped.
    LiveTracker(int width, int height, const Tap &tap, Pixels frame);

    /// Every frame must have the size of the first.
    Sight see(double time, Pixels frame);
    [[nodiscard]] const BobFinder::Bob &bob() const { return m_finder.bobs().front(); }

private:
    void lookForBob();

    int m_width;
    BobFinder m_finder;
    Backdrop m_samples;
    Tap m_tap;
    std::optional<Colour> m_colour; ///< There is none until the bob is found.
    /// A bob can be told from the wall only once it has moved, so the tap waits here until then.
    std::vector<std::uint8_t> m_tappedFrame;
    double m_backgroundDue = 0; ///< s
};

} // namespace pendula
