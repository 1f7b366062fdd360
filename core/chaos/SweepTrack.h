#pragma once

#include "core/SinCos.h"
#include "core/analysis/PeriodGate.h"
#include "core/chaos/Swarm.h"
#include "core/chaos/Sweep.h"

namespace pendula {

/// One point of a sweep on its way. Its time is cut into legs, which end one cycle of the drive
/// apart, so that the landings show whether the motion has come to repeat.
///
/// Once a landing repeats to within the error of the steps, all later ones are known, and whole
/// repeats are passed over. Beside a bifurcation a start dies away very slowly, so the usual
/// settling is prolonged for as long as the motion is closing in on a repeat.
class SweepTrack
{
public:
    /// `rateUnit` is that of the swarm.
    SweepTrack(const SweepRequest &request, Dynamics dynamics, const State &start, double rateUnit);

    /// s to the next landing.
    [[nodiscard]] double leg() const;
    /// The drive's, at every landing but a last one.
    [[nodiscard]] double phase() const { return m_phase; }
    [[nodiscard]] SinCos phaseDirection() const { return m_phaseDirection; }
    [[nodiscard]] bool wantsEveryStep() const;
    [[nodiscard]] bool isDone() const { return m_next > m_last + (m_rest > 0 ? 1 : 0); }

    /// Is told where each step of `dt` seconds has led, while it wants that.
    void watch(const State &state, double dt);
    /// `growth` is the logarithm of the factor by which the lane's twin has moved off, if it has
    /// one.
    void land(const Swarm &swarm, int lane, double growth);
    void land(const State &state);
    [[nodiscard]] SweepPoint result(const State &end) const;

private:
    /// Each rod's sine, cosine and rate, the last in the unit that weighs as an angle. A stretch
    /// stands as the sine, in lengths of its spring.
    using Landing = std::array<std::array<double, 3>, maxLinks>;

    /// The place in a state of what an amplitude is read from.
    [[nodiscard]] int measuredPlace() const
    {
        return m_request.isOfBounce ? stretchPlace : m_dynamics.chain().links - 1;
    }
    void note(const Landing &landing, double growth);
    [[nodiscard]] double gap(const Landing &first, const Landing &second) const;
    void passOverRepeats();
    void prolongSettling();
    /// Of the latest `count` landings, each from the one so many cycles before it.
    [[nodiscard]] double widestGap(std::int64_t count, int cycles) const;
    /// How far the latest `count` landings reach from hanging at rest.
    [[nodiscard]] double sizeOf(std::int64_t count) const;
    /// The fewest cycles after which the latest `count` landings repeat; or else zero.
    [[nodiscard]] int repeatOf(std::int64_t count) const;
    /// The gap by which the latest landings miss a repeat, if they come near to one.
    [[nodiscard]] std::optional<double> nearMiss() const;
    void readAmplitude(SweepPoint &point) const;
    void readExponent(SweepPoint &point) const;

    const SweepRequest &m_request;
    Dynamics m_dynamics;
    State m_start;
    double m_rateUnit;

    // Landing k is at the time m_origin + k m_cycle. All in s.
    double m_origin = 0;
    double m_cycle = 0;
    double m_rest = 0; ///< From the last of them to the end.
    double m_phase = 0;
    SinCos m_phaseDirection{};
    std::int64_t m_first = 0; ///< The landing with which the measuring begins.
    std::int64_t m_last = 0;
    std::int64_t m_next = 0;
    std::vector<Landing> m_landings; ///< The measured ones, and some before.
    double m_widestGap = 0;          ///< Between one landing and the next.
    std::optional<double> m_miss;    ///< The near miss for which the settling was last prolonged.

    State m_state;     ///< After the last step watched,
    double m_time = 0; ///< at so many s from the first measured landing.
    PeriodGate m_gate{pendulumA};
    double m_lowest = 0;    ///< rad
    double m_highest = 0;   ///< rad
    SinCos m_fundamental{}; ///< The integrals of θ sin φ and θ cos φ over whole cycles.
    std::array<double, 3> m_growths{}; ///< At the beginning, the middle and the end.
};

} // namespace pendula
