#include "core/fit/SingleFit.h"

#include "core/analysis/Theory.h"
#include "core/fit/LeastSquares.h"

#include <algorithm>
#include <numeric>

namespace pendula {
namespace {

using Vector = Eigen::VectorXd;

constexpr double likelyAmplitude = 0.3; ///< rad. A raw signal hardly tells its own.

/// The places of the parameters.
enum Place { Stiffness, Angle, Rate, Viscous, Quadratic, Dry, PlaceCount };

SingleLaw lawOf(const Vector &p)
{
    return {p[Stiffness], p[Viscous], p[Quadratic], p[Dry]};
}

double amplitudeOf(const SingleLaw &law, const Pose &pose)
{
    const double height =
        1 - std::cos(pose.angle[0]) + pose.rate[0] * pose.rate[0] / (2 * law.stiffness);
    return std::acos(std::max(-1.0, 1 - height));
}

/// The start and W², from the peaks and crossings alone.
std::pair<Pose, double> roughStart(const MeasuredSeries &record, const Swings &swings)
{
    const double peak =
        std::copysign(swings.amplitude, record.values[0][swings.first] - swings.middle);
    const auto stiffnessAt = [&](double amplitude) {
        return std::pow(
            exactPeriod(1, 1, std::min(amplitude, 3.1)).value_or(2 * pi) / swings.period, 2);
    };
    if (record.signal == Signal::Angle)
        return {{{std::clamp(peak, -3.1, 3.1)}}, stiffnessAt(swings.amplitude)};
    if (!hasUnit(record.signal)) {
        const double stiffness = stiffnessAt(likelyAmplitude);
        const double angle = std::copysign(likelyAmplitude, peak);
        return {record.signal == Signal::RateCounts ? Pose{{}, {angle * std::sqrt(stiffness)}}
                                                    : Pose{{angle}},
                stiffness};
    }
    double stiffness = stiffnessAt(0);
    for (int round = 0; round < 20; ++round)
        stiffness = std::lerp(stiffness, stiffnessAt(amplitudeOf({stiffness}, {{}, {peak}})), 0.5);
    return {{{}, {peak}}, stiffness};
}

/// The middle of a height sinks as it dies away, so its crossings are found about a moving mean.
std::vector<double> withoutTrend(const MeasuredSeries &record)
{
    const std::vector<double> &values = record.values[0];
    const double reach = std::min(3.0, (record.times.back() - record.times.front()) / 8); // s
    std::vector<double> sums(values.size() + 1);
    std::partial_sum(values.begin(), values.end(), sums.begin() + 1);
    std::vector<double> left(values.size());
    for (int row = 0; row < record.size(); ++row) {
        const int first = record.rowAt(record.times[row] - reach);
        const int end = std::max(row + 1, record.rowAt(record.times[row] + reach));
        left[row] = values[row] - (sums[end] - sums[first]) / (end - first);
    }
    return left;
}

/// Fits some rows of a record, from a start at the first of them.
class SingleFitter
{
public:
    SingleFitter(const MeasuredSeries &record, double period, FitEffort effort,
                 const std::function<void()> &stillBusy)
        : m_record(record), m_period(period),
          m_step(period / (effort == FitEffort::Full ? 100 : 32)), m_stillBusy(stillBusy)
    {
    }

    void choose(int first, int end)
    {
        m_times = std::span(m_record.times).subspan(first, end - first);
        m_readings = std::span(m_record.values[0]).subspan(first, end - first);
    }

    [[nodiscard]] std::vector<Pose> motion(const Vector &p) const
    {
        m_stillBusy();
        const SingleLaw law = lawOf(p);
        const Coefficients<double> of{.coupling = {{{1}}},
                                      .weight = {law.stiffness},
                                      .length = {1},
                                      .damping = law.viscous,
                                      .drag = law.quadratic,
                                      .dryFriction = law.dry};
        return traceMotion(of, 1, {{p[Angle]}, {p[Rate]}}, m_times.front(), m_times, m_step);
    }

    [[nodiscard]] Vector misses(const Vector &p) const
    {
        const std::vector<double> model = signalOf(m_record.signal, 0, motion(p), m_readings);
        return Vector::Map(m_readings.data(), std::ssize(model))
               - Vector::Map(model.data(), std::ssize(model));
    }

