#pragma once

#include "app/features/chaos/SweepJob.h"
#include "app/model/chaos/Study.h"

namespace pendula {

/// The section of a driven scene, which is strobed.
class AttractorStudy : public Study
{
public:
    using Study::Study;

    void resume() override { m_job.resume(attractorPlanOf(scene().physics)); }
    void suspend() override { m_job.suspend(); }
    [[nodiscard]] double share() const override { return m_job.share(); }
    [[nodiscard]] Chart chart() const override;
    [[nodiscard]] ChartSource source() const override;
    void launch(QPointF point) override;

private:
    SweepJob m_job{announcer()};
};

} // namespace pendula
