#pragma once

#include "app/jobs/SlicedWork.h"
#include "app/model/chaos/Study.h"
#include "core/chaos/SectionOrbits.h"

namespace pendula {

/// The Poincaré section. A start with its energy adds its own orbit, which stands out while it
/// is the scene's.
class SectionStudy : public Study
{
public:
    using Study::Study;

    void resume() override;
    void suspend() override;
    [[nodiscard]] double share() const override;
    [[nodiscard]] Chart chart() const override;
    [[nodiscard]] ChartSource source() const override;
    [[nodiscard]] std::optional<QPointF> start() const override;
    void launch(QPointF point) override;
    void lookAt(const Axis &x, const Axis &y) override;

private:
    /// J
    [[nodiscard]] double energy() const;
    [[nodiscard]] bool hasOwnEnergy() const;
    /// Whether a change in mid-swing has given the stage another energy than its start now has.
    [[nodiscard]] bool hasLeftItsOrbit() const;
    void dropDetail();
    [[nodiscard]] QString refusal() const;
    /// Draws orbits as the scene and the preferences now ask. It may be taken to another thread.
    [[nodiscard]] std::function<Chart(const SectionOrbits &)> drawer() const;

    std::optional<std::pair<Chain, double>> m_subject;     ///< With the energy.
    std::vector<std::pair<State, std::size_t>> m_launched; ///< Starts, and their orbits' places.
    SlicedWork<SectionOrbits> m_orbits{announcer()};
    std::optional<SectionWindow> m_window; ///< None unless it is zoomed in.
    SlicedWork<SectionOrbits> m_detail{announcer()};
};

} // namespace pendula
