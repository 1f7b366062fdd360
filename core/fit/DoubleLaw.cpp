#include "core/fit/DoubleLaw.h"

#include "core/fit/LeastSquares.h"

namespace pendula {
namespace {

/// From a cubic through the rows within `reach` s, and at least two, to either side of each.
std::vector<Pose> posesOf(const MeasuredSeries &record, double reach)
{
    std::vector<Pose> poses(record.size());
    for (int row = 0; row < record.size(); ++row) {
        const double time = record.times[row];
        const int first =
            std::clamp(std::min(record.rowAt(time - reach), row - 2), 0, record.size() - 5);
        const int end =
            std::clamp(std::max(record.rowAt(time + reach), row + 3), first + 5, record.size());
        const double span = record.times[end - 1] - record.times[first];
        Eigen::Matrix4d normal = Eigen::Matrix4d::Zero();
        Eigen::Matrix<double, 4, 2> sums = Eigen::Matrix<double, 4, 2>::Zero();
        for (int near = first; near < end; ++near) {
            const double x = (record.times[near] - time) / span;
            const Eigen::Vector4d powers(1, x, x * x, x * x * x);
            normal += powers * powers.transpose();
            sums += powers * Eigen::RowVector2d(record.values[0][near], record.values[1][near]);
        }
        const Eigen::MatrixXd cubic = solveLinear(normal, sums);
        poses[row] = {{cubic(0, 0), cubic(0, 1)}, {cubic(1, 0) / span, cubic(1, 1) / span}};
    }
    return poses;
}

/// Over a₁₁, and with Δ = θ₁ − θ₂, the momenta change as
///
///     d(ω₁ + A ω₂ cos Δ)/dt = −A ω₁ ω₂ sin Δ − G₁ sin θ₁
///     d(B ω₂ + A ω₁ cos Δ)/dt = A ω₁ ω₂ sin Δ − G₂ sin θ₂
///
/// Summed over each `window` s, these give A and G₁, and A/B and G₂/B.
std::pair<DoubleLaw, double> balance(const std::vector<double> &times,
                                     const std::vector<Pose> &poses, double window)
{
    const auto forces = [&](std::size_t row) {
        const auto &[angle, rate] = poses[row];
        return Eigen::Vector3d(rate[0] * rate[1] * std::sin(angle[0] - angle[1]),
                               std::sin(angle[0]), std::sin(angle[1]));
    };
    const auto momenta = [&](std::size_t row) {
        const auto &[angle, rate] = poses[row];
        const double cos = std::cos(angle[0] - angle[1]);
        return Eigen::Vector4d(rate[0], rate[1], rate[1] * cos, rate[0] * cos);
    };
    std::array<Eigen::MatrixXd, 2> rows{Eigen::MatrixXd(times.size(), 3),
                                        Eigen::MatrixXd(times.size(), 3)};
    int count = 0;
    Eigen::Vector3d impulse = Eigen::Vector3d::Zero();
    for (std::size_t first = 0, row = 1; row < times.size(); ++row) {
        impulse += (forces(row - 1) + forces(row)) * (times[row] - times[row - 1]) / 2;
        if (times[row] - times[first] < window || row < first + 2)
            continue;
        // A window with a gap in it is no use.
        const Eigen::Vector4d change = momenta(row) - momenta(first);
        if (times[row] - times[first] < 1.6 * window) {
            rows[0].row(count) << change[2] + impulse[0], impulse[1], -change[0];
            rows[1].row(count++) << change[3] - impulse[0], impulse[2], -change[1];
        }
        impulse.setZero();
        first = row;
    }
    constexpr int fewestWindows = 6;
    if (count < fewestWindows)
        return {{}, 1};
    std::array<Eigen::VectorXd, 2> found;
    double misfit = 0;
    for (int link = 0; link < 2; ++link) {
        const Eigen::MatrixXd terms = rows[link].topLeftCorner(count, 2);
        const Eigen::VectorXd changes = rows[link].col(2).head(count);
        found[link] = solveLinear(terms, changes);
        misfit += (terms * found[link] - changes).norm() / changes.norm() / 2;
    }
    const double inertia = found[0][0] / found[1][0];
    return {{found[0][0], inertia, found[0][1], found[1][1] * inertia}, misfit};
}

/// A bob at the end of a rod, and more inertia if it takes that, with these moments about its top.
/// `bobShare` of the first moment is the bob's.
void shapeLink(Chain &chain, int link, double moment, double inertia, double bobShare)
{
    const double length = chain.length[link];
    chain.mass[link] = bobShare * moment / length;
    chain.rodMass[link] = 2 * (1 - bobShare) * moment / length;
    chain.inertia[link] = inertia - moment * length * (2 + bobShare) / 3;
}

/// The upper link's inertia is below zero if the law cannot be met in this way.
Chain chainWith(const DoubleLaw &law, double gravity, double lowerLength, bool hasBob)
{
    Chain chain{.gravity = gravity};
    const double upper = chain.length[0] = gravity / law.stiffness();
    const double moment = law.lowerWeight / gravity;
    chain.length[1] = std::min(lowerLength, 1.5 * law.inertia / moment);
    const double mostInBob = std::clamp(3 * law.inertia / moment / chain.length[1] - 2, 0.0, 1.0);
    shapeLink(chain, 1, moment, law.inertia, hasBob ? mostInBob : 0);
    const double carried = chain.mass[1] + chain.rodMass[1];
    const double ownMoment = law.upperWeight / gravity - carried * upper;
    shapeLink(chain, 0, std::max(ownMoment, 0.01 * carried * upper), 1 - carried * upper * upper,
              0);
    if (ownMoment < 0.01 * carried * upper)
        chain.inertia[0] = std::min(chain.inertia[0], -1e-9);

    const double scale = 1 / (carried + chain.rodMass[0]);
    for (int link = 0; link < 2; ++link) {
        chain.mass[link] *= scale;
        chain.rodMass[link] *= scale;
        chain.inertia[link] *= scale;
        chain.jointDamping[link] = law.friction[link] * scale;
    }
    chain.inertia[1] = chain.inertia[1] < 1e-12 ? 0 : chain.inertia[1];
    return chain;
}

} // namespace

Coefficients<double> DoubleLaw::coefficients() const
{
    return {.coupling = {{{1, coupling}, {coupling, inertia}}},
            .weight = {upperWeight, lowerWeight},
            .jointDamping = {friction[0], friction[1]}};
}

bool DoubleLaw::isPossible() const
{
    return coupling > 0 && inertia > coupling * coupling && upperWeight > 0 && lowerWeight > 0;
}

std::array<double, 2> DoubleLaw::modePeriods() const
{
    const double determinant = inertia - coupling * coupling;
    const double half = (upperWeight * inertia + lowerWeight) / (2 * determinant);
    const double gap = std::sqrt(half * half - upperWeight * lowerWeight / determinant);
    return {2 * pi / std::sqrt(half - gap), 2 * pi / std::sqrt(half + gap)};
}

std::optional<Chain> DoubleLaw::chainUnder(double gravity, double lowerShare) const
{
    // Each is lighter than the one before, which leaves more for the upper link.
    const double ofBob = inertia * gravity / lowerWeight;
    const double wanted = lowerShare > 0 ? lowerShare * gravity / stiffness() : 1.5 * ofBob;
    for (const auto &[length, hasBob] : {std::pair{wanted, false}, {wanted, true}, {ofBob, true}}) {
        if (const Chain chain = chainWith(*this, gravity, length, hasBob); chain.inertia[0] >= 0)
            return chain;
    }
    return std::nullopt;
}

Chain DoubleLaw::nearestChainUnder(double gravity, double lowerShare) const
{
    Chain chain = chainUnder(gravity, lowerShare)
                      .value_or(chainWith(*this, gravity, inertia * gravity / lowerWeight, true));
    chain.inertia[0] = std::max(0.0, chain.inertia[0]);
    return chain;
}

std::optional<DoubleStart> roughDoubleLaw(const MeasuredSeries &record)
{
    constexpr int fewestRows = 30;
    std::optional<DoubleStart> best;
    if (record.size() < fewestRows)
        return best;
    // A slow or noisy pendulum needs longer times than a desk toy does.
    for (const double window : {0.1, 0.3}) {
        const std::vector<Pose> read = posesOf(record, 0.3 * window);
        for (int way = 0; way < 8; ++way) {
            DoubleStart start{.zero = way % 4 * pi / 2, .isRelative = way >= 4, .poses = read};
            for (auto &[angle, rate] : start.poses) {
                angle = {angle[0] - start.zero,
                         angle[1] - start.zero + (start.isRelative ? angle[0] : 0)};
                rate[1] += start.isRelative ? rate[0] : 0;
            }
            std::tie(start.law, start.misfit) = balance(record.times, start.poses, window);
            // Small swings obey some law however the second angle is read.
            start.misfit *= start.isRelative ? 1.5 : 1;
            // Noise may give a coupling that is just too strong.
            start.law.coupling =
                std::min(start.law.coupling, 0.99 * std::sqrt(std::abs(start.law.inertia)));
            if (start.law.isPossible() && (!best || start.misfit < best->misfit))
                best = std::move(start);
        }
    }
    return best;
}

} // namespace pendula
