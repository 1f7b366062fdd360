#include "core/chaos/Lyapunov.h"

#include <algorithm>
#include <cassert>
#include <cmath>
#include <functional>
#include <numeric>

namespace pendula {
namespace {

constexpr int readingsPerDoubling = 16;
constexpr double lyapunovTolerance = 1e-11; ///< rad in one step

/// The time of the last chaotic reading, if a nudge has all but ceased to grow since then.
std::optional<double> endOfChaos(const std::vector<LyapunovReading> &readings)
{
    const auto chaotic =
        std::find_if(readings.rbegin(), readings.rend(), std::mem_fn(&LyapunovReading::isChaotic));
    if (chaotic == readings.rend())
        return std::nullopt;
    const LyapunovReading &last = readings.back();
    const double elapsed = last.time - chaotic->time;
    const double growth = last.exponent * last.time - chaotic->exponent * chaotic->time;
    const bool hasCeased = elapsed > chaotic->time / 4 && growth < chaotic->exponent * elapsed / 3;
    return hasCeased ? std::optional(chaotic->time) : std::nullopt;
}

} // namespace

double regularExponent(const Chain &chain, double seconds)
{
    return std::log1p(rateUnitOf(chain) * seconds) / seconds;
}

double leastExponent(const Chain &chain)
{
    return 0.02 * rateUnitOf(chain);
}

LyapunovMeter::LyapunovMeter(const Setup &setup, double duration)
    : m_settings(setup.chain, lyapunovTolerance), m_duration(duration),
      // The first reading comes at about 1 s.
      m_readingsLeft(1 + int(readingsPerDoubling * std::max(1.0, std::log2(duration))))
{
    assert(duration >= shortestDuration);
    m_settings.twins = true;
    if (AbreastTwins::suit(m_settings.dynamics, duration))
        m_twins = AbreastTwins();
    State start = setup.start();
    for (int pair = 0; pair < Twins::pairs; ++pair) {
        std::visit([&](auto &twins) { twins.launch(m_swarm, pair, m_settings, start); }, m_twins);
        m_firstLogPaces[pair] = logPace(m_swarm, pair, m_settings);
        start.angle[0] += 1e-9;
    }
}

void LyapunovMeter::advance(const Stop &stop)
{
    while (!isFinished()) {
        m_settings.end = m_duration * std::exp2(double(1 - m_readingsLeft) / readingsPerDoubling);
        const LaneReport report = attemptStep(m_settings, m_swarm, m_swarm);
        std::visit([&](auto &twins) { twins.reinIn(m_swarm, m_settings); }, m_twins);
        m_failed = m_swarm.failures() > 0;
        if (report.stopped == LaneReport::all && !m_failed) {
            m_readings.push_back(read());
            --m_readingsLeft;
        }
        if (stop())
            return;
    }
}

LyapunovVerdict LyapunovMeter::verdict() const
{
    using Kind = LyapunovVerdict::Kind;
    assert(!m_readings.empty());
    const Chain &chain = m_settings.dynamics.chain();
    const LyapunovReading &last = m_readings.back();
    const LyapunovReading clearest = std::ranges::max(
        m_readings, {}, [](const LyapunovReading &each) { return each.exponent / each.error; });
    const std::optional<double> end = endOfChaos(m_readings);
    // The phase space of one undriven link is a plane, which leaves no room for chaos.
    const bool hasRoom = chain.links > 1 || chain.drive.isOn();
    const bool hadSigns =
        hasRoom && (clearest.exponent > 2 * clearest.error || last.exponent > last.error);

    LyapunovVerdict verdict{Kind::Regular, last, end, hadSigns};
    if (end && chain.losesEnergy() && !chain.drive.isOn())
        return {Kind::Chaotic, clearest, end, hadSigns};
    if (last.isChaotic())
        verdict.kind = Kind::Chaotic;
    else if (last.isSettling())
        verdict.kind = Kind::Settling;
    else if (hadSigns || (hasRoom && last.error > leastExponent(chain)))
        verdict.kind = Kind::Undecided;
    return verdict;
}

LyapunovReading LyapunovMeter::read() const
{
    const double time = m_settings.end;
    const Twins::PerPair growths =
        std::visit([&](const auto &twins) { return twins.growth(m_swarm, m_settings); }, m_twins);
    const double mean = std::accumulate(growths.begin(), growths.end(), 0.0) / Twins::pairs;
    double squares = 0;
    for (const double growth : growths)
        squares += (growth - mean) * (growth - mean);
    const double standardError = std::sqrt(squares / (Twins::pairs - 1) / Twins::pairs) / time;

    // The runs share a bias, which their scatter cannot show. Even regular motion stretches a nudge
    // in proportion to time. A start that is unlike the rest adds a term in 1 / t, and that equals
    // the change since half the time.
    const double exponent = mean / time;
    double bias = regularExponent(m_settings.dynamics.chain(), time);
    if (const auto half = std::ssize(m_readings) - readingsPerDoubling; half >= 0)
        bias = std::max(bias, std::abs(exponent - m_readings[half].exponent));
    // A chain that topples from a balance stretches a nudge as much as it gathers pace, but once.
    double logGain = 0;
    for (int pair = 0; pair < Twins::pairs; ++pair)
        logGain += (logPace(m_swarm, pair, m_settings) - m_firstLogPaces[pair]) / Twins::pairs;
    bias = std::max(bias, logGain / time);
    return {time, exponent, std::hypot(standardError, bias)};
}

} // namespace pendula
