#include "core/fit/Trace.h"

#include "core/Scalars.h"
#include "core/SinCos.h"
#include "core/fit/LeastSquares.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace pendula {
namespace {

#include "core/Equations-inl.h"

/// A pose with its accelerations.
template <int N>
struct Knot {
    using Vector = std::array<double, N>;

    Vector angle;
    Vector rate;
    Vector acceleration;

    void accelerate(const Coefficients<double> &of, const Terms &terms)
    {
        const auto read = [](double number) { return number; };
        Vector sin;
        Vector cos;
        for (int j = 0; j < N; ++j) {
            const SinCos rod = sinCos(angle[j]);
            sin[j] = rod.sin;
            cos[j] = rod.cos;
        }
        Configuration<double, N> configuration(of, read, sin, cos);
        configuration.apply({of, read, terms, sin, cos, rate, 0.0, 0.0});
        acceleration = configuration.accelerations(rate);
    }

    void add(double time, const Knot &slopes)
    {
        for (int j = 0; j < N; ++j) {
            angle[j] += time * slopes.rate[j];
            rate[j] += time * slopes.acceleration[j];
        }
    }

    [[nodiscard]] Knot after(double step, const Coefficients<double> &of, const Terms &terms) const
    {
        Knot end = *this;
        Knot stage = *this;
        for (const auto &[weight, reach] : {std::pair{1.0, 0.5}, {2.0, 0.5}, {2.0, 1.0}}) {
            end.add(weight * step / 6, stage);
            const Knot slopes = std::exchange(stage, *this);
            stage.add(reach * step, slopes);
            stage.accelerate(of, terms);
        }
        end.add(step / 6, stage);
        end.accelerate(of, terms);
        return end;
    }
};

/// The cubic with two values and their changes over the whole way, at `share` of that way.
double hermite(double from, double fromChange, double to, double toChange, double share)
{
    const double rest = 1 - share;
    return rest * rest * ((1 + 2 * share) * from + share * fromChange)
           + share * share * ((1 + 2 * rest) * to - rest * toChange);
}

template <int N>
std::vector<Pose> traceOf(const Coefficients<double> &of, const Pose &start, double startTime,
                          std::span<const double> times, double step)
{
    const Terms terms{.jointDamping = of.jointDamping[0] != 0 || of.jointDamping[N - 1] != 0,
                      .drag = of.drag != 0,
                      .dryFriction = of.dryFriction != 0};
    Knot<N> from{};
    std::copy_n(start.angle.begin(), N, from.angle.begin());
    std::copy_n(start.rate.begin(), N, from.rate.begin());
    from.accelerate(of, terms);
    Knot<N> to = from.after(step, of, terms);

    std::vector<Pose> motion(times.size());
    double steps = 0;
    for (std::size_t row = 0; row < times.size(); ++row) {
        const double place = (times[row] - startTime) / step;
        for (; steps + 1 < place; ++steps)
            from = std::exchange(to, to.after(step, of, terms));
        for (int j = 0; j < N; ++j) {
            motion[row].angle[j] = hermite(from.angle[j], step * from.rate[j], to.angle[j],
                                           step * to.rate[j], place - steps);
            motion[row].rate[j] = hermite(from.rate[j], step * from.acceleration[j], to.rate[j],
                                          step * to.acceleration[j], place - steps);
        }
    }
    return motion;
}

} // namespace

std::vector<Pose> traceMotion(const Coefficients<double> &of, int links, const Pose &start,
                              double startTime, std::span<const double> times, double step)
{
    return (links == 1 ? traceOf<1> : traceOf<2>)(of, start, startTime, times, step);
}

std::vector<double> signalOf(Signal signal, int link, const std::vector<Pose> &motion,
                             std::span<const double> readings)
{
    const auto count = std::ssize(motion);
    const Eigen::Map<const Eigen::VectorXd> measured(readings.data(), count);
    std::vector<double> result(count);
    Eigen::Map<Eigen::VectorXd> model(result.data(), count);
    if (!hasUnit(signal)) {
        const bool isCounts = signal == Signal::AngleCounts || signal == Signal::RateCounts;
        Eigen::MatrixXd terms = Eigen::MatrixXd::Ones(count, isCounts ? 2 : 3);
        for (int row = 0; row < count; ++row) {
            const double angle = motion[row].angle[link];
            const double rate = motion[row].rate[link];
            if (isCounts)
                terms(row, 1) = signal == Signal::AngleCounts ? angle : rate;
            else
                terms.row(row).tail(2)
                    << (signal == Signal::Raw ? sinCos(angle).sin : 1 - sinCos(angle).cos),
                    rate * rate;
        }
        model = terms * solveLinear(terms, measured);
        return result;
    }
    for (int row = 0; row < count; ++row)
        model[row] = signal == Signal::Angle ? motion[row].angle[link] : motion[row].rate[link];
    model.array() += (measured - model).sum() / std::max(1.0, double(count));
    return result;
}

} // namespace pendula