    /// Varies the first `count` parameters. A friction that would go below zero is held there.
    [[nodiscard]] Vector solve(Vector p, int count) const
    {
        p = polished(p);
        for (int round = 0; round < 3; ++round) {
            Vector other = bestStep(p, count);
            if (freePlaces(other) == freePlaces(p))
                break;
            other = polished(other);
            if (!(misses(other).norm() < misses(p).norm()))
                break;
            p = other;
        }
        return p;
    }

    [[nodiscard]] LeastSquares problem(int count,
                                       const std::function<Vector(const Vector &)> &expand) const
    {
        const double rate = 2 * pi / m_period;
        const auto residuals = [this, expand](const Vector &free) -> Vector {
            const Vector p = expand(free);
            Vector left = misses(p);
            if (hasUnit(m_record.signal))
                return left;
            // As if one more reading said that the swing is of a usual size.
            const double amplitude = amplitudeOf(lawOf(p), {{p[Angle]}, {p[Rate]}});
            return left
                   * std::sqrt(1
                               + std::pow((amplitude - likelyAmplitude) / likelyAmplitude, 2) * 4
                                     / double(left.size()));
        };
        Vector steps = Vector::Constant(count, 1e-7);
        steps.head(3) << 1e-8 * rate * rate, 1e-7, 1e-7 * rate;
        return {.residuals = residuals, .steps = steps, .tolerance = 1e-5};
    }

private:
    /// All the parameters, from those at `places`.
    static std::function<Vector(const Vector &)> varying(const Vector &p,
                                                         const std::vector<int> &places)
    {
        return [p, places](const Vector &free) {
            Vector all = p;
            all(places) = free;
            return all;
        };
    }

    /// All but the frictions that are zero.
    static std::vector<int> freePlaces(const Vector &p)
    {
        std::vector<int> places;
        for (int place = 0; place < PlaceCount; ++place) {
            if (place < Viscous || p[place] > 0)
                places.push_back(place);
        }
        return places;
    }

    [[nodiscard]] Vector polished(Vector p) const
    {
        for (;;) {
            const std::vector<int> places = freePlaces(p);
            const Vector found = varying(p, places)(
                problem(static_cast<int>(places.size()), varying(p, places)).solve(p(places)));
            if (!(found.tail(3).minCoeff() < 0))
                return found;
            p.tail(3) = (found.tail(3).array() < 0).select(0, p.tail(3));
        }
    }

    /// Tries each set of frictions as if the misses were linear in the parameters. Gives the best
    /// in which none is negative.
    [[nodiscard]] Vector bestStep(const Vector &p, int count) const
    {
        std::vector<int> all(count);
        std::iota(all.begin(), all.end(), 0);
        const LeastSquares whole = problem(count, varying(p, all));
        const Eigen::MatrixXd slopes = whole.jacobian(p.head(count));
        const Vector wanted = slopes * p.head(count) - whole.residuals(p.head(count));
        Vector best = p;
        double least = INFINITY;
        for (int set = 0; set < 1 << (count - Viscous); ++set) {
            std::vector<int> places;
            std::ranges::copy_if(all, std::back_inserter(places), [&](int place) {
                return place < Viscous || (set >> (place - Viscous)) % 2 == 1;
            });
            Vector found = Vector::Zero(PlaceCount);
            const Eigen::Map<const Eigen::ArrayXi> free(places.data(), std::ssize(places));
            found(free) = solveLinear(slopes(Eigen::indexing::all, free), wanted).col(0);
            const double miss = (slopes * found.head(count) - wanted).squaredNorm();
            if (found.tail(3).minCoeff() >= 0 && miss < least) {
                least = miss;
                best = found;
            }
        }
        return best;
    }

