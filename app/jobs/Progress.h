#pragma once

#include <functional>

namespace pendula {

/// Is told the share of some work that is done, from 0 to 1. It cancels the work by throwing.
using Progress = std::function<void(double share)>;

} // namespace pendula
