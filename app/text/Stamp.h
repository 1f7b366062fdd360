#pragma once

#include <QString>

#include <optional>

namespace pendula {

/// A time as a stopwatch or a clock shows it.
struct Stamp {
    double seconds; ///< From midnight, or from when the stopwatch was started
    bool hasHours;
    bool hasFraction;
};

/// Reads such as `01:10.03`, `10:15:05,020`, `10:15:05:020` or `10:15:05.020 AM`. A date in front
/// and a time zone behind are passed over.
[[nodiscard]] std::optional<Stamp> readStamp(const QString &text);

} // namespace pendula
