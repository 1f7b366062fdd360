#pragma once

#include "app/viewmodels/live/LiveViewModel.h"
#include "app/viewmodels/plots/ImageLayer.h"

namespace pendula {

/// Shows the camera's latest frame.
class CameraLayer : public pendula::ImageLayer
{
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(pendula::LiveViewModel *live MEMBER m_live NOTIFY liveChanged REQUIRED)

signals:
    void liveChanged();

private:
    void componentComplete() override
    {
        ImageLayer::componentComplete();
        connect(m_live, &LiveViewModel::moved, this, &QQuickItem::update);
    }
    [[nodiscard]] QImage image() const override { return m_live->lab().view().picture; }

    LiveViewModel *m_live = nullptr;
};

} // namespace pendula
