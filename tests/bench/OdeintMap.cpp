// Final angles of the benchmark's grid by Boost.odeint, for bench-chaos.
//
// Usage: odeint-map SIZE TOLERANCE [fehlberg78|dopri5|bulirsch-stoer]
// Prints the CPU seconds, and then the angles with the second start angle varying fastest. The
// first stepper is the default, being the fastest here.

#include <boost/numeric/odeint/integrate/integrate_adaptive.hpp>
#include <boost/numeric/odeint/stepper/bulirsch_stoer.hpp>
#include <boost/numeric/odeint/stepper/generation.hpp>

#include <array>
#include <cstdio>
#include <ctime>
#include <string>
#include <vector>

namespace odeint = boost::numeric::odeint;

namespace {

using Phase = std::array<double, 4>; ///< θ₁, θ₂, ω₁, ω₂

/// By way of the rod tensions, with two calls of sincos and one division.
void slopes(const Phase &at, Phase &slope, double /*time*/)
{
    constexpr double length1 = 2;
    constexpr double length2 = 1.8;
    constexpr double gravity = 9.8;
    const auto [angle1, angle2, rate1, rate2] = at;
    const double sin = std::sin(angle2 - angle1);
    const double cos = std::cos(angle2 - angle1);
    const double upper = length1 * rate1 * rate1 + gravity * std::cos(angle1);
    const double pull = sin * (length2 * rate2 * rate2 + cos * upper) / (1 + sin * sin);
    slope = {rate1, rate2, (pull - gravity * std::sin(angle1)) / length1,
             -(sin * upper + pull * cos) / length2};
}

template <typename Stepper>
void printMap(int size, const Stepper &stepper)
{
    const auto centre = [&](int index) { return 3.0 * (2 * index + 1 - size) / size; };
    const auto system = [](auto &&...arguments) { slopes(arguments...); };
    std::vector<double> angles(std::size_t(size) * size);
    const std::clock_t began = std::clock();
    for (int cell = 0; cell < size * size; ++cell) {
        Phase phase{centre(cell / size), centre(cell % size), 0, 0};
        odeint::integrate_adaptive(stepper, system, phase, 0.0, 10.0, 0.05);
        angles[cell] = phase[1];
    }
    std::printf("%g\n", double(std::clock() - began) / CLOCKS_PER_SEC);
    for (const double angle : angles)
        std::printf("%.17g\n", angle);
}

} // namespace

int main(int argc, char *argv[])
{
    if (argc < 3)
        return 2;
    const int size = std::stoi(argv[1]);
    const double tolerance = std::stod(argv[2]);
    const std::string name = argc > 3 ? argv[3] : "";
    if (name == "dopri5")
        printMap(size, make_controlled(tolerance, 0.0, odeint::runge_kutta_dopri5<Phase>()));
    else if (name == "bulirsch-stoer")
        printMap(size, odeint::bulirsch_stoer<Phase>(tolerance, 0));
    else
        printMap(size, make_controlled(tolerance, 0.0, odeint::runge_kutta_fehlberg78<Phase>()));
}
