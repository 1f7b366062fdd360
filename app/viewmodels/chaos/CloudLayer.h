#pragma once

#include "app/viewmodels/chaos/CloudViewModel.h"
#include "app/viewmodels/plots/ImageLayer.h"

#include <QPointer>

namespace pendula {

/// Shows the cloud's picture.
class CloudLayer : public pendula::ImageLayer
{
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(
        pendula::CloudViewModel *cloud READ cloud WRITE setCloud NOTIFY cloudChanged REQUIRED)

public:
    [[nodiscard]] CloudViewModel *cloud() const { return m_cloud; }
    void setCloud(CloudViewModel *cloud)
    {
        m_cloud = cloud;
        connect(cloud, &CloudViewModel::moved, this, [this] {
            if (window())
                m_cloud->setPixelRatio(window()->effectiveDevicePixelRatio());
            update();
        });
        emit cloudChanged();
    }

signals:
    void cloudChanged();

private:
    [[nodiscard]] QImage image() const override { return m_cloud ? m_cloud->picture() : QImage(); }

    QPointer<CloudViewModel> m_cloud;
};

} // namespace pendula
