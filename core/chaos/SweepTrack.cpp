#include "core/chaos/SweepTrack.h"

#include "core/Kinematics.h"
#include "core/analysis/Rest.h"
#include "core/analysis/Theory.h"
#include "core/chaos/Lyapunov.h"
#include "core/chaos/Passage.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace pendula {
namespace {

constexpr int longestRepeat = 32;      ///< Cycles that can be recognised,
constexpr int longestRepeatPassed = 8; ///< and that are looked for at every landing.

/// A count of cycles that is whole but for round-off is whole.
std::int64_t wholeCycles(double seconds, double cycle)
{
    return static_cast<std::int64_t>(seconds / cycle * (1 + 1e-12) + 1e-9);
}

} // namespace

SweepTrack::SweepTrack(const SweepRequest &request, Dynamics dynamics, const State &start,
                       double rateUnit)
    : m_request(request), m_dynamics(std::move(dynamics)), m_start(start), m_rateUnit(rateUnit)
{
    const Drive &drive = m_dynamics.drive();
    const auto [settle, duration] = request.timesFor(m_dynamics);
    m_cycle = drive.isOn() ? 1 / drive.frequency : duration / 2;
    m_first = drive.isOn() ? wholeCycles(settle, m_cycle) : 0;
    if (request.measure == SweepMeasure::Strobe) {
        m_last = wholeCycles(settle + duration, m_cycle);
    } else {
        m_origin = std::max(0.0, settle - double(m_first) * m_cycle);
        m_last = m_first + wholeCycles(duration, m_cycle);
        m_rest = duration - double(m_last - m_first) * m_cycle;
        m_rest = m_rest > 1e-9 * duration ? m_rest : 0;
    }
    m_phase = start.phase + drive.rate() * m_origin;
    m_phaseDirection = sinCos(m_phase);
}

double SweepTrack::leg() const
{
    if (m_next == 0)
        return m_origin;
    return m_next > m_last ? m_rest : m_cycle;
}

bool SweepTrack::wantsEveryStep() const
{
    return m_next > m_first
           && (m_request.measure == SweepMeasure::Period
               || m_request.measure == SweepMeasure::Amplitude);
}

void SweepTrack::watch(const State &state, double dt)
{
    const State from = std::exchange(m_state, state);
    const double began = std::exchange(m_time, m_time + dt);
    if (m_request.measure == SweepMeasure::Period) {
        for (const Crossing &pass :
             passesWithin(m_dynamics, from, state, dt, m_request.isOfBounce)) {
            if (!isStill(m_dynamics.chain(), state, m_request.isOfBounce ? stretchPlace : 0))
                m_gate.note({began + pass.time, pass.rising});
        }
        return;
    }

    const int link = measuredPlace();
    const double turn = turnWithin(m_dynamics, from, state, dt, link).value_or(state.angle[link]);
    m_lowest = std::min({m_lowest, turn, state.angle[link]});
    m_highest = std::max({m_highest, turn, state.angle[link]});
    if (m_next > m_last)
        return;
    // The trapezium rule, corrected by the slopes at the step's ends.
    const double driveRate = m_dynamics.drive().rate();
    for (const auto &[end, side] : {std::pair(&from, 1), std::pair(&state, -1)}) {
        const auto [sin, cos] = sinCos(end->phase);
        const double along = dt / 2 * end->angle[link] + side * dt * dt / 12 * end->rate[link];
        const double across = side * dt * dt / 12 * driveRate * end->angle[link];
        m_fundamental.sin += along * sin + across * cos;
        m_fundamental.cos += along * cos - across * sin;
    }
}

void SweepTrack::land(const Swarm &swarm, int lane, double growth)
{
    const int links = m_dynamics.chain().links;
    if (m_next == m_first)
        m_state = swarm.exactState(lane, links);
    Landing landing{};
    for (int j = 0; j < links; ++j) {
        const Swarm::Link &link = swarm.link[j];
        landing[j] = {link.sin[lane], link.cos[lane], link.rate[lane] / m_rateUnit};
    }
    note(landing, growth);
}

void SweepTrack::land(const State &state)
{
    m_state = state;
    Landing landing{};
    for (int j = 0; j < m_dynamics.angles(); ++j) {
        const auto [sin, cos] = sinCos(state.angle[j]);
        landing[j] = {sin, cos, state.rate[j] / m_rateUnit};
    }
    if (const Chain &chain = m_dynamics.chain(); chain.hasSpring())
        landing[stretchPlace] = {state.angle[stretchPlace] / chain.drop(0), 1,
                                 state.rate[stretchPlace] / chain.drop(0) / m_rateUnit};
    note(landing, 0);
}

