#pragma once

// Pendulums to be measured, worked out here with none of the product's code.

#include <array>
#include <cmath>
#include <vector>

namespace pendula {

/// The classical Runge–Kutta method, in steps of at most 2 ms, from t = 0.
template <std::size_t N, typename Slopes>
std::vector<std::array<double, N>> plainRun(std::array<double, N> state,
                                            const std::vector<double> &times, Slopes slopes)
{
    const auto moved = [](std::array<double, N> from, double by,
                          const std::array<double, N> &along) {
        for (std::size_t index = 0; index < N; ++index)
            from[index] += by * along[index];
        return from;
    };
    std::vector<std::array<double, N>> states;
    double now = 0;
    for (const double time : times) {
        for (int left = int(std::ceil((time - now) / 0.002)); left > 0; --left) {
            const double step = (time - now) / left;
            const auto first = slopes(now, state);
            const auto second = slopes(now + step / 2, moved(state, step / 2, first));
            const auto third = slopes(now + step / 2, moved(state, step / 2, second));
            const auto fourth = slopes(now + step, moved(state, step, third));
            state = moved(
                moved(moved(moved(state, step / 6, first), step / 3, second), step / 3, third),
                step / 6, fourth);
            now += step;
        }
        states.push_back(state);
    }
    return states;
}

inline std::vector<double> evenTimes(double seconds, double rate)
{
    std::vector<double> times;
    for (int row = 0; row <= seconds * rate; ++row)
        times.push_back(row / rate);
    return times;
}

/// One link under 9.81 m/s².
struct Swinging {
    double length = 0.8;    ///< m
    double amplitude = 0.5; ///< rad
    double viscous = 0.05;  ///< 1/s
    double quadratic = 0;
    double held = 0; ///< s before it is let go
    double push = 0; ///< rad/s², at its own frequency

    /// The angle and the rate.
    [[nodiscard]] std::vector<std::array<double, 2>> at(std::vector<double> times) const
    {
        for (double &time : times)
            time = std::max(0.0, time - held);
        return plainRun<2>({amplitude, 0}, times, [this](double time, std::array<double, 2> state) {
            const auto [angle, rate] = state;
            return std::array{rate, -9.81 / length * std::sin(angle) - viscous * rate
                                        - quadratic * rate * std::abs(rate)
                                        + push * std::sin(std::sqrt(9.81 / length) * time)};
        });
    }
};

/// Two uniform bars of equal mass, let go from 2 and 2.4 rad: both angles, and then both rates.
inline std::vector<std::array<double, 4>> twoBarsAt(const std::vector<double> &times, double length)
{
    return plainRun<4>({2, 2.4, 0, 0}, times, [length](double, std::array<double, 4> state) {
        const auto [upper, lower, upperRate, lowerRate] = state;
        const double coupling = std::cos(upper - lower) / 2;
        const double twist = std::sin(upper - lower) / 2;
        const double joint = 0.01 * (lowerRate - upperRate);
        const double first = -twist * lowerRate * lowerRate - 1.5 * 9.81 / length * std::sin(upper)
                             - 0.04 * upperRate + joint;
        const double second =
            twist * upperRate * upperRate - 0.5 * 9.81 / length * std::sin(lower) - joint;
        const double determinant = 4.0 / 9 - coupling * coupling;
        return std::array{upperRate, lowerRate, (first / 3 - coupling * second) / determinant,
                          (4 * second / 3 - coupling * first) / determinant};
    });
}

} // namespace pendula
