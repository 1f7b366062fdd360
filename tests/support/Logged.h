#pragma once

// Tables as loggers, trackers and spreadsheets write them, of pendulums from Swinging.h.

#include "tests/support/Swinging.h"

#include <QStringList>

#include <functional>
#include <random>

namespace pendula {

inline constexpr double degreesInARadian = 57.29577951308232;

/// One moment of a swing, in SI.
struct Logged {
    int row;
    double time;
    double angle;
    double rate;
    double length;

    [[nodiscard]] double degrees() const { return angle * degreesInARadian; }
    [[nodiscard]] double x() const { return length * std::sin(angle); }
    [[nodiscard]] double height() const { return length * (1 - std::cos(angle)); }
    /// In N, for a bob of 1 kg.
    [[nodiscard]] double tension() const { return 9.81 * std::cos(angle) + length * rate * rate; }
};

[[nodiscard]] inline QString fixed(double value, int decimals = 4)
{
    return QString::number(value, 'f', decimals);
}

/// With a decimal comma.
[[nodiscard]] inline QString comma(double value, int decimals = 2)
{
    return fixed(value, decimals).replace(u'.', u',');
}

/// A metre's pendulum with little damping.
[[nodiscard]] inline Swinging metreAt(double degrees)
{
    return {.length = 1, .amplitude = degrees / degreesInARadian, .viscous = 0.005};
}

/// `heading`, and a line for each moment.
[[nodiscard]] inline QString logOf(const QString &heading,
                                   const std::function<QString(const Logged &)> &line,
                                   const Swinging &swinging = metreAt(20), double seconds = 20,
                                   double rate = 50)
{
    const std::vector<double> times = evenTimes(seconds, rate);
    const auto states = swinging.at(times);
    QString text = heading.isEmpty() ? heading : heading + u'\n';
    for (std::size_t row = 0; row < times.size(); ++row)
        text +=
            line({int(row), times[row], states[row][0], states[row][1], swinging.length}) + u'\n';
    return text;
}

} // namespace pendula
