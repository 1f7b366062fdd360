#pragma once

#include "app/model/chaos/SlicedWork.h"
#include "app/model/chaos/Study.h"
#include "core/chaos/SectionOrbits.h"

namespace pendula {

/// The Poincaré section. A start on it adds its own orbit, which stands out while it is the
/// scene's.
class SectionStudy : public Study
{
public:
    using Study::Study;

    void pursue() override;
    void rest() override { m_orbits.pause(); }
    [[nodiscard]] double share() const override
    {
        return m_orbits.isFinished() ? 1 : m_orbits.value()->share();
    }
    [[nodiscard]] Chart chart() const override;
    [[nodiscard]] ChartSource source() const override;
    [[nodiscard]] std::optional<QPointF> start() const override;
    void launch(QPointF point) override;

private:
    [[nodiscard]] QString refusal() const;
    /// Draws orbits as the scene and the preferences now ask. It may be taken to another thread.
    [[nodiscard]] std::function<Chart(const SectionOrbits &)> drawer() const;

    std::optional<std::pair<Chain, double>> m_subject;     ///< With the share of energy.
    std::vector<std::pair<State, std::size_t>> m_launched; ///< Starts, and their orbits' places.
    SlicedWork<SectionOrbits> m_orbits{[this] { emit changed(); }};
};

} // namespace pendula
