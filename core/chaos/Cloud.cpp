#include "core/chaos/Cloud.h"

#include "core/Kinematics.h"

#include <algorithm>
#include <bit>
#include <cassert>

namespace pendula {
namespace {

constexpr int membersPerBlock = 512;

/// In rad in one step: far below the width, so that the cloud bursts before its errors do.
double cloudTolerance(double width)
{
    return std::min(width * 1e-3, 1e-6);
}

/// A swarm that takes up members of the cloud, and puts them down again. They are kept sixteen
/// side by side, in only those rows of a swarm that their chain needs.
class Carrier
{
public:
    /// The cosine follows it.
    static constexpr int rowOfSine(int link) { return 4 + 3 * link; }

    explicit Carrier(const SwarmSettings &settings) : m_chain(settings.dynamics.chain())
    {
        for (int j = 0; j < m_chain.links; ++j) {
            m_rows.insert(m_rows.end(),
                          {&swarm.link[j].sin, &swarm.link[j].cos, &swarm.link[j].rate});
            m_drops[j] = m_chain.drop(j);
        }
        if (settings.isGeneral())
            m_rows.insert(m_rows.end(), {&swarm.drive.sin, &swarm.drive.cos});
    }

    [[nodiscard]] std::size_t rowCount() const { return m_rows.size(); }

    void takeUpAll(const Swarm::Row *kept)
    {
        for (Swarm::Row *row : m_rows)
            *row = *kept++;
    }
    void putDownAll(Swarm::Row *kept) const
    {
        for (const Swarm::Row *row : m_rows)
            *kept++ = *row;
    }
    void takeUp(int lane, const Swarm::Row *kept, int member)
    {
        for (Swarm::Row *row : m_rows)
            (*row)[lane] = (*kept++)[member % Swarm::lanes];
    }
    void putDown(int lane, Swarm::Row *kept, int member) const
    {
        for (const Swarm::Row *row : m_rows)
            (*kept++)[member % Swarm::lanes] = (*row)[lane];
    }

    [[nodiscard]] Tip tipOf(int lane) const
    {
        double x = m_stroke[0] * swarm.drive.cos[lane];
        double y = m_stroke[1] * swarm.drive.cos[lane];
        for (int j = 0; j < m_chain.links; ++j) {
            x += m_drops[j] * swarm.link[j].sin[lane];
            y -= m_drops[j] * swarm.link[j].cos[lane];
        }
        return swarm.hasFailed(lane) ? Tip::lost() : Tip{float(x), float(y)};
    }

    Swarm swarm{};

private:
    const Chain &m_chain;
    PerLink m_drops{}; ///< m
    std::array<double, 2> m_stroke{m_chain.drive.strokeX(), m_chain.drive.strokeY()};
    std::vector<Swarm::Row *> m_rows{&swarm.time, &swarm.credit, &swarm.step, &swarm.idealStep};
};

} // namespace

Cloud::Cloud(const CloudRequest &request)
    : m_request(request), m_settings(request.setup.chain, cloudTolerance(request.width)),
      m_blocks((request.count + membersPerBlock - 1) / membersPerBlock), m_tips(request.count)
{
    assert(request.count >= 1 && request.width > 0);
    Carrier carrier(m_settings);
    m_rowCount = carrier.rowCount();
    m_rows.resize((m_tips.size() + Swarm::lanes - 1) / Swarm::lanes * m_rowCount);
    State start = request.setup.start();
    for (int member = 0; member < request.count; ++member) {
        start.angle[0] = request.setup.angle[0] + request.offsetOf(member);
        carrier.swarm.launch(0, m_settings, start);
        carrier.putDown(0, &m_rows[firstRowOf(member)], member);
        m_tips[member] = carrier.tipOf(0);
    }
}

bool Cloud::advanceBlock(int block, double time, const Stop &stop)
{
    if (time <= m_blocks[block].time)
        return true;
    SwarmSettings settings = m_settings;
    settings.end = time;
    const int first = block * membersPerBlock;
    const int end = std::min(first + membersPerBlock, m_request.count);
    if (!bringIn(stepOnce(first, end, settings), settings, stop))
        return false;
    m_blocks[block] = {time, int(std::count(&m_tips[first], m_tips.data() + end, Tip::lost()))};
    return true;
}

std::vector<int> Cloud::stepOnce(int first, int end, const SwarmSettings &settings)
{
    Carrier carrier(settings);
    std::vector<int> stragglers(end - first);
    std::size_t count = 0;
    for (; first < end; first += Swarm::lanes) {
        carrier.takeUpAll(&m_rows[firstRowOf(first)]);
        const std::uint32_t arrived = attemptStep(settings, carrier.swarm, carrier.swarm).stopped;
        carrier.putDownAll(&m_rows[firstRowOf(first)]);
        for (int lane = 0; lane < std::min(Swarm::lanes, end - first); ++lane) {
            m_tips[first + lane] = carrier.tipOf(lane);
            stragglers[count] = first + lane;
            count += ~arrived >> lane & 1; // With no branch, since no guess would hold.
        }
    }
    stragglers.resize(count);
    return stragglers;
}

bool Cloud::bringIn(std::vector<int> stragglers, const SwarmSettings &settings, const Stop &stop)
{
    constexpr unsigned stepsBetweenStops = 256;
    Carrier carrier(settings);
    std::array<int, Swarm::lanes> members{};
    std::uint32_t busy = 0;
    bool isStopped = false;
    for (unsigned steps = 1; !isStopped && (busy != 0 || !stragglers.empty()); ++steps) {
        for (; busy != LaneReport::all && !stragglers.empty(); stragglers.pop_back()) {
            const int lane = std::countr_one(busy);
            const int member = members[lane] = stragglers.back();
            carrier.takeUp(lane, &m_rows[firstRowOf(member)], member);
            busy |= 1U << lane;
        }
        const std::uint32_t arrived = attemptStep(settings, carrier.swarm, carrier.swarm).stopped;
        isStopped = steps % stepsBetweenStops == 0 && stop();
        for (std::uint32_t done = isStopped ? busy : busy & arrived; done != 0; done &= done - 1) {
            const int lane = std::countr_zero(done);
            carrier.putDown(lane, &m_rows[firstRowOf(members[lane])], members[lane]);
            m_tips[members[lane]] = carrier.tipOf(lane);
        }
        busy &= ~arrived;
    }
    return !isStopped;
}

double Cloud::time() const
{
    return std::ranges::min(m_blocks, {}, &Block::time).time;
}

Tip Cloud::pivot() const
{
    const Chain &chain = m_request.setup.chain;
    const BobMotion pivot = pivotMotion(chain, {.phase = chain.drive.rate() * time()});
    return {float(pivot.x), float(pivot.y)};
}

Tip Cloud::rodOf(int member, int link) const
{
    const std::size_t sines = firstRowOf(member) + Carrier::rowOfSine(link);
    const double length = m_request.setup.chain.drop(link);
    const int lane = member % Swarm::lanes;
    return {float(length * m_rows[sines][lane]), float(-length * m_rows[sines + 1][lane])};
}

int Cloud::failures() const
{
    int count = 0;
    for (const Block &block : m_blocks)
        count += block.failures;
    return count;
}

} // namespace pendula