void SweepTrack::note(const Landing &landing, double growth)
{
    const std::int64_t index = m_next++;
    if (index == m_first)
        prolongSettling(); // It may move m_first on.
    if (index == m_first) {
        m_lowest = m_highest = m_state.angle[measuredPlace()];
        m_growths[0] = growth;
    }
    m_state.phase = m_phase;
    if (index == (m_first + m_last) / 2)
        m_growths[1] = growth;
    m_growths[2] = growth;
    if (index > m_last || (index > m_first && m_request.measure == SweepMeasure::Lyapunov))
        return;

    if (index < m_first && std::ssize(m_landings) >= 4LL * longestRepeat)
        m_landings.erase(m_landings.begin(), m_landings.end() - 2LL * longestRepeat);
    m_landings.push_back(landing);
    if (m_dynamics.drive().isOn() && m_landings.size() > 1)
        passOverRepeats();
}

double SweepTrack::gap(const Landing &first, const Landing &second) const
{
    double sum = 0;
    for (int j = 0; j < m_dynamics.coordinates(); ++j) {
        for (std::size_t part = 0; part < first[j].size(); ++part)
            sum += std::abs(first[j][part] - second[j][part]);
    }
    return sum;
}

void SweepTrack::passOverRepeats()
{
    // Strobes are all that a repeat gives; the other measures must run through theirs.
    const std::int64_t ahead =
        (m_request.measure == SweepMeasure::Strobe ? m_last + 1 : m_first) - m_next;
    const auto count = static_cast<int>(m_landings.size());
    const auto gapBack = [&](int cycles) {
        return gap(m_landings[count - 1], m_landings[count - 1 - cycles]);
    };
    // A motion that is small from the start may yet be growing, so it must have closed in.
    m_widestGap = std::min(1.0, std::max(m_widestGap, gapBack(1)));
    const int longest = m_request.passesOverRepeats ? std::min(longestRepeatPassed, count - 1) : 0;
    for (int cycles = 1; cycles <= longest; ++cycles) {
        if (ahead < cycles || gapBack(cycles) > m_request.tolerance * m_widestGap)
            continue;
        const std::int64_t passed =
            m_request.measure == SweepMeasure::Strobe ? ahead : ahead / cycles * cycles;
        // Of those passed, it keeps the measured ones and enough before them, in step.
        const std::int64_t wanted =
            std::max<std::int64_t>(0, m_next + passed - m_first) + 2LL * longestRepeat;
        const std::int64_t kept =
            passed - std::max<std::int64_t>(0, passed - wanted) / cycles * cycles;
        m_landings.reserve(count + kept);
        for (std::int64_t added = 0; added < kept; ++added)
            m_landings.push_back(m_landings[m_landings.size() - cycles]);
        m_next += passed;
        return;
    }
}

void SweepTrack::prolongSettling()
{
    if (m_request.settle || m_request.measure == SweepMeasure::Lyapunov || m_first == 0
        || 2 * m_first > SweepRequest::mostCyclesToSettle || !m_dynamics.losesEnergy()
        || repeatOf(longestRepeat) > 0)
        return;
    const std::optional<double> earlier = std::exchange(m_miss, nearMiss());
    if (m_miss && (!earlier || *m_miss < 0.8 * *earlier)) {
        m_last += m_first;
        m_first *= 2;
    }
}

double SweepTrack::widestGap(std::int64_t count, int cycles) const
{
    double widest = 0;
    for (auto index = std::max<std::int64_t>(std::ssize(m_landings) - count, cycles);
         index < std::ssize(m_landings); ++index)
        widest = std::max(widest, gap(m_landings[index], m_landings[index - cycles]));
    return widest;
}

double SweepTrack::sizeOf(std::int64_t count) const
{
    Landing hanging;
    hanging.fill({0, 1, 0});
    double size = 0;
    for (auto index = std::max<std::int64_t>(std::ssize(m_landings) - count, 0);
         index < std::ssize(m_landings); ++index)
        size = std::max(size, gap(m_landings[index], hanging));
    return size;
}

int SweepTrack::repeatOf(std::int64_t count) const
{
    // What is left of the start shrinks slowly under light damping, so a small gap hides more.
    const double shrinking = std::clamp(slowestDecay(m_dynamics) * m_cycle, 0.01, 0.1);
    const double allowed =
        1e-3 * shrinking * sizeOf(count) + std::max(1e-6, 100 * m_request.tolerance) * m_widestGap;
    double leastGap = SweepPoint::none; // Between the cycles within the repeat that is tried.
    for (int cycles = 1; cycles <= longestRepeat && cycles < std::ssize(m_landings); ++cycles) {
        // An alternation that is dying away all but repeats too. It is told by its drift, which
        // would close the gaps between the cycles if it went on for as long again as the run.
        const double latest = widestGap(cycles, cycles);
        const double drift = widestGap(1, cycles) * double(m_next) / cycles;
        if (latest <= allowed && widestGap(count, cycles) <= allowed
            && (cycles == 1 || drift < 0.02 * leastGap))
            return cycles;
        leastGap = std::fmin(leastGap, latest);
    }
    return 0;
}

