#pragma once

#include "app/drawing/Ink.h"
#include "app/viewmodels/plots/CurveViewModel.h"

#include <QPointer>
#include <QQuickItem>

namespace pendula {

/// Shows a curve as image tiles, which every renderer draws quickly. Only the tiles that changed
/// are sent again.
class InkLayer : public QQuickItem
{
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(
        pendula::CurveViewModel *source READ source WRITE setSource NOTIFY sourceChanged REQUIRED)

public:
    explicit InkLayer(QQuickItem *parent = nullptr);

    [[nodiscard]] CurveViewModel *source() const { return m_source; }
    void setSource(CurveViewModel *source);
    /// False while the older part of a long curve is still being redrawn.
    [[nodiscard]] bool isComplete() const { return m_complete; }

signals:
    void sourceChanged();

private:
    void refresh();
    void itemChange(ItemChange change, const ItemChangeData &data) override;
    void updatePolish() override;
    QSGNode *updatePaintNode(QSGNode *oldNode, UpdatePaintNodeData *data) override;

    QPointer<CurveViewModel> m_source;
    Ink m_ink;
    bool m_complete = true;
};

} // namespace pendula
