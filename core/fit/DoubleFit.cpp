#include "core/fit/DoubleFit.h"

#include "core/Kinematics.h"
#include "core/fit/LeastSquares.h"

#include <utility>

namespace pendula {
namespace {

using Vector = Eigen::VectorXd;
using Matrix = Eigen::MatrixXd;

/// The places of the parameters: the law's four ratios, the two zeros, and the roots of the
/// frictions.
constexpr int ratioCount = 4;
constexpr int zeroPlace = 4;
constexpr int frictionPlace = 6;
constexpr int parameterCount = 8;
constexpr int fewestRowsInAStretch = 5;

DoubleLaw doubleLawOf(const Vector &p)
{
    return {
        p[0], p[1], p[2], p[3], {std::pow(p[frictionPlace], 2), std::pow(p[frictionPlace + 1], 2)}};
}

struct Stretch {
    int first;
    int end;
    Eigen::Vector4d start; ///< Both angles, then both rates
};

class DoubleFitter
{
public:
    DoubleFitter(const MeasuredSeries &record, double step, const std::function<void()> &stillBusy)
        : m_record(record), m_step(step), m_stillBusy(stillBusy)
    {
    }

    /// Of about `seconds` each, between two rows, starting from `poses`.
    [[nodiscard]] std::vector<Stretch> cut(int first, int end, double seconds,
                                           const std::vector<Pose> &poses) const
    {
        std::vector<Stretch> stretches;
        while (first + fewestRowsInAStretch <= end) {
            const double from = m_record.times[first];
            const int next =
                std::clamp(m_record.rowAt(from + seconds), first + fewestRowsInAStretch, end);
            const auto &[angle, rate] = poses[first];
            if (m_record.times[next - 1] - from < 3 * seconds)
                stretches.push_back({first, next, {angle[0], angle[1], rate[0], rate[1]}});
            first = next;
        }
        return stretches;
    }

    [[nodiscard]] std::vector<Pose> motion(const Vector &p, const Stretch &stretch) const
    {
        const Eigen::Vector4d &start = stretch.start;
        return traceMotion(
            doubleLawOf(p).coefficients(), 2, {{start[0], start[1]}, {start[2], start[3]}},
            m_record.times[stretch.first],
            std::span(m_record.times).subspan(stretch.first, stretch.end - stretch.first), m_step);
    }

    /// In rad: both links' at the first row, then at the next.
    [[nodiscard]] Vector misses(const Vector &p, const Stretch &stretch) const
    {
        const std::vector<Pose> poses = motion(p, stretch);
        Vector left(2 * poses.size());
        for (int index = 0; index < left.size(); ++index) {
            const int link = index % 2;
            const double miss = m_record.values[link][stretch.first + index / 2]
                                - p[zeroPlace + link] - poses[index / 2].angle[link];
            left[index] = std::isfinite(miss) ? wrapAngle(miss) : pi;
        }
        return left;
    }

    /// Gives the stretch the start that suits it best, and gives what it then misses by.
    Vector settle(const Vector &p, Stretch &stretch) const
    {
        Vector left = misses(p, stretch);
        for (int round = 0; round < 4; ++round) {
            Stretch moved = stretch;
            moved.start -= solveLinear(byStart(p, stretch, left), left);
            const Vector then = misses(p, moved);
            const double gain = 1 - then.squaredNorm() / left.squaredNorm();
            if (gain > 0) {
                stretch = moved;
                left = then;
            }
            if (!(gain > 1e-3))
                break;
        }
        return left;
    }

    /// Over the first `count` parameters. Each stretch's start is eliminated: it is settled for the
    /// residuals, and what it could absorb is taken out of the derivatives.
    [[nodiscard]] LeastSquares problem(const Vector &p, int count,
                                       const std::vector<Stretch> &stretches) const
    {
        const auto expand = [p, count](const Vector &free) {
            Vector all = p;
            all.head(count) = free;
            return all;
        };
        Eigen::Index rows = 0;
        for (const Stretch &stretch : stretches)
            rows += 2L * (stretch.end - stretch.first);
        const auto stacked = [this, stretches, rows](int columns, const auto &partOf) {
            m_stillBusy();
            Matrix whole(rows, columns);
            Eigen::Index row = 0;
            for (Stretch stretch : stretches) {
                const Matrix part = partOf(stretch);
                whole.middleRows(std::exchange(row, row + part.rows()), part.rows()) = part;
            }
            return whole;
        };
        return {.residuals = [=, this](const Vector &free) -> Vector {
                    return stacked(1,
                                   [&](Stretch &stretch) { return settle(expand(free), stretch); });
                },
                .derivatives =
                    [=, this](const Vector &free) {
                        return stacked(count, [&](Stretch &stretch) {
                            return byLaw(expand(free), count, stretch);
                        });
                    },
                .tolerance = 1e-4,
                .mostRounds = 12};
    }

