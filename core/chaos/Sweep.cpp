#include "core/chaos/Sweep.h"

#include "core/analysis/Theory.h"
#include "core/chaos/AbreastTwins.h"
#include "core/chaos/SweepRun.h"
#include "core/chaos/SweepTrack.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <memory>
#include <variant>

namespace pendula {
namespace {

/// The longest step while every step is watched, in s. What lies between two steps is interpolated,
/// with an error that no step control sees. The tolerance alone never makes a lane run out of
/// credit.
double watchedStep(double longestStep, double tolerance)
{
    const double usual = longestStep / 6;
    const double fine = usual * std::pow(tolerance / 1e-7, 1.0 / 8);
    return std::min(usual, std::max(fine, 1.5 / Swarm::attemptsPerSecond));
}

/// A swarm whose lanes each work on one point. Every leg of a lane ends at the time 0, and so
/// begins at a negative time: that lets each have its own drive's cycle in one swarm.
class PointSwarm
{
public:
    explicit PointSwarm(const SweepRequest &request)
        : m_settings(request.setups.front().chain, request.tolerance), m_request(request)
    {
        m_settings.twins = request.measure == SweepMeasure::Lyapunov;
        // All terms are known from the start, so that every point is stepped in the same way.
        m_settings.giveOwnChain(0, request.setups.back().chain);
        m_settings.giveOwnChain(0, request.setups.front().chain);
        if (request.carries && !m_settings.twins)
            m_settings.lanes = 1;
        const auto suits = [&](const Setup &setup) {
            const Dynamics dynamics(setup.chain);
            return AbreastTwins::suit(dynamics, request.timesFor(dynamics).duration);
        };
        if (m_settings.twins && suits(request.setups.front()) && suits(request.setups.back()))
            m_twins = AbreastTwins();
        for (int lane = 0; lane < lanes(); ++lane)
            place(lane, request.setups.front().start());
    }

    [[nodiscard]] int lanes() const { return m_settings.twins ? Twins::pairs : Swarm::lanes; }

    void launch(int lane, const Chain &chain, const State &start)
    {
        forTwins(lane, [&](int each) { m_settings.giveOwnChain(each, chain); });
        place(lane, start);
        m_tracks[lane].emplace(m_request, Dynamics(chain), start, m_settings.rateUnit);
        m_watched &= ~(1U << lane);
        beginLeg(lane);
    }

    /// Gives the lanes that have come to the end of a leg.
    std::uint32_t step()
    {
        m_now = 1 - m_now;
        const LaneReport report = attemptStep(m_settings, before(), now());
        if (m_settings.twins)
            std::visit([&](auto &twins) { twins.reinIn(now(), m_settings); }, m_twins);
        for (std::uint32_t watched = m_watched; watched != 0; watched &= watched - 1) {
            const int lane = std::countr_zero(watched);
            if (const double dt = now().time[lane] - before().time[lane]; dt > 0)
                m_tracks[lane]->watch(now().exactState(lane, m_settings.dynamics.chain().links),
                                      dt);
        }
        return report.stopped;
    }

    /// Gives the lane's point, or else sends it on its next leg.
    [[nodiscard]] std::optional<SweepPoint> land(int lane)
    {
        if (now().hasFailed(lane))
            return SweepPoint();
        SweepTrack &track = *m_tracks[lane];
        const auto growth = [&](const auto &twins) {
            return twins.growth(now(), m_settings)[lane];
        };
        track.land(now(), lane, m_settings.twins ? std::visit(growth, m_twins) : 0);
        if (track.isDone())
            return track.result(now().exactState(lane, m_settings.dynamics.chain().links));
        if (track.wantsEveryStep() && !(m_watched >> lane & 1)) {
            m_watched |= 1U << lane;
            m_settings.stepLimits[lane] =
                watchedStep(m_settings.stepLimits[lane], m_request.tolerance);
            now().step[lane] = std::min(now().step[lane], m_settings.stepLimits[lane]);
        }
        forTwins(lane, [&](int each) {
            // Or the steps' errors would add up in it.
            now().drive.angle[each] = track.phase();
            now().drive.sin[each] = track.phaseDirection().sin;
            now().drive.cos[each] = track.phaseDirection().cos;
        });
        beginLeg(lane);
        return std::nullopt;
    }

private:
    Swarm &now() { return m_swarms[m_now]; }
    Swarm &before() { return m_swarms[1 - m_now]; }

    template <typename Action>
    void forTwins(int lane, Action action) const
    {
        for (int each = lane; each < Swarm::lanes; each += lanes())
            action(each);
    }

