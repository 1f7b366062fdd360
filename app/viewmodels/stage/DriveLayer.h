#pragma once

#include "app/viewmodels/stage/StageViewModel.h"

#include <QPainter>
#include <QQuickPaintedItem>

namespace pendula {

/// One pendulum's drive on the stage. It places itself, and is no larger than what it draws.
class DriveLayer : public QQuickPaintedItem
{
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(pendula::StageViewModel *stage MEMBER m_stage REQUIRED)
    Q_PROPERTY(int pendulum MEMBER m_pendulum REQUIRED)

public:
    void paint(QPainter *painter) override
    {
        const Simulation &present = m_stage->playback().recording().present;
        if (m_pendulum >= present.pendulums())
            return;
        painter->setRenderHint(QPainter::Antialiasing);
        painter->translate(-position());
        painter->scale(emphasis(), emphasis());
        Sketch sketch(*painter, m_stage->preferences().palette());
        paintDrive(sketch, m_drive, present.run(m_pendulum).state().phase, viewport(), m_pendulum);
    }

private:
    [[nodiscard]] double emphasis() const { return m_stage->preferences().emphasis(); }
    [[nodiscard]] Viewport viewport() const
    {
        const Viewport own = m_stage->viewport().of(m_pendulum);
        return {own.pivot / emphasis(), own.scale / emphasis()};
    }

    void componentComplete() override
    {
        QQuickPaintedItem::componentComplete();
        connect(m_stage, &StageViewModel::reframed, this, &DriveLayer::place);
        connect(&m_stage->playback(), &Playback::moved, this, [this] {
            if (isVisible() && !m_drive.shakes())
                update();
        });
        place();
    }

    void place()
    {
        // A Repeater takes its item's parent away some time before it deletes the item.
        const bool isWanted = parentItem() && hasOwnDriveMarks(m_stage->scene(), m_pendulum);
        setVisible(isWanted);
        if (!isWanted)
            return;
        m_drive = m_stage->scene().physics.setups().at(m_pendulum).chain.drive;
        const QRect area =
            (QTransform::fromScale(emphasis(), emphasis()).mapRect(driveArea(m_drive, viewport()))
             & parentItem()->boundingRect())
                .toAlignedRect();
        setPosition(area.topLeft());
        setSize(area.size());
        update();
    }

    StageViewModel *m_stage = nullptr;
    int m_pendulum = pendulumA;
    Drive m_drive;
};

} // namespace pendula
