#pragma once

#include "app/viewmodels/chaos/CloudViewModel.h"

#include <QPointer>
#include <QQuickItem>
#include <QQuickWindow>
#include <QSGImageNode>

namespace pendula {

/// Shows the cloud's picture, without the copy that a painted item would make of each frame.
class CloudLayer : public QQuickItem
{
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(
        pendula::CloudViewModel *cloud READ cloud WRITE setCloud NOTIFY cloudChanged REQUIRED)

public:
    CloudLayer() { setFlag(ItemHasContents); }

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
    QSGNode *updatePaintNode(QSGNode *oldNode, UpdatePaintNodeData * /*data*/) override
    {
        if (!m_cloud || m_cloud->picture().isNull()) {
            delete oldNode;
            return nullptr;
        }
        auto *node = oldNode ? static_cast<QSGImageNode *>(oldNode) : window()->createImageNode();
        node->setOwnsTexture(true);
        node->setTexture(window()->createTextureFromImage(m_cloud->picture()));
        node->setSourceRect(m_cloud->picture().rect());
        node->setRect(boundingRect());
        return node;
    }

    QPointer<CloudViewModel> m_cloud;
};

} // namespace pendula