std::optional<double> SweepTrack::nearMiss() const
{
    double miss = widestGap(longestRepeat, 1);
    for (int cycles = 2; cycles <= longestRepeat && cycles < std::ssize(m_landings); ++cycles)
        miss = std::min(miss, widestGap(longestRepeat, cycles));
    // A motion that is dying away altogether is small beside what it was.
    const bool isNear = miss < 2e-3 * std::max(sizeOf(longestRepeat), m_widestGap);
    return isNear ? std::optional(miss) : std::nullopt;
}

void SweepTrack::readAmplitude(SweepPoint &point) const
{
    const bool isDriven = m_dynamics.drive().isOn();
    const bool isOfBounce = m_request.isOfBounce;
    point.value = (m_highest - m_lowest) / 2;
    // With nothing to push it aside, so small a swing is only what friction has left of the start.
    const Chain *partner = m_dynamics.partner();
    const bool isPushed = m_dynamics.drive().pushesAside() || (isOfBounce && isDriven)
                          || (partner && partner->drive.pushesAside());
    if (point.status == SweepPoint::Status::Ok && !isPushed && m_dynamics.losesEnergy()
        && point.value < (isDriven ? 1e-5 : 1e-9)) {
        point.value = 0;
        return;
    }
    // A rod that goes over the top spans more, the longer it is watched.
    const bool goesOver = !isOfBounce && point.value > pi;
    if (goesOver || (!isDriven && m_dynamics.losesEnergy()))
        point.status = SweepPoint::Status::Unsettled;
    // A swing at half the drive's frequency, or none, has no fundamental to speak of.
    const double fundamental = std::hypot(m_fundamental.sin, m_fundamental.cos) * 2 / m_time;
    if (isDriven && !goesOver && fundamental > 1e-3 * point.value + 1e-9) {
        const double sign =
            isOfBounce ? -1 : 1; // The drive's stroke is upwards, and a stretch down.
        const double lag = std::atan2(sign * m_fundamental.sin, sign * m_fundamental.cos);
        point.lag = lag < 0 ? lag + 2 * pi : lag;
    }
}

void SweepTrack::readExponent(SweepPoint &point) const
{
    const auto [begun, midway, ended] = m_growths;
    const double duration = double(m_last - m_first) * m_cycle + m_rest;
    const double early = double((m_last - m_first) / 2) * m_cycle; // NOLINT(*-integer-division)
    point.value = (ended - begun) / duration;
    const double change = (ended - midway) / (duration - early) - (midway - begun) / early;
    if (!std::isfinite(point.value)) {
        point = {};
        return;
    }
    // Regular motion reads a little above zero, and without friction no exponent is below it.
    const Chain &chain = m_dynamics.chain();
    const double regular = regularExponent(chain, duration);
    const double resolution = leastExponent(chain);
    const bool mayBeZero = point.value < 3 * regular && (point.value > 0 || !chain.losesEnergy());
    const bool isZero = mayBeZero && point.value < 1.5 * regular && regular < resolution;
    if (isZero)
        point.value = 0;
    else if (mayBeZero || !(std::abs(change) < 0.3 * std::abs(point.value) + resolution))
        point.status = SweepPoint::Status::Unsettled;
}

SweepPoint SweepTrack::result(const State &end) const
{
    using Status = SweepPoint::Status;
    const Chain &chain = m_dynamics.chain();
    SweepPoint point{.status = Status::Ok,
                     .end = {.angle = end.angle, .rate = end.rate, .phase = wrapAngle(end.phase)}};
    for (int j = 0; j < m_dynamics.angles(); ++j)
        point.end.angle[j] = wrapAngle(end.angle[j]);
    if (m_request.measure == SweepMeasure::Lyapunov) {
        readExponent(point);
        return point;
    }
    if (m_dynamics.drive().isOn()) {
        point.repeat = repeatOf(m_last - m_first + 1);
        if (point.repeat == 0) {
            const double usual =
                SweepRequest{.isOfBounce = m_request.isOfBounce}.timesFor(m_dynamics).settle;
            point.status = Status::Unsettled;
            point.mayYetRepeat = m_request.settle.value_or(usual) < usual || nearMiss();
        }
    }

    if (m_request.measure == SweepMeasure::Period) {
        const Period period = m_gate.read(m_dynamics, m_start, m_state, m_time);
        if (period.exists())
            point.value = period.seconds;
        else
            point.status = Status::NoPeriod;
    } else if (m_request.measure == SweepMeasure::Amplitude) {
        readAmplitude(point);
    } else {
        for (auto landing = m_landings.end() - (m_last - m_first); landing != m_landings.end();
             ++landing) {
            const auto [sin, cos, rate] = (*landing)[chain.links - 1];
            point.strobes.push_back({std::atan2(sin, cos), rate * m_rateUnit});
        }
    }
    return point;
}

} // namespace pendula
