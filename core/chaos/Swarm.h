#pragma once

#include "core/Dynamics.h"

#include <cstdint>
#include <string>
#include <vector>

namespace pendula {

inline constexpr int swarmLanes = 16;

using LaneRow = std::array<double, swarmLanes>;

/// The rad/s that weigh as much as one rad: about the rate of the chain's small swings.
[[nodiscard]] double rateUnitOf(const Chain &chain);

/// The settings that all pendulums of a swarm share: the chain,
/// how accurately to step it, and the time at which to stop. Only their states differ, unless lanes
/// are given chains of their own.
struct SwarmSettings {
    /// `tolerance` is roughly the error of one step, in rad.
    SwarmSettings(const Chain &chain, double tolerance);

    /// It has as many links as the chain in the swarm's settings.
    void giveOwnChain(int lane, const Chain &chain);
    [[nodiscard]] const Dynamics &dynamicsOf(int lane) const
    {
        return own.empty() ? dynamics : own[lane];
    }
    /// Whether a step reads each lane's row of coefficients, and turns the drive.
    [[nodiscard]] bool isGeneral() const { return terms.any() || !own.empty(); }

    alignas(64) Coefficients<LaneRow> rows;
    alignas(64) LaneRow stepLimits{}; ///< s. Each lane's own, which holds as well as longestStep.
    std::vector<Dynamics> own;        ///< Empty, or one for each lane.
    Dynamics dynamics;
    Terms terms;            ///< Those that any lane has.
    double allowedGap;      ///< rad between a step's results of orders 8 and 5
    double allowedTerm;     ///< rad in the last term of a step's series
    double rateUnit;        ///< rad/s that weigh as much as one rad
    double longestStep;     ///< s
    double end = 0;         ///< s at which a lane stops
    int lanes = swarmLanes; ///< Those after the first so many may be left alone.
    /// Each lane of the second half takes the steps of its twin in the first.
    bool twins = false;
    /// A lane also wants attention when an angle may have passed ±π.
    bool watchesFlips = false;
};

/// Pendulums side by side, each in a lane with its own time and its own adaptive step: by DOP853,
/// or along the series of a single rod where that suits all lanes. No lane affects another.
///
/// The sine and cosine of each angle are stepped as variables, so a step needs no trigonometry.
struct alignas(64) Swarm {
    static constexpr int lanes = swarmLanes;
    using Row = LaneRow;

    /// Work is bounded: a lane earns attempts as its time passes, can save up only so many, and
    /// fails when it has none left.
    static constexpr double attemptsPerSecond = 10'000;
    static constexpr double mostCredit = 1000;

    struct Link {
        Row sin;
        Row cos;
        Row rate;  ///< rad/s
        Row angle; ///< rad, unwrapped
    };

    Row time;      ///< s
    Row step;      ///< s to try next
    Row idealStep; ///< s that would have suited the last step taken
    Row credit;    ///< Attempts left.
    std::array<Link, maxLinks> link;
    Link drive; ///< Its phase is stepped like the angle of one more rod, which turns steadily.

    /// Starts a lane at t = 0.
    void launch(int lane, const SwarmSettings &settings, const State &start);
    [[nodiscard]] State state(int lane, int links) const;
    /// With each angle from its sine and cosine, which are what is stepped. The lane's own angle
    /// slowly drifts away from them.
    [[nodiscard]] State exactState(int lane, int links) const;
    [[nodiscard]] bool hasFailed(int lane) const { return credit[lane] < 0; }
    [[nodiscard]] int failures() const;
};

/// Sets of lanes, with lane 0 in the lowest bit.
struct LaneReport {
    static constexpr std::uint32_t all = (1U << Swarm::lanes) - 1;

    std::uint32_t stopped = 0; ///< At the end, or failed.
    std::uint32_t mayHaveFlipped = 0;
};

/// Tries one step in each lane that has not stopped. `to` may be `from`.
LaneReport attemptStep(const SwarmSettings &settings, const Swarm &from, Swarm &to);

/// The instruction sets that this build can use on this processor, the best first.
[[nodiscard]] std::vector<std::string> vectorTargets();
/// For tests and benchmarks, while no swarm is moving. Any other name restores the best.
void useVectorTarget(const std::string &name);

} // namespace pendula
