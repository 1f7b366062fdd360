#include "core/analysis/Theory.h"

#include <Eigen/Dense>
#include <cassert>
#include <unsupported/Eigen/MatrixFunctions>

namespace pendula {
namespace {

/// M dω/dt = −K θ − D ω + f cos φ, near hanging at rest.
struct Linearised {
    Eigen::Index links;
    double driveRate;
    Eigen::MatrixXd mass = Eigen::MatrixXd::Zero(links, links);
    Eigen::MatrixXd stiffness = mass;
    Eigen::MatrixXd damping = mass;
    Eigen::VectorXd force = Eigen::VectorXd::Zero(links);

    explicit Linearised(const Chain &chain) : links(chain.links), driveRate(chain.drive.rate())
    {
        const Dynamics dynamics(chain);
        for (int j = 0; j < chain.links; ++j) {
            stiffness(j, j) = dynamics.moment(j) * chain.gravity;
            for (int k = 0; k < chain.links; ++k)
                mass(j, k) = dynamics.coupling(j, k);
            damping(j, j) = chain.damping + chain.jointDamping[j];
            if (j > 0) {
                damping(j - 1, j - 1) += chain.jointDamping[j];
                damping(j, j - 1) = damping(j - 1, j) = -chain.jointDamping[j];
            }
            force(j) = dynamics.moment(j) * chain.drive.strokeX() * driveRate * driveRate;
        }
        force(0) += chain.drive.peakTorque();
    }

    /// Gives the slopes of θ, ω, cos φ and sin φ from those.
    [[nodiscard]] Eigen::MatrixXd system() const
    {
        const Eigen::Index n = links;
        const Eigen::MatrixXd inverseMass = mass.inverse();
        Eigen::MatrixXd slopes = Eigen::MatrixXd::Zero(2 * n + 2, 2 * n + 2);
        slopes.block(0, n, n, n).setIdentity();
        slopes.block(n, 0, n, n) = -inverseMass * stiffness;
        slopes.block(n, n, n, n) = -inverseMass * damping;
        slopes.block(n, 2 * n, n, 1) = inverseMass * force;
        slopes(2 * n, 2 * n + 1) = -driveRate;
        slopes(2 * n + 1, 2 * n) = driveRate;
        return slopes;
    }
};

} // namespace

std::vector<NormalMode> normalModes(const Chain &chain)
{
    std::vector<NormalMode> modes;
    if (chain.gravity == 0)
        return modes;
    const Linearised linear(chain);
    const Eigen::GeneralizedSelfAdjointEigenSolver<Eigen::MatrixXd> solver(linear.stiffness,
                                                                           linear.mass);
    for (int index = 0; index < chain.links; ++index) {
        NormalMode mode{std::sqrt(solver.eigenvalues()(index)), {}};
        for (int j = 0; j < chain.links; ++j)
            mode.shape[j] = solver.eigenvectors()(j, index) / solver.eigenvectors()(0, index);
        modes.push_back(mode);
    }
    return modes;
}

PerLink smallAngleMotion(const Chain &chain, const State &start, double elapsed)
{
    const Eigen::Index n = chain.links;
    const Eigen::MatrixXd system = Linearised(chain).system() * elapsed;
    const Eigen::MatrixXd flow = system.exp();

    PerLink angle{};
    for (int j = 0; j < n; ++j) {
        angle[j] =
            flow(j, 2 * n) * std::cos(start.phase) + flow(j, 2 * n + 1) * std::sin(start.phase);
        for (int k = 0; k < n; ++k)
            angle[j] += flow(j, k) * start.angle[k] + flow(j, n + k) * start.rate[k];
    }
    return angle;
}

std::optional<Response> steadyResponse(const Chain &chain)
{
    if (chain.drive.peakTorque() + chain.drive.strokeX() == 0)
        return std::nullopt;
    // For θ = u cos φ + v sin φ, the terms in cos φ and in sin φ each balance.
    const Linearised linear(chain);
    const Eigen::Index n = linear.links;
    const double rate = linear.driveRate;
    const Eigen::MatrixXd spring = linear.stiffness - rate * rate * linear.mass;
    Eigen::MatrixXd balance(2 * n, 2 * n);
    balance << spring, rate * linear.damping, -rate * linear.damping, spring;
    const Eigen::VectorXd parts = balance.inverse().leftCols(n) * linear.force;
    const double lag = std::atan2(parts(2 * n - 1), parts(n - 1));
    return Response{std::hypot(parts(n - 1), parts(2 * n - 1)), lag < 0 ? lag + 2 * pi : lag};
}

double slowestDecay(const Chain &chain)
{
    const Eigen::MatrixXd system =
        Linearised(chain).system().topLeftCorner(2 * chain.links, 2 * chain.links);
    return std::max(0.0, -system.eigenvalues().real().maxCoeff());
}

double criticalDamping(const Chain &chain)
{
    const std::vector<NormalMode> modes = normalModes(chain);
    if (modes.empty())
        return 0;
    const Eigen::VectorXd shape = Eigen::VectorXd::Map(modes.front().shape.data(), chain.links);
    return 2 * modes.front().rate * shape.dot(Linearised(chain).mass * shape) / shape.squaredNorm();
}

double effectiveLength(const Chain &chain)
{
    const Dynamics dynamics(chain);
    return dynamics.inertia(0) / dynamics.moment(0);
}

std::optional<double> exactPeriod(double length, double gravity, double amplitude)
{
    if (gravity <= 0 || length <= 0 || std::abs(amplitude) >= pi)
        return std::nullopt;
    // The small-angle period, over the arithmetic-geometric mean of 1 and cos(θ₀/2).
    double arithmetic = 1;
    double geometric = std::cos(amplitude / 2);
    for (int round = 0; round < 12; ++round)
        std::tie(arithmetic, geometric) =
            std::pair((arithmetic + geometric) / 2, std::sqrt(arithmetic * geometric));
    return 2 * pi * std::sqrt(length / gravity) / arithmetic;
}

double separatrixRate(double length, double gravity, double angle)
{
    assert(length > 0 && gravity >= 0);
    return 2 * std::sqrt(gravity / length) * std::abs(std::cos(angle / 2));
}

} // namespace pendula
