#include "core/analysis/Theory.h"

#include <Eigen/Dense>
#include <unsupported/Eigen/MatrixFunctions>

namespace pendula {
namespace {

/// M dω/dt = −K θ − b ω, near hanging at rest.
struct Linearised {
    Eigen::MatrixXd mass;
    Eigen::MatrixXd stiffness;

    explicit Linearised(const Chain &chain)
        : mass(chain.links, chain.links), stiffness(Eigen::MatrixXd::Zero(chain.links, chain.links))
    {
        const Dynamics dynamics(chain);
        for (int j = 0; j < chain.links; ++j) {
            stiffness(j, j) = dynamics.moment(j) * chain.gravity;
            for (int k = 0; k < chain.links; ++k)
                mass(j, k) = dynamics.coupling(j, k);
        }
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
    const Linearised linear(chain);
    const Eigen::MatrixXd inverseMass = linear.mass.inverse();
    Eigen::MatrixXd system = Eigen::MatrixXd::Zero(2 * n, 2 * n);
    system.topRightCorner(n, n).setIdentity();
    system.bottomLeftCorner(n, n) = -inverseMass * linear.stiffness;
    system.bottomRightCorner(n, n) = -inverseMass * chain.damping;
    system *= elapsed;
    const Eigen::MatrixXd flow = system.exp();

    PerLink angle{};
    for (int j = 0; j < n; ++j) {
        for (int k = 0; k < n; ++k)
            angle[j] += flow(j, k) * start.angle[k] + flow(j, n + k) * start.rate[k];
    }
    return angle;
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
    return 2 * std::sqrt(gravity / length) * std::abs(std::cos(angle / 2));
}

} // namespace pendula
