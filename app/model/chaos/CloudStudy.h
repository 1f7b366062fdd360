#pragma once

#include "app/features/chaos/CloudJob.h"
#include "app/model/chaos/Study.h"

namespace pendula {

/// The cloud, which follows the present. It is shown on the stage, so its chart is only a legend.
class CloudStudy : public Study
{
    Q_OBJECT

public:
    explicit CloudStudy(const StudyContext &context);

    void resume() override;
    void suspend() override;
    [[nodiscard]] double share() const override { return m_job.isBusy() ? 0 : 1; }
    [[nodiscard]] Chart chart() const override;
    [[nodiscard]] ChartSource source() const override;
    [[nodiscard]] QStringList rowsOfPicture(const Chart &shown) const override;

    /// The viewport is in the px of pictures of `size`.
    void setCanvas(const Viewport &viewport, QSize size);
    /// Null while it rests.
    [[nodiscard]] const QImage &picture() const { return m_job.frame().image; }
    /// How far it has spread, in a few words; empty if that cannot be told.
    [[nodiscard]] QString answer() const;
    /// Why the cloud may not match the pendulums on the stage; else empty.
    [[nodiscard]] QString remark() const;

signals:
    void moved();

private:
    void follow();

    std::optional<CloudRequest> m_request; ///< None while it rests.
    Viewport m_viewport;
    QSize m_size;
    CloudJob m_job;
};

} // namespace pendula