    void place(int lane, const State &start)
    {
        if (m_settings.twins)
            std::visit([&](auto &twins) { twins.launch(now(), lane, m_settings, start); }, m_twins);
        else
            now().launch(lane, m_settings, start);
    }

    void beginLeg(int lane)
    {
        forTwins(lane, [&](int each) { now().time[each] = -m_tracks[lane]->leg(); });
    }

    std::array<Swarm, 2> m_swarms{};
    SwarmSettings m_settings;
    const SweepRequest &m_request;
    std::array<std::optional<SweepTrack>, Swarm::lanes> m_tracks;
    std::variant<Twins, AbreastTwins> m_twins;
    std::uint32_t m_watched = 0;
    int m_now = 0;
};

} // namespace

Run SweepRequest::runAt(std::size_t place) const
{
    return Run(setups[place], partners.empty() ? nullptr : &partners[place]);
}

SweepTimes SweepRequest::timesFor(const Dynamics &dynamics) const
{
    if (settle && duration)
        return {*settle, *duration};
    const std::vector<NormalMode> modes = normalModes(dynamics);
    const double slowest = modes.empty() ? 1 : modes.front().period();
    const double swing = isOfBounce ? 2 * pi / dynamics.springRate() : slowest;
    if (!dynamics.drive().isOn())
        return {settle.value_or(0),
                duration.value_or((measure == SweepMeasure::Lyapunov ? 200 : 20) * swing)};

    // A start is forgotten in some decay times, and far more slowly beside a bifurcation.
    const double cycle = 1 / dynamics.drive().frequency;
    const double cyclesPerSwing = std::ceil(swing / cycle);
    const double decay = slowestDecay(dynamics) * cycle; // In a cycle.
    const double forgetting =
        dynamics.losesEnergy() ? std::min(16 / decay, 3000 * cyclesPerSwing) : 0;
    const double settling =
        std::min<double>(std::ceil(std::max(300.0, forgetting)), mostCyclesToSettle);
    double measuring = std::min(24 * cyclesPerSwing, 2400.0);
    if (measure == SweepMeasure::Strobe)
        measuring = 64;
    else if (measure == SweepMeasure::Lyapunov)
        measuring = std::min(400 * cyclesPerSwing, 20'000.0);
    return {settle.value_or(settling * cycle), duration.value_or(measuring * cycle)};
}

void computeSweep(const SweepRequest &request, const std::function<std::size_t()> &next,
                  const std::function<void(std::size_t, SweepPoint)> &done, const Stop &stop)
{
    constexpr unsigned stepsBetweenStops = 64;

    std::optional<State> carried;
    const auto finish = [&](std::size_t place, SweepPoint point) {
        const bool goesOn = request.carries && point.status != SweepPoint::Status::Failed;
        carried = goesOn ? std::optional(point.end) : std::nullopt;
        done(place, std::move(point));
    };
    const auto isRigid = [](const Setup &setup) { return setup.chain.isRigid(); };
    if (!std::ranges::all_of(request.setups, isRigid)) {
        for (std::size_t place = next(); place < request.setups.size(); place = next()) {
            const Run run = request.runAt(place);
            std::optional<SweepPoint> point =
                pointByRuns(request, run.dynamics(), carried.value_or(run.state()), stop);
            if (!point)
                return;
            finish(place, std::move(*point));
        }
        return;
    }

    const auto swarm = std::make_unique<PointSwarm>(request); // Too large for a browser's stack.
    std::array<std::size_t, Swarm::lanes> places{};
    std::uint32_t busy = 0;
    const auto refill = [&](int lane) {
        busy &= ~(1U << lane);
        places[lane] = next();
        if (places[lane] < request.setups.size()) {
            const Setup &setup = request.setups[places[lane]];
            swarm->launch(lane, setup.chain, carried.value_or(setup.start()));
            busy |= 1U << lane;
        }
    };

    for (int lane = 0; lane < (request.carries ? 1 : swarm->lanes()); ++lane)
        refill(lane);
    for (unsigned steps = 0; busy != 0 && (steps % stepsBetweenStops != 0 || !stop()); ++steps) {
        for (std::uint32_t ready = swarm->step() & busy; ready != 0; ready &= ready - 1) {
            const int lane = std::countr_zero(ready);
            if (std::optional<SweepPoint> point = swarm->land(lane)) {
                finish(places[lane], std::move(*point));
                refill(lane);
            }
        }
    }
}

} // namespace pendula
