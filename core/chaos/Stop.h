#pragma once

#include <chrono>
#include <functional>

namespace pendula {

/// Long work asks this about once a millisecond or oftener, and returns early when it says true.
/// Where it stops never changes a result.
using Stop = std::function<bool()>;

inline bool neverStop()
{
    return false;
}

/// For one slice of the work, counted from now.
[[nodiscard]] inline Stop stopAfter(std::chrono::milliseconds slice)
{
    using Clock = std::chrono::steady_clock;
    return [end = Clock::now() + slice] { return Clock::now() >= end; };
}

} // namespace pendula
