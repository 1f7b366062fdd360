#pragma once

#include "core/Setup.h"
#include "core/chaos/Stop.h"
#include "core/chaos/Swarm.h"
#include "core/chaos/Tip.h"

namespace pendula {

struct CloudRequest {
    static constexpr int maxCount = 1'000'000;
    static constexpr double narrowest = 1e-9; ///< rad

    Setup setup; ///< Its method is not used.
    int count = 20'000;
    double width = 1e-3; ///< rad over which θ₁ is spread evenly, about the setup's

    /// rad that a member, from 0, adds to θ₁.
    [[nodiscard]] double offsetOf(int member) const
    {
        return width * ((member + 0.5) / count - 0.5);
    }

    bool operator==(const CloudRequest &) const = default;
};

/// Many pendulums that differ only in their first angle. They come in blocks, which different
/// threads may advance at once.
class Cloud
{
public:
    explicit Cloud(const CloudRequest &request);

    [[nodiscard]] const CloudRequest &request() const { return m_request; }
    [[nodiscard]] int blocks() const { return static_cast<int>(m_blocks.size()); }
    /// Moves one block on to `time` in s. False if it was stopped; another call then carries on.
    bool advanceBlock(int block, double time, const Stop &stop = neverStop);

    /// s that every block has reached.
    [[nodiscard]] double time() const;
    /// In rising order of offset.
    [[nodiscard]] const std::vector<Tip> &tips() const { return m_tips; }
    /// Where they all hang from now.
    [[nodiscard]] Tip pivot() const;
    /// A member's rod in m, from its upper joint to its bob, with y up.
    [[nodiscard]] Tip rodOf(int member, int link) const;
    /// How many were too stiff to follow. Their tips are Tip::lost().
    [[nodiscard]] int failures() const;

private:
    struct Block {
        double time = 0; ///< s
        int failures = 0;
    };

    [[nodiscard]] std::size_t firstRowOf(int member) const
    {
        return member / Swarm::lanes * m_rowCount;
    }
    /// Most members reach the next frame in one step. This gives the others.
    [[nodiscard]] std::vector<int> stepOnce(int first, int end, const SwarmSettings &settings);
    /// Each has a lane only until it arrives, so one that needs many steps holds up no others.
    bool bringIn(std::vector<int> stragglers, const SwarmSettings &settings, const Stop &stop);

    CloudRequest m_request;
    SwarmSettings m_settings;
    std::size_t m_rowCount = 0; ///< For each sixteen members
    std::vector<Swarm::Row> m_rows;
    std::vector<Block> m_blocks;
    std::vector<Tip> m_tips;
};

} // namespace pendula
