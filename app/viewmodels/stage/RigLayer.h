#pragma once

#include "app/viewmodels/stage/StageViewModel.h"

#include <QPainter>
#include <QQuickPaintedItem>

namespace pendula {

/// The ground of the stage on the beam, with all that stands still on it.
class RigLayer : public QQuickPaintedItem
{
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(pendula::StageViewModel *stage MEMBER m_stage REQUIRED)

public:
    void paint(QPainter *painter) override
    {
        const Palette &palette = m_stage->preferences().palette();
        const double emphasis = m_stage->preferences().emphasis();
        painter->fillRect(boundingRect(), palette.background);
        painter->setRenderHint(QPainter::Antialiasing);
        painter->scale(emphasis, emphasis);

        Sketch sketch(*painter, palette);
        const Viewport &viewport = m_stage->viewport();
        const QRectF arena = m_stage->arena();
        paintRig(
            sketch,
            QRectF(arena.topLeft() / emphasis, arena.size() / emphasis).adjusted(0, 0, 0, gateRoom),
            m_stage->scene(),
            {viewport.pivot / emphasis, viewport.scale / emphasis, viewport.spacing});
    }

private:
    void componentComplete() override
    {
        QQuickPaintedItem::componentComplete();
        setOpaquePainting(true);
        connect(m_stage, &StageViewModel::reframed, this, [this] { update(); });
    }

    StageViewModel *m_stage = nullptr;
};

} // namespace pendula
