#pragma once

#include "app/jobs/SlicedWork.h"
#include "app/model/chaos/Study.h"
#include "core/chaos/Lyapunov.h"

namespace pendula {

/// The Lyapunov exponent of A's start.
class LyapunovStudy : public Study
{
public:
    using Study::Study;

    void resume() override;
    void suspend() override { m_meter.pause(); }
    [[nodiscard]] double share() const override
    {
        return m_meter.isFinished() ? 1 : m_meter.value()->share();
    }
    [[nodiscard]] Chart chart() const override;
    [[nodiscard]] ChartSource source() const override;
    /// The reading that the verdict rests on.
    [[nodiscard]] std::optional<QPointF> start() const override;

private:
    std::optional<Setup> m_setup;
    SlicedWork<LyapunovMeter> m_meter{announcer()};
};

} // namespace pendula