    const MeasuredSeries &m_record;
    double m_period;
    double m_step; ///< s
    const std::function<void()> &m_stillBusy;
    std::span<const double> m_times;
    std::span<const double> m_readings;
};

/// Two periods, and then up to twice as many each time: a fit of all at once can slip by a whole
/// swing.
Vector grownFit(SingleFitter &fitter, const MeasuredSeries &record, const Swings &swings,
                const Pose &start, double stiffness)
{
    Vector p(PlaceCount);
    p << stiffness, start.angle[0], start.rate[0], 0.02, 0, 0;
    const auto endAfter = [&](double periods) {
        return std::clamp(record.rowAt(record.times[swings.first] + periods * swings.period),
                          std::min(swings.first + 2 * PlaceCount, swings.end), swings.end);
    };
    for (double periods = 2;;) {
        const int end = endAfter(periods);
        const bool hasAll = record.times[end - 1] - record.times[swings.first] > 5 * swings.period;
        fitter.choose(swings.first, end);
        p = fitter.solve(p, hasAll ? PlaceCount : Viscous + 1);
        if (end == swings.end)
            return p;
        // Only as far as the fit so far keeps roughly in step.
        const double bearable = std::max(3 * rmsOf(fitter.misses(p)), 0.1 * swings.amplitude);
        double growth = 1;
        for (; growth > 0.2; growth /= 2) {
            fitter.choose(swings.first, endAfter(periods * (1 + growth)));
            if (rmsOf(fitter.misses(p)) < bearable)
                break;
        }
        periods *= 1 + growth;
    }
}

Vector bestFit(SingleFitter &fitter, const MeasuredSeries &record, const Swings &swings)
{
    const auto [start, stiffness] = roughStart(record, swings);
    Vector p = grownFit(fitter, record, swings, start, stiffness);
    if (record.signal != Signal::Height)
        return p;
    // A height peaks at the ends of the swing, but a tension or a depth in its middle.
    Vector other =
        grownFit(fitter, record, swings, {{}, {likelyAmplitude * std::sqrt(stiffness)}}, stiffness);
    return fitter.misses(other).norm() < fitter.misses(p).norm() ? other : p;
}

/// Over some parts of the swings, each fitted alone: the deviations of W² and of the
/// friction, as shares. They are not divided by √4, since a real pendulum's period drifts.
std::pair<double, double> spreadOfParts(SingleFitter &fitter, const MeasuredSeries &record,
                                        const Swings &swings, const Vector &p, int mostParts)
{
    fitter.choose(swings.first, swings.end);
    const std::vector<Pose> motion = fitter.motion(p);
    const double from = record.times[swings.first];
    const double seconds = record.times[swings.end - 1] - from;
    const int parts = std::min(mostParts, int(seconds / (1.25 * swings.period)));
    const auto expand = [&p](const Vector &free) {
        Vector all = p;
        all.head(3) = free.head(3);
        all.tail(3) *= free[3];
        return all;
    };
    std::vector<double> stiffnesses;
    std::vector<double> frictions;
    for (int part = 0; part < parts; ++part) {
        const int first = std::max(swings.first, record.rowAt(from + seconds * part / parts));
        const int end = std::min(swings.end, record.rowAt(from + seconds * (part + 1) / parts));
        if (end - first <= PlaceCount)
            continue;
        fitter.choose(first, end);
        const Pose &start = motion[first - swings.first];
        const Vector own = fitter.problem(4, expand).solve(
            Eigen::Vector4d(p[Stiffness], start.angle[0], start.rate[0], 1));
        stiffnesses.push_back(own[Stiffness] / p[Stiffness]);
        frictions.push_back(own[3]);
    }
    fitter.choose(swings.first, swings.end);
    const Eigen::MatrixXd covariance =
        fitter.problem(4, expand).covariance(Eigen::Vector4d(p[Stiffness], p[Angle], p[Rate], 1));
    return {std::max(deviationOf(stiffnesses), std::sqrt(covariance(0, 0)) / p[Stiffness]),
            std::max(deviationOf(frictions), std::sqrt(covariance(3, 3)))};
}

/// Of Q at an amplitude, as a share of it, if the three frictions are free to trade off.
double tradeOffError(const Eigen::MatrixXd &covariance, const SingleLaw &law, double amplitude)
{
    const auto loss = [&](double viscous, double quadratic, double dry) {
        return law.quality(amplitude)
               / SingleLaw{law.stiffness, viscous, quadratic, dry}.quality(amplitude);
    };
    const Eigen::Vector3d slopes(loss(1, 0, 0), loss(0, 1, 0), loss(0, 0, 1));
    return std::sqrt(slopes.dot(covariance.bottomRightCorner(3, 3) * slopes));
}

} // namespace

double SingleLaw::quality(double amplitude) const
{
    const double rate = std::sqrt(stiffness);
    return rate
           / (viscous + 8 * quadratic * rate * amplitude / (3 * pi)
              + 4 * dry / (pi * rate * amplitude));
}

Chain SingleLaw::chainUnder(double gravity) const
{
    Chain chain{.links = 1, .gravity = gravity};
    const double length = chain.length[0] = gravity / stiffness;
    chain.damping = viscous * length * length;
    chain.drag = quadratic / length;
    chain.dryFriction = dry * length * length;
    return chain;
}

double roughAmplitude(const MeasuredSeries &record, const Swings &swings)
{
    const auto [start, stiffness] = roughStart(record, swings);
    return amplitudeOf({stiffness}, start);
}

std::variant<Swings, Unfit> swingsOf(const MeasuredSeries &record)
{
    if (record.signal != Signal::Height)
        return findSwings(record.times, record.values[0]);
    std::variant<Swings, Unfit> found = findSwings(record.times, withoutTrend(record));
    if (Swings *swings = std::get_if<Swings>(&found)) {
        swings->middle = meanOf(record.values[0]);
        swings->period *= 2;
        if (record.times[swings->end - 1] - record.times[swings->first] < 1.5 * swings->period)
            return Unfit::TooShort;
    }
    return found;
}

std::variant<SingleFit, Unfit> fitSingle(const MeasuredSeries &record,
                                         const std::function<void()> &stillBusy, FitEffort effort)
{
    const auto found = swingsOf(record);
    if (const Unfit *reason = std::get_if<Unfit>(&found))
        return *reason;
    const Swings swings = std::get<Swings>(found);
    if (swings.end - swings.first <= PlaceCount)
        return Unfit::TooShort;
    if (record.signal != Signal::Height && swings.sag > 0.28 && swings.sag < 1.3)
        return Unfit::Doubled;

    SingleFitter fitter(record, swings.period, effort, stillBusy);
    const Vector p = bestFit(fitter, record, swings);
    const std::vector<Pose> motion = fitter.motion(p);
    const std::vector<double> readings(record.values[0].begin() + swings.first,
                                       record.values[0].begin() + swings.end);
    SingleFit fit{
        .law = lawOf(p), .swings = swings, .start = motion.front(), .rms = rmsOf(fitter.misses(p))};
    fit.misfit = fit.rms / deviationOf(readings);
    fit.independentRows = double(readings.size()) * independentShareOf(fitter.misses(p));
    // A few swings of anything look somewhat like a pendulum's.
    const bool isBrief =
        record.times[swings.end - 1] - record.times[swings.first] < 5 * swings.period;
    if (!(fit.misfit < (isBrief ? 0.25 : 0.6)) || !(fit.law.stiffness > 0))
        return Unfit::Irregular;

    fit.firstAmplitude = amplitudeOf(fit.law, motion.front());
    const double clearOfNoise = fit.firstAmplitude * std::min(1.0, 5 * fit.rms / swings.amplitude);
    fit.lastAmplitude = std::max(amplitudeOf(fit.law, motion.back()), clearOfNoise);
    fit.zero = record.signal == Signal::Angle
                   ? signalOf(record.signal, 0, motion, readings).front() - fit.start.angle[0]
                   : swings.middle;
    const auto [ofStiffness, ofFriction] =
        spreadOfParts(fitter, record, swings, p, effort == FitEffort::Full ? 4 : 0);
    // A swing of A is slower by A²/16, so an error in all the angles is one of A²/4 times it in W².
    const double amplitude = (fit.firstAmplitude + fit.lastAmplitude) / 2;
    const double ofScale = hasUnit(record.signal)
                               ? record.scaleError * amplitude * amplitude / 4
                               : (amplitude * amplitude + likelyAmplitude * likelyAmplitude) / 16;
    fit.stiffnessError = ofStiffness;
    fit.systematicError = std::hypot(ofScale, record.doubt);
    const Eigen::MatrixXd covariance =
        fitter.problem(PlaceCount, [](const Vector &all) { return all; }).covariance(p);
    fit.frictionError =
        std::hypot(std::max({ofFriction, tradeOffError(covariance, fit.law, fit.firstAmplitude),
                             tradeOffError(covariance, fit.law, fit.lastAmplitude)}),
                   2 * fit.systematicError);
    return fit;
}

} // namespace pendula
