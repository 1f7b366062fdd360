#pragma once

#include "app/chaos/SweepJob.h"
#include "app/model/chaos/Study.h"

namespace pendula {

/// The section of a driven scene, which is strobed.
class AttractorStudy : public Study
{
public:
    explicit AttractorStudy(Workspace &workspace);

    void pursue() override { m_job.pursue(attractorPlanOf(scene())); }
    void rest() override { m_job.rest(); }
    [[nodiscard]] double share() const override { return m_job.share(); }
    [[nodiscard]] Chart chart() const override;
    [[nodiscard]] ChartSource source() const override;
    void launch(QPointF point) override;

private:
    SweepJob m_job;
};

} // namespace pendula