    /// Also leaves each stretch settled.
    Vector solve(Vector p, int count, std::vector<Stretch> &stretches) const
    {
        settleAll(p, stretches);
        p.head(count) = problem(p, count, stretches).solve(p.head(count));
        settleAll(p, stretches);
        return p;
    }

private:
    void settleAll(const Vector &p, std::vector<Stretch> &stretches) const
    {
        for (Stretch &stretch : stretches)
            settle(p, stretch);
    }

    [[nodiscard]] Matrix byStart(const Vector &p, const Stretch &stretch, const Vector &left) const
    {
        constexpr double step = 1e-6;
        Matrix slopes(left.size(), 4);
        for (int index = 0; index < 4; ++index) {
            Stretch moved = stretch;
            moved.start[index] += step;
            slopes.col(index) = (misses(p, moved) - left) / step;
        }
        return slopes;
    }

    [[nodiscard]] Matrix byLaw(const Vector &p, int count, Stretch &stretch) const
    {
        const Vector left = settle(p, stretch);
        Matrix slopes(left.size(), count);
        for (int index = 0; index < count; ++index) {
            const double step = 1e-6 * (index < ratioCount ? p[index] : 1);
            Vector moved = p;
            moved[index] += step;
            slopes.col(index) = (misses(moved, stretch) - left) / step;
        }
        const Matrix ofStart = byStart(p, stretch, left);
        return slopes - ofStart * solveLinear(ofStart, slopes);
    }

