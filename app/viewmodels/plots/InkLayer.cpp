#include "app/viewmodels/plots/InkLayer.h"

#include <QQuickWindow>
#include <QSGImageNode>

namespace pendula {
namespace {

/// The share of a frame for redrawing after a zoom, a resize or a rewind.
constexpr std::chrono::milliseconds redrawTime(6);

/// Not a plain node, below which the software renderer misplaces children that are added later.
class TilesNode : public QSGTransformNode
{
public:
    void show(const std::vector<Ink::Tile> &tiles, QQuickWindow &window)
    {
        m_shown.resize(std::max(m_shown.size(), tiles.size()));
        for (std::size_t i = 0; i < m_shown.size(); ++i) {
            Shown &shown = m_shown[i];
            if (i >= tiles.size() || tiles[i].image.isNull()) {
                shown = {};
            } else if (const Ink::Tile &tile = tiles[i]; tile.image.cacheKey() != shown.cacheKey) {
                const bool isNew = !shown.node;
                if (isNew) {
                    shown.node.reset(window.createImageNode());
                    shown.node->setFlag(QSGNode::OwnedByParent, false);
                    shown.node->setOwnsTexture(true);
                }
                const double ratio = window.effectiveDevicePixelRatio();
                shown.node->setTexture(window.createTextureFromImage(tile.image));
                shown.node->setSourceRect(tile.image.rect());
                shown.node->setRect(
                    {QPointF(tile.origin) / ratio, QSizeF(tile.image.size()) / ratio});
                shown.cacheKey = tile.image.cacheKey();
                if (isNew)
                    appendChildNode(shown.node.get());
            }
        }
    }

private:
    struct Shown {
        std::unique_ptr<QSGImageNode> node;
        qint64 cacheKey = 0;
    };

    std::vector<Shown> m_shown;
};

} // namespace

InkLayer::InkLayer(QQuickItem *parent) : QQuickItem(parent)
{
    setFlag(ItemHasContents);
}

void InkLayer::setSource(CurveViewModel *source)
{
    if (m_source)
        m_source->disconnect(this);
    m_source = source;
    if (m_source)
        connect(m_source, &CurveViewModel::changed, this, &InkLayer::refresh);
    refresh();
    emit sourceChanged();
}

void InkLayer::refresh()
{
    polish();
    update(); // Asked for from within updatePolish, this would cost a second frame.
}

void InkLayer::itemChange(ItemChange change, const ItemChangeData &data)
{
    QQuickItem::itemChange(change, data);
    if (change == ItemVisibleHasChanged || change == ItemDevicePixelRatioHasChanged)
        refresh();
}

void InkLayer::updatePolish()
{
    m_complete = true;
    if (!m_source || !isVisible())
        return;
    m_complete = m_ink.update(m_source->curve(), window()->effectiveDevicePixelRatio(),
                              m_source->recording(), QDeadlineTimer(redrawTime, Qt::PreciseTimer));
    // Queued, since a polish asked for now would run again within this same frame.
    if (!m_complete)
        QMetaObject::invokeMethod(this, &InkLayer::refresh, Qt::QueuedConnection);
}

QSGNode *InkLayer::updatePaintNode(QSGNode *oldNode, UpdatePaintNodeData * /*data*/)
{
    auto *node = oldNode ? static_cast<TilesNode *>(oldNode) : new TilesNode;
    node->show(m_ink.tiles(), *window());
    return node;
}

} // namespace pendula
