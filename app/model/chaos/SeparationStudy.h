#pragma once

#include "app/model/chaos/Study.h"

namespace pendula {

/// How A and B have moved apart, up to the present.
class SeparationStudy : public Study
{
public:
    using Study::Study;

    void resume() override;
    void suspend() override { disconnect(m_following); }
    [[nodiscard]] Chart chart() const override;
    [[nodiscard]] ChartSource source() const override;

private:
    QMetaObject::Connection m_following;
};

} // namespace pendula
