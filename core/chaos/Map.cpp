#include "core/chaos/Map.h"

#include "core/Kinematics.h"
#include "core/chaos/Passage.h"
#include "core/chaos/Twins.h"

#include <algorithm>
#include <bit>
#include <cassert>
#include <cmath>

namespace pendula {
namespace {

/// A swarm whose lanes each work on one cell.
class CellSwarm
{
public:
    explicit CellSwarm(const MapRequest &request)
        : m_request(request), m_links(request.setup.chain.links),
          m_settings(request.setup.chain, request.tolerance)
    {
        m_settings.end = request.duration;
        m_settings.twins = request.measure == MapMeasure::Lyapunov;
        m_settings.watchesFlips = request.measure == MapMeasure::Flip;
        for (int lane = 0; lane < Swarm::lanes; ++lane)
            now().launch(lane, m_settings, {});
    }

    [[nodiscard]] int lanes() const { return m_settings.twins ? Twins::pairs : Swarm::lanes; }

    /// Whether it is a flip that is wanted, and this start lacks the energy to lift any rod.
    [[nodiscard]] bool cannotFlip(const State &start) const
    {
        const Dynamics &dynamics = m_settings.dynamics;
        const auto weights = std::span(dynamics.coefficients().weight).first(m_links);
        return m_settings.watchesFlips && !dynamics.drive().isOn()
               && dynamics.energy(start) < 2 * std::ranges::min(weights);
    }

    void launch(int lane, State start)
    {
        if (m_request.measure != MapMeasure::Angle)
            std::ranges::transform(start.angle, start.angle.begin(), wrapAngle);
        if (m_settings.twins)
            m_twins.launch(now(), lane, m_settings, start);
        else
            now().launch(lane, m_settings, start);
    }

    /// Gives the lanes that may now have a value.
    std::uint32_t step()
    {
        m_now = 1 - m_now;
        m_report = attemptStep(m_settings, before(), now());
        if (m_settings.twins)
            m_twins.reinIn(now(), m_settings);
        return m_report.stopped | m_report.mayHaveFlipped;
    }

    [[nodiscard]] std::optional<double> value(int lane)
    {
        if (m_report.mayHaveFlipped >> lane & 1) {
            const double from = before().time[lane];
            if (const auto delay = flipWithin(m_settings.dynamics, before().state(lane, m_links),
                                              now().state(lane, m_links), now().time[lane] - from))
                return from + *delay;
        }
        if (!(m_report.stopped >> lane & 1))
            return std::nullopt;
        if (now().hasFailed(lane))
            return failedCell;
        if (m_request.measure == MapMeasure::Flip)
            return neverFlips;
        if (m_request.measure == MapMeasure::Angle)
            return now().link[m_links - 1].angle[lane];
        const double growth = m_twins.growth(now(), m_settings)[lane];
        const double exponent = growth / m_request.duration;
        return std::isfinite(exponent) ? exponent : failedCell;
    }

private:
    Swarm &now() { return m_swarms[m_now]; }
    Swarm &before() { return m_swarms[1 - m_now]; }

    std::array<Swarm, 2> m_swarms{};
    const MapRequest &m_request;
    int m_links;
    SwarmSettings m_settings;
    int m_now = 0;
    LaneReport m_report;
    Twins m_twins;
};

} // namespace

Setup MapRequest::setupOf(Cell cell) const
{
    Setup start = setup;
    start.angle[0] = theta1.centre(cell.column, size);
    start.angle[1] = theta2.centre(cell.row, size);
    return start;
}

bool MapRequest::isSymmetric() const
{
    State others = setup.start();
    others.angle[0] = others.angle[1] = 0;
    return measure != MapMeasure::Angle && theta1.from == -theta1.to && theta2.from == -theta2.to
           && others == State() && !setup.chain.drive.isOn();
}

void computeCells(const MapRequest &request, std::span<const Cell> cells,
                  const std::function<std::size_t()> &next,
                  const std::function<void(std::size_t, double)> &done, const Stop &stop)
{
    assert(request.setup.chain.links >= 2 && request.size >= 1 && request.duration > 0);
    constexpr unsigned stepsBetweenStops = 64;

    CellSwarm swarm(request);
    std::array<std::size_t, Swarm::lanes> places{};
    std::uint32_t busy = 0;
    const auto refill = [&](int lane) {
        busy &= ~(1U << lane);
        while ((places[lane] = next()) < cells.size()) {
            const State start = request.setupOf(cells[places[lane]]).start();
            if (!swarm.cannotFlip(start)) {
                swarm.launch(lane, start);
                busy |= 1U << lane;
                return;
            }
            done(places[lane], neverFlips);
        }
    };

    for (int lane = 0; lane < swarm.lanes(); ++lane)
        refill(lane);
    for (unsigned steps = 0; busy != 0 && (steps % stepsBetweenStops != 0 || !stop()); ++steps) {
        for (std::uint32_t ready = swarm.step() & busy; ready != 0; ready &= ready - 1) {
            const int lane = std::countr_zero(ready);
            if (const std::optional<double> value = swarm.value(lane)) {
                done(places[lane], *value);
                refill(lane);
            }
        }
    }
}

} // namespace pendula
