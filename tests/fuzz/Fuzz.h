#pragma once

#include "app/text/Error.h"

#include <optional>

/// What `read` gives, or none if it refuses its input. Any other exception is a finding.
template <typename Read>
auto unlessRefused(Read read) -> std::optional<decltype(read())>
{
    try {
        return read();
    } catch (const pendula::InputError &) {
        return std::nullopt;
    }
}

inline void require(bool holds, const char *promise)
{
    if (!holds)
        qFatal("Broken promise: %s", promise);
}
