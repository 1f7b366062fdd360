#pragma once

#include "core/chaos/PoincareSection.h"
#include "core/chaos/Stop.h"
#include "core/chaos/Swarm.h"

namespace pendula {

using SectionOrbit = std::vector<SectionPoint>;

/// A part of a section, by two opposite corners.
struct SectionWindow {
    SectionPoint low;
    SectionPoint high;

    bool operator==(const SectionWindow &) const = default;
};

/// Fills a section with orbits, all at once and each for some hundreds of crossings. A plain value.
class SectionOrbits
{
public:
    static constexpr int usualCount = 48;

    /// Begins with `count` orbits from all over the section.
    explicit SectionOrbits(const PoincareSection &section, int count = usualCount);

    /// Begins with orbits from all over `window`, and keeps only the points within it. The smaller
    /// it is, the longer they are followed.
    SectionOrbits(const PoincareSection &section, const SectionWindow &window);

    /// Adds the orbit from a start that has the section's energy.
    void add(const State &start);
    /// Carries on until it has finished or is stopped.
    void advance(const Stop &stop = neverStop);

    [[nodiscard]] bool isFinished() const;
    /// How much is done, from 0 to 1.
    [[nodiscard]] double share() const;
    /// How many orbits ended early, being too stiff to follow.
    [[nodiscard]] int failures() const;
    [[nodiscard]] const PoincareSection &section() const { return m_section; }
    /// In the order in which they were added. Each begins with its start, if that is on the
    /// section.
    [[nodiscard]] const std::vector<SectionOrbit> &orbits() const { return m_orbits; }

private:
    struct Group {
        Swarm swarm{};
        bool isMoving = false;
    };

    void step(int group);

    PoincareSection m_section;
    std::optional<SectionWindow> m_window;
    SwarmSettings m_settings;
    std::vector<Group> m_groups;
    std::vector<SectionOrbit> m_orbits;
};

} // namespace pendula