    const MeasuredSeries &m_record;
    double m_step; ///< s
    const std::function<void()> &m_stillBusy;
};

/// Leaves out what a hand or a slip of the tracker has spoilt.
void dropOutliers(const DoubleFitter &fitter, const Vector &p, std::vector<Stretch> &stretches)
{
    std::vector<double> sizes;
    sizes.reserve(stretches.size());
    for (Stretch &stretch : stretches)
        sizes.push_back(rmsOf(fitter.settle(p, stretch)));
    const double limit = std::max(6 * medianOf(sizes), fromDegrees(0.5));
    std::erase_if(stretches,
                  [&](const Stretch &stretch) { return rmsOf(fitter.misses(p, stretch)) > limit; });
}

/// The row before the first in which either link has left its first angle.
int firstMovingRow(const MeasuredSeries &record)
{
    const auto hasLeft = [&](int row, double by) {
        return std::hypot(record.values[0][row] - record.values[0][0],
                          record.values[1][row] - record.values[1][0])
               > by;
    };
    const double reach =
        std::min(1.0, std::hypot(deviationOf(record.values[0]), deviationOf(record.values[1])));
    int row = 0;
    while (row + 1 < record.size() && !hasLeft(row + 1, 0.05 * reach))
        ++row;
    return row;
}

double stiffnessErrorOf(const DoubleFitter &fitter, const Vector &p,
                        const std::vector<Stretch> &stretches)
{
    const Matrix covariance = fitter.problem(p, parameterCount, stretches).covariance(p, 2);
    const double ofResiduals =
        std::sqrt(std::abs(covariance(0, 0) / (p[0] * p[0]) + covariance(3, 3) / (p[3] * p[3])
                           - 2 * covariance(0, 3) / (p[0] * p[3])));
    const auto count = std::ssize(stretches);
    const auto parts = std::min<std::ptrdiff_t>(4, count / 2);
    std::vector<double> shares;
    for (int part = 0; part < parts; ++part) {
        std::vector<Stretch> some(stretches.begin() + count * part / parts,
                                  stretches.begin() + count * (part + 1) / parts);
        shares.push_back(doubleLawOf(fitter.solve(p, ratioCount, some)).stiffness()
                         / doubleLawOf(p).stiffness());
    }
    return std::max(ofResiduals, deviationOf(shares));
}

void predict(DoubleFit &fit, const DoubleFitter &fitter, const MeasuredSeries &record,
             const Vector &whole, const std::vector<Stretch> &stretches)
{
    constexpr int starts = 12;
    constexpr double farthest = fromDegrees(10);
    const auto half = std::ssize(stretches) / 2;
    std::vector<Stretch> earlier(stretches.begin(), stretches.begin() + half);
    const Vector p = fitter.solve(whole, parameterCount, earlier);

    std::vector<double> spans;
    int outlasting = 0;
    for (int start = 0; start < starts; ++start) {
        // From the first half of what is left, so that each has some way to go.
        Stretch stretch = stretches[half + half * start / (2L * starts)];
        fitter.settle(p, stretch);
        const int known = std::exchange(stretch.end, record.size());
        const Vector left = fitter.misses(p, stretch);
        int row = known - 1;
        while (row + 1 < record.size()
               && left.segment(2L * (row + 1 - stretch.first), 2).cwiseAbs().maxCoeff() < farthest)
            ++row;
        outlasting += row + 1 == record.size() ? 1 : 0;
        spans.push_back(record.times[row] - record.times[known - 1]);
    }
    fit.prediction = medianOf(spans);
    fit.outlastsRecord = 2 * outlasting >= starts;
}

} // namespace

std::variant<DoubleFit, Unfit> fitDouble(const MeasuredSeries &record,
                                         const std::function<void()> &stillBusy)
{
    const int first = firstMovingRow(record);
    const MeasuredSeries moving = record.part(first, record.size());
    std::optional<DoubleStart> rough = roughDoubleLaw(moving);
    if (!rough || rough->isRelative)
        return moving.size() > 0 && moving.times.back() - moving.times.front() < 1
                   ? Unfit::TooShort
                   : Unfit::Irregular;
    const DoubleLaw &law = rough->law;
    const auto [slow, fast] = law.modePeriods();
    if (moving.times.back() - moving.times.front() < 2 * slow)
        return Unfit::TooShort;

    double fastest = 2 * pi / fast;
    for (const Pose &pose : rough->poses)
        fastest = std::max({fastest, std::abs(pose.rate[0]) / 2, std::abs(pose.rate[1]) / 2});
    const DoubleFitter fitter(moving, 2 * pi / std::min(fastest, 8 * pi / fast) / 70, stillBusy);
    Vector p(parameterCount);
    p << law.coupling, law.inertia, law.upperWeight, law.lowerWeight, rough->zero, rough->zero, 0,
        0;

    // Longer and longer stretches, each of which starts as the shorter ones left it.
    std::vector<Stretch> stretches;
    for (const double periods : {0.3, 0.6, 1.2}) {
        const bool isFirst = stretches.empty();
        for (const Stretch &stretch : stretches)
            std::ranges::copy(fitter.motion(p, stretch), rough->poses.begin() + stretch.first);
        std::vector<Stretch> longer = fitter.cut(0, moving.size(), periods * fast, rough->poses);
        dropOutliers(fitter, p, longer);
        if (longer.size() < 4)
            break;
        stretches = std::move(longer);
        if (!isFirst)
            p.tail(2) = p.tail(2).cwiseAbs().cwiseMax(0.05);
        p = fitter.solve(p, isFirst ? ratioCount : parameterCount, stretches);
    }
    if (stretches.empty())
        return Unfit::TooShort;

    const Stretch &opening = stretches.front();
    DoubleFit fit{.law = doubleLawOf(p),
                  .zero = {p[zeroPlace], p[zeroPlace + 1]},
                  .first = first + opening.first,
                  .start = fitter.motion(p, opening).front(),
                  .rms = rmsOf(fitter.problem(p, parameterCount, stretches).residuals(p))};
    const double reach =
        std::hypot(deviationOf(moving.values[0]), deviationOf(moving.values[1])) / std::sqrt(2);
    fit.misfit = fit.rms / std::min(reach, 1.0);
    if (!fit.law.isPossible() || !(fit.misfit < 0.3))
        return Unfit::Irregular;
    fit.stiffnessError = stiffnessErrorOf(fitter, p, stretches);
    predict(fit, fitter, moving, p, stretches);
    return fit;
}

} // namespace pendula
