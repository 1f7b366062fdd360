#pragma once

#include <QtGlobal>

#include <array>
#include <vector>

namespace pendula {

/// The device's gyroscope, which is on for as long as this lasts. Use it on the window's thread.
class Gyroscope
{
public:
    struct Reading {
        double time;                 ///< s
        std::array<double, 3> rates; ///< rad/s
    };

    /// Make it in answer to a tap, since a browser may ask for permission only then.
    Gyroscope();
    ~Gyroscope(); // NOLINT(performance-trivially-destructible): in a browser it stops the sensor.
    Q_DISABLE_COPY_MOVE(Gyroscope)

    /// Gives the readings that have come since the last time. Throws InputError with whole
    /// sentences once no more can come.
    [[nodiscard]] std::vector<Reading> take();
};

} // namespace pendula
