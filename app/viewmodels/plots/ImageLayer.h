#pragma once

#include <QQuickItem>
#include <QQuickWindow>
#include <QSGImageNode>

namespace pendula {

/// The base of items that an image fills, without the copy that a painted item would make of it.
class ImageLayer : public QQuickItem
{
    Q_OBJECT
    QML_ANONYMOUS

public:
    ImageLayer() { setFlag(ItemHasContents); }

protected:
    /// A null one shows nothing.
    [[nodiscard]] virtual QImage image() const = 0;

private:
    QSGNode *updatePaintNode(QSGNode *oldNode, UpdatePaintNodeData * /*data*/) override
    {
        const QImage shown = image();
        if (shown.isNull()) {
            delete oldNode;
            return nullptr;
        }
        auto *node = oldNode ? static_cast<QSGImageNode *>(oldNode) : window()->createImageNode();
        node->setOwnsTexture(true);
        node->setTexture(window()->createTextureFromImage(shown));
        node->setSourceRect(shown.rect());
        node->setRect(boundingRect());
        return node;
    }
};

} // namespace pendula
